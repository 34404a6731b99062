//! A game's box score, or a league's table, as something to send to others.
//!
//! A [`Report`] says what it holds, and `html`, `markdown` and `text` each set that in one format.

mod html;
mod league;
mod markdown;
mod report;
#[cfg(test)]
mod tests;
mod text;

pub use html::{html_foot, html_head};
pub use league::LeagueSheet;
pub use report::Report;
