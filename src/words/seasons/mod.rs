//! The sentences of series and seasons.

mod commands;
mod screens;
mod tables;
