//! The line score: runs by inning, and the totals.

mod draw;
mod grid;

pub use draw::LineScoreWidget;
pub use grid::LineScoreArea;
