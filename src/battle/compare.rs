//! A new bot against an old one, from both seats, until the sequential test decides.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use super::bulk::{self, ScheduledGame};
use super::cancel::CancelToken;
use super::error::BattleError;
use super::player_spec::PlayerSpec;
use super::score::{BattleTotals, GameScore};
use super::setup::Setup;
use crate::analysis::battle::sequential::{Trial, Verdict};
use crate::game::{Pair, Seat};

/// What the games so far say about the two bots.
#[derive(Default)]
pub struct Comparison {
    /// The sequential test. Each pair of games on one seed is one sample.
    pub trial: Trial,
    /// The sum of the games, with the new bot as player 1 throughout.
    pub total: BattleTotals,
}

impl Comparison {
    /// Adds a game in which the new bot is player 1 to the total, and returns that bot's points.
    fn add_game(&mut self, score: GameScore) -> f64 {
        let points = match score.winner() {
            Some(Seat::First) => 1.0,
            None => 0.5,
            Some(Seat::Second) => 0.0,
        };
        self.total.add(score);
        points
    }
}

/// Plays pairs of games until there is a verdict, or `most_games` have been played.
///
/// `most_games` is rounded up to a whole pair. `report` is called after each pair.
pub fn compare(
    setup: Setup,
    new_and_old: &Pair<PlayerSpec>,
    most_games: u64,
    threads: NonZeroUsize,
    mut report: impl FnMut(&Comparison),
) -> Result<Comparison, BattleError> {
    let schedule = (0..most_games.next_multiple_of(2)).map(|number| {
        let (setup, players) = bulk::paired(setup, new_and_old.each_ref(), number);
        ScheduledGame { setup, players }
    });
    let mut comparison = Comparison::default();
    let mut first_of_pair = None;
    bulk::play(schedule, threads, &CancelToken::default(), |score| {
        let Some(first_points) = first_of_pair.take() else {
            first_of_pair = Some(comparison.add_game(score));
            return ControlFlow::Continue(());
        };
        // The new bot played the second game of the pair from the other seat.
        let second_points = comparison.add_game(score.swapped());
        comparison.trial.add((first_points + second_points) / 2.0);
        report(&comparison);
        if comparison.trial.verdict() == Verdict::Undecided {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    })?;
    Ok(comparison)
}
