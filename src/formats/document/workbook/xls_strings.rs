//! Measuring the strings that the cells of an .xls workbook share.

use super::SHARED_STRING_BYTES;
use crate::formats::TextError;
use crate::formats::document::allowance::Allowance;

/// The table starts with two counts, which are not needed.
const COUNTS_LENGTH: usize = 8;
/// The most that one UTF-16 unit takes in UTF-8.
const BYTES_PER_CHARACTER: usize = 3;

const HAS_WIDE_CHARACTERS: usize = 0x01;
const HAS_PHONETICS: usize = 0x04;
const HAS_FONTS: usize = 0x08;
const BYTES_PER_FONT: usize = 4;

/// Returns the most bytes that each string can take in memory, and takes them from `allowance`.
///
/// The table starts in the data of the `first` record, and goes on in that of its `continuations`.
pub fn lengths<'a>(
    first: &'a [u8],
    continuations: impl Iterator<Item = &'a [u8]>,
    allowance: &mut Allowance,
) -> Result<Vec<u32>, TextError> {
    let mut table = StringTable {
        data: first,
        continuations,
    };
    table
        .skip(COUNTS_LENGTH)
        .ok_or(TextError::DamagedWorkbook)?;

    let mut lengths = Vec::new();
    while !table.data.is_empty() || table.next_record().is_some() {
        let characters = table.skip_string().ok_or(TextError::DamagedWorkbook)?;
        let length = characters * BYTES_PER_CHARACTER;
        allowance.take(SHARED_STRING_BYTES + length)?;
        lengths.push(length as u32);
    }
    Ok(lengths)
}

/// What is left of the table. Each method returns `None` if the table ends too soon.
struct StringTable<'a, I> {
    /// What is left of the current record.
    data: &'a [u8],
    continuations: I,
}

impl<'a, I: Iterator<Item = &'a [u8]>> StringTable<'a, I> {
    /// Passes one string, and returns how many characters it has.
    fn skip_string(&mut self) -> Option<usize> {
        // calamine takes an empty record for an empty string.
        if self.data.is_empty() {
            return Some(0);
        }
        let characters = self.number(2)?;
        let flags = self.number(1)?;
        let mut fonts = 0;
        if flags & HAS_FONTS != 0 {
            fonts = self.number(2)?;
        }
        let mut phonetics_length = 0;
        if flags & HAS_PHONETICS != 0 {
            phonetics_length = self.number(4)?;
        }
        self.skip_characters(characters, flags)?;
        self.skip(fonts * BYTES_PER_FONT)?;
        self.skip(phonetics_length)?;
        Some(characters)
    }

    /// Where characters run on into another record, it says again how wide they are.
    fn skip_characters(&mut self, mut count: usize, mut flags: usize) -> Option<()> {
        loop {
            let width = if flags & HAS_WIDE_CHARACTERS != 0 {
                2
            } else {
                1
            };
            let in_this_record = count.min(self.data.len() / width);
            self.data = &self.data[in_this_record * width..];
            count -= in_this_record;
            if count == 0 {
                return Some(());
            }
            self.next_record()?;
            flags = self.number(1)?;
        }
    }

    fn skip(&mut self, mut length: usize) -> Option<()> {
        while length > self.data.len() {
            length -= self.data.len();
            self.next_record()?;
        }
        self.data = &self.data[length..];
        Some(())
    }

    /// Reads a number of `length` bytes, of which the lowest comes first.
    fn number(&mut self, length: usize) -> Option<usize> {
        let (bytes, rest) = self.data.split_at_checked(length)?;
        self.data = rest;
        let mut number = 0;
        for &byte in bytes.iter().rev() {
            number = number * 256 + usize::from(byte);
        }
        Some(number)
    }

    fn next_record(&mut self) -> Option<()> {
        self.data = self.continuations.next()?;
        Some(())
    }
}
