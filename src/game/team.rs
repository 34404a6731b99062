//! A team and its batting order.

use super::{Average, Name};

/// A place in the batting order. The default is the first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Slot(u8);

impl Slot {
    /// Every place, from first to ninth.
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

    /// Returns an iterator over [`Slot::ALL`].
    pub(crate) fn all() -> impl Iterator<Item = Slot> {
        Slot::ALL.into_iter()
    }

    /// Returns the place as an index, from 0 to 8.
    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// Returns the place as it is announced, from 1 to 9.
    pub fn number(self) -> u8 {
        self.0 + 1
    }

    /// Returns the place that bats next. After the ninth comes the first.
    #[inline]
    pub fn next(self) -> Slot {
        if self.index() + 1 == Team::BATTERS {
            Slot(0)
        } else {
            Slot(self.0 + 1)
        }
    }
}

/// A member of the batting order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Batter {
    /// What the board calls the batter.
    pub name: Name,
    /// The batter's chance of a hit on each pitch.
    pub average: Average,
}

/// A name, nine batters and a pitcher. The [module's example](crate::game) builds one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Team {
    /// What the board calls the team.
    pub name: Name,
    /// The batters, in batting order.
    pub batters: [Batter; Team::BATTERS],
    /// The pitcher, who has a name and no effect on the odds.
    pub pitcher: Name,
}

impl Team {
    /// The length of a batting order.
    pub const BATTERS: usize = 9;

    /// Returns a team of these parts. Each part is already checked, so this cannot fail.
    pub fn new(name: Name, batters: [Batter; Team::BATTERS], pitcher: Name) -> Team {
        Team {
            name,
            batters,
            pitcher,
        }
    }

    /// Returns the batter at `slot`.
    pub fn batter(&self, slot: Slot) -> &Batter {
        &self.batters[slot.index()]
    }

    /// Returns the averages in batting order, which are all that the rules need to know of a team.
    pub fn averages(&self) -> [Average; Team::BATTERS] {
        self.batters.each_ref().map(|batter| batter.average)
    }
}
