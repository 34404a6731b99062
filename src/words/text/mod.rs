//! Text as a terminal shows it: measured in columns, and safe to print whoever wrote it.

mod columns;
mod safety;
mod spelling;

pub use columns::{cut, fit, right, table, tail, width, wrap};
pub use safety::{clean, is_unsafe, keep_on_one_line, one_line, path};
pub use spelling::{capitalised, shell_word};
