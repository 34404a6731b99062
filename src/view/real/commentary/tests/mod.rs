//! The commentary is tested on written-out plays, on a written-out game, and on random games.

mod any_game;
mod log;
mod plays;
mod script;
