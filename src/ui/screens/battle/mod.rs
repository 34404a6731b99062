//! One battle, watched or played.
//!
//! The `screen` turns the keys of `bindings` into changes to a `session`, which follows the game.
//! `draw` paints a view of the battle, through `zone` or `digits`, into the areas of `layout`.

mod bindings;
mod catchers_view;
mod digits;
mod draw;
mod habits;
mod layout;
mod prompt;
mod recording;
mod rematch;
mod screen;
mod session;
mod source;
mod zone;
mod zone_grid;

pub use screen::BattleBoard;
