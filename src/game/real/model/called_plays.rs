//! The plays that only a manager calls for: a steal, a bunt and an intentional walk.

use super::balls_in_play::forced_moves;
use super::{Model, Table, play_without_contact};
use crate::game::real::{
    Base, Call, Cause, Contact, Move, Order, Pitch, Play, Runner, Runners, Situation, TurnResult,
};

/// The share of the pitches that are no balls which a bunter puts in play. The others are strikes.
const BUNTED_FAIR: f64 = 0.556;

/// Returns the table of the next play under `order`, or `None` if that order calls for no play.
/// The fielders are not chosen yet.
pub fn called_plays(order: Order, model: &Model, now: &Situation) -> Option<Table<Play>> {
    let runners = now.half_inning().runners;
    match order {
        Order::Steal(base) => {
            let runner = runner_who_can_steal(base, runners)?;
            let card = model.card(now.half().batting);
            let batter = card.batter(runners.on(runner.base()?)?);
            let safe = batter.stealing.safe_when_sent();
            let play = |step: Move| Play {
                moves: vec![step.because_of(Cause::Steal)],
                ..Play::default()
            };
            Some(Table::new([
                (play(Move::safe(runner, base)), safe),
                (play(Move::out(runner, base)), 1.0 - safe),
            ]))
        }
        Order::Bunt => pitches_to_a_bunter(model, now),
        Order::IntentionalWalk => Some(Table::certain(Play {
            result: Some(TurnResult::IntentionalWalk),
            moves: forced_moves(runners),
            ..Play::default()
        })),
        _ => None,
    }
}

/// Returns who would steal `base`, if it is free and he is one base away. Nobody steals home.
pub fn runner_who_can_steal(base: Base, runners: Runners) -> Option<Runner> {
    let runner = match base {
        Base::Second => Runner::OnFirst,
        Base::Third => Runner::OnSecond,
        Base::First | Base::Home => return None,
    };
    (runners.has(runner) && runners.on(base).is_none()).then_some(runner)
}

/// The runners wait for the bunt, so nobody moves on a ball or a strike.
fn pitches_to_a_bunter(model: &Model, now: &Situation) -> Option<Table<Play>> {
    let (batting, state) = (now.half().batting, now.half_inning());
    let pitcher = model.card(!batting).lineup.pitcher;
    let match_up = model.match_up(batting, now.due_up(batting), pitcher);
    let mut pitches = match_up.pitches(state.count).chances();
    let (_, ball) = pitches.find(|&(&pitch, _)| pitch == Pitch::Ball)?;

    let without_contact = |pitch: Pitch| match state.count.after(pitch) {
        (_, Some(ending)) => play_without_contact(pitch, ending, state.runners),
        (_, None) => Some(Play::of_pitch(pitch)),
    };
    let fair = (1.0 - ball) * BUNTED_FAIR;
    let mut rows = vec![
        (without_contact(Pitch::Ball)?, ball),
        (without_contact(Pitch::FoulBunt)?, 1.0 - ball - fair),
    ];
    for (result, moves, share) in fair_bunts(state.runners)? {
        let play = Play {
            result: Some(result),
            contact: Some(Contact::Bunt),
            moves,
            ..Play::of_pitch(Pitch::InPlay)
        };
        rows.push((play, fair * share));
    }
    Some(Table::new(rows))
}

/// Returns what a fair bunt can come to, each with its share. They were measured on 1998.
fn fair_bunts(runners: Runners) -> Option<[(TurnResult, Vec<Move>, f64); 6]> {
    let move_up = |runner: Runner| Move::safe(runner, runner.base_after(1));
    let all_move_up: Vec<Move> = runners.on_base().map(move_up).collect();
    let mut lead_is_out = all_move_up.clone();
    lead_is_out.first_mut()?.call = Call::Out;
    let on_the_error = |step: &Move| step.because_of(Cause::Error);
    let move_up_on_error: Vec<Move> = all_move_up.iter().map(on_the_error).collect();

    let with_batter = |moves: &[Move], call: Call| {
        let batter = Move {
            call,
            ..Move::safe(Runner::Batter, Base::First)
        };
        [moves, &[batter]].concat()
    };
    #[rustfmt::skip]
    let bunts = [
        (TurnResult::SacrificeBunt, with_batter(&all_move_up, Call::Out), 0.685),
        (TurnResult::Single, with_batter(&all_move_up, Call::Safe), 0.104),
        (TurnResult::Error, with_batter(&move_up_on_error, Call::SafeOnError), 0.054),
        (TurnResult::FieldersChoice, with_batter(&lead_is_out, Call::Safe), 0.078),
        (TurnResult::Out, with_batter(&[], Call::Out), 0.057),
        (TurnResult::Out, with_batter(&lead_is_out, Call::Out), 0.022),
    ];
    Some(bunts)
}
