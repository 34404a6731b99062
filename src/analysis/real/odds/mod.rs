//! The exact chance of each result, from any pitch.
