//! What is kept of each batter, and what is worked out.

use super::helpers::{gulls_table, import, imported_roster, table_error};
use crate::formats::{HeldAverage, ImportNote, LeftOutReason, TableError};
use crate::game::roster::{BattingStats, Roster};
use crate::game::{Average, Name};

/// Returns the first batter's counts, in a table where everyone has `cells` under `headings`.
#[track_caller]
fn counts_in(headings: &str, cells: &str) -> BattingStats {
    let table = gulls_table(&format!("Name,{headings}\n"), &format!("{{name}},{cells}"));
    imported_roster(table).batters[0].stats
}

#[test]
fn a_whole_line_is_read_in_each_language() {
    let line = BattingStats {
        games: Some(140),
        plate_appearances: Some(570),
        at_bats: Some(500),
        runs: Some(80),
        hits: Some(150),
        doubles: Some(30),
        triples: Some(3),
        home_runs: Some(20),
        runs_batted_in: Some(90),
        steals: Some(12),
        caught_stealing: Some(4),
        walks: Some(55),
        hit_by_pitch: Some(7),
        strikeouts: Some(99),
        sacrifice_bunts: Some(2),
        sacrifice_flies: Some(6),
    };
    for headings in [
        "G,PA,AB,R,H,2B,3B,HR,RBI,SB,CS,BB,HBP,SO,SH,SF",
        "G,타석,타수,득점,안타,2루타,3루타,홈런,타점,도루,도루실패,볼넷,사구,삼진,희생타,희생플라이",
        "試合,打席,打数,得点,安打,二塁打,三塁打,本塁打,打点,盗塁,盗塁刺,四球,死球,三振,犠打,犠飛",
    ] {
        let cells = "140,570,500,80,150,30,3,20,90,12,4,55,7,99,2,6";
        assert_eq!(counts_in(headings, cells), line, "{headings}");
    }
}

#[test]
fn walks_are_the_turns_that_the_kbo_site_leaves_over() {
    let stats = counts_in("AVG,PA,AB,H,SAC,SF", ".300,570,500,150,2,6");
    assert_eq!((stats.walks, stats.hit_by_pitch), (Some(62), Some(0)));
    let stats = counts_in("AVG,PA,AB,H,SAC,SF,HBP", ".300,570,500,150,2,6,7");
    assert_eq!((stats.walks, stats.hit_by_pitch), (Some(55), Some(7)));
    assert_eq!(counts_in("AVG,PA,AB,H", ".300,570,500,150").walks, None);
}

#[test]
fn counts_follow_from_rates_and_from_pairs() {
    assert_eq!(counts_in("AVG,AB", ".283,540").hits, Some(153));

    let stats = counts_in("AVG,PA,BB%,K%", ".300,600,8.5%,0.205");
    assert_eq!((stats.walks, stats.strikeouts), (Some(51), Some(123)));
    assert_eq!(stats.at_bats, None);

    let stats = counts_in("AVG,GP-GS,SB-ATT", ".300,56-50,12-15");
    assert_eq!(stats.games, Some(56));
    assert_eq!((stats.steals, stats.caught_stealing), (Some(12), Some(3)));
}

#[test]
fn a_batter_with_at_bats_counts_at_any_average() {
    let table = gulls_table("Name,AVG,AB\n", "{name},.{avg},20") + "Hot,.650,40\nCold,.050,40\n";
    let imported = import(table).unwrap();
    let [.., hot, cold] = &imported.contents.roster().batters;
    assert_eq!(
        (Ok(hot.average), hot.stats.hits),
        (Average::new(499), Some(26))
    );
    assert_eq!(
        (Ok(cold.average), cold.stats.hits),
        (Average::new(101), Some(2))
    );

    let held = |name, hits| HeldAverage {
        name: Name::new(name).unwrap(),
        hits,
        at_bats: 40,
    };
    let note = ImportNote::Held(vec![held("Hot", 26), held("Cold", 2)]);
    assert!(imported.notes.contains(&note), "{:?}", imported.notes);
}

#[test]
fn a_bare_average_out_of_range_is_still_refused() {
    let table = gulls_table("Name,AVG\n", "{name},.{avg}").replace(".312", ".650");
    let error = table_error(import(table).unwrap_err());
    assert!(matches!(error, TableError::TooFewBatters { usable: 8, .. }));
}

#[test]
fn counts_that_cannot_be_true_cost_a_batter_only_his_counts() {
    let table = gulls_table("Name,AVG,AB,H,HR\n", "{name},.{avg},1000,{avg},9");
    let imported = import(table.replace("312,9", "312,900")).unwrap();
    let batters = &imported.contents.roster().batters;
    assert_eq!(batters[0].stats, BattingStats::default());
    assert_eq!(batters[1].stats.home_runs, Some(9));
    let is_his = |note: &_| matches!(note, ImportNote::ImpossibleCounts { line: 2, .. });
    assert!(imported.notes.iter().any(is_his));
}

#[test]
fn a_cell_that_holds_no_figure_is_named() {
    let table = gulls_table("Name,AVG,HR\n", "{name},.{avg},{place}").replace(".312,1", ".312,l2");
    let note = ImportNote::UnreadCell {
        line: 2,
        heading: "HR".to_owned(),
        text: "l2".to_owned(),
    };
    assert!(import(table).unwrap().notes.contains(&note));
}

#[test]
fn one_game_s_counts_do_not_stand_for_a_season() {
    assert_eq!(counts_in("AVG,AB,H", ".333,4,1"), BattingStats::default());
}

#[test]
fn totals_under_the_team_s_name_are_no_batter() {
    let table = gulls_table("Name,AB,H\n", "{name},100,30") + "Harbor Gulls,900,270\n";
    let imported = import(table).unwrap();
    assert_eq!(imported.contents.roster().hitters().count(), 9);
    assert!(imported.notes.contains(&ImportNote::TotalsRow(11)));
}

#[test]
fn of_very_many_players_those_who_played_most_are_kept() {
    const PLAYERS: u32 = 17_000;
    let mut table = "Name,AVG,AB\n".to_owned();
    for player in 0..PLAYERS {
        // The most at-bats are at both ends of the table.
        table += &format!("P{player},.250,{}\n", player.abs_diff(PLAYERS / 2));
    }
    let imported = import(table).unwrap();
    let roster = imported.contents.roster();
    let names = roster.batters.each_ref().map(|batter| batter.name.as_str());
    assert_eq!(
        names.join(" "),
        "P0 P1 P2 P3 P4 P16996 P16997 P16998 P16999"
    );
    assert_eq!(roster.bench.len(), Roster::MOST_ON_BENCH);
    let Some(ImportNote::LeftOut(left_out)) = imported.notes.last() else {
        panic!("nobody was left out");
    };
    assert_eq!(left_out[0].reason, LeftOutReason::NoRoom);
}

#[test]
fn hits_are_added_up_where_a_table_counts_only_singles() {
    assert_eq!(counts_in("AB,1B,2B,3B,HR", "100,20,6,,4").hits, Some(30));
    assert_eq!(
        counts_in("AB,H,2B,3B,HR,AVG", "100,20,6,0,4,.300").hits,
        Some(30)
    );
    assert_eq!(
        counts_in("AB,H,2B,3B,HR,AVG", "100,20,6,0,4,.200").hits,
        Some(20)
    );
}

#[test]
fn the_korean_word_for_hit_batters_means_walks_beside_another() {
    let stats = counts_in("타수,안타,사구,몸에 맞는 공", "100,30,12,2");
    assert_eq!((stats.walks, stats.hit_by_pitch), (Some(12), Some(2)));
}

#[test]
fn a_season_beside_a_career_is_read_by_itself() {
    assert_eq!(counts_in("AB,H,AB,H", "100,30,900,250").hits, Some(30));
}

#[test]
fn fewer_hits_than_home_runs_in_every_row_mean_a_shifted_header() {
    let error = import(gulls_table("Name,AB,R,H,HR,\n", "{name},564,498,63,126,18")).unwrap_err();
    let error = table_error(error);
    assert!(matches!(error, TableError::HeaderDoesNotFit { heading, .. } if heading == "H"));
}

#[test]
fn a_pitcher_who_has_batted_most_is_told_why_he_does_not_start() {
    let mut table = "Name,Pos,AB,H\nAce,P,90,30\n".to_owned();
    for player in 1..=9 {
        table += &format!("Fielder {player},LF,{},10\n", 40 + player);
    }
    let note = ImportNote::PitcherDoesNotStart(Name::new("Ace").unwrap());
    assert!(import(table).unwrap().notes.contains(&note));
}
