//! A battle as one file: its turns and its logs, and no script.
//!
//! Version 1 has a line of JSON for each turn, and is written whenever it fits in a file. Version 2
//! differs only in that a round's pitches are one string, of three characters for each pitch.

mod pitches;
mod read;
#[cfg(test)]
mod tests;
mod write;

pub use read::{Recording, read};
pub use write::{MOST_TURNS, is_full, to_text};

/// Writes the record of `transcript` to `path`.
pub fn write(
    path: &std::path::Path,
    transcript: &super::Transcript,
) -> Result<(), crate::store::Error> {
    use crate::store::{RecordFile, Save, Store};
    let mut file = RecordFile::claim(path)?;
    file.set_text(to_text(transcript));
    file.save(&Store::new(Some(path.into()))?).map(drop)
}
