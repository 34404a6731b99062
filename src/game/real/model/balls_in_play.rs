//! What the runners do when a turn ends.

use super::Table;
use super::advances::{self, Branches};
use crate::game::real::{
    Base, Call, Contact, Ending, HalfInning, Move, Pitch, Play, Runner, Runners, TurnResult,
};

/// What a ball in play turns out to be, before the runners are thought of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BattedBall {
    Single,
    Double,
    Triple,
    HomeRun,
    Error,
    GroundBall,
    Fly,
    LineDrive,
    PopUp,
}

impl BattedBall {
    pub const ALL: [BattedBall; 9] = [
        BattedBall::Single,
        BattedBall::Double,
        BattedBall::Triple,
        BattedBall::HomeRun,
        BattedBall::Error,
        BattedBall::GroundBall,
        BattedBall::Fly,
        BattedBall::LineDrive,
        BattedBall::PopUp,
    ];

    fn contact(self) -> Option<Contact> {
        match self {
            BattedBall::GroundBall => Some(Contact::GroundBall),
            BattedBall::Fly => Some(Contact::Fly),
            BattedBall::LineDrive => Some(Contact::LineDrive),
            BattedBall::PopUp => Some(Contact::PopUp),
            _ => None,
        }
    }

    /// Returns what the scorer writes down when this ball leads to `moves`.
    fn result(self, moves: &[Move]) -> TurnResult {
        let batter_is_safe = |step: &Move| step.runner == Runner::Batter && step.call != Call::Out;
        match self {
            BattedBall::Single => TurnResult::Single,
            BattedBall::Double => TurnResult::Double,
            BattedBall::Triple => TurnResult::Triple,
            BattedBall::HomeRun => TurnResult::HomeRun,
            BattedBall::Error => TurnResult::Error,
            BattedBall::GroundBall if moves.iter().any(batter_is_safe) => {
                TurnResult::FieldersChoice
            }
            BattedBall::Fly | BattedBall::LineDrive if moves.iter().any(|step| step.scores()) => {
                TurnResult::SacrificeFly
            }
            _ => TurnResult::Out,
        }
    }
}

/// Returns the table of the plays that `ball` can lead to. Their fielders are not chosen yet, and
/// they depend only on the outs and on which bases are taken.
pub fn plays_on(ball: BattedBall, state: HalfInning) -> Table<Play> {
    let branches: Branches = match ball {
        BattedBall::Single => advances::on_single(state),
        BattedBall::Double => advances::on_double(state),
        BattedBall::Triple => advances::everyone_runs(state.runners, 3),
        BattedBall::HomeRun => advances::everyone_runs(state.runners, 4),
        BattedBall::Error => advances::on_error(state),
        BattedBall::GroundBall => advances::on_ground_ball(state),
        BattedBall::Fly => advances::on_catch(state, &advances::FLY),
        BattedBall::LineDrive => advances::on_catch(state, &advances::LINE_DRIVE),
        BattedBall::PopUp => advances::only_the_batter_is_out(),
    };
    Table::new(branches.into_iter().map(|(moves, chance)| {
        let play = Play {
            result: Some(ball.result(&moves)),
            contact: ball.contact(),
            moves,
            ..Play::of_pitch(Pitch::InPlay)
        };
        (play, chance)
    }))
}

/// Returns the play that `pitch` makes when it has this `ending`, or `None` for a ball in play.
pub fn play_without_contact(pitch: Pitch, ending: Ending, runners: Runners) -> Option<Play> {
    let (result, moves) = match ending {
        Ending::Strikeout => (
            TurnResult::Strikeout,
            vec![Move::out(Runner::Batter, Base::First)],
        ),
        Ending::Walk => (TurnResult::Walk, forced_moves(runners)),
        Ending::HitByPitch => (TurnResult::HitByPitch, forced_moves(runners)),
        Ending::InPlay => return None,
    };
    Some(Play {
        result: Some(result),
        moves,
        ..Play::of_pitch(pitch)
    })
}

/// Returns the moves when the batter is given first base.
pub(super) fn forced_moves(runners: Runners) -> Vec<Move> {
    let mut moves = Vec::new();
    for runner in Runner::LEAD_FIRST {
        if runners.is_forced(runner) {
            moves.push(Move::safe(runner, runner.base_after(1)));
        }
    }
    moves
}
