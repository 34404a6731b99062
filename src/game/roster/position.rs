//! Where a player plays.

use serde::{Deserialize, Serialize};

/// A place in the field, or the designated hitter's. In JSON it is its abbreviation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Position {
    #[serde(rename = "P")]
    Pitcher,
    #[serde(rename = "C")]
    Catcher,
    #[serde(rename = "1B")]
    FirstBase,
    #[serde(rename = "2B")]
    SecondBase,
    #[serde(rename = "3B")]
    ThirdBase,
    #[serde(rename = "SS")]
    Shortstop,
    #[serde(rename = "LF")]
    LeftField,
    #[serde(rename = "CF")]
    CentreField,
    #[serde(rename = "RF")]
    RightField,
    #[serde(rename = "DH")]
    DesignatedHitter,
}

impl Position {
    /// The nine fielders, in the order in which a scorer numbers them.
    pub const FIELDERS: [Position; 9] = [
        Position::Pitcher,
        Position::Catcher,
        Position::FirstBase,
        Position::SecondBase,
        Position::ThirdBase,
        Position::Shortstop,
        Position::LeftField,
        Position::CentreField,
        Position::RightField,
    ];

    /// Returns the fielder whom a scorer writes as `number`, from 1 to 9.
    pub fn of_number(number: u8) -> Option<Position> {
        Position::FIELDERS
            .get(usize::from(number.checked_sub(1)?))
            .copied()
    }

    /// Returns the number that a scorer writes for him. The designated hitter's is 10.
    pub fn number(self) -> u8 {
        self as u8 + 1
    }

    pub fn is_outfield(self) -> bool {
        matches!(
            self,
            Position::LeftField | Position::CentreField | Position::RightField
        )
    }

    /// Returns the letters that a box score prints, such as `SS`.
    pub fn abbreviation(self) -> &'static str {
        match self {
            Position::Pitcher => "P",
            Position::Catcher => "C",
            Position::FirstBase => "1B",
            Position::SecondBase => "2B",
            Position::ThirdBase => "3B",
            Position::Shortstop => "SS",
            Position::LeftField => "LF",
            Position::CentreField => "CF",
            Position::RightField => "RF",
            Position::DesignatedHitter => "DH",
        }
    }
}

/// Where a roster lists a player. Many tables say only whether he is an infielder or an outfielder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RosterPosition {
    At(Position),
    Infield,
    Outfield,
    Utility,
}

impl RosterPosition {
    /// Returns every position, with the fielders' first.
    pub fn all() -> impl Iterator<Item = RosterPosition> {
        let others = [
            RosterPosition::At(Position::DesignatedHitter),
            RosterPosition::Infield,
            RosterPosition::Outfield,
            RosterPosition::Utility,
        ];
        let fielders = Position::FIELDERS.map(RosterPosition::At);
        fielders.into_iter().chain(others)
    }

    /// Returns the one place that he plays, if the roster names it.
    pub fn exact(self) -> Option<Position> {
        match self {
            RosterPosition::At(position) => Some(position),
            _ => None,
        }
    }

    /// Returns the letters that a roster prints, such as `SS` or `OF`.
    pub fn abbreviation(self) -> &'static str {
        match self {
            RosterPosition::At(position) => position.abbreviation(),
            RosterPosition::Infield => "IF",
            RosterPosition::Outfield => "OF",
            RosterPosition::Utility => "UT",
        }
    }
}
