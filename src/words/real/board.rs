//! The labels of the board.
