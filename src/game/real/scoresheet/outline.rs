//! What a scorer has said of a play, before any runner is thought of.

use crate::game::real::{Base, Cause, Contact, Pitch, Runner, TurnResult};
use crate::game::roster::Position;

/// The kind of a play, and who handled the ball.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outline {
    pub pitch: Option<Pitch>,
    /// Never a sacrifice, which follows from what the runners do. `None` if the turn goes on.
    pub result: Option<TurnResult>,
    /// Why runners move, when no batted ball moves them.
    pub cause: Cause,
    /// `None` unless the scorer has said.
    pub contact: Option<Contact>,
    pub fielders: Vec<Position>,
}

/// Where one runner's part in a play ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stop {
    pub base: Base,
    /// With an `error` too, he would have been out and is safe.
    pub is_played_on: bool,
    /// Whose error gave him his last base.
    pub error: Option<Position>,
}

impl Stop {
    pub fn safe_at(base: Base) -> Stop {
        Stop {
            base,
            is_played_on: false,
            error: None,
        }
    }

    pub fn out_at(base: Base) -> Stop {
        Stop {
            is_played_on: true,
            ..Stop::safe_at(base)
        }
    }

    /// Returns where `runner` is if he does nothing. The batter can do no less than try for first.
    pub fn staying(runner: Runner) -> Stop {
        Stop::safe_at(runner.base().unwrap_or(Base::First))
    }

    pub fn is_out(self) -> bool {
        self.is_played_on && self.error.is_none()
    }
}

impl Outline {
    pub fn is_batted(&self) -> bool {
        self.result
            .is_some_and(|result| result != TurnResult::Strikeout && !result.is_award())
    }

    /// Returns whether a fielder dropped a foul fly, which is an error though nobody moves.
    pub fn is_dropped_foul(&self) -> bool {
        self.result.is_none() && self.pitch == Some(Pitch::Foul)
    }

    /// Returns how the ball was hit: as the scorer said, or else as the fielders suggest.
    pub fn likely_contact(&self) -> Option<Contact> {
        if !self.is_batted() {
            return None;
        }
        let likely = match (self.result?, self.fielders.as_slice()) {
            (TurnResult::FieldersChoice, _) => Some(Contact::GroundBall),
            (TurnResult::Out, [first, ..]) if first.is_outfield() => Some(Contact::Fly),
            (TurnResult::Out, [Position::FirstBase] | [_, _, ..]) => Some(Contact::GroundBall),
            (TurnResult::Out, [_]) => Some(Contact::PopUp),
            _ => None,
        };
        self.contact.or(likely)
    }

    /// Returns whether the batter is out on a ball that never touched the ground.
    pub fn is_caught(&self) -> bool {
        let is_down = matches!(
            self.likely_contact(),
            Some(Contact::GroundBall | Contact::Bunt)
        );
        self.result == Some(TurnResult::Out) && !is_down
    }
}
