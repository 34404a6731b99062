//! What each version means, and what may be left out.

use serde_json::{Value, json};

use super::helpers::{file_of, json_of, remove, staff};
use crate::formats::team_file::{TeamFile, Version, parse_partial};
use crate::formats::{ImportNote, almanac, classic_record, record};
use crate::game::roster::{Era, NinthBatter, PitchingStats, Position, Roster, RosterPosition};
use crate::testing::{game, gulls, herons};

/// Returns a version 1 team that uses the keys of version 2 for its own ends.
fn gulls_with_clashing_keys() -> Value {
    let mut team = json_of(&TeamFile::new(gulls()));
    team["batters"][0]["position"] = json!("catcher");
    team["batters"][1]["stats"] = json!({ "ab": 1, "h": 2 });
    team["bench"] = json!("oak");
    team["pitchers"] = json!(12);
    team["league"] = json!("KBO");
    team
}

#[test]
fn each_key_is_read_as_its_own_count() {
    let mut team = json_of(&herons());
    team["batters"][0]["stats"] = json!({
        "g": 1, "ab": 200, "r": 3, "h": 40, "2b": 5, "3b": 6, "hr": 7, "rbi": 8,
        "bb": 9, "hbp": 10, "so": 11, "sb": 12, "cs": 13, "sf": 14, "sh": 15,
    });
    team["pitchers"][0]["stats"] = json!({
        "g": 10, "gs": 2, "w": 3, "l": 4, "sv": 5, "outs": 6, "bf": 7, "h": 80,
        "er": 9, "hr": 11, "bb": 12, "hbp": 13, "so": 14, "era": 2.63,
    });
    let file = file_of(&team);

    let stats = file.roster().batters[0].stats;
    let counts = [
        stats.games,
        stats.at_bats,
        stats.runs,
        stats.hits,
        stats.doubles,
        stats.triples,
        stats.home_runs,
        stats.runs_batted_in,
        stats.walks,
        stats.hit_by_pitch,
        stats.strikeouts,
        stats.steals,
        stats.caught_stealing,
        stats.sacrifice_flies,
        stats.sacrifice_bunts,
    ];
    assert_eq!(
        counts,
        [1, 200, 3, 40, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15].map(Some)
    );

    let stats = file.roster().starter.stats;
    let counts = [
        stats.games,
        stats.starts,
        stats.wins,
        stats.losses,
        stats.saves,
        stats.outs,
        stats.batters_faced,
        stats.hits,
        stats.earned_runs,
        stats.home_runs,
        stats.walks,
        stats.hit_by_pitch,
        stats.strikeouts,
    ];
    assert_eq!(
        counts,
        [10, 2, 3, 4, 5, 6, 7, 80, 9, 11, 12, 13, 14].map(Some)
    );
    assert_eq!(stats.stated_era, Some(Era { hundredths: 263 }));
}

#[test]
fn a_team_that_needs_nothing_new_is_written_as_the_release_wrote_it() {
    let released = include_str!("../../../../tests/fixtures/v1/teams/otters.json");
    assert_eq!(TeamFile::parse(released).unwrap().to_text(), released);
    let raised = released.replace(r#""version": 1"#, r#""version": 2, "bench": []"#);
    assert_eq!(TeamFile::parse(&raised).unwrap().to_text(), released);
}

#[test]
fn version_1_keeps_the_keys_of_version_2_whatever_they_hold() {
    let team = gulls_with_clashing_keys();
    let file = file_of(&team);
    assert_eq!(*file.roster(), Roster::from(gulls()));
    assert_eq!(json_of(&file), team);

    let mut valid_in_both = json_of(&herons());
    valid_in_both["version"] = json!(1);
    assert_eq!(file_of(&valid_in_both).version(), Version::One);
    assert_eq!(json_of(&file_of(&valid_in_both)), valid_in_both);
}

#[test]
fn so_does_a_team_in_a_classic_record() {
    let game = game(7, 1);
    let mut record: Value = serde_json::from_str(&classic_record::to_text(&game)).unwrap();
    record["away"] = gulls_with_clashing_keys();
    assert_eq!(record::parse(&record.to_string()).unwrap(), game.into());
}

#[test]
fn a_file_with_no_version_is_version_2_only_if_it_is_valid_as_that() {
    let mut team = json_of(&herons());
    remove(&mut team, "version");
    assert_eq!(file_of(&team).roster(), herons().roster());

    let mut team = gulls_with_clashing_keys();
    remove(&mut team, "version");
    assert_eq!(json_of(&file_of(&team)), gulls_with_clashing_keys());
    let notes = parse_partial(&format!("{team:#}")).unwrap().notes;
    assert_eq!(notes, [ImportNote::ReadAsVersion1 { line: 7 }]);
}

#[test]
fn unknown_fields_are_kept_at_every_level() {
    let mut team = json_of(&herons());
    for place in [
        "",
        "/batters/2",
        "/batters/2/stats",
        "/bench/1",
        "/bench/1/stats",
        "/pitcher",
        "/pitchers/1",
        "/pitchers/1/stats",
        "/pitchers_batting",
        "/league",
        "/league/stats",
    ] {
        team.pointer_mut(place).unwrap()["found_at"] = json!({ "path": [place] });
    }
    assert_eq!(json_of(&file_of(&team)), team);
}

#[test]
fn an_average_that_is_left_out_is_the_nearest_allowed_to_the_true_one() {
    for (hits, at_bats, thousandths) in [(5, 16, 313), (1, 12, 101), (1, 2, 499), (0, 0, 101)] {
        let mut team = json_of(&herons());
        team["bench"][0] = json!({ "name": "A", "stats": { "ab": at_bats, "h": hits } });
        let average = file_of(&team).roster().bench[0].average;
        assert_eq!(average.thousandths(), thousandths, "{hits} for {at_bats}");
    }
}

#[test]
fn the_starter_is_the_one_who_is_named_or_else_the_first() {
    let mut team = json_of(&herons());
    team["pitcher"] = json!("last light");
    let file = file_of(&team);
    assert_eq!(
        staff(&file),
        ["Last Light", "Reed Stalker", "Slow Wingbeat", "Fog Bank"]
    );
    assert_eq!(file.roster().starter.stats.saves, Some(34));

    team["pitcher"] = json!("Stranger");
    let file = file_of(&team);
    assert_eq!(staff(&file)[..2], ["Stranger", "Reed Stalker"]);
    assert_eq!(file.roster().starter.stats, PitchingStats::default());

    remove(&mut team, "pitcher");
    assert_eq!(file_of(&team).roster(), herons().roster());
}

#[test]
fn a_position_may_be_in_any_case_and_a_league_has_a_designated_hitter_unless_it_says_not() {
    let mut team = json_of(&herons());
    team["batters"][0]["position"] = json!("1b");
    team["league"] = json!({});
    let roster = file_of(&team).roster().clone();
    assert_eq!(
        roster.batters[0].position,
        Some(RosterPosition::At(Position::FirstBase))
    );
    assert_eq!(
        roster.league.unwrap().ninth_batter,
        NinthBatter::DesignatedHitter
    );
}

#[test]
fn a_copy_of_a_built_in_team_reads_back_whole() {
    // Unpacking them all would be slow, and this step still meets every season.
    for entry in almanac::teams().iter().step_by(13) {
        let roster = entry.roster();
        let text = TeamFile::from(roster.clone()).to_text();
        assert_eq!(*TeamFile::parse(&text).unwrap().roster(), roster);
    }
}
