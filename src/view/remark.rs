//! A line of a log.

use crate::game::{Seat, Side};

/// What a text is about. The screen gives each tone a colour, and the line mode ignores it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Quiet,
    Faint,
    /// A hit, a run or a result.
    Highlight,
    Strike,
    Ball,
    Out,
    /// One of the two teams.
    Side(Side),
    /// One of a battle's two players.
    Seat(Seat),
    Hint,
    Warning,
    Problem,
}

/// A sentence and its tone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    pub tone: Tone,
    pub text: String,
}

impl Remark {
    pub fn new(tone: Tone, text: impl Into<String>) -> Remark {
        Remark {
            tone,
            text: text.into(),
        }
    }
}
