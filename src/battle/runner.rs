//! Seating players, and choosing where their game runs.
//!
//! Two bots play inside one worker, since a call over a pipe costs twenty times a call within a process.
//! With a person in the game, or no script, the referee runs here, and each script in a worker of its own.

use std::io;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::call::Call;
use super::cancel::Halt;
use super::event::Notes;
use super::human::{Human, Inbox};
use super::referee::{self, Player, Stop};
use super::worker::{Ending, Seating, Worker};
use super::{Contender, NoPlayer, Note, Script};
use crate::game::battle::{Kind, Rounds, Series};
use crate::game::{Dice, Pair, Seat, Seed};
use crate::store::Store;

/// The processor time that one hook may use.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "f64", try_from = "f64")]
pub struct TimeLimit(pub Duration);

impl Default for TimeLimit {
    fn default() -> TimeLimit {
        TimeLimit(Duration::from_secs(5))
    }
}

impl TryFrom<f64> for TimeLimit {
    type Error = &'static str;

    fn try_from(seconds: f64) -> Result<TimeLimit, Self::Error> {
        let is_sensible = (0.001..=3600.0).contains(&seconds);
        is_sensible
            .then(|| TimeLimit(Duration::from_secs_f64(seconds)))
            .ok_or("seconds outside 0.001 to 3600")
    }
}

impl From<TimeLimit> for f64 {
    fn from(limit: TimeLimit) -> f64 {
        limit.0.as_secs_f64()
    }
}

/// Everything about a game but its players.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub kind: Kind,
    pub rounds: Rounds,
    pub seed: Seed,
    pub time_limit: TimeLimit,
    /// Logs and doubts are not sent when nobody will read them.
    pub keeps_log: bool,
}

impl Setup {
    pub fn new(kind: Kind, rounds: Rounds, seed: Seed) -> Setup {
        Setup {
            kind,
            rounds,
            seed,
            time_limit: TimeLimit::default(),
            keeps_log: true,
        }
    }

    pub fn series(&self) -> Series {
        Series::new(self.kind, self.rounds)
    }
}

/// Plays games one after another, and keeps its worker between them.
#[derive(Default)]
pub struct Arena {
    worker: Option<Worker>,
    pub(super) halt: Halt,
    pub(super) inbox: Inbox,
}

impl Arena {
    pub(super) fn new(halt: Halt, inbox: Inbox) -> Arena {
        Arena {
            worker: None,
            halt,
            inbox,
        }
    }

    /// Finds a player. A script is loaded once, to learn its name and that it loads.
    pub fn admit(&self, store: &Store, setup: Setup, asked: &str) -> Result<Contender, NoPlayer> {
        let mut contender = Contender::find(store, setup.kind, asked)?;
        if let Contender::Script(script) = &mut contender {
            let mut worker = self.seat_script(
                script,
                Setup {
                    keeps_log: false,
                    ..setup
                },
                Seat::First,
            )?;
            let loaded = worker.call(Call::Load, &mut |note| {
                if let Note::Named(_, name) = note {
                    script.own_name = Some(name);
                }
            });
            if let Err(Stop::Fault(fault)) = loaded {
                return Err(NoPlayer::DoesNotLoad(fault));
            }
        }
        Ok(contender)
    }

    pub fn play(
        &mut self,
        setup: Setup,
        contenders: &Pair<Contender>,
        notes: Notes,
    ) -> io::Result<()> {
        let has_script = contenders
            .0
            .iter()
            .any(|contender| matches!(contender, Contender::Script(_)));
        let mut delivered = 0;
        if has_script && !contenders.0.iter().any(Contender::is_human) {
            let mut worker = self
                .worker
                .take()
                .map_or_else(|| Worker::spawn(&self.halt), Ok)?;
            let ending = worker.referee(setup, contenders, &mut |note| {
                delivered += 1;
                notes(note);
            });
            self.worker = (ending == Ending::Done).then_some(worker);
            if ending != Ending::Vanished || self.halt.is_halted() {
                return Ok(());
            }
            // Nobody knows which script broke it. Apart, the same game shows which, if either.
        }
        let players = Pair(Seat::BOTH)
            .map(|seat| self.seat(&contenders[seat], setup, seat))
            .transpose()?;
        referee::play(
            setup.series(),
            players,
            &mut Dice::new(setup.seed),
            &mut |note| match delivered {
                0 => notes(note),
                _ => delivered -= 1,
            },
        );
        Ok(())
    }

    pub(super) fn seat(
        &self,
        contender: &Contender,
        setup: Setup,
        seat: Seat,
    ) -> io::Result<Box<dyn Player + '_>> {
        Ok(match contender {
            Contender::Builtin(builtin) => builtin.player(setup, seat),
            Contender::Script(script) => Box::new(self.seat_script(script, setup, seat)?),
            Contender::Human => Box::new(Human::new(setup, seat, &self.inbox)),
        })
    }

    fn seat_script(
        &self,
        script: &Script,
        setup: Setup,
        seat: Seat,
    ) -> io::Result<impl Player + use<>> {
        Worker::spawn(&self.halt)?.serve(Seating {
            script: script.clone(),
            setup,
            seat,
        })
    }
}
