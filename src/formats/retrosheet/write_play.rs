//! One play as the last field of a `play` line.

use super::spelling::{letter_of_base, letter_of_runner};
use crate::game::real::{
    Base, Call, Cause, Contact, HalfInning, Move, Play, Runner, TurnResult, is_double_play,
};
use crate::game::roster::Position;

/// What stands for fielders who are not known.
const UNKNOWN_FIELDERS: &str = "99";

/// Returns the description of `play`, which has a ruling on each of its runs.
pub fn description(play: &Play, before: HalfInning) -> String {
    let mut writer = PlayWriter {
        play,
        before,
        errors: play.errors.iter().rev().copied().collect(),
        implied: Vec::new(),
    };
    let mut events = Vec::new();
    events.extend(play.result.map(|result| writer.batters_event(result)));
    let running = writer.running_events();
    if !running.is_empty() {
        events.push(running.join(";"));
    }
    let mut text = events.join("+");
    if text.is_empty() {
        text = writer.event_without_a_name();
    }
    text.push_str(&writer.modifiers());
    let advances = writer.advances();
    if !advances.is_empty() {
        text = format!("{text}.{}", advances.join(";"));
    }
    text
}

struct PlayWriter<'a> {
    play: &'a Play,
    before: HalfInning,
    /// The errors that are not written yet, the next one last.
    errors: Vec<Position>,
    /// The moves that the event says, which need no advance.
    implied: Vec<Move>,
}

impl PlayWriter<'_> {
    fn batters_event(&mut self, result: TurnResult) -> String {
        let batter = self.play.moves_of(Runner::Batter).next().copied();
        let fielder = digits(self.play.fielders.get(..1).unwrap_or_default());
        let code = match result {
            TurnResult::Strikeout => {
                self.implied
                    .extend(batter.filter(|step| *step == Move::out(Runner::Batter, Base::First)));
                return "K".to_owned();
            }
            TurnResult::Walk => "W".to_owned(),
            TurnResult::IntentionalWalk => "IW".to_owned(),
            TurnResult::HitByPitch => "HP".to_owned(),
            TurnResult::Interference => format!("C/{}", self.take_error().unwrap_or("E2".into())),
            TurnResult::Single => format!("S{fielder}"),
            TurnResult::Double => format!("D{fielder}"),
            TurnResult::Triple => format!("T{fielder}"),
            // A fielder's number here would make it a home run inside the park.
            TurnResult::HomeRun => "HR".to_owned(),
            TurnResult::Error => self.take_error().unwrap_or_else(|| format!("FC{fielder}")),
            _ => return self.fielded_ball(),
        };
        self.implied
            .extend(batter.filter(|step| step.call == Call::Safe));
        code
    }

    /// Returns an out or a fielder's choice, with the outs that were forced, such as `64(1)3`.
    fn fielded_ball(&mut self) -> String {
        let play = self.play;
        let mut outs: Vec<Move> = Vec::new();
        for runner in Runner::LEAD_FIRST {
            let is_forced = runner == Runner::Batter
                || (self.is_on_the_ground() && self.before.runners.is_forced(runner));
            let force = Move::out(runner, runner.base_after(1));
            if is_forced && play.moves_of(runner).next() == Some(&force) {
                outs.push(force);
            }
        }
        let batter_is_safe = Move::safe(Runner::Batter, Base::First);
        let is_choice = play.result == Some(TurnResult::FieldersChoice);
        if outs.is_empty() || (is_choice && play.is_out(Runner::Batter)) {
            self.implied.push(batter_is_safe);
            return format!("FC{}", digits(play.fielders.get(..1).unwrap_or_default()));
        }

        // Each out after the first is one more fielder's, and the first has all who are left.
        let other_outs = play.outs().count() - 1;
        let first_share = play.fielders.len().saturating_sub(other_outs).max(1);
        let mut text = String::new();
        for (index, out) in outs.iter().enumerate() {
            let fielders = match index {
                0 => play.fielders.get(..first_share),
                _ => play
                    .fielders
                    .get(first_share + index - 1..first_share + index),
            };
            let last = play.fielders.last().map(std::slice::from_ref);
            text.push_str(&credit(fielders.or(last).unwrap_or_default()));
            if out.runner != Runner::Batter {
                text.push_str(&format!("({})", letter_of_runner(out.runner)));
            }
        }
        self.implied.extend(outs);
        text
    }

    fn is_on_the_ground(&self) -> bool {
        self.play.result == Some(TurnResult::FieldersChoice)
            || matches!(self.play.contact, Some(Contact::GroundBall | Contact::Bunt))
    }

    /// Returns the steals and pickoffs, or else the wild pitch, passed ball or balk.
    fn running_events(&mut self) -> Vec<String> {
        let mut events = Vec::new();
        let allows_them = matches!(
            self.play.result,
            None | Some(TurnResult::Strikeout | TurnResult::Walk | TurnResult::IntentionalWalk)
        );
        if !allows_them {
            return events;
        }
        for runner in Runner::LEAD_FIRST {
            let first = self.play.moves_of(runner).next().copied();
            if let Some(step) = first.filter(|_| runner != Runner::Batter) {
                events.extend(self.steal_or_pickoff(step));
            }
        }
        if events.is_empty() {
            for (cause, code) in [
                (Cause::WildPitch, "WP"),
                (Cause::PassedBall, "PB"),
                (Cause::Balk, "BK"),
            ] {
                if self.play.moves.iter().any(|step| step.cause == cause) {
                    return vec![code.to_owned()];
                }
            }
        }
        events
    }

    fn steal_or_pickoff(&mut self, step: Move) -> Option<String> {
        let is_at_own_base = step.runner.base() == Some(step.to);
        let code = match (step.cause, step.call) {
            (Cause::Steal, Call::Safe) => "SB",
            (Cause::Steal | Cause::Pickoff, Call::Out | Call::SafeOnError) if is_at_own_base => {
                "PO"
            }
            (Cause::Steal, _) => "CS",
            (Cause::Pickoff, Call::Out | Call::SafeOnError) => "POCS",
            _ => return None,
        };
        let to = if is_at_own_base {
            step.to
        } else {
            step.runner.base_after(1)
        };
        let mut text = format!("{code}{}", letter_of_base(to));
        match step.call {
            Call::Safe => {}
            Call::Out => text.push_str(&format!("({})", credit(&self.play.fielders))),
            Call::SafeOnError => {
                let thrower = if step.cause == Cause::Steal { 2 } else { 1 };
                let Some(error) = self.take_error() else {
                    // With no error to undo the out, his advance does so.
                    return Some(format!("{text}({UNKNOWN_FIELDERS})"));
                };
                text.push_str(&format!("({thrower}{error})"));
            }
        }
        self.implied.push(Move { to, ..step });
        Some(text)
    }

    /// Returns the event of a play between pitches that is no steal, pickoff or mistake on the mound.
    fn event_without_a_name(&mut self) -> String {
        if self.play.moves.is_empty()
            && let Some(error) = self.take_error()
        {
            return format!("FL{error}");
        }
        let is_unopposed = |step: &Move| step.cause == Cause::Unopposed && step.call == Call::Safe;
        if self.play.moves.iter().all(is_unopposed) {
            "DI"
        } else {
            "OA"
        }
        .to_owned()
    }

    fn modifiers(&self) -> String {
        let play = self.play;
        let mut text = match play.contact {
            Some(Contact::GroundBall) => "/G",
            Some(Contact::Fly) => "/F",
            Some(Contact::LineDrive) => "/L",
            Some(Contact::PopUp) => "/P",
            Some(Contact::Bunt) => "/BG",
            None => "",
        }
        .to_owned();
        if play.result == Some(TurnResult::HomeRun) && !play.fielders.is_empty() {
            text = format!(
                "{}{}",
                if text.is_empty() { "/F" } else { &text },
                digits(&play.fielders[..1])
            );
        }
        let forces = self
            .implied
            .iter()
            .filter(|step| step.call == Call::Out && step.cause == Cause::Batter)
            .count();
        text.push_str(match play.result {
            Some(TurnResult::SacrificeFly) => "/SF",
            Some(TurnResult::SacrificeBunt) => "/SH",
            Some(TurnResult::FieldersChoice) if forces == 1 => "/FO",
            _ => "",
        });
        text.push_str(match play.outs().count() {
            3 => "/TP",
            2 if forces == 2 && play.contact == Some(Contact::GroundBall) => "/GDP",
            _ if is_double_play(play) => "/DP",
            _ => "",
        });
        text
    }

    /// Returns an advance for each runner who has more to him than the event has said.
    fn advances(&mut self) -> Vec<String> {
        let mut advances = Vec::new();
        for runner in Runner::LEAD_FIRST {
            let Some(&last) = self.play.moves_of(runner).last() else {
                continue;
            };
            if !self.implied.contains(&last) || last.scores() {
                advances.push(self.advance(last));
            }
        }
        // An error that moved nobody still has to stand somewhere.
        if !self.errors.is_empty() && advances.is_empty() {
            let last = self.play.moves.last().copied();
            advances.extend(last.map(|step| self.advance(step)));
        }
        while let Some(last) = advances.last_mut()
            && let Some(error) = self.take_error()
        {
            last.push_str(&format!("({error})"));
        }
        advances
    }

    fn advance(&mut self, step: Move) -> String {
        let runner = step.runner;
        let is_helped = |it: &Move| it.cause == Cause::Error || it.call == Call::SafeOnError;
        let needs_error = self
            .play
            .moves_of(runner)
            .any(|it| is_helped(it) && !self.implied.contains(it));
        let error = if needs_error { self.take_error() } else { None };
        let is_played_on =
            step.call == Call::Out || (step.call == Call::SafeOnError && error.is_some());

        let mark = if is_played_on { 'X' } else { '-' };
        let mut text = format!(
            "{}{mark}{}",
            letter_of_runner(runner),
            letter_of_base(step.to)
        );
        let mut remarks: Vec<String> = error.into_iter().collect();
        if step.call == Call::Out {
            let fielders = &self.play.fielders;
            let has_throw = fielders.len() > 1 || self.play.result.is_none();
            remarks.push(credit(if has_throw {
                &fielders[fielders.len().saturating_sub(2)..]
            } else {
                &[]
            }));
        }
        match step.cause {
            Cause::WildPitch if !self.is_event(step.cause) => remarks.push("WP".into()),
            Cause::PassedBall if !self.is_event(step.cause) => remarks.push("PB".into()),
            Cause::Unopposed if self.play.result.is_some() => remarks.push("TH".into()),
            _ => {}
        }
        if let Some(ruling) = self.play.ruling_on(runner) {
            let is_plain_hit = self
                .play
                .result
                .and_then(TurnResult::bases_of_hit)
                .is_some()
                && self.play.errors.is_empty();
            match ruling.is_batted_in {
                true if !is_plain_hit => remarks.push("RBI".into()),
                false if self.play.result.is_some() => remarks.push("NR".into()),
                _ => {}
            }
            if !ruling.is_earned {
                remarks.push("UR".into());
            }
        }
        for remark in remarks {
            text.push_str(&format!("({remark})"));
        }
        text
    }

    /// Returns whether `cause` is the whole of a play between pitches, so that its event names it.
    fn is_event(&self, cause: Cause) -> bool {
        self.play.result.is_none() && self.play.moves.iter().all(|step| step.cause == cause)
    }

    fn take_error(&mut self) -> Option<String> {
        Some(format!("E{}", self.errors.pop()?.number()))
    }
}

fn digits(fielders: &[Position]) -> String {
    fielders
        .iter()
        .map(|fielder| fielder.number().to_string())
        .collect()
}

fn credit(fielders: &[Position]) -> String {
    if fielders.is_empty() {
        return UNKNOWN_FIELDERS.to_owned();
    }
    digits(fielders)
}
