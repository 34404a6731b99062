//! The keys that the app tells apart.

use std::fmt;

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Function(u8),
    Enter,
    Tab,
    BackTab,
    Esc,
    Up,
    Down,
    Left,
    Right,
    ShiftUp,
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

    /// The keys that a terminal's event stands for.
    pub fn from_event(event: KeyEvent) -> Vec<Key> {
        // Windows reports the release of each key as well.
        if event.kind == KeyEventKind::Release {
            return Vec::new();
        }
        let modified = !event.modifiers.is_empty();
        let key = match event.code {
            // AltGr arrives as Ctrl and Alt together, and only types.
            KeyCode::Char(letter)
                if event.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL =>
            {
                match letter {
                    'h' => Key::Backspace,
                    'j' | 'm' => Key::Enter,
                    _ => Key::Ctrl(letter),
                }
            }
            // Esc and the next key, sent together, read as Alt and that key.
            KeyCode::Char(letter) if event.modifiers - KeyModifiers::SHIFT == KeyModifiers::ALT => {
                return vec![Key::Esc, Key::Char(letter)];
            }
            KeyCode::Char(letter) => Key::Char(letter),
            KeyCode::F(number) => Key::Function(number),
            KeyCode::Enter => Key::Enter,
            KeyCode::Tab => Key::Tab,
            KeyCode::BackTab => Key::BackTab,
            KeyCode::Esc => Key::Esc,
            KeyCode::Up if modified => Key::ShiftUp,
            KeyCode::Down if modified => Key::ShiftDown,
            KeyCode::Up => Key::Up,
            KeyCode::Down => Key::Down,
            KeyCode::Left => Key::Left,
            KeyCode::Right => Key::Right,
            KeyCode::Home => Key::Home,
            KeyCode::End => Key::End,
            KeyCode::PageUp => Key::PageUp,
            KeyCode::PageDown => Key::PageDown,
            KeyCode::Backspace => Key::Backspace,
            KeyCode::Delete => Key::Delete,
            _ => return Vec::new(),
        };
        vec![key]
    }

    /// Outside a text field a key means its place on the keyboard, under Caps Lock or the Korean layout.
    pub fn as_command(self) -> Key {
        const JAMO: &str = "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡㅃㅉㄸㄲㅆㅒㅖ";
        const LATIN: &str = "qwertyuiopasdfghjklzxcvbnmqwertop";
        let Key::Char(typed) = self else { return self };
        let latin = JAMO
            .chars()
            .zip(LATIN.chars())
            .find(|&(jamo, _)| jamo == typed);
        Key::Char(latin.map_or(typed.to_ascii_lowercase(), |(_, latin)| latin))
    }

    pub fn digit(digit: u8) -> Key {
        Key::Char(char::from(b'0' + digit))
    }
}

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
    fn a_release_is_no_key_and_ctrl_h_is_backspace() {
        let event = |modifiers, kind| {
            Key::from_event(KeyEvent::new_with_kind(KeyCode::Char('h'), modifiers, kind))
        };
        assert_eq!(event(KeyModifiers::NONE, KeyEventKind::Release), []);
        assert_eq!(
            event(KeyModifiers::CONTROL, KeyEventKind::Press),
            [Key::Backspace]
        );
    }
}
