//! How a record and a scoresheet write the events of the real rules.

mod event;
mod spelling;

pub use event::{event_of, word_of};
pub use spelling::Spelled;
