//! The bytes that a terminal sends for special keys.

pub const ENTER: &str = "\r";
pub const DOWN: &str = "\x1b[B";
pub const END: &str = "\x1b[F";
pub const ESC: &str = "\x1b";
pub const F4: &str = "\x1bOS";
pub const F5: &str = "\x1b[15~";
pub const ALT_D: &str = "\x1bd";
pub const CTRL_C: &str = "\x03";
pub const CTRL_D: &str = "\x04";
pub const CTRL_H: &str = "\x08";
pub const CTRL_L: &str = "\x0c";
pub const CTRL_R: &str = "\x12";
pub const CTRL_X: &str = "\x18";
pub const CTRL_Y: &str = "\x19";
pub const CTRL_Z: &str = "\x1a";
pub const PASTE_START: &str = "\x1b[200~";

/// Returns `text` between the marks that a terminal puts round a paste.
pub fn pasted(text: &str) -> String {
    format!("{PASTE_START}{text}\x1b[201~")
}
