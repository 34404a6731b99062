//! A file that holds tables, opened into a text for each of them.
//!
//! A file's kind is judged by what it holds and never by its name, since many an `.xls` is a web
//! page.

mod allowance;
mod html;
mod markdown;
mod open;
mod sheet;
#[cfg(test)]
mod tests;
mod workbook;

pub use open::Document;
