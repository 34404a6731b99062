//! A new bot against an old one, from both seats, until the sequential test decides.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use super::bulk::{self, ScheduledGame};
use super::error::BattleError;
use super::player_spec::PlayerSpec;
use super::score::{BattleTotals, GameScore};
use super::setup::Setup;
use crate::analysis::battle::sequential::{Trial, Verdict};
use crate::game::Pair;
use crate::game::battle::Wins;

/// The comparison is given up once this many pairs, and most of them, have told nothing.
const HOPELESS_PAIRS: u64 = 10;

/// What the games so far say about the two bots.
#[derive(Default)]
pub struct Comparison {
    /// The sequential test. Each pair of games on one seed is one sample.
    pub trial: Trial,
    /// The sum of the games, with the new bot as player 1 throughout.
    pub total: BattleTotals,
    /// The pairs that are left out of the trial, because both bots forfeited one of their games.
    pub pairs_left_out: u64,
}

impl Comparison {
    /// Returns whether both bots forfeit so often that more games would not help.
    pub fn is_hopeless(&self) -> bool {
        let pairs = self.total.games.total() / 2;
        let has_told_nothing = pairs > 0 && self.pairs_left_out == pairs;
        has_told_nothing
            || (self.pairs_left_out >= HOPELESS_PAIRS && 2 * self.pairs_left_out > pairs)
    }

    /// Adds the two games of a seed. In both, the new bot must be player 1.
    fn add_pair(&mut self, games: [GameScore; 2]) {
        let mut wins = Wins::default();
        for game in &games {
            wins.count(game.winner());
        }
        if games.iter().any(GameScore::is_double_forfeit) {
            self.pairs_left_out += 1;
        } else {
            self.trial.add(wins.points() / 2.0);
        }
        for game in games {
            self.total.add(game);
        }
    }

    fn needs_more_games(&self) -> bool {
        let has_given_up = self.pairs_left_out >= HOPELESS_PAIRS && self.is_hopeless();
        self.trial.verdict() == Verdict::Undecided && !has_given_up
    }
}

/// Returns game `number` of a comparison, from 0.
pub fn game(setup: Setup, new_and_old: &Pair<PlayerSpec>, number: u64) -> ScheduledGame<'_> {
    let (setup, players) = bulk::paired(setup, new_and_old.each_ref(), number);
    ScheduledGame { setup, players }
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
    let schedule =
        (0..most_games.next_multiple_of(2)).map(|number| game(setup, new_and_old, number));
    let mut comparison = Comparison::default();
    let mut first_of_pair = None;
    bulk::play(schedule, threads, |score| {
        let Some(first) = first_of_pair.take() else {
            first_of_pair = Some(score);
            return ControlFlow::Continue(());
        };
        // The new bot played the second game of the pair from the other seat.
        comparison.add_pair([first, score.swapped()]);
        report(&comparison);
        if comparison.needs_more_games() {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    })?;
    Ok(comparison)
}
