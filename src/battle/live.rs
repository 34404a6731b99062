//! A game on a thread of its own, so that a slow bot never holds up whoever is watching.

use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use super::cancel::CancelToken;
use super::human::HumanAnswers;
use super::online::Refusal;
use super::{BattleError, BattleEvent, GameRunner, PlayerSpec, Setup, player_spec};
use crate::game::battle::Answer;
use crate::game::{Name, Pair, Seat};
use crate::store::Store;

pub enum LiveEvent {
    /// Online, while the host waits.
    TurnedAway(SocketAddr, Refusal),
    /// Online: what the two sides agreed on, and which seat is a person here.
    Began(Setup, Pair<bool>),
    /// A person is to answer: the hint, and when their clock started.
    Asks(Seat, Answer, Instant),
    Battle(BattleEvent),
    /// The game is over, or could not begin.
    Ended(Result<(), BattleError>),
}

/// Dropping it ends the game and its workers.
pub struct LiveGame {
    events: Receiver<LiveEvent>,
    answers: Sender<Option<Answer>>,
    /// Set from a wake until the events are read, so that a fast game does not flood the watcher.
    is_awake: Arc<AtomicBool>,
    cancel: CancelToken,
    thread: JoinHandle<()>,
}

impl LiveGame {
    /// Reads both players afresh, and plays them. `wake` is called when there is something to read.
    pub fn local(
        store: Store,
        setup: Setup,
        asked: Pair<String>,
        wake: impl Fn() + Send + 'static,
    ) -> LiveGame {
        LiveGame::start(wake, move |runner, tell| {
            let players = asked
                .map(|asked| runner.admit(&store, setup, &asked))
                .transpose()?;
            play(runner, setup, &players, tell)
        })
    }

    /// For players who have been admitted already.
    pub fn between(
        setup: Setup,
        players: Pair<PlayerSpec>,
        wake: impl Fn() + Send + 'static,
    ) -> LiveGame {
        LiveGame::start(wake, move |runner, tell| {
            play(runner, setup, &players, tell)
        })
    }

    pub(super) fn start(
        wake: impl Fn() + Send + 'static,
        game: impl FnOnce(&mut GameRunner, &dyn Fn(LiveEvent)) -> Result<(), BattleError>
        + Send
        + 'static,
    ) -> LiveGame {
        let (inbox, (sender, events)) = (HumanAnswers::default(), channel());
        let (answers, is_awake, cancel) = (
            inbox.sender.clone(),
            Arc::<AtomicBool>::default(),
            CancelToken::default(),
        );
        let (mut runner, is_woken) = (GameRunner::new(cancel.clone(), inbox), is_awake.clone());
        let thread = std::thread::spawn(move || {
            let tell = |event| {
                let event = if let LiveEvent::Battle(BattleEvent::Asks(seat, hint)) = event {
                    LiveEvent::Asks(seat, hint, Instant::now())
                } else {
                    event
                };
                if sender.send(event).is_ok() && !is_woken.swap(true, Ordering::SeqCst) {
                    wake();
                }
            };
            let result = game(&mut runner, &tell);
            tell(LiveEvent::Ended(result));
        });
        LiveGame {
            events,
            answers,
            is_awake,
            cancel,
            thread,
        }
    }

    /// Whether its last event has been sent, read or not.
    pub fn has_ended(&self) -> bool {
        self.thread.is_finished()
    }

    /// What has happened since the last look. Reading it all re-arms the wake.
    pub fn news(&self) -> impl Iterator<Item = LiveEvent> {
        self.is_awake.store(false, Ordering::SeqCst);
        self.events.try_iter()
    }

    pub fn wait(&self) -> LiveEvent {
        self.events.recv().unwrap_or(LiveEvent::Ended(Ok(())))
    }

    /// Returns the next event, or `None` if `timeout` passes before there is one.
    pub fn wait_for(&self, timeout: Duration) -> Option<LiveEvent> {
        match self.events.recv_timeout(timeout) {
            Ok(event) => Some(event),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => Some(LiveEvent::Ended(Ok(()))),
        }
    }

    pub fn answer(&self, answer: Answer) {
        // The game may have ended meanwhile.
        let _ = self.answers.send(Some(answer));
    }
}

pub(super) fn announce(names: Pair<Name>, tell: &dyn Fn(LiveEvent)) {
    Seat::BOTH
        .into_iter()
        .zip(names.0)
        .for_each(|(seat, name)| tell(LiveEvent::Battle(BattleEvent::Named(seat, name))));
}

fn play(
    runner: &mut GameRunner,
    setup: Setup,
    players: &Pair<PlayerSpec>,
    tell: &dyn Fn(LiveEvent),
) -> Result<(), BattleError> {
    announce(
        player_spec::told_apart(Pair::by_seat(|seat| players[seat].name(setup.kind, seat))),
        tell,
    );
    Ok(runner.play(setup, players, &mut |event| tell(LiveEvent::Battle(event)))?)
}

impl Drop for LiveGame {
    fn drop(&mut self) {
        let _ = self.answers.send(None);
        self.cancel.cancel();
    }
}
