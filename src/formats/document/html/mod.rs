//! The tables of a web page, read tag by tag so that no tree of the page is kept.

mod page;
mod recognise;
mod table;
mod tokens;

pub use page::tables;
pub use recognise::{declared_encoding, has_line_that_opens_a_table, is_page};
