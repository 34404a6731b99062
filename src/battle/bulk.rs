//! Many games on many threads. Results come back in order, so the number of threads changes nothing.

use std::collections::BTreeMap;
use std::io;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::Mutex;
use std::sync::mpsc::sync_channel;

use super::human::Inbox;
use super::{Arena, Contender, Score, Setup};
use crate::game::Pair;

pub use super::cancel::{Halt, locked};

pub struct Fixture<'a> {
    pub setup: Setup,
    pub contenders: Pair<&'a Contender>,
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

/// Plays the fixtures, and gives `each` their scores until it breaks or `halt` is called.
pub fn play<'a>(
    fixtures: impl Iterator<Item = Fixture<'a>> + Send,
    threads: NonZeroUsize,
    halt: &Halt,
    mut each: impl FnMut(Score) -> ControlFlow<()>,
) -> io::Result<()> {
    let fixtures = Mutex::new(fixtures.enumerate());
    let take = || locked(&fixtures).next().filter(|_| !halt.is_halted());
    std::thread::scope(|scope| {
        let (sender, results) = sync_channel(threads.get());
        for sender in vec![sender; threads.get()] {
            scope.spawn(move || {
                let mut arena = Arena::new(halt.clone(), Inbox::default());
                std::iter::from_fn(take).try_for_each(|(index, fixture)| {
                    sender.send((index, score(&mut arena, fixture))).ok()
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
            waiting.remove(&(next - 1)).filter(|_| !halt.is_halted())
        });
        let ended = in_order
            .map(|score| score.map(&mut each))
            .find(|flow| !matches!(flow, Ok(ControlFlow::Continue(()))));
        halt.halt();
        ended.transpose().map(drop)
    })
}

fn score(arena: &mut Arena, Fixture { setup, contenders }: Fixture) -> io::Result<Score> {
    let (mut series, mut score) = (setup.series(), Score::default());
    let setup = Setup {
        keeps_log: false,
        ..setup
    };
    arena.play(setup, &contenders.map(Contender::clone), &mut |note| {
        _ = score.note(&mut series, &note)
    })?;
    Ok(score)
}
