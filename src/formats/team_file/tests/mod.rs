//! Reading, writing and editing a team's file.

mod editing;
mod helpers;
mod properties;
mod reading;
mod refusals;
