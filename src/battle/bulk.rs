//! Many games on many threads. Scores come back in the order of the schedule, so the number of
//! threads changes nothing.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread;

use super::cancel::CancelToken;
use super::error::BattleError;
use super::player_spec::PlayerSpec;
use super::runner::GameRunner;
use super::score::GameScore;
use super::setup::Setup;
use super::sync::locked;
use crate::game::Pair;

/// A game that is still to be played, or that can be played again.
#[derive(Clone, Copy)]
pub struct ScheduledGame<'a> {
    pub setup: Setup,
    pub players: Pair<&'a PlayerSpec>,
}

/// A game that a thread has played, or could not start.
struct FinishedGame {
    /// Its place in the schedule, from 0.
    number: usize,
    score: Result<GameScore, BattleError>,
}

/// Returns the setup and the seating of game `number`, from 0, in a run that plays each seed twice.
/// The second time the seats are swapped.
pub fn paired<T>(setup: Setup, players: Pair<T>, number: u64) -> (Setup, Pair<T>) {
    let setup = Setup {
        seed: setup.seed.of_game(number / 2),
        ..setup
    };
    if number.is_multiple_of(2) {
        (setup, players)
    } else {
        (setup, players.swapped())
    }
}

/// Returns game `number`, from 0, in a run that plays each seed once.
pub fn unpaired(setup: Setup, players: &Pair<PlayerSpec>, number: u64) -> ScheduledGame<'_> {
    ScheduledGame {
        setup: Setup {
            seed: setup.seed.of_game(number),
            ..setup
        },
        players: players.each_ref(),
    }
}

/// Returns the number of threads that keeps every core busy.
pub fn all_cores() -> NonZeroUsize {
    thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)
}

/// A function that plays one game, such as [`play_for_score`].
pub(super) trait PlayOne<Game>:
    Fn(&mut GameRunner, Game) -> Result<GameScore, BattleError> + Sync
{
}

impl<Game, F> PlayOne<Game> for F where
    F: Fn(&mut GameRunner, Game) -> Result<GameScore, BattleError> + Sync
{
}

/// Plays the games of `schedule`, and gives their scores in order to `on_score` until it breaks.
pub fn play<'a>(
    schedule: impl Iterator<Item = ScheduledGame<'a>> + Send,
    threads: NonZeroUsize,
    on_score: impl FnMut(GameScore) -> ControlFlow<()>,
) -> Result<(), BattleError> {
    let cancel = CancelToken::default();
    play_with(schedule, play_for_score, threads, &cancel, on_score)
}

/// Plays each game of `schedule` with `play_one`, and gives their scores in order to `on_score`.
///
/// It stops early when `on_score` breaks or `cancel` is cancelled. However it ends, `cancel` is
/// left cancelled, since that is how the games still in progress are stopped.
pub(super) fn play_with<Game>(
    schedule: impl Iterator<Item = Game> + Send,
    play_one: impl PlayOne<Game>,
    threads: NonZeroUsize,
    cancel: &CancelToken,
    on_score: impl FnMut(GameScore) -> ControlFlow<()>,
) -> Result<(), BattleError> {
    let unplayed = &Mutex::new(schedule.enumerate());
    let play_one = &play_one;
    thread::scope(|scope| {
        let (sender, finished) = sync_channel(threads.get());
        for _ in 0..threads.get() {
            let sender = sender.clone();
            scope.spawn(move || play_on_this_thread(unplayed, play_one, &sender, cancel));
        }
        // With only the threads' senders left, the channel closes when the last thread ends.
        drop(sender);
        let result = report_in_order(finished, cancel, on_score);
        cancel.cancel();
        result
    })
}

/// Takes games from `unplayed` and plays them, until there are none or nobody wants their scores.
fn play_on_this_thread<Game>(
    unplayed: &Mutex<impl Iterator<Item = (usize, Game)>>,
    play_one: &impl PlayOne<Game>,
    finished: &SyncSender<FinishedGame>,
    cancel: &CancelToken,
) {
    let mut runner = GameRunner::new(cancel.clone());
    while !cancel.is_cancelled() {
        let Some((number, game)) = locked(unplayed).next() else {
            return;
        };
        let score = play_one(&mut runner, game);
        if finished.send(FinishedGame { number, score }).is_err() {
            return;
        }
    }
}

/// Plays one game, and keeps nothing of it but the score.
pub(super) fn play_for_score(
    runner: &mut GameRunner,
    game: ScheduledGame,
) -> Result<GameScore, BattleError> {
    let players = game.players.map(PlayerSpec::clone);
    let mut state = game.setup.state();
    let mut score = GameScore::default();
    runner.play(game.setup.without_log(), &players, &mut |event| {
        score.record(&mut state, &event);
    })?;
    Ok(score)
}

/// Gives `on_score` each score once all those before it in the schedule have been given.
fn report_in_order(
    finished: Receiver<FinishedGame>,
    cancel: &CancelToken,
    mut on_score: impl FnMut(GameScore) -> ControlFlow<()>,
) -> Result<(), BattleError> {
    let mut unreported = BTreeMap::new();
    let mut next_number = 0;
    for game in finished {
        unreported.insert(game.number, game.score);
        while let Some(score) = unreported.remove(&next_number) {
            // A game that was cancelled half way has no result.
            if cancel.is_cancelled() {
                return Ok(());
            }
            if on_score(score?).is_break() {
                return Ok(());
            }
            next_number += 1;
        }
    }
    Ok(())
}
