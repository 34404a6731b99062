//! Many games on many threads. Results come back in order, so the number of threads changes nothing.

use std::collections::BTreeMap;
use std::io;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::Mutex;
use std::sync::mpsc::sync_channel;

use super::human::HumanAnswers;
use super::{GameRunner, GameScore, PlayerSpec, Setup};
use crate::game::Pair;

pub use super::cancel::{CancelToken, locked};

pub struct ScheduledGame<'a> {
    pub setup: Setup,
    pub players: Pair<&'a PlayerSpec>,
}

/// Game `number` of a run in which each seed is played twice, the second time with the seats swapped.
pub fn paired<T>(setup: Setup, players: Pair<T>, number: u64) -> (Setup, Pair<T>) {
    (
        Setup {
            seed: setup.seed.of_game(number / 2),
            ..setup
        },
        if number % 2 == 1 {
            players.swapped()
        } else {
            players
        },
    )
}

pub fn all_cores() -> NonZeroUsize {
    std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)
}

/// Plays the fixtures, and gives `each` their scores until it breaks or `cancel` is called.
pub fn play<'a>(
    fixtures: impl Iterator<Item = ScheduledGame<'a>> + Send,
    threads: NonZeroUsize,
    cancel: &CancelToken,
    mut each: impl FnMut(GameScore) -> ControlFlow<()>,
) -> io::Result<()> {
    let fixtures = Mutex::new(fixtures.enumerate());
    let take = || locked(&fixtures).next().filter(|_| !cancel.is_cancelled());
    std::thread::scope(|scope| {
        let (sender, results) = sync_channel(threads.get());
        for sender in vec![sender; threads.get()] {
            scope.spawn(move || {
                let mut runner = GameRunner::new(cancel.clone(), HumanAnswers::default());
                std::iter::from_fn(take).try_for_each(|(index, fixture)| {
                    sender.send((index, score(&mut runner, fixture))).ok()
                })
            });
        }
        let (mut waiting, mut next) = (BTreeMap::new(), 0);
        let in_order = std::iter::from_fn(|| {
            while !waiting.contains_key(&next) {
                waiting.extend([results.recv().ok()?]);
            }
            next += 1;
            // A game that was halted half way has no result.
            waiting
                .remove(&(next - 1))
                .filter(|_| !cancel.is_cancelled())
        });
        let ended = in_order
            .map(|score| score.map(&mut each))
            .find(|flow| !matches!(flow, Ok(ControlFlow::Continue(()))));
        cancel.cancel();
        ended.transpose().map(drop)
    })
}

fn score(
    runner: &mut GameRunner,
    ScheduledGame { setup, players }: ScheduledGame,
) -> io::Result<GameScore> {
    let (mut state, mut score) = (setup.state(), GameScore::default());
    let setup = Setup {
        keeps_log: false,
        ..setup
    };
    runner.play(setup, &players.map(PlayerSpec::clone), &mut |event| {
        _ = score.record(&mut state, &event)
    })?;
    Ok(score)
}
