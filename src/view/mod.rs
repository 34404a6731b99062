//! What the full screen and the line mode both show.

pub mod battle_playback;
pub mod commentary;
pub mod histogram;
pub mod playback;
