//! The keys that work on every screen.

use crate::ui::binding::Binding;
use crate::ui::keys::Key;
use crate::ui::screen::Mode;
use crate::words::Words;

pub const QUIT: Key = Key::Ctrl('c');

#[derive(Clone, Copy)]
pub enum CommonAction {
    Help,
    Back,
    Quit,
}

/// Returns the common keys for a screen in `mode`. A screen's own bindings stand over them.
pub fn bindings(mode: Mode, back_label: &'static str, words: Words) -> Vec<Binding<CommonAction>> {
    use CommonAction::{Back, Help, Quit};

    let mut bindings = match mode {
        Mode::Typing | Mode::TypingPopup => vec![
            Binding::new(Key::Function(1), Help, words.key_help()),
            Binding::new(Key::Esc, Back, back_label),
        ],
        Mode::Popup | Mode::Question => {
            vec![Binding::new(Key::Esc, Back, back_label).or(Key::Char('q'), Back)]
        }
        Mode::Commands | Mode::QuickCommands => vec![
            // With 0 for the help, digits, arrows and Enter reach every command without a letter.
            Binding::letter('?', Help, words.key_help())
                .or(Key::Function(1), Help)
                .or(Key::Char('0'), Help),
            Binding::letter('q', Back, back_label).or(Key::Esc, Back),
        ],
    };
    bindings.push(Binding::new(QUIT, Quit, words.key_quit()).help_only());
    bindings
}
