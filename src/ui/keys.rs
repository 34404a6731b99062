//! Keys, and the bindings that drive dispatch, the footer and the help from one list.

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

    fn digit(digit: u8) -> Key {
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
        };
        formatter.write_str(name)
    }
}

/// One entry of the help: some keys, what each does, and a few words for all of them.
#[derive(Clone, Debug)]
pub struct Binding<A> {
    pub keys: Vec<(Key, A)>,
    pub caption: String,
    pub label: &'static str,
    /// For the help, where the label alone would be too terse.
    pub explanation: Option<&'static str>,
    pub in_footer: bool,
}

impl<A: Copy> Binding<A> {
    pub fn new(key: Key, action: A, label: &'static str) -> Self {
        Binding {
            keys: vec![(key, action)],
            caption: key.to_string(),
            label,
            explanation: None,
            in_footer: true,
        }
    }

    pub fn letter(letter: char, action: A, label: &'static str) -> Self {
        Binding::new(Key::Char(letter), action, label)
    }

    /// Two keys that are opposites, such as up and down.
    pub fn pair(first: (Key, A), second: (Key, A), label: &'static str) -> Self {
        let caption = match (first.0, second.0) {
            (Key::Up | Key::Left, _) => format!("{}{}", first.0, second.0),
            (Key::ShiftUp, _) => format!("{}{}", first.0, Key::Down),
            (one, other) => format!("{one}/{other}"),
        };
        Binding {
            keys: vec![first, second],
            caption,
            label,
            explanation: None,
            in_footer: true,
        }
    }

    pub fn digits(
        digits: std::ops::RangeInclusive<u8>,
        action: impl Fn(u8) -> A,
        label: &'static str,
    ) -> Self {
        let caption = format!("{}-{}", digits.start(), digits.end());
        Binding {
            keys: digits
                .map(|digit| (Key::digit(digit), action(digit)))
                .collect(),
            caption,
            label,
            explanation: None,
            in_footer: true,
        }
    }

    /// Another key that works without being advertised.
    pub fn or(mut self, key: Key, action: A) -> Self {
        self.keys.push((key, action));
        self
    }

    pub fn captioned(self, caption: impl Into<String>) -> Self {
        Binding {
            caption: caption.into(),
            ..self
        }
    }

    pub fn explained(self, explanation: &'static str) -> Self {
        Binding {
            explanation: Some(explanation),
            ..self
        }
    }

    pub fn help_only(self) -> Self {
        self.in_footer_if(false)
    }

    pub fn in_footer_if(self, in_footer: bool) -> Self {
        Binding { in_footer, ..self }
    }

    pub fn map<B>(self, change: impl Fn(A) -> B) -> Binding<B> {
        let keys = self
            .keys
            .into_iter()
            .map(|(key, action)| (key, change(action)))
            .collect();
        Binding {
            keys,
            caption: self.caption,
            label: self.label,
            explanation: self.explanation,
            in_footer: self.in_footer,
        }
    }
}

pub fn action_for<A: Copy>(bindings: &[Binding<A>], key: Key) -> Option<A> {
    bindings
        .iter()
        .flat_map(|binding| &binding.keys)
        .find(|(bound, _)| *bound == key)
        .map(|&(_, action)| action)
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
