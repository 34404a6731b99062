//! The box score that a newspaper prints.
//!
//! It is made in two steps. `batting`, `pitching` and `notes` say what it holds, whatever the room.
//! Then `fit` and `page` set that in rows of some width, which both front ends show.

mod batting;
mod fit;
mod notes;
mod page;
mod pitching;
mod row;
mod table;
#[cfg(test)]
mod tests;

pub use page::BoxScoreView;
pub use row::{Role, Row};
pub use table::Table;
