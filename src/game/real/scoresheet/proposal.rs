//! A play that is being entered: what the scorer has said, with the usual advance for the rest.

use super::outline::{Outline, Stop};
use super::stops::Stops;
use super::to_play;
use crate::game::real::model::stop_at_winning_run;
use crate::game::real::{Base, Cause, Contact, Pitch, Play, Runner, Situation, TurnResult};
use crate::game::roster::Position;

/// No play has had more throws than this that a scorer would want to type.
const MOST_FIELDERS: usize = 12;

/// A play that has not been accepted yet. The rules may not allow it as it stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proposal {
    before: Situation,
    outline: Outline,
    /// The stops that the scorer has changed from the usual, by [`Runner`].
    changed: [Option<Stop>; 4],
    /// `None` leaves it to the rules.
    is_sacrifice: Option<bool>,
}

impl Proposal {
    /// Returns the end of a turn with this `result`, on `pitch` if that is known.
    pub fn of_result(before: Situation, pitch: Option<Pitch>, result: TurnResult) -> Proposal {
        Proposal::new(before, pitch, Some(result), Cause::Batter)
    }

    /// Returns a play on the bases between two pitches, which is a steal until it is told otherwise.
    pub fn of_runners(before: Situation) -> Proposal {
        Proposal::new(before, None, None, Cause::Steal)
    }

    /// Returns a `play` that has been entered before, to be corrected.
    pub fn of_play(before: Situation, play: &Play) -> Proposal {
        let mut proposal = Proposal {
            before,
            outline: to_play::outline_of(play),
            changed: [None; 4],
            is_sacrifice: None,
        };
        for runner in proposal.runners() {
            let stop = to_play::stop_of(runner, play, &proposal.outline);
            proposal.changed[runner as usize] = Some(stop);
        }
        if proposal.play().result != play.result && proposal.may_be_sacrifice() {
            proposal.toggle_sacrifice();
        }
        proposal
    }

    fn new(
        before: Situation,
        pitch: Option<Pitch>,
        result: Option<TurnResult>,
        cause: Cause,
    ) -> Proposal {
        Proposal {
            before,
            outline: Outline {
                pitch,
                result,
                cause,
                contact: None,
                fielders: Vec::new(),
            },
            changed: [None; 4],
            is_sacrifice: None,
        }
    }

    /// Returns whether it is about a ball that was hit, fair or foul.
    pub fn is_off_the_bat(&self) -> bool {
        self.outline.is_batted()
            || self.outline.is_dropped_foul()
            || self.outline.result == Some(TurnResult::Interference)
    }

    /// Returns whether it is an error that has nobody to be charged to yet.
    pub fn lacks_a_fielder(&self) -> bool {
        let is_error = self.outline.result == Some(TurnResult::Error)
            || self.outline.cause == Cause::Error
            || self.outline.is_dropped_foul();
        is_error && self.outline.fielders.is_empty()
    }

    /// Returns everyone who can run on it, the lead runner first.
    pub fn runners(&self) -> Vec<Runner> {
        let mut runners = Vec::new();
        if !self.outline.is_dropped_foul() {
            runners.extend(self.before.half_inning().runners.on_base());
        }
        runners.extend(self.outline.result.map(|_| Runner::Batter));
        runners
    }

    /// Returns whom the scorer most likely wants to move: between pitches the first who is running,
    /// and otherwise the lead runner.
    pub fn likeliest_runner(&self) -> Runner {
        let runners = self.runners();
        if self.outline.result.is_none() {
            for &runner in &runners {
                if self.stop(runner) != Stop::staying(runner) {
                    return runner;
                }
            }
        }
        runners.first().copied().unwrap_or(Runner::Batter)
    }

    pub fn stop(&self, runner: Runner) -> Stop {
        self.stops()[runner]
    }

    fn stops(&self) -> Stops {
        let mut stops = Stops::usual(&self.outline, self.before.half_inning());
        for runner in Runner::LEAD_FIRST {
            stops[runner] = self.changed[runner as usize].unwrap_or(stops[runner]);
        }
        stops
    }

    /// Returns the play as it stands.
    pub fn play(&self) -> Play {
        let (half, state) = (self.before.half(), self.before.half_inning());
        let mut play = to_play::play_of(&self.outline, self.stops(), &self.runners(), state);
        let is_usually = to_play::is_usually_a_sacrifice(&play, state.outs);
        if self.may_be_sacrifice() && self.is_sacrifice.unwrap_or(is_usually) {
            to_play::make_sacrifice(&mut play);
        }
        if let Some(runs) = self
            .before
            .format()
            .runs_to_walk_off(half, self.before.lead())
        {
            stop_at_winning_run(&mut play, runs);
        }
        play
    }

    fn may_be_sacrifice(&self) -> bool {
        let state = self.before.half_inning();
        let is_hit = self
            .outline
            .result
            .and_then(TurnResult::bases_of_hit)
            .is_some();
        self.outline.is_batted()
            && !is_hit
            && state.outs < 2
            && state.runners.on_base().next().is_some()
    }

    pub fn toggle_sacrifice(&mut self) {
        let is_one = matches!(
            self.play().result,
            Some(TurnResult::SacrificeFly | TurnResult::SacrificeBunt)
        );
        self.is_sacrifice = Some(!is_one);
    }

    /// Changes what a ball off the bat came to. Between a hit and an error the runners stay where
    /// the scorer has put them, since only his judgement has changed.
    pub fn set_result(&mut self, result: TurnResult) {
        let is_error = |result| result == Some(TurnResult::Error);
        let is_hit =
            |result: Option<TurnResult>| result.and_then(TurnResult::bases_of_hit).is_some();
        let (old, new) = (self.outline.result, Some(result));
        if self.outline.is_dropped_foul() {
            self.outline.pitch = Some(Pitch::InPlay);
        }
        self.outline.result = new;
        self.is_sacrifice = None;
        if result == TurnResult::HomeRun
            || !((is_hit(old) && is_error(new)) || (is_error(old) && is_hit(new)))
        {
            self.changed = [None; 4];
        } else if let Some(earned) = result
            .base_earned()
            .filter(|&base| base > self.stop(Runner::Batter).base)
        {
            self.set_stop(Runner::Batter, Stop::safe_at(earned));
        }
    }

    pub fn make_dropped_foul(&mut self) {
        self.outline.pitch = Some(Pitch::Foul);
        self.outline.result = None;
    }

    pub fn set_contact(&mut self, contact: Contact) {
        self.outline.contact = Some(contact);
    }

    /// Changes why the runners move, and gives them the usual advance for that.
    pub fn set_cause(&mut self, cause: Cause) {
        self.outline.cause = cause;
        self.changed = [None; 4];
    }

    pub fn add_fielder(&mut self, fielder: Position) {
        if self.outline.fielders.len() < MOST_FIELDERS {
            self.outline.fielders.push(fielder);
        }
    }

    /// Takes back the last fielder. Returns whether there was one.
    pub fn remove_fielder(&mut self) -> bool {
        self.outline.fielders.pop().is_some()
    }

    /// Sends `runner` one base further.
    pub fn send_on(&mut self, runner: Runner) {
        let stop = self.stop(runner);
        self.set_stop(
            runner,
            Stop {
                base: next_base(stop.base),
                ..stop
            },
        );
    }

    /// Holds `runner` one base sooner, as far as the play lets him be.
    pub fn hold(&mut self, runner: Runner) {
        let stop = self.stop(runner);
        let base = runner.base_after(runner.distance_to(stop.base).saturating_sub(1));
        let base = base.max(self.least_base(runner));
        let error = stop
            .error
            .filter(|_| stop.is_played_on || base > self.least_base(runner));
        self.set_stop(
            runner,
            Stop {
                base,
                error,
                ..stop
            },
        );
    }

    /// Puts `runner` out, or makes him safe again.
    pub fn toggle_out(&mut self, runner: Runner) {
        let mut stop = self.stop(runner);
        stop.is_played_on = !stop.is_played_on;
        stop.error = None;
        // He is sure of the base that he has, unless he is doubled off it or picked off it.
        let is_sure = match runner {
            Runner::Batter => self
                .outline
                .result
                .and_then(TurnResult::base_earned)
                .is_some(),
            _ => !self.outline.is_caught() && self.outline.cause != Cause::Pickoff,
        };
        if stop.is_played_on && is_sure && stop.base == self.least_base(runner) {
            stop.base = next_base(stop.base);
        }
        self.set_stop(runner, stop);
    }

    /// Says that an error by `fielder` helped `runner`, or with `None` that none did. If he had gone
    /// no further than usual, the error gives him another base.
    pub fn set_error(&mut self, runner: Runner, fielder: Option<Position>) {
        let mut stop = self.stop(runner);
        let usual = Stops::usual(&self.outline, self.before.half_inning())[runner];
        if fielder.is_some() && stop == usual && !stop.is_played_on {
            stop.base = next_base(stop.base);
        }
        let was = std::mem::replace(&mut stop.error, fielder);
        self.set_stop(runner, stop);
        // Those whom he pushed along were moved by the same error.
        for ahead in self.changed[runner as usize..].iter_mut().flatten() {
            if was.is_some() && ahead.error == was {
                ahead.error = fielder;
            }
        }
    }

    /// Returns who most likely made an error, until the scorer says.
    pub fn likeliest_fielder(&self) -> Position {
        self.outline
            .fielders
            .last()
            .copied()
            .unwrap_or(Position::Catcher)
    }

    fn least_base(&self, runner: Runner) -> Base {
        let earned = self.outline.result.and_then(TurnResult::base_earned);
        runner.base().or(earned).unwrap_or(Base::First)
    }

    /// Sets a runner's stop, and pushes on those ahead whom he would else run into.
    fn set_stop(&mut self, runner: Runner, stop: Stop) {
        self.changed[runner as usize] = Some(stop);
        let ahead = self
            .runners()
            .into_iter()
            .rev()
            .find(|&other| other > runner && !self.stop(other).is_out());
        if let Some(ahead) = ahead
            && !stop.is_out()
            && self.stop(ahead).base <= stop.base
            && self.stop(ahead).base != Base::Home
        {
            let pushed = Stop {
                base: next_base(stop.base),
                is_played_on: false,
                error: stop.error,
            };
            self.set_stop(ahead, pushed);
        }
    }
}

fn next_base(base: Base) -> Base {
    Runner::on(base).map_or(Base::Home, |runner| runner.base_after(1))
}
