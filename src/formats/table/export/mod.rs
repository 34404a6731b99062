//! A team as a CSV that Excel opens properly, and that imports back to the same team.
//!
//! A team of version 1 has five columns, which the ordinary importer reads. One of version 2 has
//! more, and a reader of its own, since nothing about such a file need be guessed.

mod layout;
mod read;
mod write;

pub use read::from_csv;
pub use write::{csv_of_cells, text_cell, to_csv};
