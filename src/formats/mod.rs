//! Bytes in, values out, and no disk: text encodings, JSON files and stat tables.

pub mod classic_record;
pub mod encoding;
pub mod import;
pub mod json;
pub mod table;
pub mod team_file;
