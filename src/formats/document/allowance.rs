//! How much memory the opening of one file may take.

use crate::formats::{SizeLimit, TextError};

/// What even the smallest file may take.
const BASE_BYTES: usize = 16 * 1024 * 1024;
/// What each byte of a file adds to that.
const BYTES_PER_FILE_BYTE: usize = 3;

/// The bytes that a reader may still keep, besides the file and one copy of it.
///
/// A small file can ask for a great deal, such as one long text in a million cells. So each reader
/// counts what it keeps, and an import stays under five times its file's size plus 30 MB.
#[derive(Debug)]
pub struct Allowance {
    bytes_left: usize,
}

impl Allowance {
    /// Returns the allowance for a file of `length` bytes.
    pub fn for_file(length: usize) -> Allowance {
        let by_length = BASE_BYTES.saturating_add(length.saturating_mul(BYTES_PER_FILE_BYTE));
        Allowance {
            bytes_left: by_length.min(SizeLimit::LARGE.bytes() as usize),
        }
    }

    /// Returns how many bytes are left.
    pub fn bytes_left(&self) -> usize {
        self.bytes_left
    }

    /// Takes `bytes` from what is left, or refuses the file if there are not so many.
    pub fn take(&mut self, bytes: usize) -> Result<(), TextError> {
        let left = self.bytes_left.checked_sub(bytes);
        self.bytes_left = left.ok_or(TextError::TooMuchInside)?;
        Ok(())
    }
}
