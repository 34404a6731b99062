//! The headings and notes of the box score.
