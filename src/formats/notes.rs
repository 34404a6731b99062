//! What an import decided on the way, to be told to the user.

use crate::game::{AverageError, Name, NameError};

#[derive(Debug, PartialEq, Eq)]
pub enum ImportNote {
    Encoding(&'static str),
    /// There was no header. Columns count from 1.
    Columns {
        name: usize,
        average: usize,
    },
    Rounded,
    WorkedOut,
    Reordered,
    NoPitcher(Name),
    LeftOut(Vec<LeftOut>),
}

impl ImportNote {
    pub fn add_to(self, notes: &mut Vec<ImportNote>) {
        if !notes.contains(&self) {
            notes.push(self);
        }
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct LeftOut {
    pub line: usize,
    pub name: String,
    pub reason: Reason,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Reason {
    Name(NameError),
    Average { text: String, error: AverageError },
    FewerAtBats(u32),
    FewerAppearances(u32),
    AfterTheFirstNine,
    Pitcher,
}
