//! Telling a workbook by its first bytes, and choosing its reader.

use super::{panics, xls, xlsx};
use crate::formats::TextError;
use crate::formats::document::allowance::Allowance;
use crate::formats::document::sheet::Sheet;

const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";
const COMPOUND_FILE_SIGNATURE: &[u8] = b"\xd0\xcf\x11\xe0";

/// A kind of workbook.
#[derive(Clone, Copy)]
pub enum WorkbookKind {
    /// A zip archive of XML parts.
    Xlsx,
    /// A compound file of binary records, as Excel wrote until 2003.
    Xls,
}

impl WorkbookKind {
    /// Returns the kind of workbook that `bytes` begin as, if any.
    pub fn of(bytes: &[u8]) -> Option<WorkbookKind> {
        if bytes.starts_with(ZIP_SIGNATURE) {
            Some(WorkbookKind::Xlsx)
        } else if bytes.starts_with(COMPOUND_FILE_SIGNATURE) {
            Some(WorkbookKind::Xls)
        } else {
            None
        }
    }

    /// Returns the sheets that are neither hidden nor empty. There is at least one.
    pub fn read_sheets(
        self,
        bytes: Vec<u8>,
        mut allowance: Allowance,
    ) -> Result<Vec<Sheet>, TextError> {
        let result = panics::catch(move || match self {
            WorkbookKind::Xlsx => xlsx::sheets(&bytes, &mut allowance),
            WorkbookKind::Xls => xls::sheets(bytes, &mut allowance),
        });
        let sheets = result.unwrap_or(Err(TextError::DamagedWorkbook))?;
        if sheets.is_empty() {
            return Err(TextError::Empty);
        }
        Ok(sheets)
    }
}
