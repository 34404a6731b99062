//! What can be wrong with a field.

use crate::formats::CountError;
use crate::game::{AverageError, NameError};

/// Why the text of a field is not valid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FieldError {
    Name(NameError),
    NameInUse,
    Average(AverageError),
    /// An average was typed as hits in no at-bats.
    NoAtBats,
    Number,
    Position,
    /// It is not a whole number from 0 to `most`.
    Count {
        most: u32,
    },
    Innings,
    Era,
    /// The count cannot be true beside its owner's others.
    Impossible(CountError),
    NinthBatter,
    Colour,
    /// There is a second colour, but no main one.
    NoPrimaryColour,
}
