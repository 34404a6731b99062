//! The sheets of an Excel workbook.
//!
//! calamine reads both kinds. It keeps whatever a file tells it to, so each file is measured before
//! calamine sees it.

mod grid;
mod kind;
mod panics;
mod xls;
mod xls_records;
mod xls_strings;
mod xlsx;
mod xlsx_parts;

pub use kind::WorkbookKind;

/// calamine keeps this many bytes for a shared string, besides its text.
const SHARED_STRING_BYTES: usize = 56;
