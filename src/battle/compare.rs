//! New against old, from both seats, until the sequential test decides.

use std::io;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use super::bulk::{self, CancelToken, ScheduledGame};
use super::{BattleTotals, PlayerSpec, Setup};
use crate::analysis::battle::sequential::{Trial, Verdict};
use crate::game::{Pair, Seat};

#[derive(Default)]
pub struct Comparison {
    pub trial: Trial,
    /// With the new bot as player 1 throughout.
    pub total: BattleTotals,
}

/// `most_games` is rounded up to a whole pair. `report` is called after each pair.
pub fn compare(
    setup: Setup,
    new_and_old: &Pair<PlayerSpec>,
    most_games: u64,
    threads: NonZeroUsize,
    mut report: impl FnMut(&Comparison),
) -> io::Result<Comparison> {
    let fixtures = (0..most_games.next_multiple_of(2))
        .map(|game| bulk::paired(setup, new_and_old.each_ref(), game))
        .map(|(setup, players)| ScheduledGame { setup, players });
    let (mut comparison, mut first_of_pair) = (Comparison::default(), None);
    bulk::play(fixtures, threads, &CancelToken::default(), |score| {
        let score = if first_of_pair.is_some() {
            score.swapped()
        } else {
            score
        };
        let points = score
            .winner()
            .map_or(0.5, |winner| f64::from(winner == Seat::First));
        comparison.total.add(score);
        match first_of_pair.take() {
            None => first_of_pair = Some(points),
            Some(first) => {
                comparison.trial.add((first + points) / 2.0);
                report(&comparison);
            }
        }
        if comparison.trial.verdict() == Verdict::Undecided {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    })?;
    Ok(comparison)
}
