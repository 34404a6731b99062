//! One battle, watched or played.
//!
//! `screen` holds the state and acts on keys, with `bindings`, `prompt` and `recording` to help it.
//! `draw` paints a view of the battle, through `zone` or `digits`, into the areas of `layout`.

mod bindings;
mod digits;
mod draw;
mod habits;
mod layout;
mod prompt;
mod recording;
mod screen;
mod source;
mod zone;

pub use screen::BattleBoard;
