//! Where a ball goes and who handles it. This is for the commentary, and changes no odds.

use super::{BattedBall, Face, Table};
use crate::game::Dice;
use crate::game::real::{Base, Call, Cause, Contact, Play, Runner, TurnResult};
use crate::game::roster::Position;

/// Returns how many in a thousand of these balls go to each of [`Position::FIELDERS`].
fn shares(ball: BattedBall) -> [f64; 9] {
    match ball {
        BattedBall::Single => [25., 2., 16., 34., 53., 46., 262., 280., 283.],
        BattedBall::Double => [0., 0., 5., 4., 9., 5., 427., 244., 305.],
        BattedBall::Triple => [0., 0., 4., 5., 0., 0., 132., 351., 505.],
        BattedBall::HomeRun => [0., 0., 0., 0., 0., 0., 475., 114., 411.],
        BattedBall::Error => [81., 7., 129., 157., 284., 288., 18., 17., 18.],
        BattedBall::GroundBall => [85., 10., 148., 259., 226., 273., 0., 0., 0.],
        BattedBall::Fly => [0., 0., 0., 16., 3., 17., 279., 375., 309.],
        BattedBall::LineDrive => [17., 0., 49., 79., 62., 79., 208., 290., 217.],
        BattedBall::PopUp => [11., 80., 258., 213., 230., 207., 0., 0., 0.],
    }
}

/// Chooses the fielders of a `play` that `ball` has led to.
pub fn field_batted_ball(play: &mut Play, ball: BattedBall, dice: &mut Dice) {
    let must_be_deep = needs_the_outfield(play, ball);
    let mut candidates = Vec::new();
    for (position, share) in Position::FIELDERS.into_iter().zip(shares(ball)) {
        if position.is_outfield() || !must_be_deep {
            candidates.push((position, share));
        }
    }
    let fielder = *Table::new(candidates).pick(Face::roll(dice));
    if ball == BattedBall::Error {
        play.errors.push(fielder);
    }
    throw_for_the_outs(play, fielder);
}

/// Chooses the fielders of a `play` on which the ball was bunted.
pub fn field_bunt(play: &mut Play, dice: &mut Dice) {
    use Position::{Catcher, FirstBase, Pitcher, ThirdBase};
    let fielder = dice.pick(&[Pitcher, Pitcher, Catcher, FirstBase, ThirdBase]);
    let fielder = fielder.unwrap_or(Pitcher);
    if play.result == Some(TurnResult::Error) {
        play.errors.push(fielder);
    }
    throw_for_the_outs(play, fielder);
}

/// Chooses the fielders of a `play` on which runners moved between pitches.
pub fn field_runners(play: &mut Play) {
    let Some(out) = play.outs().next() else {
        return;
    };
    let thrower = if out.cause == Cause::Pickoff {
        Position::Pitcher
    } else {
        Position::Catcher
    };
    throw_for_the_outs(play, thrower);
}

/// Returns whether a runner goes further than he could on a ball that stayed in the infield.
fn needs_the_outfield(play: &Play, ball: BattedBall) -> bool {
    let mut runners = play
        .moves
        .iter()
        .filter(|step| step.runner != Runner::Batter);
    match ball {
        BattedBall::Single => runners.any(|step| step.runner.distance_to(step.to) > 1),
        BattedBall::Double | BattedBall::Triple => runners.next().is_some(),
        BattedBall::Fly | BattedBall::LineDrive => runners.any(|step| step.call == Call::Safe),
        _ => false,
    }
}

/// Sets the play's fielders: `first`, and then whoever takes the throw for each out.
fn throw_for_the_outs(play: &mut Play, first: Position) {
    let is_on_the_ground = matches!(play.contact, Some(Contact::GroundBall | Contact::Bunt));
    let needs_a_throw = |runner: Runner| runner != Runner::Batter || is_on_the_ground;
    let mut fielders = vec![first];
    for out in play.outs().filter(|out| needs_a_throw(out.runner)) {
        let receiver = covering(out.to, first);
        if fielders.last() != Some(&receiver) {
            fielders.push(receiver);
        }
    }
    play.fielders = fielders;
}

/// Returns who covers `base` when the ball has gone to `fielder`.
fn covering(base: Base, fielder: Position) -> Position {
    match (base, fielder) {
        (Base::First, _) => Position::FirstBase,
        (Base::Second, Position::ThirdBase | Position::Shortstop | Position::LeftField) => {
            Position::SecondBase
        }
        (Base::Second, _) => Position::Shortstop,
        (Base::Third, _) => Position::ThirdBase,
        (Base::Home, _) => Position::Catcher,
    }
}
