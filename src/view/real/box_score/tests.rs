//! Tests of what a box score holds.
