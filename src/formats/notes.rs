//! What an import decided on the way, to be told to the user. The wording is in `words`.

use crate::game::{AverageError, Name, NameError};

/// Something that an import guessed, changed or left out.
#[derive(Debug, PartialEq, Eq)]
pub enum ImportNote {
    /// The file was taken to be in the legacy encoding of this name.
    Encoding(&'static str),
    /// There was no header, so the names and averages were taken from these columns, counted
    /// from 1.
    Columns { name: usize, average: usize },
    /// Some averages were rounded to three decimals.
    Rounded,
    /// Some averages were worked out from hits and at-bats.
    WorkedOut,
    /// The batters were put in the order that a column gives, which is not that of the rows.
    Reordered,
    /// The file names no pitcher, so the team has this placeholder.
    NoPitcher(Name),
    /// A team's file states no version, and what is on this line is not valid in version 2.
    ReadAsVersion1 { line: usize },
    /// These players are in the table, but not on the team.
    LeftOut(Vec<LeftOut>),
}

impl ImportNote {
    /// Adds this note to `notes`, unless it is there already.
    pub fn add_to(self, notes: &mut Vec<ImportNote>) {
        if !notes.contains(&self) {
            notes.push(self);
        }
    }
}

/// A player who is in the table, but not on the team.
#[derive(Debug, PartialEq, Eq)]
pub struct LeftOut {
    /// The line of the player's row, counted from 1.
    pub line: usize,
    pub name: String,
    pub reason: LeftOutReason,
}

/// Why a player was left out.
#[derive(Debug, PartialEq, Eq)]
pub enum LeftOutReason {
    /// The name is not valid.
    Name(NameError),
    /// The average, which the table writes as `text`, is missing or not valid.
    Average { text: String, error: AverageError },
    /// The player has only this many at-bats, and nine others have at least as many.
    FewerAtBats(u32),
    /// The player has only this many plate appearances, and nine others have at least as many.
    FewerAppearances(u32),
    /// The table does not say how much the player played, and nine others come first.
    AfterTheFirstNine,
    /// The player is a pitcher, and nine others can bat.
    Pitcher,
}
