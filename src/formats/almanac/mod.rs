//! The almanac: every team of the American and National Leagues since 1901, built into the app.
//!
//! Nothing is unpacked until it is asked for. `assets/almanac/README.md` describes the data file.

mod batting_order;
mod cells;
mod club;
mod colours;
mod data_file;
mod entry;
mod famous;
mod index;
mod lookup;
mod nearest;
mod nicknames;
mod player_season;
mod query;
mod regulars;
mod retrosheet_codes;
mod roster;
mod seasons;
mod staff;
#[cfg(test)]
mod tests;

pub use entry::{Entry, Honour, MajorLeague};
pub use famous::famous_match_ups;
pub use index::teams;
pub use lookup::{Found, find, search};
pub use retrosheet_codes::{league_of, with_retrosheet_code};
pub use seasons::{named, season, with_its_code, years};

/// The credit that the data's licence asks for, as one line.
pub const NOTICE: &str = include_str!("../../../assets/almanac/NOTICE.txt").trim_ascii_end();
