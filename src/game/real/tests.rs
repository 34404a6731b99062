//! The rules, on plays that are written out.
