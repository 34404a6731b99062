//! A staff, from a table of its own or from beside the batters.

use super::helpers::{
    gulls_table, import, import_both, imported_roster, sample_file, staff_names, table_error,
};
use crate::formats::import::ImportOptions;
use crate::formats::{ImportNote, TableError};
use crate::game::Name;
use crate::game::roster::{Era, PitchingStats, Roster};
use crate::testing::gulls;

fn batting() -> String {
    gulls_table("Name,Team,AB,H\n", "{name},Gulls,1000,{avg}")
}

#[track_caller]
fn with_pitching(pitching: &str) -> Roster {
    let imported = import_both(&batting(), pitching, ImportOptions::default()).unwrap();
    imported.contents.roster().clone()
}

#[test]
fn each_site_s_header_gives_the_same_line() {
    for table in [
        "순위,선수명,팀명,ERA,G,W,L,SV,HLD,WPCT,IP,H,HR,BB,HBP,SO,R,ER,WHIP
         1,Lark,Gulls,3.49,30,12,8,0,0,.600,180 1/3,170,15,50,4,160,75,70,1.22",
        "선수,결과,이닝,타자,타수,피안타,피홈런,볼넷,사구,삼진,자책점,방어율
         Lark,승,180 ⅓,750,690,170,15,50,4,160,70,3.49",
        "Player,W,L,ERA,APP,GS,IP,H,R,ER,HR,BB,K,HBP,BA\nLark,12,8,3.49,30,30,180.1,170,75,70,15,50,160,4,.246",
        "投手,登板,打者,投球回,,安打,本塁打,四球,死球,三振,自責点\nLark,30,750,180,.1,170,15,50,4,160,70",
        "投手,ＨＰ,投球回,安打,本塁打,四球,死球,三振,自責点\nLark,9,180回1/3,170,15,50,4,160,70",
        "Name,IPouts,H,ER,HR,BB,SO,BAOpp,HBP,BFP\nLark,541,170,70,15,50,160,.246,4,750",
        "Player  ip h er hr bb so hbp\nLark  180 1/3 170 70 15 50 160 4",
    ] {
        let stats = with_pitching(table).starter.stats;
        let line = [
            stats.outs,
            stats.hits,
            stats.home_runs,
            stats.walks,
            stats.hit_by_pitch,
            stats.strikeouts,
            stats.earned_runs,
        ];
        assert_eq!(line, [541, 170, 15, 50, 4, 160, 70].map(Some), "{table}");
    }
}

#[test]
fn rates_give_counts() {
    let table = "Name,IP,K/9,BB/9,HR/9,BABIP,ERA\nLark,180.0,9.00,2.50,1.00,.300,3.50";
    let expected = PitchingStats {
        outs: Some(540),
        strikeouts: Some(180),
        walks: Some(50),
        home_runs: Some(20),
        // Of 343.8 outs on balls in play, three sevenths as many are hits.
        hits: Some(147 + 20),
        stated_era: Some(Era { hundredths: 350 }),
        ..PitchingStats::default()
    };
    assert_eq!(with_pitching(table).starter.stats, expected);
}

#[test]
fn starters_come_first_even_without_a_column_of_starts() {
    let table = "Name,G,IP\nCloser,70,75\nFifth,14,70\nAce,30,190\nLong,45,85";
    let imported = import_both(&batting(), table, ImportOptions::default()).unwrap();
    let roster = imported.contents.roster();
    assert_eq!(staff_names(roster), ["Ace", "Fifth", "Long", "Closer"]);
    assert_eq!(roster.starter.stats.starts, None);
    let notes = ImportNote::OfPitchers(vec![ImportNote::StartsEstimated]);
    assert!(imported.notes.contains(&notes));
}

#[test]
fn a_league_s_pitchers_are_narrowed_to_the_batters_team() {
    let roster = with_pitching("Name,Team,IP\nOtter,Otters,200\nLark,Gulls,100");
    assert_eq!(staff_names(&roster), ["Lark"]);

    let others = "Name,Team,IP\nOtter,Otters,200\nAnt,Ants,100";
    let error = import_both(&batting(), others, ImportOptions::default()).unwrap_err();
    assert!(matches!(table_error(error), TableError::NotInTable { .. }));
}

#[test]
fn a_named_starter_takes_nobody_s_counts() {
    for (asked, staff) in [("Second", "Second Ace"), ("New", "New Ace Second")] {
        let options = ImportOptions {
            pitcher: Name::new(asked).ok(),
            ..ImportOptions::default()
        };
        let imported = import_both(&batting(), "Name,IP\nAce,200\nSecond,100", options).unwrap();
        let roster = imported.contents.roster();
        assert_eq!(staff_names(roster).join(" "), staff);
        assert_eq!(roster.other_pitchers[0].stats.outs, Some(600));
    }
}

#[test]
fn pitchers_who_seldom_batted_are_one_line_and_not_the_bench() {
    let batting =
        batting() + "Ace,Gulls,80,10\nTwo Way,Gulls,600,180\nCatcher,Gulls,90,20\nIdle,Gulls,0,0";
    let pitching = "Name,IP\nAce,200\nTwo Way,250\nCatcher,1\nIdle,30";
    let imported = import_both(&batting, pitching, ImportOptions::default()).unwrap();
    let roster = imported.contents.roster();
    let bench: Vec<&str> = roster
        .bench
        .iter()
        .map(|hitter| hitter.name.as_str())
        .collect();
    assert_eq!(bench, ["Two Way", "Catcher"]);
    assert_eq!(roster.pitchers_batting.at_bats, Some(80));
    assert!(
        !imported
            .notes
            .iter()
            .any(|note| matches!(note, ImportNote::LeftOut(_)))
    );
}

#[test]
fn pitching_beside_the_batting_is_the_staff() {
    let roster = imported_roster(sample_file("field/amateur_over_499.csv"));
    assert_eq!(staff_names(&roster), ["Lazlo"]);
    assert_eq!(roster.starter.stats.outs, Some(31));
    assert_eq!(roster.batters[0].stats.hits, Some(21));

    let everyone_pitches = gulls_table("Name,AB,H,BB,IP,H,BB\n", "{name},1000,{avg},7,{place},5,2");
    let roster = imported_roster(everyone_pitches);
    assert_eq!(roster.to_team().batters, gulls().batters);
    assert_eq!(roster.batters[0].stats.walks, Some(7));
    assert_eq!(roster.starter.stats.walks, Some(2));
}

#[test]
fn tables_one_beneath_the_other_are_kept_apart_in_either_order() {
    let pitching = "Name,ERA,IP,H,AVG\nLark,3.00,90,80,.240\n";
    let fielding = "Name,TC,PO,A,E,FLD%\nGlove,400,300,99,1,.998\n";
    let batting = gulls_table("Name,Pos,AB,H,AVG\n", "{name},2B,1000,{avg},.{avg}");
    for page in [
        [&batting, pitching, fielding],
        [pitching, &batting, fielding],
    ] {
        let imported = import(page.join("\n")).unwrap();
        let roster = imported.contents.roster();
        assert_eq!(roster.to_team().batters, gulls().batters);
        assert_eq!(roster.bench, []);
        assert_eq!(staff_names(roster), ["Lark"]);
        assert!(imported.notes.contains(&ImportNote::UnknownTable(15)));
    }
}

#[test]
fn pitchers_may_be_a_list_of_their_own_beside_the_batters() {
    let table = gulls_table("Name,Pos,AB,H,,Name,G,IP,H\n", "{name},C,1000,{avg}");
    let roster = imported_roster(table.replacen(",312", ",312,,Lark,30,180.1,170", 1));
    assert_eq!(staff_names(&roster), ["Lark"]);
    let stats = roster.starter.stats;
    assert_eq!((stats.games, stats.hits), (Some(30), Some(170)));
    let stats = roster.batters[0].stats;
    assert_eq!((stats.games, stats.hits), (None, Some(312)));
}

#[test]
fn a_pitcher_whose_innings_cannot_be_read_stays_on_the_staff() {
    let roster = with_pitching("Name,IP,H\nLark,90,80\nWren,30,25\nSnipe,03-Feb,1");
    assert_eq!(staff_names(&roster), ["Lark", "Wren", "Snipe"]);
}

#[test]
fn a_column_beside_the_batters_names_one_pitcher_with_or_without_his_era() {
    for template in ["{name},.{avg},Lark,3.50", "{name},.{avg},Lark,"] {
        let roster = imported_roster(gulls_table("Name,AVG,Pitcher,ERA\n", template));
        assert_eq!(staff_names(&roster), ["Lark"], "{template}");
    }
}
