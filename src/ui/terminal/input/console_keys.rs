//! Making sense of the Windows console's key records. Nothing here needs Windows to be tested.

use terminput::{KeyCode, KeyEvent, KeyEventKind};

use super::key_event::key_of;
use crate::ui::keys::Key;
use crate::ui::terminal::events::Event;

/// The accents of dead keys. crossterm skips the press of such a key, but may report its release.
const DEAD_KEY_ACCENTS: &str = "´¨¸˛ˇ˘˙˚˝΄";

/// Follows presses and releases, because the console reports both.
#[derive(Default)]
pub struct Keyboard {
    /// The characters whose keys are down.
    held: Vec<char>,
}

impl Keyboard {
    /// Returns the key that `event` types, if any.
    ///
    /// A release types nothing, unless it is an Alt code such as Alt-0233 for é. That arrives as
    /// the release of a character that was never pressed.
    pub fn key_for(&mut self, event: KeyEvent) -> Option<Key> {
        if event.kind != KeyEventKind::Release {
            if let KeyCode::Char(character) = event.code {
                self.hold(character);
            }
            return key_of(event);
        }
        let KeyCode::Char(character) = event.code else {
            return None;
        };
        let was_held = self.release(character);
        if was_held || !may_be_alt_code(character) {
            return None;
        }
        Some(Key::Char(character))
    }

    fn hold(&mut self, character: char) {
        if !self.held.contains(&character) {
            self.held.push(character);
        }
    }

    /// Lets go of the key of `character`, and returns whether any key was down.
    fn release(&mut self, character: char) -> bool {
        if let Some(index) = self.held.iter().position(|&held| held == character) {
            self.held.remove(index);
            return true;
        }
        // If Shift is let go first, a key comes up as another character than it went down as.
        self.held.pop().is_some()
    }
}

/// Returns whether a release with no press can be trusted to be an Alt code.
///
/// ASCII cannot. Such releases also come from the Korean input method, which keeps the presses to
/// itself, and from a key that was down when the window got the focus.
fn may_be_alt_code(character: char) -> bool {
    !character.is_ascii() && !DEAD_KEY_ACCENTS.contains(character)
}

/// Returns the event for keys that arrived together.
///
/// The console sends every paste as keys (crossterm #737). Nobody types two rows of text in an
/// instant, so those are a paste. Anything less is left for the app to judge.
pub fn keys_or_paste(keys: Vec<Key>) -> Event {
    match text_of(&keys) {
        Some(text) if has_several_rows(&text) => Event::Paste(text),
        _ => Event::Keys(keys),
    }
}

/// Returns the text that `keys` type, or `None` if one of them is not text.
fn text_of(keys: &[Key]) -> Option<String> {
    let mut text = String::new();
    for key in keys {
        match *key {
            Key::Char(character) => text.push(character),
            Key::Tab => text.push('\t'),
            Key::Enter => text.push('\n'),
            _ => return None,
        }
    }
    Some(text)
}

fn has_several_rows(text: &str) -> bool {
    let rows = text.lines().filter(|row| !row.trim().is_empty());
    rows.count() > 1
}

#[cfg(test)]
mod tests {
    use super::*;

    fn down(character: char) -> KeyEvent {
        KeyEvent::new(KeyCode::Char(character))
    }

    fn up(character: char) -> KeyEvent {
        down(character).kind(KeyEventKind::Release)
    }

    fn typed_by(events: &[KeyEvent]) -> String {
        let mut keyboard = Keyboard::default();
        let mut keys = Vec::new();
        for &event in events {
            keys.extend(keyboard.key_for(event));
        }
        text_of(&keys).unwrap()
    }

    fn keys_of(text: &str) -> Vec<Key> {
        let key_for = |character| match character {
            '\t' => Key::Tab,
            '\n' => Key::Enter,
            '\x03' => Key::Ctrl('c'),
            _ => Key::Char(character),
        };
        text.chars().map(key_for).collect()
    }

    #[test]
    fn a_release_is_no_key() {
        assert_eq!(typed_by(&[down('h'), down('é'), up('h'), up('é')]), "hé");
        assert_eq!(typed_by(&[down('É'), up('é')]), "É");
        assert_eq!(typed_by(&[up('h'), up('´')]), "");
    }

    #[test]
    fn an_alt_code_types_its_character() {
        assert_eq!(typed_by(&[down('S'), down('S'), up('s'), up('é')]), "SSé");
    }

    #[test]
    fn rows_of_text_are_a_paste() {
        let rows = "Ada\t.300\n한강\t.250\n";
        assert_eq!(keys_or_paste(keys_of(rows)), Event::Paste(rows.to_owned()));
    }

    #[test]
    fn anything_else_stays_keys() {
        for text in ["q", "Addy", "Ada\t.300\n", "\n\n\n", "Ada\nBo\n\x03"] {
            assert_eq!(keys_or_paste(keys_of(text)), Event::Keys(keys_of(text)));
        }
    }
}
