//! Two of something, indexed by who owns each.

use std::cmp::Ordering;
use std::ops::{Index, IndexMut, Not};

use serde::{Deserialize, Serialize};

/// Which of a game's two teams is meant. `!side` is the other one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Side {
    /// The team that bats in the top half.
    Away,
    /// The team that bats in the bottom half.
    Home,
}

/// Which of a battle's two players is meant. `!seat` is the other one. In JSON it is 0 or 1.
///
/// A player keeps one seat for the whole battle, but changes [`Side`] from round to round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub enum Seat {
    /// Player 1.
    First,
    /// Player 2.
    Second,
}

impl From<Seat> for u8 {
    fn from(seat: Seat) -> u8 {
        seat as u8
    }
}

impl TryFrom<u8> for Seat {
    type Error = u8;

    fn try_from(index: u8) -> Result<Seat, u8> {
        match index {
            0 => Ok(Seat::First),
            1 => Ok(Seat::Second),
            _ => Err(index),
        }
    }
}

/// One value for each [`Side`], or one for each [`Seat`]. In JSON it is an array of two.
///
/// Either key can index any pair, so each field of this type says which one it is meant for.
///
/// ```
/// use dugout::game::{Pair, Side};
///
/// let mut runs = Pair::new(3, 2);
/// runs[Side::Home] += 4;
/// assert_eq!(Side::ahead(runs), Some(Side::Home));
/// assert_eq!(runs[!Side::Home], 3);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Pair<T>(pub [T; 2]);

impl<T> Pair<T> {
    /// Returns a pair of away's value and home's, or of player 1's and player 2's.
    pub const fn new(first: T, second: T) -> Self {
        Pair([first, second])
    }

    /// Builds a pair from the value of each [`Side`].
    pub(crate) fn by_side(value_of: impl FnMut(Side) -> T) -> Pair<T> {
        Pair(Side::BOTH.map(value_of))
    }

    /// Builds a pair from the value of each [`Seat`].
    pub(crate) fn by_seat(value_of: impl FnMut(Seat) -> T) -> Pair<T> {
        Pair(Seat::BOTH.map(value_of))
    }

    /// Returns the pair with `change` applied to both values.
    pub fn map<U>(self, change: impl FnMut(T) -> U) -> Pair<U> {
        Pair(self.0.map(change))
    }

    /// Returns a pair of references to both values.
    pub fn each_ref(&self) -> Pair<&T> {
        Pair(self.0.each_ref())
    }

    /// Returns the same values the other way round.
    pub fn swapped(self) -> Self {
        let Pair([first, second]) = self;
        Pair([second, first])
    }

    /// Returns both values, in order.
    pub(crate) fn iter(&self) -> std::slice::Iter<'_, T> {
        self.0.iter()
    }
}

impl<T, E> Pair<Result<T, E>> {
    /// Returns both values, or the first error.
    pub(crate) fn transpose(self) -> Result<Pair<T>, E> {
        let Pair([first, second]) = self;
        Ok(Pair::new(first?, second?))
    }
}

/// Makes an enum of two variants a key of [`Pair`], so that [`Side`] and [`Seat`] behave alike.
macro_rules! pair_key {
    ($key:ident, $first:ident, $second:ident) => {
        impl $key {
            /// Both keys, in the order of a [`Pair`].
            pub const BOTH: [$key; 2] = [$key::$first, $key::$second];

            /// Returns the owner of the greater value, or `None` if the values are equal.
            pub fn ahead<T: Ord>(values: Pair<T>) -> Option<$key> {
                match values[$key::$first].cmp(&values[$key::$second]) {
                    Ordering::Greater => Some($key::$first),
                    Ordering::Less => Some($key::$second),
                    Ordering::Equal => None,
                }
            }
        }

        impl Not for $key {
            type Output = $key;

            fn not(self) -> $key {
                match self {
                    $key::$first => $key::$second,
                    $key::$second => $key::$first,
                }
            }
        }

        impl<T> Index<$key> for Pair<T> {
            type Output = T;

            fn index(&self, key: $key) -> &T {
                &self.0[key as usize]
            }
        }

        impl<T> IndexMut<$key> for Pair<T> {
            fn index_mut(&mut self, key: $key) -> &mut T {
                &mut self.0[key as usize]
            }
        }
    };
}

pair_key!(Side, Away, Home);
pair_key!(Seat, First, Second);
