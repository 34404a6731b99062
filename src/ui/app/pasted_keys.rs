//! Noticing a paste that the terminal did not mark as one.
//!
//! Such a paste arrives as many keys at once. So does quick typing over a slow connection, which
//! must still work, so only keys that spell a word count as text.

use crate::ui::keys::Key;

/// Returns whether `keys`, which arrived together, begin with a word and not with commands.
pub fn starts_with_text(keys: &[Key]) -> bool {
    let mut letters = Vec::new();
    for key in keys {
        match *key {
            Key::Char(letter) if letter.is_alphabetic() => letters.push(letter),
            _ => break,
        }
    }
    match letters[..] {
        [] | [_] => false,
        // Two letters may well be two commands, unless they look like a name such as Ed.
        [first, second] => is_capitalised(first, second) || !is_command_letter(first),
        // A key that is held down repeats one letter.
        [first, ..] => letters.iter().any(|&letter| letter != first),
    }
}

fn is_capitalised(first: char, second: char) -> bool {
    first.is_uppercase() && second.is_lowercase()
}

/// Returns whether one key of a Latin or Korean keyboard gives `letter`.
fn is_command_letter(letter: char) -> bool {
    matches!(Key::Char(letter).as_command(), Key::Char('a'..='z'))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_text(typed: &str) -> bool {
        starts_with_text(&typed.chars().map(Key::Char).collect::<Vec<_>>())
    }

    #[test]
    fn words_are_text() {
        for text in ["Addy", "eddie murray", "Ed .300", "한강 1", "DYLAN"] {
            assert!(is_text(text), "{text}");
        }
    }

    #[test]
    fn quick_or_held_keys_are_commands() {
        for keys in ["q", "bw", "q1", "r ", "aaaaaa", "   ", "3s", "ㅂㅂ"] {
            assert!(!is_text(keys), "{keys}");
        }
    }
}
