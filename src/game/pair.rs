//! Two of something, indexed by who owns each.

use std::ops::{Index, IndexMut, Not};

use serde::{Deserialize, Serialize};

/// A team's part in an inning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Side {
    /// Bats in the top half.
    Away,
    /// Bats in the bottom half.
    Home,
}

/// A player's place in a battle. In JSON it is 0 or 1.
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
        Seat::BOTH.get(usize::from(index)).copied().ok_or(index)
    }
}

/// One value for each [`Side`] or [`Seat`]. In JSON it is an array of two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Pair<T>(pub [T; 2]);

impl<T> Pair<T> {
    /// Away then home, or player 1 then player 2.
    pub const fn new(first: T, second: T) -> Self {
        Pair([first, second])
    }

    /// Applies `change` to both values.
    pub fn map<U>(self, change: impl FnMut(T) -> U) -> Pair<U> {
        Pair(self.0.map(change))
    }

    /// Borrows both values.
    pub fn each_ref(&self) -> Pair<&T> {
        Pair(self.0.each_ref())
    }

    /// The same values the other way round.
    pub fn swapped(self) -> Self {
        let Pair([first, second]) = self;
        Pair([second, first])
    }
}

impl<T> Pair<T> {
    /// Builds a pair from the value of each [`Side`].
    pub(crate) fn by_side(value_of: impl FnMut(Side) -> T) -> Pair<T> {
        Pair(Side::BOTH.map(value_of))
    }

    /// Builds a pair from the value of each [`Seat`].
    pub(crate) fn by_seat(value_of: impl FnMut(Seat) -> T) -> Pair<T> {
        Pair(Seat::BOTH.map(value_of))
    }

    /// Returns both values, in order.
    pub(crate) fn iter(&self) -> std::slice::Iter<'_, T> {
        self.0.iter()
    }
}

impl<T, E> Pair<Result<T, E>> {
    /// Both values, or the first error.
    pub(crate) fn transpose(self) -> Result<Pair<T>, E> {
        let Pair([first, second]) = self;
        Ok(Pair::new(first?, second?))
    }
}

macro_rules! pair_key {
    ($key:ident, $first:ident, $second:ident) => {
        impl $key {
            /// Both, in the order of a [`Pair`].
            pub const BOTH: [$key; 2] = [$key::$first, $key::$second];

            /// Whoever has the greater value, if they differ.
            pub fn ahead<T: Ord>(values: Pair<T>) -> Option<$key> {
                $key::BOTH
                    .into_iter()
                    .find(|&key| values[key] > values[!key])
            }
        }

        impl Not for $key {
            type Output = $key;

            fn not(self) -> $key {
                $key::BOTH[1 - self as usize]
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
