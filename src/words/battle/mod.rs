//! The code battles: setting one up, playing it, its results, and what went wrong with a script.

mod faults;
mod playing;
mod results;
mod rules;
mod scripts;
mod setup;
