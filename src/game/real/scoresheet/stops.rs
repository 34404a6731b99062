//! The usual advance: where the runners end up unless the scorer says otherwise.

use std::ops::{Index, IndexMut};

use super::outline::{Outline, Stop};
use crate::game::real::{Base, Cause, Contact, HalfInning, Runner, TurnResult};
use crate::game::roster::Position;

/// A stop for each [`Runner`]. Those of empty bases mean nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stops([Stop; 4]);

impl Index<Runner> for Stops {
    type Output = Stop;

    fn index(&self, runner: Runner) -> &Stop {
        &self.0[runner as usize]
    }
}

impl IndexMut<Runner> for Stops {
    fn index_mut(&mut self, runner: Runner) -> &mut Stop {
        &mut self.0[runner as usize]
    }
}

impl Stops {
    /// Returns what usually follows from `outline` in this `state`.
    pub fn usual(outline: &Outline, state: HalfInning) -> Stops {
        let mut everyone = Runner::LEAD_FIRST;
        everyone.reverse();
        let mut stops = Stops(everyone.map(Stop::staying));
        match outline.result {
            _ if outline.is_dropped_foul() => {}
            _ if outline.is_caught() => stops.after_catch(outline, state),
            Some(TurnResult::Out | TurnResult::FieldersChoice) => {
                stops.after_ground_ball(outline, state)
            }
            Some(result) if outline.is_batted() => {
                stops.move_up(Runner::LEAD_FIRST, result.bases_of_hit().unwrap_or(1));
            }
            Some(TurnResult::Strikeout) => {
                let gets_away = matches!(
                    outline.cause,
                    Cause::WildPitch | Cause::PassedBall | Cause::Error
                );
                let may_run = state.outs == 2 || !state.runners.has(Runner::OnFirst);
                let is_thrown_out = outline.cause != Cause::Error
                    && outline.fielders.last() == Some(&Position::FirstBase);
                stops[Runner::Batter].is_played_on = !(gets_away && may_run) || is_thrown_out;
                stops.between_pitches(outline, state);
            }
            Some(_) => {
                stops.between_pitches(outline, state);
                stops.move_up_the_forced(state);
            }
            None => stops.between_pitches(outline, state),
        }
        stops.stop_at_third_out(outline, state);
        stops
    }

    fn move_up(&mut self, runners: impl IntoIterator<Item = Runner>, bases: u8) {
        for runner in runners {
            self[runner].base = runner.base_after(bases);
        }
    }

    fn move_up_the_forced(&mut self, state: HalfInning) {
        for runner in state
            .runners
            .on_base()
            .filter(|&runner| state.runners.is_forced(runner))
        {
            self[runner] = Stop::safe_at(runner.base_after(1));
        }
    }

    fn between_pitches(&mut self, outline: &Outline, state: HalfInning) {
        let Some(trailing) = state.runners.on_base().next_back() else {
            return;
        };
        match outline.cause {
            Cause::Batter => {}
            Cause::Pickoff => {
                let receiver = outline.fielders.last();
                let there = receiver.and_then(|&it| Runner::on(base_covered_by(it, outline)));
                let runner = there.filter(|&runner| state.runners.has(runner));
                self[runner.unwrap_or(trailing)].is_played_on = true;
            }
            // The runner whose next base is free goes, and the trailing one if both have one.
            Cause::Steal | Cause::Unopposed => {
                let has_room = |runner: &Runner| state.runners.on(runner.base_after(1)).is_none();
                self.move_up(state.runners.on_base().rev().find(has_room), 1);
            }
            Cause::WildPitch | Cause::PassedBall | Cause::Balk | Cause::Error => {
                self.move_up(state.runners.on_base(), 1);
            }
        }
    }

    /// The runner on third tags up on a fly to the outfield. A throw after the catch is taken to
    /// double off whoever had left that base, or else to catch whoever ran for it.
    fn after_catch(&mut self, outline: &Outline, state: HalfInning) {
        self[Runner::Batter].is_played_on = true;
        if outline
            .fielders
            .first()
            .is_some_and(|fielder| fielder.is_outfield())
        {
            self.move_up([Runner::OnThird], 1);
        }
        if let [_, .., receiver] = outline.fielders[..] {
            let base = base_covered_by(receiver, outline);
            let left_it = Runner::on(base).filter(|&runner| state.runners.has(runner));
            if let Some(runner) = left_it.or(runner_making_for(base, state)) {
                self[runner] = Stop::out_at(base);
            }
        }
    }

    /// Each throw is taken to be for an out at the base that its receiver covers.
    fn after_ground_ball(&mut self, outline: &Outline, state: HalfInning) {
        self.move_up_the_forced(state);
        if !state.runners.has(Runner::OnThird) {
            self.move_up([Runner::OnSecond], 1);
        }
        let is_choice = outline.result == Some(TurnResult::FieldersChoice);
        let mut last_out = None;
        for &receiver in outline.fielders.iter().skip(1) {
            let base = base_covered_by(receiver, outline);
            last_out = runner_making_for(base, state);
            if let Some(runner) = last_out {
                self[runner] = Stop::out_at(base);
            }
        }
        // A fielder who makes no throw has stepped on his own base, if there was a force at it.
        if let [fielder] = outline.fielders[..]
            && outline.contact != Some(Contact::Bunt)
        {
            let base = base_covered_by(fielder, outline);
            last_out = runner_making_for(base, state).filter(|&it| state.runners.is_forced(it));
            if let Some(runner) = last_out {
                self[runner] = Stop::out_at(base);
            }
        }
        self[Runner::Batter].is_played_on = !is_choice && last_out.is_none();
        if is_choice && outline.fielders.len() < 2 && last_out.is_none() {
            self[Runner::OnFirst].is_played_on = true;
        }
    }

    /// Leaves no more outs than end the half, and no run on the play that ends it.
    fn stop_at_third_out(&mut self, outline: &Outline, state: HalfInning) {
        let mut in_order: Vec<Runner> = state.runners.on_base().collect();
        if outline.result.is_some() {
            let is_out_first = outline.is_caught() || !outline.is_batted();
            in_order.insert(
                if is_out_first { 0 } else { in_order.len() },
                Runner::Batter,
            );
        }
        let mut outs = state.outs;
        for &runner in &in_order {
            self[runner].is_played_on &= outs < HalfInning::OUTS;
            outs += u8::from(self[runner].is_played_on);
        }
        for runner in in_order {
            if outs == HalfInning::OUTS && !self[runner].is_played_on {
                self[runner] = Stop::staying(runner);
            }
        }
    }
}

/// Returns the runner, other than the batter, whose next base is `base`.
fn runner_making_for(base: Base, state: HalfInning) -> Option<Runner> {
    state
        .runners
        .on_base()
        .find(|runner| runner.base_after(1) == base)
}

fn base_covered_by(receiver: Position, outline: &Outline) -> Base {
    match receiver {
        Position::Catcher => Base::Home,
        Position::ThirdBase => Base::Third,
        // On a bunt the first baseman runs in, and the second baseman takes his base.
        Position::SecondBase if outline.contact == Some(Contact::Bunt) => Base::First,
        Position::SecondBase | Position::Shortstop => Base::Second,
        _ => Base::First,
    }
}
