//! A file that holds tables, opened into a text for each of them.

use super::LocatedError;
use super::encoding::{self, TextEncoding};

/// All that a person's file holds.
#[derive(Debug)]
pub struct Document {
    /// There is at least one.
    pub sheets: Vec<Sheet>,
    /// The name of the legacy encoding, if one had to be inferred.
    pub inferred_encoding: Option<&'static str>,
}

/// One sheet of a workbook, one table of a page, or the whole of a plain text.
#[derive(Debug)]
pub struct Sheet {
    /// What a person would call it. A plain text has no name.
    pub name: Option<String>,
    /// A plain text as it is, or else a line for each row, with tabs between the cells.
    pub text: String,
}

impl Document {
    /// Opens a file. Text is read in `encoding`, or else in the one that it seems to be in.
    pub fn open(bytes: Vec<u8>, encoding: Option<TextEncoding>) -> Result<Document, LocatedError> {
        let text = encoding::decode_as(bytes, encoding)?;
        Ok(Document {
            sheets: vec![Sheet {
                name: None,
                text: text.content,
            }],
            inferred_encoding: text.inferred,
        })
    }
}
