//! The versions of a team's file.

use crate::formats::json::FileFormat;

pub const FORMAT: FileFormat = FileFormat {
    latest_version: Version::Two as u64,
};

/// Which fields of a team have a meaning. In version 1 those of version 2 may hold anything, and
/// are kept like any others that are unknown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Version {
    One = 1,
    Two = 2,
}
