//! Pieces that several screens draw. Each clips itself to its area, whatever the size.

pub mod box_score;
pub mod chances;
pub mod chrome;
pub mod diamond;
pub mod field_view;
pub mod focused_field;
mod frame;
pub mod lamps;
pub mod line_score;
pub mod lineup;
pub mod list;
pub mod log;
pub mod options;
pub mod picker;
pub mod pixels;
pub mod plate;
pub mod real_board;
pub mod roster_grid;
pub mod roster_sheet;
pub mod tables;
pub mod text_field;
