//! Rosters as tables: spreadsheets, exports of stats sites, and plain lines.
//!
//! A text becomes a roster in five stages, and [`RosterTable`] is the place to start reading:
//!
//! 1. `split` cuts the text into rows of cells.
//! 2. `shape` finds the separator and the columns, by the `headings` or, in `guess`, by the cells.
//! 3. `grouping_column` skips the rows of the teams and years that the [`Filter`] excludes.
//! 4. `player_row` reads each row that is left, and `player_list` gathers them.
//! 5. `select` chooses the nine batters.
//!
//! To read one more column, add its headings to `headings`, its place to `columns` and its value
//! to `player_row`.

mod cells;
mod columns;
mod export;
mod filter;
mod grouping_column;
mod guess;
mod headings;
mod innings;
mod keywords;
mod loose;
mod names;
mod numbers;
mod people;
mod player_list;
mod player_row;
mod positions;
mod reader;
mod sample;
mod select;
mod shape;
mod split;

pub use export::to_csv;
pub use filter::{Filter, Grouping};
pub use innings::{innings_text, outs};
pub use numbers::{average, count};
pub use people::PeopleTable;
pub use positions::position_or_scorers_number as position;
pub use reader::RosterTable;
