//! The simulation against the games that are played in full, pitch by pitch.

use super::*;
use crate::analysis::real::odds::Odds;
use crate::game::real::model::Ratings;
use crate::game::real::testing::{self, format};
use crate::game::real::{Extras, Format, Game};
use crate::game::roster::{NinthBatter, Roster};
use crate::game::{Innings, Side};

const SEED: Seed = Seed::new(7);
const EVERY_KIND_OF_EXTRAS: [Extras; 4] = [
    Extras::Plain,
    Extras::Runner,
    Extras::AtMost(0),
    Extras::AtMost(2),
];

/// Returns the totals of just this game, with its deficits taken after every event.
fn totals_of(game: &Game) -> Totals {
    let mut deficits = Pair::new(0, 0);
    for entry in game.book().entries() {
        let runs = entry.after.runs();
        for side in Side::BOTH {
            deficits[side] = runs[!side].saturating_sub(runs[side]).max(deficits[side]);
        }
    }
    let mut totals = Totals::default();
    totals.count_game(game.seed(), game.final_runs(), deficits);
    totals
}

/// Checks the games one by one and then all together, and returns their totals.
#[track_caller]
fn assert_same_games(rosters: &Pair<Roster>, format: Format, games: u64) -> Totals {
    let simulation = Simulation::new(&Model::new(rosters, format));
    let mut sum = Totals::default();
    for number in 0..games {
        let expected = totals_of(&Game::play(rosters.clone(), format, SEED.of_game(number)));
        let simulated = simulation.play(SEED, number..number + 1);
        assert_eq!(simulated, expected, "game {number} of {format:?}");
        sum = sum.merge(expected);
    }
    assert_eq!(simulation.play(SEED, 0..games), sum, "{format:?}");
    sum
}

#[test]
fn games_with_a_designated_hitter_are_the_same() {
    let rosters = testing::rosters(NinthBatter::DesignatedHitter);
    for extras in EVERY_KIND_OF_EXTRAS {
        assert_same_games(&rosters, format(9, extras), 200);
    }
}

#[test]
fn games_in_which_pitchers_bat_are_the_same() {
    let rosters = testing::rosters(NinthBatter::Pitcher);
    for extras in EVERY_KIND_OF_EXTRAS {
        assert_same_games(&rosters, format(9, extras), 200);
    }
}

#[test]
fn games_with_one_pitcher_a_side_are_the_same() {
    let rosters = Pair::new(testing::bare("Owls", 280), testing::bare("Larks", 240));
    for extras in EVERY_KIND_OF_EXTRAS {
        assert_same_games(&rosters, format(9, extras), 200);
    }
}

/// Many of these end in extra innings, in a walk-off or in a tie.
#[test]
fn games_of_one_inning_are_the_same() {
    let rosters = testing::rosters(NinthBatter::DesignatedHitter);
    for extras in EVERY_KIND_OF_EXTRAS {
        let totals = assert_same_games(&rosters, format(1, extras), 600);
        assert_eq!(totals.ties > 0, matches!(extras, Extras::AtMost(_)));
    }
}

#[test]
fn games_of_the_most_innings_are_the_same() {
    let rosters = testing::rosters(NinthBatter::Pitcher);
    for extras in [Extras::Runner, Extras::AtMost(Innings::LIMIT)] {
        assert_same_games(&rosters, format(Innings::LIMIT, extras), 40);
    }
}

/// Returns a team whose batters all have so many hits in 10,000 at-bats, and steal at every chance.
fn hitting(team: &str, hits: u32) -> Roster {
    let mut roster = testing::average(team);
    for hitter in &mut roster.batters {
        hitter.stats.at_bats = Some(10_000);
        hitter.stats.hits = Some(hits);
        hitter.stats.doubles = Some(hits / 10);
        hitter.stats.triples = Some(0);
        hitter.stats.home_runs = Some(hits / 10);
        hitter.stats.walks = Some(0);
        hitter.stats.hit_by_pitch = Some(0);
        hitter.stats.strikeouts = Some((10_000 - hits) * 9 / 10);
        hitter.stats.steals = Some(9000);
        hitter.stats.caught_stealing = Some(3000);
    }
    roster
}

#[test]
fn games_of_teams_that_always_hit_are_the_same() {
    let rosters = Pair::new(hitting("Owls", 10_000), hitting("Larks", 10_000));
    let totals = assert_same_games(&rosters, Format::STANDARD, 100);
    assert!(totals.highest.unwrap().runs > 50);
}

#[test]
fn games_of_teams_that_never_hit_are_the_same() {
    let rosters = Pair::new(hitting("Owls", 0), hitting("Larks", 0));
    let totals = assert_same_games(&rosters, Format::STANDARD, 40);
    // A tie shows that a game went on until the last inning of all.
    assert!(totals.ties > 0);
}

#[test]
fn games_of_unequal_teams_are_the_same() {
    let rosters = Pair::new(hitting("Owls", 10_000), hitting("Larks", 0));
    assert_same_games(&rosters, Format::STANDARD, 50);
    assert_same_games(&rosters.swapped(), Format::STANDARD, 50);
}

#[test]
fn the_totals_do_not_depend_on_how_the_games_are_divided() {
    let rosters = testing::rosters(NinthBatter::DesignatedHitter);
    let simulation = Simulation::new(&Model::new(&rosters, Format::STANDARD));
    let whole = simulation.play(SEED, 0..2000);
    assert_eq!(whole.wins.iter().sum::<u64>(), 2000);
    for split in [0, 1, 777, 1999, 2000] {
        // Another thread plays the first part, as it may in the program.
        let parts = std::thread::scope(|scope| {
            let first = scope.spawn(|| simulation.play(SEED, 0..split));
            let rest = simulation.play(SEED, split..2000);
            rest.merge(first.join().unwrap())
        });
        assert_eq!(parts, whole, "split at {split}");
    }
}

#[test]
fn games_played_turn_by_turn_have_the_exact_chances() {
    const GAMES: u32 = 60_000;
    let teams = testing::rosters(NinthBatter::Pitcher);
    let model = Model::new(
        &teams,
        Format {
            extras: Extras::Runner,
            ..Format::STANDARD
        },
    );
    let runners = Ratings::of_teams(teams.each_ref()).map(|ratings| BaseRunners::new(&ratings));
    let (games, mut dice) = (TurnByTurn::new(), Dice::new(SEED));
    let (mut home_wins, mut runs) = (0, Pair::new(0, 0));
    for _ in 0..GAMES {
        let score = games.play(&model, runners.each_ref(), &mut dice);
        home_wins += u32::from(Side::ahead(score) == Some(Side::Home));
        runs = Pair::by_side(|side| runs[side] + score[side]);
    }

    // Each margin is about three standard errors.
    let (odds, mean) = (Odds::new(&model), |sum: u32| {
        f64::from(sum) / f64::from(GAMES)
    });
    assert!((mean(home_wins) - odds.before_the_game().win[Side::Home]).abs() < 0.006);
    for side in Side::BOTH {
        assert!((mean(runs[side]) - odds.runs().mean()[side]).abs() < 0.04);
    }
}
