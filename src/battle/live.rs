//! A game on a thread of its own, so that a slow bot never holds up whoever is watching.

use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;
use std::time::Instant;

use super::cancel::Halt;
use super::human::Inbox;
use super::online::Refusal;
use super::{Arena, Contender, NoPlayer, Note, Setup, player_spec};
use crate::game::battle::Answer;
use crate::game::{Name, Pair, Seat};
use crate::store::Store;

pub enum Event {
    /// Online, while the host waits.
    TurnedAway(SocketAddr, Refusal),
    /// Online: what the two sides agreed on, and which seat is a person here.
    Began(Setup, Pair<bool>),
    /// A person is to answer: the hint, and when their clock started.
    Asks(Seat, Answer, Instant),
    Note(Note),
    /// The game is over, or could not begin.
    Ended(Result<(), NoPlayer>),
}

/// Dropping it ends the game and its workers.
pub struct Live {
    events: Receiver<Event>,
    answers: Sender<Option<Answer>>,
    /// Set from a wake until the events are read, so that a fast game does not flood the watcher.
    is_awake: Arc<AtomicBool>,
    halt: Halt,
    thread: JoinHandle<()>,
}

impl Live {
    /// Reads both players afresh, and plays them. `wake` is called when there is something to read.
    pub fn local(
        store: Store,
        setup: Setup,
        asked: Pair<String>,
        wake: impl Fn() + Send + 'static,
    ) -> Live {
        Live::start(wake, move |arena, tell| {
            let contenders = asked
                .map(|asked| arena.admit(&store, setup, &asked))
                .transpose()?;
            play(arena, setup, &contenders, tell)
        })
    }

    /// For players who have been admitted already.
    pub fn between(
        setup: Setup,
        contenders: Pair<Contender>,
        wake: impl Fn() + Send + 'static,
    ) -> Live {
        Live::start(wake, move |arena, tell| {
            play(arena, setup, &contenders, tell)
        })
    }

    pub(super) fn start(
        wake: impl Fn() + Send + 'static,
        game: impl FnOnce(&mut Arena, &dyn Fn(Event)) -> Result<(), NoPlayer> + Send + 'static,
    ) -> Live {
        let (inbox, (sender, events)) = (Inbox::default(), channel());
        let (answers, is_awake, halt) = (
            inbox.sender.clone(),
            Arc::<AtomicBool>::default(),
            Halt::default(),
        );
        let (mut arena, is_woken) = (Arena::new(halt.clone(), inbox), is_awake.clone());
        let thread = std::thread::spawn(move || {
            let tell = |event| {
                let event = if let Event::Note(Note::Asks(seat, hint)) = event {
                    Event::Asks(seat, hint, Instant::now())
                } else {
                    event
                };
                if sender.send(event).is_ok() && !is_woken.swap(true, Ordering::SeqCst) {
                    wake();
                }
            };
            let result = game(&mut arena, &tell);
            tell(Event::Ended(result));
        });
        Live {
            events,
            answers,
            is_awake,
            halt,
            thread,
        }
    }

    /// Whether its last event has been sent, read or not.
    pub fn has_ended(&self) -> bool {
        self.thread.is_finished()
    }

    /// What has happened since the last look. Reading it all re-arms the wake.
    pub fn news(&self) -> impl Iterator<Item = Event> {
        self.is_awake.store(false, Ordering::SeqCst);
        self.events.try_iter()
    }

    pub fn wait(&self) -> Event {
        self.events.recv().unwrap_or(Event::Ended(Ok(())))
    }

    pub fn answer(&self, answer: Answer) {
        // The game may have ended meanwhile.
        let _ = self.answers.send(Some(answer));
    }
}

pub(super) fn announce(names: Pair<Name>, tell: &dyn Fn(Event)) {
    Seat::BOTH
        .into_iter()
        .zip(names.0)
        .for_each(|(seat, name)| tell(Event::Note(Note::Named(seat, name))));
}

fn play(
    arena: &mut Arena,
    setup: Setup,
    contenders: &Pair<Contender>,
    tell: &dyn Fn(Event),
) -> Result<(), NoPlayer> {
    announce(
        player_spec::told_apart(
            Pair(Seat::BOTH).map(|seat| contenders[seat].name(setup.kind, seat)),
        ),
        tell,
    );
    Ok(arena.play(setup, contenders, &mut |note| tell(Event::Note(note)))?)
}

impl Drop for Live {
    fn drop(&mut self) {
        let _ = self.answers.send(None);
        self.halt.halt();
    }
}
