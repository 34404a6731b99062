//! The file of a game that a person scores: one JSON value on each line.
//!
//! The first line is the whole sheet as it began. Each later line is an edit, an undo or a redo. A
//! key only adds a line, which is quick, and which a power cut cannot make spoil an earlier one.

mod json;
mod read;
#[cfg(test)]
mod tests;
mod write;

pub use read::{is_scoresheet, parse, whole_lines};
pub use write::{REDO_LINE, UNDO_LINE, first_line, line_of_edit};
