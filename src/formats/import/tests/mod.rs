//! Tests of the whole importer, from a file's bytes to a team.

mod helpers;
mod league_tables;
mod properties;
mod refusals;
mod variations;
