//! Seating players, and choosing where their game runs.
//!
//! Two bots play inside one worker, since a call over a pipe costs twenty times a call within a process.
//! With a person in the game, or no script, the referee runs here, and each script in a worker of its own.

use std::io;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::call::Call;
use super::cancel::CancelToken;
use super::event::EventSink;
use super::human::{Human, HumanAnswers};
use super::referee::{self, Player, Stop};
use super::worker::{Ending, SeatedScript, Worker};
use super::{BattleError, BattleEvent, PlayerSpec, Script};
use crate::game::battle::{BattleKind, BattleState, Rounds};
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
    pub kind: BattleKind,
    pub rounds: Rounds,
    pub seed: Seed,
    pub time_limit: TimeLimit,
    /// Logs and doubts are not sent when nobody will read them.
    pub keeps_log: bool,
}

impl Setup {
    pub fn new(kind: BattleKind, rounds: Rounds, seed: Seed) -> Setup {
        Setup {
            kind,
            rounds,
            seed,
            time_limit: TimeLimit::default(),
            keeps_log: true,
        }
    }

    pub fn state(&self) -> BattleState {
        BattleState::new(self.kind, self.rounds)
    }
}

/// Plays games one after another, and keeps its worker between them.
#[derive(Default)]
pub struct GameRunner {
    worker: Option<Worker>,
    pub(super) cancel: CancelToken,
    pub(super) inbox: HumanAnswers,
}

impl GameRunner {
    pub(super) fn new(cancel: CancelToken, inbox: HumanAnswers) -> GameRunner {
        GameRunner {
            worker: None,
            cancel,
            inbox,
        }
    }

    /// Finds a player. A script is loaded once, to learn its name and that it loads.
    pub fn admit(
        &self,
        store: &Store,
        setup: Setup,
        asked: &str,
    ) -> Result<PlayerSpec, BattleError> {
        let mut player_spec = PlayerSpec::find(store, setup.kind, asked)?;
        if let PlayerSpec::Script(script) = &mut player_spec {
            let mut worker = self.seat_script(
                script,
                Setup {
                    keeps_log: false,
                    ..setup
                },
                Seat::First,
            )?;
            let loaded = worker.call(Call::Load, &mut |event| {
                if let BattleEvent::Named(_, name) = event {
                    script.own_name = Some(name);
                }
            });
            if let Err(Stop::Fault(fault)) = loaded {
                return Err(BattleError::DoesNotLoad(fault));
            }
        }
        Ok(player_spec)
    }

    pub fn play(
        &mut self,
        setup: Setup,
        players: &Pair<PlayerSpec>,
        events: EventSink,
    ) -> io::Result<()> {
        let has_script = players
            .iter()
            .any(|player_spec| matches!(player_spec, PlayerSpec::Script(_)));
        let mut delivered = 0;
        if has_script && !players.iter().any(PlayerSpec::is_human) {
            let mut worker = self
                .worker
                .take()
                .map_or_else(|| Worker::spawn(&self.cancel), Ok)?;
            let ending = worker.referee(setup, players, &mut |event| {
                delivered += 1;
                events(event);
            });
            self.worker = (ending == Ending::Done).then_some(worker);
            if ending != Ending::Crashed || self.cancel.is_cancelled() {
                return Ok(());
            }
            // Nobody knows which script broke it. Apart, the same game shows which, if either.
        }
        let players = Pair::by_seat(|seat| self.seat(&players[seat], setup, seat)).transpose()?;
        referee::play(
            setup.state(),
            players,
            &mut Dice::new(setup.seed),
            &mut |event| match delivered {
                0 => events(event),
                _ => delivered -= 1,
            },
        );
        Ok(())
    }

    pub(super) fn seat(
        &self,
        player_spec: &PlayerSpec,
        setup: Setup,
        seat: Seat,
    ) -> io::Result<Box<dyn Player + '_>> {
        Ok(match player_spec {
            PlayerSpec::Builtin(builtin) => builtin.player(setup, seat),
            PlayerSpec::Script(script) => Box::new(self.seat_script(script, setup, seat)?),
            PlayerSpec::Human => Box::new(Human::new(setup, seat, &self.inbox)),
        })
    }

    fn seat_script(
        &self,
        script: &Script,
        setup: Setup,
        seat: Seat,
    ) -> io::Result<impl Player + use<>> {
        Worker::spawn(&self.cancel)?.serve(SeatedScript {
            script: script.clone(),
            setup,
            seat,
        })
    }
}
