//! The code battles: setting one up, playing it, its results, and what went wrong with a script.

mod playing;
mod results;
mod scripts;
mod setup;
