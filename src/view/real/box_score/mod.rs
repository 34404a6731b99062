//! The box score, as a newspaper prints it.
