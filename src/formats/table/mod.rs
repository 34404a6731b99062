//! Rosters as tables: spreadsheets, exports of stats sites, and plain lines.
//!
//! A text becomes a roster in six stages, and [`RosterTable`] is the place to start reading:
//!
//! 1. `split` cuts the text into rows of cells. `spaces` first puts tabs into a table that has none.
//! 2. `shape` finds the separator and the columns, by the `header` or, in `guess`, by the cells. The
//!    top rows then lead to `corrections`, and show whether the header has a `fit`.
//! 3. `groups` skips the rows of the teams, years and leagues that the [`Filter`] excludes.
//! 4. `player_row` reads each row that is left, with its `batting_line` or its `pitching_line`.
//! 5. `player_list` gathers them, and `repeats` adds up the rows of one player.
//! 6. `team` puts the team together: `select` chooses the nine, and `staff` orders the pitchers.
//!
//! A new spelling of a heading needs only a word in one of the lists in `headings`.

mod batting_line;
mod cells;
mod column_kind;
mod columns;
mod corrections;
mod export;
mod figures;
mod filter;
mod fit;
mod game_columns;
mod grouping_column;
mod groups;
mod guess;
mod header;
mod header_labels;
mod headings;
mod hitters;
mod innings;
mod joined_cells;
mod keywords;
mod kind;
mod league_line;
mod loose;
mod names;
mod numbers;
mod people;
mod pitching_columns;
mod pitching_line;
mod player_list;
mod player_row;
mod positions;
mod reader;
mod repeats;
mod rows;
mod sample;
mod select;
mod shape;
mod spaces;
mod split;
mod staff;
mod team;

pub use cells::is_same_name;
pub use export::{csv_of_cells, from_csv, text_cell, to_csv};
pub use filter::{Filter, Grouping};
pub use innings::{innings_text, outs};
pub use kind::TableKind;
pub use names::{with_formula_guard, without_formula_guard};
pub use numbers::{average, count, korean_thousandths};
pub use people::PeopleTable;
pub use positions::position_or_scorers_number as position;
pub use reader::RosterTable;
pub use staff::Staff;
