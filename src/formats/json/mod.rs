//! Versioned JSON, read so that every error has a field and a line.

mod document;
mod object;
mod one_line;
mod unknown_fields;

pub use document::{Document, FileFormat, open, to_text, version_of};
pub use object::{Node, Object};
pub use one_line::OneLine;
pub use unknown_fields::UnknownFields;
