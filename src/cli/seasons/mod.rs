//! `series` and `season`.

mod commands;
mod documents;
mod forecast;
mod series;
mod setup;

pub use commands::run;
pub use series::series;
