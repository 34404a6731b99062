//! Recording a battle in lines, and what is printed of a script's own text.

mod files;
mod script_text;
#[cfg(unix)]
mod signals;
mod waiting_game;
