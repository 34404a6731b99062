//! What one play adds to a batter's or a pitcher's line.

use super::{BattingLine, PitchingLine};
use crate::game::real::{Base, Call, Cause, Contact, Entry, Move, Play, Runner, TurnResult};

/// Returns how many runs the batter drove in with `entry` (rule 9.04).
pub fn runs_batted_in(entry: &Entry) -> u32 {
    let Some((play, result)) = entry.play() else {
        return 0;
    };
    let scorers = result.scorers.iter();
    scorers
        .filter(|&&runner| is_batted_in(entry, play, runner))
        .count() as u32
}

fn is_batted_in(entry: &Entry, play: &Play, scorer: Runner) -> bool {
    let before = entry.before.half_inning();
    let needed_no_help = |step: &Move| step.cause == Cause::Batter && step.call == Call::Safe;
    let scored_unaided = play.moves_of(scorer).all(needed_no_help);
    match play.result {
        None | Some(TurnResult::Strikeout) => false,
        Some(result) if result.is_award() => {
            scorer == Runner::OnThird && before.runners.is_forced(scorer)
        }
        Some(TurnResult::Error) => scorer == Runner::OnThird && before.outs < 2 && scored_unaided,
        Some(_) => scored_unaided && !is_ground_ball_double_play(play),
    }
}

/// Returns whether the fielders made two or three outs on `play` (rule 9.11).
pub fn is_double_play(play: &Play) -> bool {
    play.outs().count() >= 2
}

/// Returns whether the batter grounded into a double play on two runners who had to run.
pub fn is_ground_ball_double_play(play: &Play) -> bool {
    let can_be_one = matches!(
        play.result,
        Some(TurnResult::Out | TurnResult::FieldersChoice)
    );
    let is_at_next_base = |out: &&Move| out.to == out.runner.base_after(1);
    let outs_at_next_base = play.outs().filter(is_at_next_base).count();
    can_be_one && play.contact == Some(Contact::GroundBall) && outs_at_next_base >= 2
}

impl BattingLine {
    /// Adds a turn that ended with `play`, apart from its runs.
    pub(super) fn add_turn(&mut self, result: TurnResult, play: &Play) {
        let is_sacrifice = matches!(result, TurnResult::SacrificeFly | TurnResult::SacrificeBunt);
        self.turns += 1;
        self.at_bats += u32::from(!result.is_award() && !is_sacrifice);
        self.hits += u32::from(result.bases_of_hit().is_some());
        self.grounded_into_double_plays += u32::from(is_ground_ball_double_play(play));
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

    /// Adds one of the player's moves as a runner (rule 9.07).
    pub(super) fn add_move(&mut self, step: Move) {
        let went_for_next_base = Some(step.to) > step.runner.base();
        match (step.cause, step.call) {
            _ if !went_for_next_base || step.to == Base::First => {}
            (Cause::Steal, Call::Safe) => self.steals += 1,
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
