//! Mathematics on the rules. Like them, it has no I/O, clock or wording.

pub(crate) mod equilibrium;
pub(crate) mod guessing;
pub(crate) mod interval;
mod matrix_game;
