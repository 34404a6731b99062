//! Tables in which a name stands in several rows.

use super::helpers::{gulls_rows, gulls_table, import, imported_roster, table_error};
use crate::formats::{ImportNote, TableError};
use crate::testing::gulls;

#[test]
fn rows_of_single_games_are_added_up_even_if_they_are_alike() {
    for (top, date) in [("Date,Name,AB,H,AVG\n", "04-01,"), ("Name,AB,H,AVG\n", "")] {
        let game = gulls_rows(&format!("{date}{{name}},4,1,.250"));
        let last_game = gulls_rows(&format!("{date}{{name}},2,2,.400"));
        let imported = import(format!("{top}{game}{game}{last_game}")).unwrap();
        let roster = imported.contents.roster();
        assert_eq!(roster.bench, []);
        for batter in &roster.batters {
            assert_eq!(
                (batter.stats.hits, batter.stats.at_bats),
                (Some(4), Some(10))
            );
            assert_eq!(batter.average.thousandths(), 400);
        }
        let note = ImportNote::AddedUp {
            rows: 27,
            players: 9,
        };
        assert!(imported.notes.contains(&note));
    }
}

#[test]
fn a_log_longer_than_what_is_held_at_once_loses_no_game() {
    let game = gulls_rows("04-01,{name},4,1");
    let roster = imported_roster("Date,Name,AB,H\n".to_owned() + &game.repeat(2_000));
    let at_bats = roster.batters.map(|batter| batter.stats.at_bats);
    assert_eq!(at_bats, [Some(8_000); 9]);
}

#[test]
fn one_player_s_games_are_one_batter() {
    let error = import(gulls_table("Name,AB,H\n", "Solo,{place},1")).unwrap_err();
    assert!(matches!(
        table_error(error),
        TableError::TooFewBatters { usable: 1, .. }
    ));
}

#[test]
fn games_without_counts_are_refused() {
    let error = import(gulls_table("Date,Name,AVG\n", "04-0{place},Solo,.{avg}")).unwrap_err();
    assert_eq!(error.line, Some(3));
    assert!(matches!(
        table_error(error),
        TableError::GamesWithoutCounts(_)
    ));
}

#[test]
fn two_players_may_have_one_name() {
    let table = gulls_table("Name,AB,H\n", "{name},1000,{avg}") + "Rowan Pike,40,10\n";
    let imported = import(table).unwrap();
    assert_eq!(imported.contents.team().batters, gulls().batters);
    assert_eq!(imported.contents.roster().bench[0].stats.at_bats, Some(40));
    let namesake = gulls().batters[0].name.clone();
    assert!(
        imported
            .notes
            .contains(&ImportNote::Namesakes(vec![namesake]))
    );
}

#[test]
fn a_second_page_of_the_same_seasons_adds_its_columns_and_doubles_nothing() {
    let first = gulls_table("선수명,AVG,AB,H\n", "{name},.{avg},1000,{avg}");
    let second = gulls_table("선수명,BB,SO,AVG\n", "{name},50,80,.{avg}");
    let roster = imported_roster(format!("{first}{first}{second}"));
    assert_eq!(roster.bench, []);
    let stats = roster.batters[0].stats;
    assert_eq!((stats.at_bats, stats.walks), (Some(1000), Some(50)));
}

#[test]
fn stated_walks_replace_those_that_the_first_page_leaves_over() {
    let first = gulls_table(
        "Name,AVG,PA,AB,H,SAC,SF\n",
        "{name},.{avg},1063,1000,{avg},2,3",
    );
    let second = gulls_table("Name,AVG,BB,HBP\n", "{name},.{avg},50,7");
    let imported = import(first + &second).unwrap();
    let stats = imported.contents.roster().batters[0].stats;
    assert_eq!((stats.walks, stats.hit_by_pitch), (Some(50), Some(7)));
    assert!(!imported.notes.contains(&ImportNote::WalksIncludeHitByPitch));
}

#[test]
fn a_later_table_of_the_same_players_is_not_added_to_the_first() {
    let overall = gulls_table("Overall\nName,AB,H\n", "{name},1000,{avg}");
    let conference = gulls_table("\nConference only\nName,AB,H\n", "{name},100,30");
    let imported = import(overall.clone() + &conference).unwrap();
    assert_eq!(imported.contents.team().batters, gulls().batters);
    assert_eq!(imported.contents.roster().bench, []);
    let skipped = ImportNote::LaterTableSkipped(13);
    assert_eq!(imported.notes[1..], [skipped, ImportNote::WorkedOut]);

    let joined = imported_roster(overall + &gulls_rows("{name},100,30"));
    assert_eq!(joined.batters[0].stats.at_bats, Some(1100));
}

#[test]
fn games_under_their_own_titles_are_added_up() {
    let game = gulls_table("Sunday\nName,AB,H\n", "{name},4,1");
    let roster = imported_roster(game.repeat(3));
    assert_eq!(roster.batters[0].stats.at_bats, Some(12));
}

#[test]
fn other_players_under_a_title_join_the_team_with_a_note() {
    let starters = gulls_table("Name,AB,H\n", "{name},1000,{avg}");
    let imported = import(starters + "Bench\nName,AB,H\nCal Fenn,40,10\nNo Figures\n").unwrap();
    assert_eq!(imported.contents.roster().bench.len(), 1);
    assert!(imported.notes.contains(&ImportNote::TablesJoined(11)));
    let Some(ImportNote::LeftOut(left_out)) = imported.notes.last() else {
        panic!("nobody was left out");
    };
    assert!(left_out.iter().map(|player| player.line).eq([14]));
}

#[test]
fn a_log_gives_the_same_sums_however_it_is_laid_out() {
    let down = "Name,Date,AB,H\n";
    let games = "{name},4-1,4,1\n{name},4-2,5,2\n{name},4-3,3,0";
    for (top, template) in [
        (down, format!("{games}\n{{name}},Total,12,3")),
        (down, format!("{{name}},Total,12,3\n{games}")),
        (down, format!("{games}\n{{name}},,12,3")),
        (down, format!("{games}\n{{name}} Total,,12,3")),
        (down, "{name},4-1,4,1\n,4-2,5,2\n,4-3,3,0".to_owned()),
        (
            "Name,AB,H,AB,H,AB,H,AB,H\n",
            "{name},4,1,5,2,3,0,12,3".to_owned(),
        ),
        (
            "Name,AB,H,AB,H,AB,H,AB,H\n",
            "{name},,,4,1,5,2,3,0".to_owned(),
        ),
    ] {
        let roster = imported_roster(gulls_table(top, &template));
        assert_eq!(roster.bench, [], "{template}");
        for batter in roster.batters {
            let record = (batter.stats.hits, batter.stats.at_bats);
            assert_eq!(record, (Some(3), Some(12)), "{template}");
        }
    }
}

#[test]
fn seasons_of_namesakes_stay_apart_beside_a_date_and_in_a_bare_lineup() {
    let joined = gulls_table("Name,Date,AB,H\n", "{name},2030-04-01,1000,{avg}");
    let roster = imported_roster(joined + "Rowan Pike,2031-04-01,40,10\n");
    assert_eq!(roster.bench[0].stats.at_bats, Some(40));

    let mut table = "Name,AB,H\n".to_owned();
    for (index, name) in "김이김박이최김정박".chars().enumerate() {
        table += &format!("{name},100,{}\n", 20 + index);
    }
    assert_eq!(imported_roster(table).batters[8].stats.hits, Some(28));
    assert!(import(gulls_table("Name,AB,H\n", "Solo,1000,{avg}")).is_err());
}

#[test]
fn a_refusal_tells_that_a_line_was_there_twice() {
    let table = gulls_table("Name,AB,H\n", "{name},1000,{avg}");
    let table = table.replace("Theo Marsh,1000,287", "Rowan Pike,1000,312");
    let TableError::TooFewBatters { causes, .. } = table_error(import(table).unwrap_err()) else {
        panic!("it was refused for another reason");
    };
    assert_eq!(causes, [ImportNote::RepeatsMerged]);
}
