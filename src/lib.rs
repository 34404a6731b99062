//! dugout
pub mod game;
mod store;
#[cfg(test)]
mod testing;
