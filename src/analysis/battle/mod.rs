//! The mathematics of the code battles: how to play them well, and how to rate their players.

pub mod equilibrium;
pub mod guessing;
mod matrix_game;
pub mod race;
pub mod ratings;
pub mod round_equilibrium;
pub mod sequential;
