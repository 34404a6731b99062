//! A game on a thread of its own, so that a slow bot never holds up whoever is watching.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, channel, sync_channel};
use std::thread::{self, JoinHandle};
use std::time::Instant;

use super::cancel::CancelToken;
use super::error::BattleError;
use super::event::BattleEvent;
use super::human::AnswerSender;
use super::live_event::{LiveEvent, LiveEventSink};
use super::player_spec::{PlayerSpec, told_apart};
use super::runner::GameRunner;
use super::setup::Setup;
use crate::game::battle::Answer;
use crate::game::{Name, Pair, Seat};
use crate::store::Store;

/// How far a game may run ahead of its reader. Without a limit, a fast game that is printed slowly
/// would pile up in memory.
const MOST_UNREAD_EVENTS: usize = 4096;

/// A handle to a game that is running on another thread. Dropping it ends the game and its workers.
///
/// Each way of starting one takes `wake`, which that thread calls when there is news to read.
pub struct LiveGame {
    events: Receiver<LiveEvent>,
    answers: AnswerSender,
    /// Set from a call of `wake` until the news is read, so that a fast game calls it only once.
    is_wake_pending: Arc<AtomicBool>,
    /// Set from the end of an online game until its rematch begins.
    awaits_rematch: Arc<AtomicBool>,
    cancel: CancelToken,
    thread: JoinHandle<()>,
}

impl LiveGame {
    /// Starts a game between the players that `asked` names. Scripts are read afresh.
    pub fn local(
        store: Store,
        setup: Setup,
        asked: Pair<String>,
        wake: impl Fn() + Send + 'static,
    ) -> LiveGame {
        LiveGame::start(wake, move |runner, send| {
            let players = asked.map(|asked| runner.admit(&store, setup, &asked));
            play(runner, setup, &players.transpose()?, send)
        })
    }

    /// Starts a game between players who have been admitted already.
    pub fn between(
        setup: Setup,
        players: Pair<PlayerSpec>,
        wake: impl Fn() + Send + 'static,
    ) -> LiveGame {
        LiveGame::start(wake, move |runner, send| {
            play(runner, setup, &players, send)
        })
    }

    /// Runs `game` on a new thread. Its result is sent as [`LiveEvent::Ended`].
    ///
    /// The game pauses whenever [`MOST_UNREAD_EVENTS`] are unread. That costs a script nothing,
    /// since its limit counts processor time.
    pub(super) fn start<G>(wake: impl Fn() + Send + 'static, game: G) -> LiveGame
    where
        G: FnOnce(&mut GameRunner, LiveEventSink) -> Result<(), BattleError> + Send + 'static,
    {
        let (sender, events) = sync_channel(MOST_UNREAD_EVENTS);
        LiveGame::spawn(move |event| sender.send(event).is_ok(), events, wake, game)
    }

    /// Runs `game` as [`LiveGame::start`] does, but never pauses it for its reader. Online, a side
    /// that paused would forfeit.
    pub(super) fn start_without_pauses<G>(wake: impl Fn() + Send + 'static, game: G) -> LiveGame
    where
        G: FnOnce(&mut GameRunner, LiveEventSink) -> Result<(), BattleError> + Send + 'static,
    {
        let (sender, events) = channel();
        LiveGame::spawn(move |event| sender.send(event).is_ok(), events, wake, game)
    }

    /// Starts the game's thread. `enqueue` puts an event into the channel of `events`, and returns
    /// whether that is still open.
    fn spawn<G>(
        enqueue: impl Fn(LiveEvent) -> bool + Send + 'static,
        events: Receiver<LiveEvent>,
        wake: impl Fn() + Send + 'static,
        game: G,
    ) -> LiveGame
    where
        G: FnOnce(&mut GameRunner, LiveEventSink) -> Result<(), BattleError> + Send + 'static,
    {
        let cancel = CancelToken::default();
        let mut runner = GameRunner::new(cancel.clone());
        let answers = runner.human_answers.sender();
        let is_wake_pending = Arc::new(AtomicBool::new(false));

        let has_woken = Arc::clone(&is_wake_pending);
        let awaits_rematch = Arc::new(AtomicBool::new(false));
        let is_between_games = Arc::clone(&awaits_rematch);
        let send = move |event| {
            match event {
                LiveEvent::AwaitsRematch => is_between_games.store(true, Ordering::SeqCst),
                LiveEvent::Began(..) => is_between_games.store(false, Ordering::SeqCst),
                _ => {}
            }
            let is_watched = enqueue(with_time_of_asking(event));
            if is_watched && !has_woken.swap(true, Ordering::SeqCst) {
                wake();
            }
        };
        let thread = thread::spawn(move || {
            let result = game(&mut runner, &send);
            send(LiveEvent::Ended(result));
        });
        LiveGame {
            events,
            answers,
            is_wake_pending,
            awaits_rematch,
            cancel,
            thread,
        }
    }

    /// Returns whether the game's last event has been sent, be it read or not.
    pub fn has_ended(&self) -> bool {
        self.is_closed() || self.awaits_rematch()
    }

    /// Returns whether an online game is over, and both sides stayed after it.
    pub fn awaits_rematch(&self) -> bool {
        self.awaits_rematch.load(Ordering::SeqCst)
    }

    /// Returns whether no rematch can follow either.
    pub fn is_closed(&self) -> bool {
        self.thread.is_finished()
    }

    /// Asks for another game, after a [`LiveEvent::AwaitsRematch`].
    pub fn ask_for_rematch(&self) {
        self.answers.ask_for_rematch();
    }

    /// Returns the events that have not been read, without waiting. The next event to be sent calls
    /// `wake` again.
    pub fn news(&self) -> impl Iterator<Item = LiveEvent> {
        self.is_wake_pending.store(false, Ordering::SeqCst);
        self.events.try_iter()
    }

    /// Returns the next event, however long it takes to come.
    pub fn wait(&self) -> LiveEvent {
        self.events.recv().unwrap_or(LiveEvent::Ended(Ok(())))
    }

    /// Gives a person's answer to the last [`LiveEvent::Asks`].
    pub fn answer(&self, answer: Answer) {
        self.answers.answer(answer);
    }
}

impl Drop for LiveGame {
    fn drop(&mut self) {
        // A game that is paused for its reader wakes when the receiver is dropped, after this.
        self.answers.abandon();
        self.cancel.cancel();
    }
}

/// Turns the referee's question to a person into [`LiveEvent::Asks`]. The time is taken on the
/// game's thread, since the person's clock runs even while the event lies unread.
fn with_time_of_asking(event: LiveEvent) -> LiveEvent {
    match event {
        LiveEvent::Battle(BattleEvent::Asks(seat, hint)) => {
            LiveEvent::Asks(seat, hint, Instant::now())
        }
        other => other,
    }
}

/// Sends both players' names.
pub(super) fn announce(names: Pair<Name>, send: LiveEventSink) {
    for seat in Seat::BOTH {
        let named = BattleEvent::Named(seat, names[seat].clone());
        send(LiveEvent::Battle(named));
    }
}

/// Announces the players, and plays their game.
fn play(
    runner: &mut GameRunner,
    setup: Setup,
    players: &Pair<PlayerSpec>,
    send: LiveEventSink,
) -> Result<(), BattleError> {
    let names = Pair::by_seat(|seat| players[seat].name(setup.kind, seat));
    announce(told_apart(names), send);
    runner.play(setup, players, &mut |event| send(LiveEvent::Battle(event)))?;
    Ok(())
}

#[cfg(test)]
mod tests;
