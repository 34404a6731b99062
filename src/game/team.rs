//! A roster.

use super::{Average, Name};

/// A place in the batting order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Slot(u8);

impl Slot {
    /// First to ninth.
    pub const ALL: [Slot; Team::BATTERS] = [
        Slot(0),
        Slot(1),
        Slot(2),
        Slot(3),
        Slot(4),
        Slot(5),
        Slot(6),
        Slot(7),
        Slot(8),
    ];

    pub(crate) fn all() -> impl Iterator<Item = Slot> {
        Slot::ALL.into_iter()
    }

    /// 0 to 8.
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// 1 to 9, as announced.
    pub fn number(self) -> u8 {
        self.0 + 1
    }

    /// Who bats next: after the ninth comes the first.
    #[inline]
    pub fn next(self) -> Slot {
        Slot(if self.index() + 1 == Team::BATTERS {
            0
        } else {
            self.0 + 1
        })
    }
}

/// A member of the batting order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Batter {
    /// What the board calls them.
    pub name: Name,
    /// Their chance of a hit on each pitch.
    pub average: Average,
}

/// A name, nine batters and a pitcher.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Team {
    /// What the board calls the team.
    pub name: Name,
    /// In batting order.
    pub batters: [Batter; Team::BATTERS],
    /// The pitcher has a name, and no effect on the odds.
    pub pitcher: Name,
}

impl Team {
    /// The length of a batting order.
    pub const BATTERS: usize = 9;

    /// Every part is already checked, so this cannot fail.
    pub fn new(name: Name, batters: [Batter; Team::BATTERS], pitcher: Name) -> Team {
        Team {
            name,
            batters,
            pitcher,
        }
    }

    /// Who bats at `slot`.
    pub fn batter(&self, slot: Slot) -> &Batter {
        &self.batters[slot.index()]
    }

    /// All that the rules need to know of a team.
    pub fn averages(&self) -> [Average; Team::BATTERS] {
        self.batters.each_ref().map(|batter| batter.average)
    }
}
