//! The built-in opponents. They hear the calls that a script hears, and nothing more.

mod boss;
mod digits;
mod habits;
mod history;
mod level;
mod mixing;
mod past_secrets;
mod relabelling;
mod role;
mod seating;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod zone;

pub use level::{Builtin, Level};
