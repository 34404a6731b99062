//! Versioned JSON, read so that every error has a field and a line.

mod document;
mod object;
mod unknown_fields;

pub use document::{Document, FileFormat, open, to_text};
pub use object::{Node, Object};
pub use unknown_fields::UnknownFields;
