//! What one play adds to a batter's or a pitcher's line.

use super::{BattingLine, PitchingLine};
use crate::game::real::{Base, Call, Cause, Contact, Entry, Move, Play, Runner, TurnResult};

/// Returns how many runs the batter drove in with `entry` (rule 9.04).
pub fn runs_batted_in(entry: &Entry) -> u32 {
    let Some((play, result)) = entry.play() else {
        return 0;
    };
    let is_his = |&&runner: &&Runner| is_batted_in(entry, play, runner);
    result.scorers.iter().filter(is_his).count() as u32
}

/// Returns whether `runner` scored on `play`, and the batter has the credit for it.
pub fn is_batted_in(entry: &Entry, play: &Play, runner: Runner) -> bool {
    if let Some(ruling) = play.ruling_on(runner) {
        return ruling.is_batted_in;
    }
    let Some(run) = play.moves_of(runner).find(|step| step.scores()) else {
        return false;
    };
    let before = entry.before.half_inning();
    let needed_no_help = |step: &Move| step.cause == Cause::Batter && step.call == Call::Safe;
    let scored_unaided = play.moves_of(runner).all(needed_no_help);
    match play.result {
        None | Some(TurnResult::Strikeout) => false,
        Some(result) if result.is_award() => {
            runner == Runner::OnThird && before.runners.is_forced(runner)
        }
        // He would ordinarily have scored on the out, unless it took a second error to bring him in.
        Some(TurnResult::Error) => {
            let scored_on_that_error = run.call == Call::Safe && play.errors.len() <= 1;
            runner == Runner::OnThird && before.outs < 2 && (scored_unaided || scored_on_that_error)
        }
        Some(_) => scored_unaided && !is_force_double_play(entry),
    }
}

/// Returns whether the fielders made two or three outs on `play` (rule 9.11).
pub fn is_double_play(play: &Play) -> bool {
    play.outs().count() >= 2
}

/// Returns whether a ground ball put out two runners, each at his next base.
pub fn is_ground_ball_double_play(play: &Play) -> bool {
    let is_at_next_base = |out: &&Move| out.to == out.runner.base_after(1);
    play.contact.is_some()
        && is_played_as_ground_ball(play)
        && play.outs().filter(is_at_next_base).count() >= 2
}

/// Returns whether the fielders went for outs on a ball that is not known to have been in the air.
fn is_played_as_ground_ball(play: &Play) -> bool {
    matches!(
        play.result,
        Some(TurnResult::Out | TurnResult::FieldersChoice)
    ) && matches!(play.contact, Some(Contact::GroundBall) | None)
}

/// Returns whether a double play counts against the batter, as it does if both runners had to run.
/// A throw that is dropped at first does not excuse him (rule 9.04b).
fn is_force_double_play(entry: &Entry) -> bool {
    let Some((play, _)) = entry.play() else {
        return false;
    };
    let runners = entry.before.half_inning().runners;
    let is_force_out = |step: &&Move| {
        let is_dropped_at_first = step.runner == Runner::Batter && step.call == Call::SafeOnError;
        let is_forced = runners.is_forced(step.runner) && step.to == step.runner.base_after(1);
        is_forced && (step.call == Call::Out || is_dropped_at_first)
    };
    is_played_as_ground_ball(play) && play.moves.iter().filter(is_force_out).count() >= 2
}

impl BattingLine {
    /// Adds the turn that `entry` ends with this `result`.
    pub(super) fn add_turn(&mut self, entry: &Entry, result: TurnResult) {
        let is_sacrifice = matches!(result, TurnResult::SacrificeFly | TurnResult::SacrificeBunt);
        self.turns += 1;
        self.at_bats += u32::from(!result.is_award() && !is_sacrifice);
        self.hits += u32::from(result.bases_of_hit().is_some());
        self.grounded_into_double_plays += u32::from(is_force_double_play(entry));
        self.runs_batted_in += runs_batted_in(entry);
        match result {
            TurnResult::Strikeout => self.strikeouts += 1,
            TurnResult::Walk | TurnResult::IntentionalWalk => self.walks += 1,
            TurnResult::HitByPitch => self.hit_by_pitch += 1,
            TurnResult::Double => self.doubles += 1,
            TurnResult::Triple => self.triples += 1,
            TurnResult::HomeRun => self.home_runs += 1,
            TurnResult::SacrificeFly => self.sacrifice_flies += 1,
            TurnResult::SacrificeBunt => self.sacrifice_bunts += 1,
            TurnResult::Interference
            | TurnResult::Single
            | TurnResult::Out
            | TurnResult::FieldersChoice
            | TurnResult::Error => {}
        }
    }

    /// Adds `step`, which is one of the player's moves on `play` (rule 9.07).
    pub(super) fn add_move(&mut self, play: &Play, step: Move) {
        if step.to == Base::First || Some(step.to) == step.runner.base() {
            return;
        }
        // Nobody has a steal when another runner of a double steal is thrown out.
        let is_caught = |out: &Move| out.cause == Cause::Steal && out.runner != step.runner;
        match (step.cause, step.call) {
            (Cause::Steal, Call::Safe) if !play.outs().any(is_caught) => self.steals += 1,
            // A runner who is picked off and makes for the next base is caught stealing too.
            (Cause::Steal | Cause::Pickoff, Call::Out | Call::SafeOnError) => {
                self.caught_stealing += 1;
            }
            _ => {}
        }
    }
}

impl PitchingLine {
    /// Adds a batter whose turn had this `result`.
    pub(super) fn add_turn(&mut self, result: TurnResult) {
        self.batters_faced += 1;
        self.hits += u32::from(result.bases_of_hit().is_some());
        match result {
            TurnResult::Strikeout => self.strikeouts += 1,
            TurnResult::Walk | TurnResult::IntentionalWalk => self.walks += 1,
            TurnResult::HitByPitch => self.hit_by_pitch += 1,
            TurnResult::HomeRun => self.home_runs += 1,
            _ => {}
        }
    }

    /// Adds the pitch and the outs of `play`.
    pub(super) fn add_play(&mut self, play: &Play) {
        let is_wild = |step: &Move| step.cause == Cause::WildPitch && step.call != Call::Out;
        self.pitches += u32::from(play.pitch.is_some_and(|pitch| pitch.is_thrown()));
        self.outs += play.outs().count() as u32;
        self.wild_pitches += u32::from(play.moves.iter().any(is_wild));
    }
}
