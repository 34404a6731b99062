//! The names of a roster's fields.

use crate::game::Slot;
use crate::game::roster::{BattingCount, PitchingCount};

/// Whom a field is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    Team,
    League,
    Batter(Slot),
    /// A hitter on the bench, counted from 0.
    Bench(usize),
    /// A member of the staff, counted from 0.
    Pitcher(usize),
}

/// What a field says of its owner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Detail {
    Name,
    Average,
    Number,
    Position,
    Batting(BattingCount),
    /// [`PitchingCount::Outs`] is typed as innings.
    Pitching(PitchingCount),
    Era,
    Errors,
    NinthBatter,
    PrimaryColour,
    SecondaryColour,
}

/// One field of the roster form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RosterField {
    pub owner: Owner,
    pub detail: Detail,
}

impl RosterField {
    pub const TEAM_NAME: RosterField = Owner::Team.field(Detail::Name);
    pub const FIRST_BATTER: RosterField = Owner::Batter(Slot::ALL[0]).field(Detail::Name);
    pub const STARTER: RosterField = Owner::STARTER.field(Detail::Name);
}

impl Owner {
    pub const STARTER: Owner = Owner::Pitcher(0);

    pub const fn field(self, detail: Detail) -> RosterField {
        RosterField {
            owner: self,
            detail,
        }
    }

    pub fn is_hitter(self) -> bool {
        matches!(self, Owner::Batter(_) | Owner::Bench(_))
    }

    pub fn is_player(self) -> bool {
        !matches!(self, Owner::Team | Owner::League)
    }

    /// Returns all that can be said of this owner.
    pub fn details(self) -> Vec<Detail> {
        let batting = BattingCount::ALL.map(Detail::Batting);
        let mut details = vec![Detail::Name];
        match self {
            Owner::Team => details.extend([Detail::PrimaryColour, Detail::SecondaryColour]),
            Owner::League => {
                details.push(Detail::NinthBatter);
                details.extend(batting);
                details.extend([Detail::Errors, Detail::Era]);
            }
            Owner::Batter(_) | Owner::Bench(_) => {
                details.extend([Detail::Average, Detail::Number, Detail::Position]);
                details.extend(batting);
            }
            Owner::Pitcher(_) => {
                details.push(Detail::Number);
                details.extend(PitchingCount::ALL.map(Detail::Pitching));
                details.push(Detail::Era);
            }
        }
        details
    }
}

impl Detail {
    pub const AT_BATS: Detail = Detail::Batting(BattingCount::AtBats);
    pub const HITS: Detail = Detail::Batting(BattingCount::Hits);
    pub const INNINGS: Detail = Detail::Pitching(PitchingCount::Outs);

    pub fn is_count(self) -> bool {
        matches!(self, Detail::Batting(_) | Detail::Pitching(_))
    }

    /// Returns whether a team of nothing but names and averages has this detail.
    pub fn is_name_or_average(self) -> bool {
        matches!(self, Detail::Name | Detail::Average)
    }
}
