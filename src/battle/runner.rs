//! Seating players, and choosing the process in which their game runs.
//!
//! A script and its opponent play inside one worker, since a call over a pipe costs twenty times a
//! call within a process. If the opponent is a person, the referee runs in this process and the
//! script in a worker. A game without a script needs no worker.

use super::call::Call;
use super::cancel::CancelToken;
use super::error::BattleError;
use super::event::{BattleEvent, EventSink};
use super::human::{Human, HumanAnswers};
use super::player::{Player, Stop};
use super::player_spec::{PlayerSpec, Script};
use super::referee::{self, TurnDecider};
use super::setup::Setup;
use super::worker::{SeatedScript, ServedScript, Worker, WorkerStatus};
use crate::game::battle::{Answer, BattleState, Turn};
use crate::game::{Dice, Pair, Seat};
use crate::store::Store;

/// Plays games one after another, and keeps its worker between them.
#[derive(Default)]
pub struct GameRunner {
    idle_worker: Option<Worker>,
    /// Ends the game from another thread.
    pub(super) cancel: CancelToken,
    /// A person's answers, which the screen sends in.
    pub(super) human_answers: HumanAnswers,
}

impl GameRunner {
    /// Returns a runner whose games can be ended through `cancel`.
    pub(super) fn new(cancel: CancelToken) -> GameRunner {
        GameRunner {
            idle_worker: None,
            cancel,
            human_answers: HumanAnswers::default(),
        }
    }

    /// Returns the player that `asked` names. A script is loaded once, to check that it loads
    /// and to learn its name.
    pub fn admit(
        &self,
        store: &Store,
        setup: Setup,
        asked: &str,
    ) -> Result<PlayerSpec, BattleError> {
        let mut spec = PlayerSpec::find(store, setup.kind, asked)?;
        if let PlayerSpec::Script(script) = &mut spec {
            self.load_once(script, setup)?;
        }
        Ok(spec)
    }

    /// Runs a script's file, and notes the name that it gives itself and what looks like a mistake.
    pub(super) fn load_once(&self, script: &mut Script, setup: Setup) -> Result<(), BattleError> {
        let mut player = self.seat_script(script, setup, Seat::First)?;
        let loaded = player.call(Call::Load, &mut |event| match event {
            BattleEvent::Named(_, name) => script.own_name = Some(name),
            BattleEvent::Warning(_, hook, warning) => script.warnings.push((hook, warning)),
            _ => {}
        });
        match loaded {
            Err(Stop::Fault(fault)) => Err(BattleError::DoesNotLoad(fault)),
            Ok(_) | Err(Stop::Abandoned) => Ok(()),
        }
    }

    /// Plays one game, and gives `events` all that happens. It fails only if a worker cannot be
    /// started: whatever a player does wrong is an event.
    pub fn play(
        &mut self,
        setup: Setup,
        players: &Pair<PlayerSpec>,
        events: EventSink,
    ) -> Result<(), BattleError> {
        let has_script = players.iter().any(|player| player.script().is_some());
        let has_human = players.iter().any(PlayerSpec::is_human);
        if has_script && !has_human {
            self.play_in_worker(setup, players, events)
        } else {
            self.play_here(setup, players, events)
        }
    }

    /// Plays a game in which the referee and both players are in one worker.
    fn play_in_worker(
        &mut self,
        setup: Setup,
        players: &Pair<PlayerSpec>,
        events: EventSink,
    ) -> Result<(), BattleError> {
        let mut worker = match self.idle_worker.take() {
            Some(worker) => worker,
            None => Worker::spawn(&self.cancel)?,
        };
        let mut events_sent = 0;
        let status = worker.play(setup, players, &mut |event| {
            events_sent += 1;
            events(event);
        });
        match status {
            WorkerStatus::Idle => self.idle_worker = Some(worker),
            // A forfeit has ended the game and the worker together.
            WorkerStatus::Exited => {}
            WorkerStatus::Crashed => {
                drop(worker);
                self.resume_after_crash(setup, players, events_sent, events)?;
            }
        }
        Ok(())
    }

    /// Finishes a game whose worker died without saying why.
    ///
    /// Either script may have killed it, or neither. So the game is played again with each script
    /// in a worker of its own, where a crash points to one of them. The seed gives the same events
    /// again, and the first `events_sent` of them are left out.
    fn resume_after_crash(
        &self,
        setup: Setup,
        players: &Pair<PlayerSpec>,
        events_sent: usize,
        events: EventSink,
    ) -> Result<(), BattleError> {
        // A cancelled game's worker was killed on purpose.
        if self.cancel.is_cancelled() {
            return Ok(());
        }
        let mut events_seen = 0;
        self.play_here(setup, players, &mut |event| {
            events_seen += 1;
            if events_seen > events_sent {
                events(event);
            }
        })
    }

    /// Plays a game in which the referee is in this process.
    fn play_here(
        &self,
        setup: Setup,
        players: &Pair<PlayerSpec>,
        events: EventSink,
    ) -> Result<(), BattleError> {
        let seated = Pair::by_seat(|seat| self.seat(&players[seat], setup, seat)).transpose()?;
        let mut dice = CancellableDice {
            dice: Dice::new(setup.seed),
            cancel: &self.cancel,
        };
        referee::play(setup.state(), seated, &mut dice, events);
        Ok(())
    }

    /// Returns a player that a referee in this process can call.
    pub(super) fn seat(
        &self,
        spec: &PlayerSpec,
        setup: Setup,
        seat: Seat,
    ) -> Result<Box<dyn Player + '_>, BattleError> {
        Ok(match spec {
            PlayerSpec::Builtin(builtin) => builtin.player(setup, seat),
            PlayerSpec::Script(script) => Box::new(self.seat_script(script, setup, seat)?),
            PlayerSpec::Human(_) => Box::new(Human::new(setup, seat, &self.human_answers)),
        })
    }

    /// Starts a worker for one script alone.
    fn seat_script(
        &self,
        script: &Script,
        setup: Setup,
        seat: Seat,
    ) -> Result<ServedScript, BattleError> {
        let seated = SeatedScript {
            script: script.clone(),
            setup,
            seat,
        };
        Worker::spawn(&self.cancel)?.serve(seated)
    }
}

/// The referee's dice, which decide no more turns once the game is cancelled. Built-in opponents
/// wait on nothing that could be closed, so this is what stops a game between two of them.
struct CancellableDice<'a> {
    dice: Dice,
    cancel: &'a CancelToken,
}

impl TurnDecider for CancellableDice<'_> {
    fn decide(&mut self, state: &BattleState, answers: Pair<Answer>) -> Result<Turn, Stop> {
        if self.cancel.is_cancelled() {
            return Err(Stop::Abandoned);
        }
        self.dice.decide(state, answers)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::battle::Level;
    use crate::game::Seed;
    use crate::game::battle::BattleKind;

    #[test]
    fn a_game_between_built_in_opponents_stops_when_it_is_cancelled() {
        let setup = Setup::new(BattleKind::Zone, 1.try_into().unwrap(), Seed::new(1));
        let players = Pair::by_seat(|_| PlayerSpec::of_level(Level::Random));
        let cancel = CancelToken::default();
        let mut runner = GameRunner::new(cancel.clone());
        let mut turns = 0;
        let played = runner.play(setup, &players, &mut |_| {
            turns += 1;
            cancel.cancel();
        });
        played.unwrap();
        assert_eq!(turns, 1);
    }
}
