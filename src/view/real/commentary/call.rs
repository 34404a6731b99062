//! The big result of a play on the board.

use super::seen_play::{is_force_out, is_walk_off};
use crate::game::real::{
    Call, Cause, Contact, Entry, Pitch, Play, Runner, TurnResult, is_ground_ball_double_play,
};
use crate::view::{Tone, UmpireCall};
use crate::words::Words;

/// What the big letters say. Many different plays share each of these.
#[derive(Clone, Copy)]
enum Banner {
    Ball,
    Strike,
    Foul,
    Strikeout,
    Walk,
    HitByPitch,
    Interference,
    Single,
    Double,
    Triple,
    HomeRun,
    Out,
    Safe,
    Error,
    Steal,
    WildPitch,
    PassedBall,
    Balk,
}

/// A banner, and the announcement beneath it.
type Verdict = (Banner, &'static str);

/// Returns what the board shows of `entry`, or `None` if it is not a play.
pub fn call(entry: &Entry, words: Words) -> Option<UmpireCall> {
    let (play, outcome) = entry.play()?;
    let (banner, mut announcement) = match (play.result, play.pitch) {
        (Some(result), _) => of_result(entry, play, result, words),
        (None, Some(pitch)) if play.moves.is_empty() && play.errors.is_empty() => {
            of_pitch(pitch, words)
        }
        (None, _) => of_runners(play, words),
    };
    if is_walk_off(entry) {
        announcement = words.call_walk_off();
    }
    let (tone, banner, name) = banner.shown(words);
    Some(UmpireCall {
        tone,
        banner,
        name,
        announcement,
        runs: outcome.runs(),
    })
}

impl Banner {
    /// Returns the tone, the big letters and the short name.
    fn shown(self, words: Words) -> (Tone, &'static str, &'static str) {
        match self {
            Banner::Ball => (Tone::Ball, "BALL", words.term_ball()),
            Banner::Strike => (Tone::Strike, "STRIKE", words.term_strike()),
            Banner::Foul => (Tone::Strike, "FOUL", words.term_foul()),
            Banner::Strikeout => (Tone::Out, "OUT", words.term_strikeout()),
            Banner::Walk => (Tone::Ball, "WALK", words.term_walk()),
            Banner::HitByPitch => (Tone::Ball, "HBP", words.term_hit_by_pitch()),
            Banner::Interference => (Tone::Ball, "SAFE", words.term_interference()),
            Banner::Single => (Tone::Highlight, "SINGLE", words.term_single()),
            Banner::Double => (Tone::Highlight, "DOUBLE", words.term_double()),
            Banner::Triple => (Tone::Highlight, "TRIPLE", words.term_triple()),
            Banner::HomeRun => (Tone::Highlight, "HOMER", words.term_home_run()),
            Banner::Out => (Tone::Out, "OUT", words.term_out()),
            Banner::Safe => (Tone::Highlight, "SAFE", words.term_safe()),
            Banner::Error => (Tone::Highlight, "ERROR", words.term_error()),
            Banner::Steal => (Tone::Highlight, "STEAL", words.term_steal()),
            Banner::WildPitch => (Tone::Highlight, "WILD", words.term_wild_pitch()),
            Banner::PassedBall => (Tone::Highlight, "SAFE", words.term_passed_ball()),
            Banner::Balk => (Tone::Highlight, "BALK", words.term_balk()),
        }
    }
}

fn of_pitch(pitch: Pitch, words: Words) -> Verdict {
    match pitch {
        Pitch::Ball => (Banner::Ball, words.call_ball()),
        Pitch::AutomaticBall => (Banner::Ball, words.call_automatic_ball()),
        Pitch::CalledStrike => (Banner::Strike, words.call_called_strike()),
        Pitch::SwingingStrike => (Banner::Strike, words.call_swinging_strike()),
        Pitch::AutomaticStrike => (Banner::Strike, words.call_automatic_strike()),
        Pitch::FoulTip => (Banner::Strike, words.call_foul_tip()),
        Pitch::Foul => (Banner::Foul, words.call_foul()),
        Pitch::FoulBunt => (Banner::Foul, words.call_foul_bunt()),
        Pitch::HitByPitch => (Banner::HitByPitch, words.call_hit_by_pitch()),
        // A ball in play always has a result, so it never comes here.
        Pitch::Strike | Pitch::InPlay => (Banner::Strike, words.call_strike()),
    }
}

fn of_result(entry: &Entry, play: &Play, result: TurnResult, words: Words) -> Verdict {
    let bases_were_full = entry
        .before
        .half_inning()
        .runners
        .is_forced(Runner::OnThird);
    let outs = play.outs().count();
    match result {
        TurnResult::Single => (Banner::Single, words.call_single()),
        TurnResult::Double => (Banner::Double, words.call_double()),
        TurnResult::Triple => (Banner::Triple, words.call_triple()),
        TurnResult::HomeRun if bases_were_full => (Banner::HomeRun, words.call_grand_slam()),
        TurnResult::HomeRun => (Banner::HomeRun, words.call_home_run()),
        TurnResult::Walk => (Banner::Walk, words.call_walk()),
        TurnResult::IntentionalWalk => (Banner::Walk, words.call_intentional_walk()),
        TurnResult::HitByPitch => (Banner::HitByPitch, words.call_hit_by_pitch()),
        TurnResult::Interference => (Banner::Interference, words.call_interference()),
        TurnResult::Error => (Banner::Error, words.call_error()),
        _ if outs == 3 => (Banner::Out, words.call_triple_play()),
        _ if is_ground_ball_double_play(play) => (Banner::Out, words.call_ground_double_play()),
        _ if outs == 2 => (Banner::Out, words.call_double_play()),
        TurnResult::Strikeout => of_strikeout(play, words),
        TurnResult::SacrificeFly if outs == 0 => (Banner::Safe, words.call_sacrifice_fly()),
        TurnResult::SacrificeFly => (Banner::Out, words.call_sacrifice_fly()),
        TurnResult::SacrificeBunt if outs == 0 => (Banner::Safe, words.call_sacrifice_bunt()),
        TurnResult::SacrificeBunt => (Banner::Out, words.call_sacrifice_bunt()),
        TurnResult::FieldersChoice if outs == 0 => (Banner::Safe, words.call_fielders_choice()),
        TurnResult::FieldersChoice if play.outs().any(|out| is_force_out(entry, out)) => {
            (Banner::Out, words.call_force_out())
        }
        TurnResult::FieldersChoice => (Banner::Out, words.call_choice_with_an_out()),
        TurnResult::Out => match play.contact {
            Some(Contact::GroundBall) => (Banner::Out, words.call_ground_out()),
            Some(Contact::Fly) => (Banner::Out, words.call_fly_out()),
            Some(Contact::LineDrive) => (Banner::Out, words.call_line_out()),
            Some(Contact::PopUp) => (Banner::Out, words.call_pop_out()),
            Some(Contact::Bunt) | None => (Banner::Out, words.call_out()),
        },
    }
}

fn of_strikeout(play: &Play, words: Words) -> Verdict {
    if !play.outs().any(|out| out.runner == Runner::Batter) {
        return (Banner::Safe, words.call_dropped_third_strike());
    }
    let announcement = match play.pitch {
        Some(Pitch::CalledStrike) => words.call_strikeout_looking(),
        Some(Pitch::SwingingStrike | Pitch::FoulTip) => words.call_strikeout_swinging(),
        _ => words.call_strikeout(),
    };
    (Banner::Strikeout, announcement)
}

/// Returns the call of a play that leaves the batter at the plate. An out comes before all else.
fn of_runners(play: &Play, words: Words) -> Verdict {
    if let Some(out) = play.outs().next() {
        let announcement = match (play.outs().count(), out.cause) {
            (3, _) => words.call_triple_play(),
            (2, _) => words.call_double_play(),
            (_, Cause::Steal) => words.call_caught_stealing(),
            (_, Cause::Pickoff) => words.call_picked_off(),
            _ => words.call_runner_out(),
        };
        return (Banner::Out, announcement);
    }
    let has = |cause: Cause| play.moves.iter().any(|step| step.cause == cause);
    if has(Cause::Balk) {
        (Banner::Balk, words.call_balk())
    } else if has(Cause::WildPitch) {
        (Banner::WildPitch, words.call_wild_pitch())
    } else if has(Cause::PassedBall) {
        (Banner::PassedBall, words.call_passed_ball())
    } else if play
        .moves
        .iter()
        .any(|step| step.cause == Cause::Steal && step.call == Call::Safe)
    {
        (Banner::Steal, words.call_steal())
    } else if has(Cause::Error) || !play.errors.is_empty() {
        (Banner::Error, words.call_error())
    } else {
        (Banner::Safe, words.call_runner_safe())
    }
}
