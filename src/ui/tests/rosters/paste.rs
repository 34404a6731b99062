//! Pasting rows and columns into the form.

use super::steps::{
    BENCH, DETAILS, PITCHERS, blank_form, form_of_herons, form_of_team_a, herons_called,
    saved_roster, saved_team,
};
use crate::game::roster::{Position, RosterPosition};
use crate::testing::named;
use crate::ui::keys::Key;

#[test]
fn pasted_rows_and_columns_fill_the_lineup() {
    let mut app = form_of_team_a();
    app.press(Key::Down)
        .paste("선수명\t타율\r가\t0.2845\r나\t.301\r")
        .shows("Pasted 2 batters");
    app.press(Key::Tab)
        .press(Key::Up)
        .paste(".111\n2할2푼2리\n");

    let batters = saved_team(&app, "A").batters;
    let batters = batters.map(|batter| format!("{} {}", batter.name, batter.average));
    assert_eq!(batters[..3], ["Rowan Pike .111", "가 .222", "나 .301"]);
}

#[test]
fn batters_past_the_ninth_row_go_to_the_bench() {
    let mut app = form_of_team_a();
    for _ in 0..8 {
        app.press(Key::Down);
    }
    app.paste("Addy\t.300\nDylan\t.250\n");
    app.shows("Pasted 2 batters, 1 of them on the bench.");
    let roster = saved_roster(&app, "A");
    assert_eq!(roster.batters[8].name.as_str(), "Addy");
    assert_eq!(roster.bench[0].name.as_str(), "Dylan");
}

#[test]
fn a_whole_table_keeps_its_counts_and_benches_those_who_played_least() {
    let mut table = "Name\tPos\tAB\tH\nSub\tC\t8\t6\nArm\tP\t\t\nPen\tP\t\t\n".to_owned();
    for index in 0..9 {
        table += &format!("Regular {index}\tSS\t100\t{}\n", 25 + index);
    }
    let mut app = blank_form();
    app.fill_field("A").paste(&table).shows("✓ Saved");

    let roster = saved_roster(&app, "A");
    let ninth = &roster.batters[8];
    assert_eq!(
        (ninth.stats.hits, ninth.stats.at_bats),
        (Some(33), Some(100))
    );
    assert_eq!(
        ninth.position,
        Some(RosterPosition::At(Position::Shortstop))
    );
    assert_eq!(roster.bench[0].stats.hits, Some(6));
    assert_eq!(roster.bench[0].average.thousandths(), 499);
    assert_eq!(roster.starter.name.as_str(), "Arm");
    assert_eq!(roster.other_pitchers[0].name.as_str(), "Pen");
}

#[test]
fn a_pasted_name_brings_its_player_s_counts_and_a_newcomer_has_none() {
    let before = herons_called("A");
    let reserve = &before.bench[0];
    let rows = format!(
        "Newcomer\t.250\nMarsh Wader\t.300\n{}\t{}\n",
        reserve.name, reserve.average
    );
    let mut app = form_of_herons();
    app.paste(&rows);

    let after = saved_roster(&app, "A");
    assert_eq!(after.batters[0].stats.at_bats, None);
    assert_eq!(after.batters[1], before.batters[0]);
    assert_eq!(after.batters[2], *reserve);
    assert_eq!(after.bench[0], before.batters[2]);
}

#[test]
fn the_bench_takes_rows_and_the_staff_takes_names() {
    let mut app = form_of_team_a();
    app.press(BENCH).paste("Addy\t.300\nDylan\t.250\n");
    app.press(PITCHERS)
        .press(Key::Down)
        .paste("Lefty\nRighty\n");
    app.shows("Pasted 2 pitchers");
    let roster = saved_roster(&app, "A");
    assert_eq!((roster.bench.len(), roster.other_pitchers.len()), (2, 2));
    assert_eq!(roster.to_team(), named("A"));
}

#[test]
fn a_table_of_pitchers_fills_the_staff_from_either_page() {
    for page in [Key::Function(3), PITCHERS] {
        let mut app = form_of_team_a();
        app.press(page)
            .paste("No\tName\tIP\tER\n21\tWren\t40\t9\n7\tLark\t90 1/3\t30\n");
        let roster = saved_roster(&app, "A");
        assert_eq!(roster.starter.name.as_str(), "Lark");
        assert_eq!(roster.starter.stats.outs, Some(271));
        assert_eq!(roster.other_pitchers[0].number.unwrap().to_string(), "21");
    }
}

#[test]
fn a_paste_that_has_no_place_changes_nothing() {
    let mut app = form_of_team_a();
    let hundred_players: Vec<String> = (1..=100).map(|n| format!("Kim{n}\t.300")).collect();
    app.press(BENCH).paste(&hundred_players.join("\n"));
    app.shows("room for 99 on the bench");
    app.press(PITCHERS).paste("Kim\t3.45\n");
    app.shows("column of names");
    app.press(DETAILS)
        .paste("1\t2\n")
        .shows("Nothing was pasted");
    assert_eq!(saved_roster(&app, "A"), named("A").into());
}

#[test]
fn two_long_columns_meet_again_on_the_bench() {
    let mut app = blank_form();
    app.fill_field("A").paste(&"Kim\n".repeat(11));
    app.paste(&format!("{}.210\n.220\n", ".300\n".repeat(9)));
    app.fill_field("Arm");
    let bench = saved_roster(&app, "A").bench;
    let averages: Vec<u32> = bench.iter().map(|one| one.average.thousandths()).collect();
    assert_eq!(averages, [210, 220]);
}
