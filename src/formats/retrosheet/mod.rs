//! Retrosheet's event files, which hold real games play by play.
//!
//! Reading goes in stages. `lines` divides a file into games, `header` reads one game's teams and
//! terms, and `read` puts its plays through the rules. Each play has `pitches` and a `description`,
//! from which `moves` works out what every runner did. `write` and `write_play` go the other way.

mod advance;
mod description;
mod header;
mod lines;
mod moves;
mod pitches;
mod read;
mod samples;
mod spelling;
#[cfg(test)]
mod tests;
mod write;
mod write_play;

pub use lines::{GameText, check_game_count, games, is_event_file, text_despite_damage};
pub use read::read_game;
pub use samples::{NOTICE, SAMPLES};
pub use write::to_text;
