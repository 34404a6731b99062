//! A test of the public API as released (commit a70fb24), which must compile for ever.
//!
//! It uses only the names and paths of that release, so it passes against the release too. A change
//! that breaks it breaks somebody's program: mend the change, never this test.

#![allow(clippy::unwrap_used, clippy::panic)]

mod conversions;
mod golden;
mod odds;
mod rules;
mod samples;
mod signatures;
mod traits;
mod types;
