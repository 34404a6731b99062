//! The compact form of pitches, in version 2.
//!
//! A pitch is player 1's choice, player 2's choice and a mark. A choice is the key that a person
//! would press: 1 to 9 for a cell, or 0 for none. The mark is `*` if the pitch drifted, and `.` if
//! it did not. So `55.10*` is two pitches, of which the second drifted.

use crate::game::battle::Turn;
use crate::game::battle::zone::{CHOICES, Choice, index_of};
use crate::game::{Pair, Seat};

/// The characters of one pitch.
pub const PITCH_LENGTH: usize = 3;
/// The character for each of [`CHOICES`].
const KEYS: &[u8; CHOICES.len()] = b"1234567890";
const DRIFTED: u8 = b'*';
const AS_AIMED: u8 = b'.';

/// Returns the characters of `turn`, or `None` if it is not a pitch.
pub fn encode(turn: Turn) -> Option<[char; PITCH_LENGTH]> {
    let Turn::Pitch { choices, drifted } = turn else {
        return None;
    };
    let keys = choices.map(|choice| KEYS[index_of(choice)]);
    let mark = if drifted { DRIFTED } else { AS_AIMED };
    Some([keys[Seat::First], keys[Seat::Second], mark].map(char::from))
}

/// Returns the pitch that `characters` stand for, or `None` if they are not one.
pub fn decode(characters: &[u8]) -> Option<Turn> {
    let &[first, second, mark @ (DRIFTED | AS_AIMED)] = characters else {
        return None;
    };
    Some(Turn::Pitch {
        choices: Pair::new(choice_for(first)?, choice_for(second)?),
        drifted: mark == DRIFTED,
    })
}

fn choice_for(key: u8) -> Option<Choice> {
    let index = KEYS.iter().position(|&known| known == key)?;
    Some(CHOICES[index])
}
