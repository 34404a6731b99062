//! A game's box score as something to send to others.
//!
//! A [`Report`] says what it holds, and each of the other files sets that in one format.

mod html;
mod markdown;
mod report;
#[cfg(test)]
mod tests;
mod text;

pub use html::{html_foot, html_head};
pub use report::Report;
