//! The keys that the app tells apart.

use std::fmt;
use std::time::Duration;

use crate::view::key_of;

/// This pause is too short for a person to notice, and longer than any within a paste or a held key.
pub const KEYBOARD_PAUSE: Duration = Duration::from_millis(60);

/// One press of a key, the same on every system.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// A key that types this character.
    Char(char),
    /// Ctrl and this letter, which is always in lower case.
    Ctrl(char),
    /// F1, F2 and so on.
    Function(u8),
    Enter,
    Tab,
    /// Shift-Tab.
    BackTab,
    Esc,
    Up,
    Down,
    Left,
    Right,
    /// ↑ with Shift or Ctrl.
    ShiftUp,
    /// ↓ with Shift or Ctrl.
    ShiftDown,
    Home,
    End,
    PageUp,
    PageDown,
    Backspace,
    Delete,
    /// Alt-b, which macOS sends for Option-←, or ← with Alt or Ctrl.
    WordLeft,
    /// Alt-f, which macOS sends for Option-→, or → with Alt or Ctrl.
    WordRight,
    /// Backspace with Alt or Ctrl.
    DeleteWordLeft,
    /// Alt-d, or Delete with Alt or Ctrl.
    DeleteWordRight,
}

impl Key {
    pub const SPACE: Key = Key::Char(' ');

    /// Returns the key that types `digit`, which must be from 0 to 9.
    pub fn digit(digit: u8) -> Key {
        Key::Char(char::from(b'0' + digit))
    }

    /// Returns what the key means outside a text field. There a letter stands for its place on the
    /// keyboard, so that commands work under Caps Lock and under the Korean layout.
    pub fn as_command(self) -> Key {
        match self {
            Key::Char(typed) => Key::Char(key_of(typed)),
            other => other,
        }
    }
}

/// Writes the name that the footer and the help give the key.
impl fmt::Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let name = match *self {
            Key::SPACE => "Space",
            Key::Char(character) => return write!(formatter, "{character}"),
            Key::Ctrl(letter) => return write!(formatter, "Ctrl-{}", letter.to_ascii_uppercase()),
            Key::Function(number) => return write!(formatter, "F{number}"),
            Key::Enter => "Enter",
            Key::Tab => "Tab",
            Key::BackTab => "Shift-Tab",
            Key::Esc => "Esc",
            Key::Up => "↑",
            Key::Down => "↓",
            Key::Left => "←",
            Key::Right => "→",
            Key::ShiftUp => "Shift-↑",
            Key::ShiftDown => "Shift-↓",
            Key::Home => "Home",
            Key::End => "End",
            Key::PageUp => "PgUp",
            Key::PageDown => "PgDn",
            Key::Backspace => "Backspace",
            Key::Delete => "Del",
            Key::WordLeft => "Alt-←",
            Key::WordRight => "Alt-→",
            Key::DeleteWordLeft => "Alt-Backspace",
            Key::DeleteWordRight => "Alt-Del",
        };
        formatter.write_str(name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_is_a_place_on_the_keyboard() {
        for typed in ['q', 'Q', 'ㅂ', 'ㅃ'] {
            assert_eq!(Key::Char(typed).as_command(), Key::Char('q'));
        }
        assert_eq!(Key::Char('ㅖ').as_command(), Key::Char('p'));
        assert_eq!(Key::Char('한').as_command(), Key::Char('한'));
    }
}
