//! From a description to a play: every runner's moves, and the scorer's word on each run.

use super::advance::Advance;
use super::description::{Description, add_fielders};
use crate::game::real::{
    Base, Call, Cause, Contact, HalfInning, Move, Play, Ruling, Runner, TurnResult,
};
use crate::game::roster::Position;

/// Returns the play that `description` tells of, which began in the state `before`.
pub fn play_of(description: &Description, before: HalfInning) -> Play {
    let mut play = description.play.clone();
    if play.contact.is_none() {
        play.contact = likely_contact(&play);
    }
    mark_those_doubled_off(&mut play);
    for advance in &description.advances {
        add_advance(&mut play, advance, description.cause, before);
    }
    if play.result == Some(TurnResult::Out) && !play.is_out(Runner::Batter) {
        play.result = Some(TurnResult::FieldersChoice);
    }
    if play.result == Some(TurnResult::Interference) {
        play.errors = errors_with_interference(description);
    }
    for runner in Runner::LEAD_FIRST {
        if play
            .moves_of(runner)
            .last()
            .is_some_and(|step| step.scores())
        {
            let ruling = ruling_on(runner, description, before);
            play.rulings.push(ruling);
        }
    }
    if play.result.is_some_and(can_be_a_sacrifice) {
        play.result = description.sacrifice.or(play.result);
    }
    play
}

/// Interference is always one error, whether the text names it as a modifier, on the batter's way to
/// first, in both places or in neither.
fn errors_with_interference(description: &Description) -> Vec<Position> {
    let named = description.play.errors.first().copied();
    let mut errors = vec![named.unwrap_or(Position::Catcher)];
    for advance in &description.advances {
        if advance.to != Base::First {
            for credit in &advance.remarks.credits {
                errors.extend(credit.error);
            }
        }
    }
    errors
}

fn can_be_a_sacrifice(result: TurnResult) -> bool {
    matches!(
        result,
        TurnResult::Out | TurnResult::FieldersChoice | TurnResult::Error
    )
}

/// Returns how an out was hit, where the text does not say. It was a ground ball if there was a
/// throw, and a fly if an outfielder needed none.
fn likely_contact(play: &Play) -> Option<Contact> {
    let first_out = play.outs().next()?;
    match (play.result?, play.fielders.as_slice()) {
        (TurnResult::FieldersChoice, _) => Some(Contact::GroundBall),
        (TurnResult::Out, _) if first_out.runner != Runner::Batter => Some(Contact::GroundBall),
        (TurnResult::Out, [first, ..]) if first.is_outfield() => Some(Contact::Fly),
        (TurnResult::Out, [_, _, ..]) if play.outs().count() == 1 => Some(Contact::GroundBall),
        _ => None,
    }
}

/// The text writes a runner who is doubled off just as it does one who is forced. He is out at his
/// own base if the batter was out before him, on a ball that was not on the ground.
fn mark_those_doubled_off(play: &mut Play) {
    let is_caught = play.result == Some(TurnResult::Out)
        && play
            .moves
            .first()
            .is_some_and(|step| step.runner == Runner::Batter)
        && play.contact != Some(Contact::GroundBall);
    for step in &mut play.moves {
        if is_caught && let Some(base) = step.runner.base() {
            step.to = base;
        }
    }
}

/// Joins `advance` to whatever the event has already said of that runner.
fn add_advance(play: &mut Play, advance: &Advance, usual_cause: Cause, before: HalfInning) {
    let Advance {
        runner, remarks, ..
    } = advance;
    let call = match advance.is_played_on {
        false => Call::Safe,
        true if remarks.undo_the_out() => Call::SafeOnError,
        true => Call::Out,
    };
    let mut step = Move {
        runner: *runner,
        to: advance.to,
        call,
        cause: usual_cause,
    };
    if call == Call::Safe && remarks.has_error() {
        step.cause = Cause::Error;
    }
    step.cause = remarks.cause.unwrap_or(step.cause);
    for credit in &remarks.credits {
        play.errors.extend(credit.error);
        if call == Call::Out && credit.error.is_none() {
            add_fielders(play, &credit.fielders);
        }
    }

    // In `WP.1-3(E2)`, the wild pitch gave him one base, and only the rest is the error's.
    let got_away = matches!(usual_cause, Cause::WildPitch | Cause::PassedBall);
    let has_a_base = play.moves_of(*runner).any(|it| it.call == Call::Safe);
    if got_away && step.cause == Cause::Error && runner.distance_to(step.to) > 1 && !has_a_base {
        play.moves.retain(|it| it.runner != *runner);
        play.moves
            .push(Move::safe(*runner, runner.base_after(1)).because_of(usual_cause));
    }

    let implied = play.moves.iter().rposition(|it| it.runner == *runner);
    match implied {
        Some(index) if play.moves[index].call == Call::Out => undo_out(play, index, step),
        Some(index) => run_on(play, index, step),
        None => {
            let earned = base_earned(play, *runner, before);
            match earned.filter(|&base| step.cause != Cause::Batter && base <= step.to) {
                Some(base) if call != Call::Out || base < step.to => {
                    play.moves.push(Move::safe(*runner, base));
                    run_on(play, play.moves.len() - 1, step);
                }
                _ => add_only_move(play, step),
            }
        }
    }
}

/// Returns the base that `runner` had from the batter's hit or walk, whatever else then happened.
fn base_earned(play: &Play, runner: Runner, before: HalfInning) -> Option<Base> {
    let result = play.result?;
    let is_forced = result.is_award() && before.runners.is_forced(runner);
    let bases = result.bases_of_hit().or(is_forced.then_some(1))?;
    // A run that needed an error must not look as if the hit had brought it in.
    Some(runner.base_after(bases)).filter(|&base| is_forced || base != Base::Home)
}

fn add_only_move(play: &mut Play, mut step: Move) {
    let own_base = step.runner.base().unwrap_or(Base::First);
    if step.call != Call::Safe {
        step.to = step.to.max(own_base);
    } else if step.to < own_base {
        step.cause = Cause::Unopposed;
    } else if step.runner.base() == Some(step.to) {
        return;
    }
    play.moves.push(step);
}

/// Adds `step` for a runner whom the move at `index` has out.
fn undo_out(play: &mut Play, index: usize, step: Move) {
    let implied = play.moves[index];
    let was_stealing = implied.cause != Cause::Batter && implied.runner.base() != Some(implied.to);
    if step.call == Call::Out {
        play.moves[index].to = implied.to.max(step.to);
    } else if was_stealing && step.to >= implied.to {
        // He is charged with being caught, although he is safe.
        play.moves[index].call = Call::SafeOnError;
        run_on(play, index, step);
    } else {
        play.moves.remove(index);
        add_only_move(play, step);
    }
}

/// Adds `step` for a runner whom the move at `index` has safe at some base.
fn run_on(play: &mut Play, index: usize, mut step: Move) {
    let implied = play.moves[index];
    let is_batter_on_a_choice =
        step.runner == Runner::Batter && play.result == Some(TurnResult::FieldersChoice);
    let is_sent_back = step.runner != Runner::Batter && step.to < implied.to;
    if (is_batter_on_a_choice && step.to == implied.to && step.call != Call::Safe) || is_sent_back {
        play.moves.remove(index);
        return add_only_move(play, step);
    }
    if step.call == Call::Safe && step.cause == Cause::Batter {
        let is_on_error = play.result == Some(TurnResult::Error);
        step.cause = if is_on_error {
            Cause::Error
        } else {
            Cause::Unopposed
        };
    }
    let goes_further = step.to > implied.to || (step.call == Call::Out && implied.to != Base::Home);
    if goes_further {
        step.to = step.to.max(implied.to);
        play.moves.push(step);
    }
}

/// Returns what the scorer made of the run of `runner`. The text marks only what is unusual.
fn ruling_on(runner: Runner, description: &Description, before: HalfInning) -> Ruling {
    let mut advances = description.advances.iter();
    let remarks = advances
        .find(|it| it.runner == runner)
        .map(|it| &it.remarks);
    let is_unearned =
        description.unearned.contains(&runner) || remarks.is_some_and(|it| it.is_unearned);
    let stated = remarks.and_then(|it| it.is_batted_in);
    Ruling {
        runner,
        is_batted_in: stated.unwrap_or_else(|| is_usually_batted_in(runner, description, before)),
        is_earned: !is_unearned,
    }
}

fn is_usually_batted_in(runner: Runner, description: &Description, before: HalfInning) -> bool {
    let is_third = runner == Runner::OnThird;
    let follows_the_event = match description.play.result {
        None | Some(TurnResult::Strikeout) => false,
        Some(TurnResult::Error) => is_third && before.outs < 2,
        Some(result) if result.is_award() => is_third && before.runners.is_forced(runner),
        Some(_) => !description.is_ground_double_play,
    };
    // An error on a runner helps those behind him too.
    let had_help = |advance: &Advance| {
        let is_misplay = matches!(
            advance.remarks.cause,
            Some(Cause::WildPitch | Cause::PassedBall)
        );
        (advance.runner >= runner && advance.remarks.has_error())
            || (advance.runner == runner && is_misplay)
    };
    follows_the_event && !description.advances.iter().any(had_help)
}
