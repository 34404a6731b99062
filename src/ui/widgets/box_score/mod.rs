//! The box score of the real rules.
