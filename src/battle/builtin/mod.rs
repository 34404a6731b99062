//! The built-in opponents. They hear the calls that a script hears, and nothing more.

mod digits;
mod habits;
mod history;
mod level;
mod past_secrets;
mod relabelling;
mod role;
mod seating;
#[cfg(test)]
mod tests;
mod zone;

pub use level::Builtin;
