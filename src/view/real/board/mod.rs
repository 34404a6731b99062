//! The board at one step of a game.
