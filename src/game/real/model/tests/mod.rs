//! The model against its stated figures.

mod cards;
mod league_figures;
mod lines;
mod orders;
mod tables;
