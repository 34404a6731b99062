//! Which players of a battle are people at this keyboard.

use crate::game::{Pair, Seat};

/// The seats that are played at this keyboard. An online opponent is never one of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum People {
    Nobody,
    One(Seat),
    Both,
}

impl People {
    /// Returns the people in the seats for which `is_person` holds.
    pub fn in_seats(is_person: impl FnMut(Seat) -> bool) -> People {
        match Pair::by_seat(is_person) {
            Pair([false, false]) => People::Nobody,
            Pair([true, false]) => People::One(Seat::First),
            Pair([false, true]) => People::One(Seat::Second),
            Pair([true, true]) => People::Both,
        }
    }

    /// Returns whether anybody is playing at this keyboard.
    pub fn any(self) -> bool {
        self != People::Nobody
    }

    /// Returns whether `seat` is played at this keyboard.
    pub fn includes(self, seat: Seat) -> bool {
        self == People::Both || self == People::One(seat)
    }
}
