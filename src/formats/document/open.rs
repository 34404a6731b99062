//! Choosing the reader for a file.

use super::allowance::Allowance;
use super::sheet::Sheet;
use super::workbook::WorkbookKind;
use super::{html, markdown};
use crate::formats::encoding::{self, TextEncoding};
use crate::formats::{LocatedError, TextError};

/// All that a person's file holds.
#[derive(Debug)]
pub struct Document {
    /// There is at least one.
    pub sheets: Vec<Sheet>,
    /// The name of the legacy encoding, if one had to be inferred.
    pub inferred_encoding: Option<&'static str>,
}

impl Document {
    /// Opens a file. Text is read in `encoding`, or else in the one that it seems to be in. A
    /// workbook knows its own.
    pub fn open(bytes: Vec<u8>, encoding: Option<TextEncoding>) -> Result<Document, LocatedError> {
        let allowance = Allowance::for_file(bytes.len());
        if let Some(kind) = WorkbookKind::of(&bytes) {
            return Ok(Document {
                sheets: kind.read_sheets(bytes, allowance)?,
                inferred_encoding: None,
            });
        }

        let text = match (encoding, html::declared_encoding(&bytes)) {
            (None, Some(declared)) => encoding::decode_declared(bytes, declared)?,
            _ => encoding::decode_as(bytes, encoding)?,
        };
        Ok(Document {
            sheets: sheets_of_text(text.content, allowance)?,
            inferred_encoding: text.inferred,
        })
    }

    /// Opens a text that was pasted.
    pub fn from_text(text: &str) -> Result<Document, LocatedError> {
        let allowance = Allowance::for_file(text.len());
        let text = text.strip_prefix('\u{feff}').unwrap_or(text);
        let text = encoding::with_unix_line_ends(text.to_owned());
        Ok(Document {
            sheets: sheets_of_text(text, allowance)?,
            inferred_encoding: None,
        })
    }
}

/// Returns the tables of a page, or else the whole text as one sheet.
fn sheets_of_text(text: String, mut allowance: Allowance) -> Result<Vec<Sheet>, TextError> {
    // A Markdown page may hold tables of both kinds.
    let mut sheets = markdown::tables(&text, &mut allowance)?;
    let is_page = html::is_page(&text);
    if is_page || html::has_line_that_opens_a_table(&text) {
        sheets.extend(html::tables(&text, &mut allowance)?);
    }

    if !sheets.is_empty() {
        return Ok(sheets);
    }
    if is_page {
        return Err(TextError::WebPage);
    }
    Ok(vec![Sheet { name: None, text }])
}
