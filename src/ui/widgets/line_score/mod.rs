//! The line score: runs by inning, and the totals.

mod draw;
mod grid;
#[cfg(test)]
mod tests;

pub use draw::LineScoreWidget;
pub use grid::LineScoreArea;
