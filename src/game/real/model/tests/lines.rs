//! Players' lines, from full counts down to a bare name.

use crate::game::real::model::{Line, Stealing, TurnKind, batter_line, pitcher_line};
use crate::game::real::testing::{bare, league_batting};
use crate::game::roster::{BattingStats, Era, PitchingStats};

const LEAGUE: Line = Line::MAJOR_LEAGUES;
const LEAGUE_ERA: Era = Era { hundredths: 420 };

#[track_caller]
fn assert_line(line: Line, expected: [f64; 8], tolerance: f64) {
    for (figure, wanted) in line.0.into_iter().zip(expected) {
        assert!((figure - wanted).abs() <= tolerance, "{line:?}");
    }
}

#[test]
fn full_counts_are_the_line() {
    let counts = batter_line::counts(&league_batting(), LEAGUE).unwrap();
    let expected = [2265., 839., 113., 1417., 436., 38., 309., 4583.];
    assert_line(counts, expected, 1e-9);
}

#[test]
fn a_short_season_has_no_zeros() {
    let mut hitter = bare("Cup", 250).batters[0].clone();
    hitter.stats = BattingStats {
        at_bats: Some(5),
        hits: Some(0),
        walks: Some(0),
        hit_by_pitch: Some(0),
        strikeouts: Some(5),
        sacrifice_flies: Some(0),
        ..BattingStats::default()
    };
    let rates = batter_line::rates(&hitter, LEAGUE, LEAGUE);
    assert!((rates[TurnKind::HomeRun] - 20.0 * 0.0309 / 25.0).abs() < 1e-12);
    assert!((rates[TurnKind::Strikeout] - (5.0 + 20.0 * 0.2265) / 25.0).abs() < 1e-12);
}

#[test]
fn missing_columns_come_from_the_league_and_the_average_is_kept() {
    let stats = BattingStats {
        at_bats: Some(500),
        hits: Some(150),
        home_runs: Some(30),
        ..BattingStats::default()
    };
    let counts = batter_line::counts(&stats, LEAGUE).unwrap();
    assert!((counts.rates()[TurnKind::Walk] - 0.0839).abs() < 1e-12);
    assert!((counts.sum_of(&TurnKind::LESSER_HITS) - 120.0).abs() < 1e-9);
    assert!((counts[TurnKind::Double] - 120.0 * 436.0 / 1891.0).abs() < 1e-9);
}

#[test]
fn a_bare_average_has_the_typical_line() {
    let rates = batter_line::rates(&bare("Nine", 300).batters[0], LEAGUE, LEAGUE);
    let expected = [
        0.171_469_2,
        0.086,
        0.011,
        0.174_598_2,
        0.053_64,
        0.004_827_6,
        0.035_134_2,
        0.463_330_8,
    ];
    assert_line(rates, expected, 1e-9);
}

#[test]
fn a_pitcher_without_batters_faced_gets_them_from_his_outs() {
    let stats = PitchingStats {
        outs: Some(500),
        hits: Some(167),
        walks: Some(55),
        hit_by_pitch: Some(3),
        home_runs: Some(17),
        strikeouts: Some(163),
        ..PitchingStats::default()
    };
    assert_eq!(pitcher_line::batters_faced(&stats, LEAGUE), Some(710.0));
    let rates = pitcher_line::rates(&stats, LEAGUE, LEAGUE_ERA);
    let singles = 150.0 * 1417.0 / 1891.0 + 20.0 * 0.1417;
    assert!((rates[TurnKind::Single] - singles / 730.0).abs() < 1e-12);
    assert!((rates[TurnKind::Other] - (322.0 + 20.0 * 0.4583) / 730.0).abs() < 1e-12);
}

#[test]
fn an_era_alone_bends_the_leagues_rates_within_limits() {
    let rates_at = |hundredths: u32| {
        let stats = PitchingStats {
            stated_era: Some(Era { hundredths }),
            ..PitchingStats::default()
        };
        pitcher_line::rates(&stats, LEAGUE, LEAGUE_ERA)
    };
    assert_line(rates_at(420), LEAGUE.0, 1e-12);
    let ace = rates_at(210).relative_to(LEAGUE);
    let against_other = |kind: TurnKind| ace[kind] / ace[TurnKind::Other];
    assert!((against_other(TurnKind::Strikeout) - 1.558_329).abs() < 1e-6);
    assert!((against_other(TurnKind::HomeRun) - 0.550_953).abs() < 1e-6);
    assert_eq!(rates_at(0), rates_at(105));
    assert_eq!(rates_at(9999), rates_at(1050));

    let only_a_name = pitcher_line::rates(&PitchingStats::default(), LEAGUE, LEAGUE_ERA);
    assert_eq!(only_a_name, LEAGUE);
}

#[test]
fn a_runner_steals_as_his_counts_say() {
    let habits = |steals: Option<u32>, caught_stealing: Option<u32>| {
        let stats = BattingStats {
            steals,
            caught_stealing,
            ..BattingStats::default()
        };
        let on_first_200_times = Line([0., 50., 10., 140., 30., 5., 10., 300.]);
        let stealing = Stealing::new(&stats, on_first_200_times, Stealing::USUAL);
        (stealing.tries, stealing.safe)
    };
    assert_eq!(habits(Some(30), Some(8)), (0.19, 31.5 / 40.0));
    assert_eq!(habits(Some(30), None), (0.2, 0.75));
    assert_eq!(habits(Some(0), Some(0)), (0.0, 0.75));
    assert_eq!(habits(Some(198), Some(0)), (0.6, 0.9975));
    assert_eq!(habits(None, None), (0.083, 0.75));
}

#[test]
fn plate_appearances_tell_how_often_he_reached_without_an_at_bat() {
    let stats = BattingStats {
        plate_appearances: Some(600),
        at_bats: Some(480),
        hits: Some(120),
        sacrifice_flies: Some(6),
        ..BattingStats::default()
    };
    let counts = batter_line::counts(&stats, LEAGUE).unwrap();
    let reached = counts[TurnKind::Walk] + counts[TurnKind::HitByPitch];
    assert!((reached - 114.0).abs() < 1e-9);
    assert!((counts.total() - 600.0).abs() < 1e-9);
}

#[test]
fn home_runs_count_without_at_bats_if_there_are_plate_appearances() {
    let mut hitter = bare("Slugger", 250).batters[0].clone();
    hitter.stats = BattingStats {
        plate_appearances: Some(600),
        home_runs: Some(50),
        walks: Some(88),
        ..BattingStats::default()
    };
    let counts = batter_line::counts_or_a_season(&hitter, LEAGUE);
    assert_eq!(counts[TurnKind::HomeRun], 50.0);
    // Of 600 turns, 88 are walks and 12 are taken for hit batters and sacrifices.
    assert!((counts.sum_of(&TurnKind::LESSER_HITS) - (125.0 - 50.0)).abs() < 1e-9);
}

#[test]
fn starts_that_are_not_known_are_judged_by_the_innings_in_a_game() {
    let starts = |games, innings: u32| {
        let stats = PitchingStats {
            games: Some(games),
            outs: Some(3 * innings),
            ..PitchingStats::default()
        };
        stats.likely_starts()
    };
    assert_eq!(starts(30, 190), Some(30));
    assert_eq!(starts(35, 110), Some(17));
    assert_eq!(starts(45, 85), Some(0));
}
