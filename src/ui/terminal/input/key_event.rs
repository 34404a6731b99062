//! Deciding which of the app's keys a key and its modifiers stand for.

use terminput::{KeyCode, KeyEvent, KeyModifiers};

use crate::ui::keys::Key;

/// The modifiers that count as Alt. Terminals differ in which they report for Option and Command.
const ALT_OR_SIMILAR: KeyModifiers = KeyModifiers::ALT
    .union(KeyModifiers::META)
    .union(KeyModifiers::SUPER)
    .union(KeyModifiers::HYPER);

/// Returns the key that `event` stands for, or `None` if the app has no use for it.
pub fn key_of(event: KeyEvent) -> Option<Key> {
    let has_alt = event.modifiers.intersects(ALT_OR_SIMILAR);
    let has_ctrl = event.modifiers.contains(KeyModifiers::CTRL);
    let has_shift = event.modifiers.contains(KeyModifiers::SHIFT);
    if has_alt && has_ctrl {
        with_ctrl_and_alt(event.code)
    } else if has_alt {
        with_alt(event.code)
    } else if has_ctrl {
        with_ctrl(event.code)
    } else if has_shift {
        with_shift(event.code)
    } else {
        unmodified(event.code)
    }
}

fn with_ctrl_and_alt(code: KeyCode) -> Option<Key> {
    match code {
        // This is Alt-Backspace, on a terminal whose Backspace sends Ctrl-H.
        KeyCode::Char('h') => Some(Key::DeleteWordLeft),
        // AltGr gives characters that have no key of their own, so these are true shortcuts.
        KeyCode::Char('a'..='z' | 'A'..='Z' | '0'..='9' | ' ') => None,
        // Windows reports AltGr as Ctrl and Alt together.
        KeyCode::Char(character) => Some(Key::Char(character)),
        _ => with_alt(code),
    }
}

/// Alt only ever edits by word. Anything else is dropped, so that it cannot run as a command.
fn with_alt(code: KeyCode) -> Option<Key> {
    match unmodified(code)?.as_command() {
        Key::Left | Key::Char('b') => Some(Key::WordLeft),
        Key::Right | Key::Char('f') => Some(Key::WordRight),
        Key::Backspace => Some(Key::DeleteWordLeft),
        Key::Delete | Key::Char('d') => Some(Key::DeleteWordRight),
        _ => None,
    }
}

fn with_ctrl(code: KeyCode) -> Option<Key> {
    match code {
        // Windows reports a capital under Caps Lock, and a terminal may report a Korean letter.
        KeyCode::Char(letter) => match Key::Char(letter).as_command() {
            Key::Char(letter) => Some(ctrl_letter(letter)),
            _ => None,
        },
        KeyCode::Left => Some(Key::WordLeft),
        KeyCode::Right => Some(Key::WordRight),
        KeyCode::Backspace => Some(Key::DeleteWordLeft),
        KeyCode::Delete => Some(Key::DeleteWordRight),
        KeyCode::Up => Some(Key::ShiftUp),
        KeyCode::Down => Some(Key::ShiftDown),
        _ => unmodified(code),
    }
}

/// Some terminals send Ctrl-H for Backspace, and Ctrl-J and Ctrl-M are the two ends of a line.
fn ctrl_letter(letter: char) -> Key {
    match letter {
        'h' => Key::Backspace,
        'j' | 'm' => Key::Enter,
        _ => Key::Ctrl(letter),
    }
}

fn with_shift(code: KeyCode) -> Option<Key> {
    match code {
        KeyCode::Tab => Some(Key::BackTab),
        KeyCode::Up => Some(Key::ShiftUp),
        KeyCode::Down => Some(Key::ShiftDown),
        _ => unmodified(code),
    }
}

fn unmodified(code: KeyCode) -> Option<Key> {
    let key = match code {
        KeyCode::Char(character) => Key::Char(character),
        KeyCode::F(number) => Key::Function(number),
        KeyCode::Enter => Key::Enter,
        KeyCode::Tab => Key::Tab,
        KeyCode::Esc => Key::Esc,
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
        _ => return None,
    };
    Some(key)
}

#[cfg(test)]
mod tests {
    use super::*;

    const ALT: KeyModifiers = KeyModifiers::ALT;
    const CTRL: KeyModifiers = KeyModifiers::CTRL;

    fn press(modifiers: KeyModifiers, code: KeyCode) -> Option<Key> {
        key_of(KeyEvent::new(code).modifiers(modifiers))
    }

    #[test]
    fn ctrl_h_is_backspace() {
        assert_eq!(press(CTRL, KeyCode::Char('h')), Some(Key::Backspace));
    }

    #[test]
    fn ctrl_keys_work_under_caps_lock() {
        assert_eq!(press(CTRL, KeyCode::Char('C')), Some(Key::Ctrl('c')));
        assert_eq!(press(CTRL, KeyCode::Char('ㄱ')), Some(Key::Ctrl('r')));
    }

    #[test]
    fn alt_and_ctrl_edit_by_word() {
        for (code, key) in [
            (KeyCode::Left, Key::WordLeft),
            (KeyCode::Right, Key::WordRight),
            (KeyCode::Backspace, Key::DeleteWordLeft),
            (KeyCode::Delete, Key::DeleteWordRight),
        ] {
            assert_eq!(press(ALT, code), Some(key));
            assert_eq!(press(CTRL, code), Some(key));
        }
        assert_eq!(press(ALT, KeyCode::Char('b')), Some(Key::WordLeft));
        assert_eq!(press(ALT, KeyCode::Char('f')), Some(Key::WordRight));
        assert_eq!(press(ALT, KeyCode::Char('d')), Some(Key::DeleteWordRight));
    }

    #[test]
    fn any_other_key_with_alt_is_dropped() {
        for code in [
            KeyCode::Char('y'),
            KeyCode::Char('1'),
            KeyCode::Char(' '),
            KeyCode::Enter,
            KeyCode::Esc,
            KeyCode::Tab,
            KeyCode::Up,
            KeyCode::End,
            KeyCode::F(1),
        ] {
            for modifiers in [ALT, ALT | CTRL, ALT | KeyModifiers::SHIFT] {
                assert_eq!(press(modifiers, code), None, "{modifiers:?} {code:?}");
            }
        }
    }

    #[test]
    fn alt_gr_types() {
        for character in ['@', '\\', '€', 'ł'] {
            let key = press(CTRL | ALT, KeyCode::Char(character));
            assert_eq!(key, Some(Key::Char(character)));
        }
    }
}
