//! Tests of the whole importer, from a file's bytes to a team.

mod counts;
mod helpers;
mod league_tables;
mod pitchers;
mod properties;
mod refusals;
mod repeats;
mod sheets;
mod variations;
