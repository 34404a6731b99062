//! From where each runner stopped to the play that the rules check, and back.

use super::outline::{Outline, Stop};
use super::stops::Stops;
use crate::game::real::{Base, Call, Cause, Contact, HalfInning, Move, Play, Runner, TurnResult};
use crate::game::roster::Position;

/// Returns the play in which `runners`, the lead one first, end at their `stops`. It is never a
/// sacrifice.
pub fn play_of(outline: &Outline, stops: Stops, runners: &[Runner], state: HalfInning) -> Play {
    let batter = stops[Runner::Batter];
    let result = match outline.result {
        Some(TurnResult::Out | TurnResult::FieldersChoice)
            if batter.is_out() && batter.base == Base::First =>
        {
            Some(TurnResult::Out)
        }
        Some(TurnResult::Out) => Some(TurnResult::FieldersChoice),
        other => other,
    };
    let mut play = Play {
        pitch: outline.pitch,
        result,
        contact: outline.likely_contact(),
        fielders: outline.fielders.clone(),
        errors: own_error(outline).into_iter().collect(),
        ..Play::default()
    };
    let mut misplays: Vec<Position> = Vec::new();
    for &runner in runners {
        play.moves
            .extend(moves_of(runner, stops[runner], outline, state));
        // One wild throw often moves two runners.
        misplays.extend(
            stops[runner]
                .error
                .filter(|fielder| !misplays.contains(fielder)),
        );
    }
    play.errors.extend(misplays);
    play
}

/// Returns whose error the play itself is, if it is one.
fn own_error(outline: &Outline) -> Option<Position> {
    let last = outline.fielders.last().copied();
    match outline.result {
        Some(TurnResult::Interference) => Some(Position::Catcher),
        Some(TurnResult::Error) => last,
        _ if outline.is_dropped_foul() => last,
        _ if outline.cause == Cause::Error => last.or(Some(Position::Catcher)),
        _ => None,
    }
}

/// Returns one move for what the play itself gave `runner`, and another for what he took after it.
fn moves_of(runner: Runner, stop: Stop, outline: &Outline, state: HalfInning) -> Vec<Move> {
    if runner != Runner::Batter && stop == Stop::staying(runner) {
        return Vec::new();
    }
    let call = match (stop.is_played_on, stop.error) {
        (false, _) => Call::Safe,
        (true, None) => Call::Out,
        (true, Some(_)) => Call::SafeOnError,
    };
    let mut last = Move {
        runner,
        to: stop.base,
        call,
        cause: cause_of(runner, call, outline),
    };
    // A runner who is put out at his own base has not tried for the next.
    if last.cause == Cause::Steal && runner.base() == Some(stop.base) {
        last.cause = Cause::Pickoff;
    }
    let mut first = None;
    let is_forced =
        outline.result.is_some_and(TurnResult::is_award) && state.runners.is_forced(runner);
    let distance = runner.distance_to(stop.base);
    if let Some(base) = outline
        .result
        .and_then(TurnResult::base_earned)
        .filter(|_| runner == Runner::Batter)
    {
        first = Some(Move::safe(runner, base));
    } else if is_forced || (runner == Runner::Batter && distance > 1 && outline.is_batted()) {
        first = Some(Move::safe(runner, runner.base_after(1)));
    } else if distance > 1 && last.cause == Cause::Steal {
        first = Some(Move::safe(runner, runner.base_after(1)).because_of(Cause::Steal));
    } else if distance > 1 && call == Call::Safe && stop.error.is_some() {
        first = Some(Move::safe(runner, runner.base_after(distance - 1)).because_of(last.cause));
    }

    if first.is_some_and(|first| first.to == last.to && call != Call::Out) {
        return first.into_iter().collect();
    }
    let is_on_the_same_error =
        runner == Runner::Batter && outline.result == Some(TurnResult::Error);
    if call == Call::Safe && (stop.error.is_some() || is_on_the_same_error) {
        last.cause = Cause::Error;
    } else if first.is_some() && matches!(last.cause, Cause::Batter | Cause::Steal) {
        last.cause = Cause::Unopposed;
    }
    first.into_iter().chain([last]).collect()
}

fn cause_of(runner: Runner, call: Call, outline: &Outline) -> Cause {
    let is_batter = runner == Runner::Batter;
    match outline.cause {
        _ if outline.is_batted() || (is_batter && call != Call::Safe) => Cause::Batter,
        // Only a ball that gets away lets a batter run on a third strike.
        Cause::Batter | Cause::Steal | Cause::Pickoff
            if is_batter && outline.result == Some(TurnResult::Strikeout) =>
        {
            Cause::WildPitch
        }
        Cause::Batter
            if matches!(
                outline.result,
                Some(TurnResult::Strikeout | TurnResult::Walk)
            ) =>
        {
            Cause::Steal
        }
        Cause::Batter => Cause::Unopposed,
        Cause::Pickoff if call == Call::Safe => Cause::Unopposed,
        cause => cause,
    }
}

/// Returns whether the rules make `play`, with so many `outs` before it, a sacrifice (rule 9.08).
pub fn is_usually_a_sacrifice(play: &Play, outs: u8) -> bool {
    let mut unaided = play
        .moves
        .iter()
        .filter(|step| step.call == Call::Safe && step.cause == Cause::Batter);
    let gains = match play.contact {
        Some(Contact::Fly | Contact::LineDrive) => unaided.any(|step| step.scores()),
        Some(Contact::Bunt) => play.outs().count() == 1 && unaided.next().is_some(),
        _ => false,
    };
    gains && outs < 2 && play.result == Some(TurnResult::Out)
}

/// Makes `play` a sacrifice. A batter who reached on an error would have been out without it.
pub fn make_sacrifice(play: &mut Play) {
    let mut moves = play.moves.iter_mut();
    if play.result == Some(TurnResult::Error)
        && let Some(step) = moves.find(|step| step.runner == Runner::Batter)
    {
        step.call = Call::SafeOnError;
    }
    if play
        .fielders
        .first()
        .is_some_and(|fielder| fielder.is_outfield())
    {
        play.contact.get_or_insert(Contact::Fly);
    }
    if matches!(play.contact, Some(Contact::Fly | Contact::LineDrive)) {
        play.result = Some(TurnResult::SacrificeFly);
    } else {
        play.contact = Some(Contact::Bunt);
        play.result = Some(TurnResult::SacrificeBunt);
    }
}

/// Returns the outline of a play that has been entered before.
pub fn outline_of(play: &Play) -> Outline {
    let result = match play.result {
        Some(TurnResult::SacrificeFly | TurnResult::SacrificeBunt) => Some(
            match play.moves_of(Runner::Batter).next().map(|step| step.call) {
                Some(Call::Safe) => TurnResult::FieldersChoice,
                Some(Call::SafeOnError) => TurnResult::Error,
                _ => TurnResult::Out,
            },
        ),
        other => other,
    };
    let mut outline = Outline {
        pitch: play.pitch,
        result,
        cause: Cause::Batter,
        contact: play.contact,
        fielders: play.fielders.clone(),
    };
    if !outline.is_batted() {
        let causes = play
            .moves
            .iter()
            .map(|step| step.cause)
            .filter(|&cause| cause != Cause::Batter);
        // These two also stand for what followed from some other cause.
        let main_cause =
            causes.min_by_key(|cause| matches!(cause, Cause::Error | Cause::Unopposed));
        outline.cause = match main_cause {
            // The play itself is an error only if its last fielder made it.
            Some(Cause::Error) if play.errors.first() != play.fielders.last() => Cause::Unopposed,
            other => other.unwrap_or(Cause::Batter),
        };
    }
    outline
}

/// Returns where `runner` stopped on a `play` that has been entered before.
pub fn stop_of(runner: Runner, play: &Play, outline: &Outline) -> Stop {
    let Some(last) = play.moves_of(runner).last() else {
        return Stop::staying(runner);
    };
    let error = misplay_that_helped(runner, play, outline);
    Stop {
        base: last.to,
        is_played_on: last.call == Call::Out || (last.call == Call::SafeOnError && error.is_some()),
        error,
    }
}

/// Returns whose error helped `runner`. A play lists its errors in the order of the runners.
fn misplay_that_helped(runner: Runner, play: &Play, outline: &Outline) -> Option<Position> {
    let had_help = |runner: &Runner| {
        let last = play.moves_of(*runner).last();
        last.is_some_and(|step| step.cause == Cause::Error || step.call == Call::SafeOnError)
    };
    let mut helped = Runner::LEAD_FIRST.into_iter().filter(had_help);
    let index = helped.position(|other| other == runner)?;
    let own_errors = usize::from(own_error(outline).is_some());
    let misplays = play.errors.get(own_errors..)?;
    misplays.get(index).or(misplays.last()).copied()
}
