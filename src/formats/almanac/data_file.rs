//! Unpacks parts of the embedded data file.

use std::ops::Range;

use miniz_oxide::inflate::decompress_to_vec_zlib;

static FILE: &[u8] = include_bytes!("../../../assets/almanac/almanac.bin");

/// The empty line between the two halves of the index, and between the teams in a block.
pub const SECTION_BREAK: &str = "\n\n";

/// Where the rows of a team's players are.
#[derive(Debug, PartialEq, Eq)]
pub struct Location {
    /// The compressed block, in bytes after the index.
    pub block: Range<usize>,
    /// How many teams come before this one in the block.
    pub place: usize,
}

/// Returns the rows of the leagues and the teams.
pub fn index() -> Option<String> {
    let (index, _) = index_and_blocks()?;
    unpack(index)
}

pub fn player_rows(location: &Location) -> Option<String> {
    let (_, blocks) = index_and_blocks()?;
    let block = unpack(blocks.get(location.block.clone())?)?;
    let rows = block.split(SECTION_BREAK).nth(location.place)?;
    Some(rows.to_owned())
}

fn index_and_blocks() -> Option<(&'static [u8], &'static [u8])> {
    let (index_length, rest) = FILE.split_first_chunk()?;
    rest.split_at_checked(u32::from_le_bytes(*index_length) as usize)
}

fn unpack(bytes: &[u8]) -> Option<String> {
    String::from_utf8(decompress_to_vec_zlib(bytes).ok()?).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_file_is_at_most_three_megabytes() {
        assert!(FILE.len() <= 3_000_000, "{} bytes", FILE.len());
    }
}
