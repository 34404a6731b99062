//! A pitch, and all that follows from it.

use serde::{Deserialize, Serialize};

use super::{Base, Ending, Pitch, Runner};
use crate::game::roster::Position;

/// One thing that happens with the ball alive. Any part may be missing: a plain ball has only its
/// pitch, a balk has only moves, and an old scorebook has results with no pitches.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Play {
    pub pitch: Option<Pitch>,
    /// How the batter's turn ended. `None` if it goes on.
    pub result: Option<TurnResult>,
    pub contact: Option<Contact>,
    /// What each runner did, the batter included. One who has no move stays where he is. One who
    /// runs on for a second reason, such as a wild throw after a steal, has a move for each.
    pub moves: Vec<Move>,
    /// Who handled the ball, in order. The first says where it was hit.
    pub fielders: Vec<Position>,
    /// Who made each error.
    pub errors: Vec<Position>,
    /// The official scorer's word on each run. Where there is none, the rules decide.
    pub rulings: Vec<Ruling>,
}

/// What the official scorer made of one run. A run that he has ruled on counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ruling {
    pub runner: Runner,
    pub is_batted_in: bool,
    pub is_earned: bool,
}

impl Play {
    /// Returns a pitch that changes nothing but the count.
    pub fn of_pitch(pitch: Pitch) -> Play {
        Play {
            pitch: Some(pitch),
            ..Play::default()
        }
    }

    /// Returns the moves of `runner`, in order.
    pub fn moves_of(&self, runner: Runner) -> impl Iterator<Item = &Move> {
        self.moves.iter().filter(move |step| step.runner == runner)
    }

    /// Returns what the official scorer made of the run that `runner` scored, if that is known.
    pub fn ruling_on(&self, runner: Runner) -> Option<Ruling> {
        let mut rulings = self.rulings.iter().copied();
        rulings.find(|ruling| ruling.runner == runner)
    }

    pub fn is_out(&self, runner: Runner) -> bool {
        self.outs().any(|out| out.runner == runner)
    }

    /// Returns where `runner` is afterwards, or `None` if he is out or still at the plate.
    pub fn base_reached(&self, runner: Runner) -> Option<Base> {
        match self.moves_of(runner).last() {
            Some(step) if step.call == Call::Out => None,
            Some(step) => Some(step.to),
            None => runner.base(),
        }
    }

    /// Returns the moves on which someone was put out.
    pub fn outs(&self) -> impl Iterator<Item = &Move> {
        self.moves.iter().filter(|step| step.call == Call::Out)
    }
}

/// What the scorer writes down for a batter's turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TurnResult {
    /// He may still reach base, if the third strike is dropped.
    Strikeout,
    Walk,
    IntentionalWalk,
    HitByPitch,
    /// The catcher got in the way of his swing, so he is given first base.
    Interference,
    Single,
    Double,
    Triple,
    HomeRun,
    /// He hit the ball and was put out, perhaps with a runner.
    Out,
    /// He reached base because the fielders played on a runner, as on a force out.
    FieldersChoice,
    /// He reached base on an error.
    Error,
    SacrificeFly,
    SacrificeBunt,
}

impl TurnResult {
    /// The hits, from one base to four.
    pub const HITS: [TurnResult; 4] = [
        TurnResult::Single,
        TurnResult::Double,
        TurnResult::Triple,
        TurnResult::HomeRun,
    ];

    /// Returns how many bases a hit is worth, or `None` if this is no hit.
    pub fn bases_of_hit(self) -> Option<u8> {
        let index = TurnResult::HITS.iter().position(|&hit| hit == self)?;
        Some(index as u8 + 1)
    }

    /// Returns whether the batter is given first base without hitting the ball.
    pub fn is_award(self) -> bool {
        matches!(
            self,
            TurnResult::Walk
                | TurnResult::IntentionalWalk
                | TurnResult::HitByPitch
                | TurnResult::Interference
        )
    }

    /// Returns the base that the batter is sure of, or `None` if he may be out.
    pub fn base_earned(self) -> Option<Base> {
        match self {
            TurnResult::Walk
            | TurnResult::IntentionalWalk
            | TurnResult::HitByPitch
            | TurnResult::Interference
            | TurnResult::Error => Some(Base::First),
            _ => Some(Runner::Batter.base_after(self.bases_of_hit()?)),
        }
    }

    /// Returns whether this can be the result of a pitch that has this `ending`.
    pub fn can_follow(self, ending: Option<Ending>) -> bool {
        match self {
            TurnResult::Interference => true,
            TurnResult::Strikeout => ending == Some(Ending::Strikeout),
            TurnResult::Walk | TurnResult::IntentionalWalk => ending == Some(Ending::Walk),
            TurnResult::HitByPitch => ending == Some(Ending::HitByPitch),
            _ => ending == Some(Ending::InPlay),
        }
    }
}

/// How the ball left the bat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Contact {
    GroundBall,
    Fly,
    LineDrive,
    PopUp,
    Bunt,
}

/// A runner's try for a base.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move {
    pub runner: Runner,
    /// For a runner who is picked off or doubled off, this is the base that he was on. A batter who
    /// strikes out or flies out is out at first.
    pub to: Base,
    pub call: Call,
    pub cause: Cause,
}

impl Move {
    /// Returns a safe move that comes of the batter's result.
    pub fn safe(runner: Runner, to: Base) -> Move {
        Move {
            runner,
            to,
            call: Call::Safe,
            cause: Cause::Batter,
        }
    }

    /// Returns an out that comes of the batter's result.
    pub fn out(runner: Runner, to: Base) -> Move {
        Move {
            call: Call::Out,
            ..Move::safe(runner, to)
        }
    }

    /// Returns the same move with another cause.
    pub fn because_of(self, cause: Cause) -> Move {
        Move { cause, ..self }
    }

    pub fn scores(self) -> bool {
        self.to == Base::Home && self.call != Call::Out
    }
}

/// Whether a runner got to the base.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Call {
    Safe,
    Out,
    /// He would have been out but for an error.
    SafeOnError,
}

/// Why a runner ran.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    /// The batter's hit, walk or out.
    Batter,
    Steal,
    Pickoff,
    WildPitch,
    PassedBall,
    Balk,
    Error,
    /// The fielders let him go, or were throwing to another base.
    Unopposed,
}
