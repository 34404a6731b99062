//! However one team's roster is written, it gives the same team.

use super::helpers::{gulls_rows, gulls_table, import, imported_team, sample_file};
use crate::formats::{ImportNote, LeftOutReason};
use crate::testing::{gulls, otters};

#[track_caller]
fn assert_gives_the_gulls(top: &str, template: &str) {
    let text = gulls_table(top, template);
    let team = import(&text).expect(&text).contents.team().clone();
    assert_eq!(team.batters, gulls().batters, "{text}");
}

#[test]
fn the_files_that_people_bring_give_the_clean_team() {
    for file in [
        "typed.json",
        "no_header.txt",
        "excel_unicode.txt",
        "kbo_cp949.csv",
    ] {
        let team = imported_team(sample_file(file));
        assert_eq!(team.batters, otters().batters, "{file}");
    }
    let team = imported_team(sample_file("excel_semicolon.csv"));
    assert_eq!(team.batters, gulls().batters);
}

#[test]
fn names_from_a_reference_site_lose_their_marks() {
    let team = imported_team(sample_file("reference_site.csv"));
    assert_eq!(team.averages(), gulls().averages());
    assert_eq!(team.pitcher, gulls().pitcher);
    assert_eq!(team.batters[2].name.as_str(), "Inés Caldér");
    assert_eq!(team.batters[3].name.as_str(), "Bruno Vale");
}

#[test]
fn lines_without_a_header_give_the_clean_team() {
    for template in [
        "{name} .{avg}",
        "{place}. {name}: 0.{avg}",
        "{name}, 0,{avg}",
        "{place}번 {name} (.{avg})",
        "{name}, .{avg}/.400/.500",
        "{place}\t{name}\tSS\t450\t0.{avg}",
    ] {
        assert_gives_the_gulls("", template);
    }
    assert_gives_the_gulls("My team\n\n", "{name};{avg}");
}

#[test]
fn each_kind_of_header_gives_the_clean_team() {
    assert_gives_the_gulls(
        "\"last_name, first_name\",player_id,batting_avg\n",
        "{name},{place},.{avg}",
    );
    assert_gives_the_gulls("선수 이름,시즌 타율\n", "{name},.{avg}");
    assert_gives_the_gulls("sep=;\nAVG;PLAYER\n", "0,{avg};{name}");
    assert_gives_the_gulls("타율(AVG),선수 이름\r", "{avg}E-3,{name}");
    assert_gives_the_gulls("name,avg\n", "{name},0,{avg}");
    assert_gives_the_gulls("| Name | BA |\n|---|---|\n", "| {name} | .{avg}0 |");
    assert_gives_the_gulls("Name,AVG+,H,AB\n", "{name},110,{avg},\"1,000\"");
    assert_gives_the_gulls("Rk, Name, BA\n", "{place}, \"{name}*\\id01\", .{avg}");
}

#[test]
fn either_position_column_names_the_pitcher() {
    let batters = gulls_table("Pos,Name,BA,Pos\n", "*{place},{name},.{avg},CF");
    let team = imported_team(batters + "1,Sam Lark,,P\n");
    assert_eq!(team.pitcher, gulls().pitcher);
}

#[test]
fn a_name_keeps_a_number_that_does_not_count_the_lines() {
    let lines = gulls_rows("{place} {name}, .{avg}").replace("2 Theo", "50 Theo");
    let team = imported_team(lines);
    assert_eq!(team.batters[0].name.as_str(), "Rowan Pike");
    assert_eq!(team.batters[1].name.as_str(), "50 Theo Marsh");
}

#[test]
fn an_order_column_is_followed() {
    let rows = gulls_rows("{place},{name},.{avg}");
    let reversed: Vec<&str> = rows.lines().rev().collect();
    let team = imported_team(format!("타순,이름,타율\n{}", reversed.join("\n")));
    assert_eq!(team.batters, gulls().batters);
}

#[test]
fn labelled_lines_name_the_team_and_the_pitcher() {
    let batters = gulls_rows("{name}, .{avg}");
    let team = imported_team(format!("Team: Harbor Gulls\n{batters}Pitcher: Sam Lark"));
    assert_eq!(team, gulls());
}

#[test]
fn whoever_is_left_out_is_named_with_the_reason() {
    let notes = import(sample_file("kbo_cp949.csv")).unwrap().notes;
    assert!(notes.contains(&ImportNote::Encoding("CP949")));

    let Some(ImportNote::LeftOut(left_out)) = notes.last() else {
        panic!("nobody was left out: {notes:?}");
    };
    let lines: Vec<usize> = left_out.iter().map(|player| player.line).collect();
    let names: Vec<&str> = left_out.iter().map(|player| player.name.as_str()).collect();
    assert_eq!(lines, [2, 3, 13]);
    assert_eq!(names, ["차새벽", "표나래", "석여울"]);
    assert_eq!(left_out[1].reason, LeftOutReason::FewerAtBats(14));
}
