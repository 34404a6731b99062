//! Keeping other people's text from steering the terminal, or from passing for other text.

use std::path::Path;

use crate::game::Name;

/// What stands in for a character that must not be printed.
const REPLACEMENT: &str = "\u{fffd}";

/// The emoji that tag characters turn into the flag of a region, such as Wales.
const BLACK_FLAG: char = '\u{1f3f4}';

/// Returns whether `text` is only printable ASCII, in which each byte is safe and one column wide.
/// Most text on a frame is, so checking this first makes each frame quicker.
pub(super) fn is_plain_ascii(text: &str) -> bool {
    text.bytes().all(|byte| matches!(byte, b' '..=b'~'))
}

/// Returns `text` as it is safe to print. Line breaks stay.
///
/// A character that would steer the terminal is replaced, and one that could reorder or disguise
/// text unseen is dropped.
pub fn clean(text: &str) -> String {
    if is_plain_ascii(text) {
        return text.to_owned();
    }
    let mut cleaned = String::with_capacity(text.len());
    let mut is_in_flag = false;
    for character in text.chars() {
        is_in_flag = character == BLACK_FLAG || (is_in_flag && is_tag(character));
        if character == '\t' {
            cleaned.push(' ');
        } else if character == '\n' || is_in_flag || !is_unsafe(character) {
            cleaned.push(character);
        } else if Name::forbids(character) {
            cleaned.push_str(REPLACEMENT);
        }
    }
    cleaned
}

/// Returns `text` as it is safe to print within a line, with its line breaks replaced too.
pub fn one_line(text: &str) -> String {
    clean(text).replace('\n', REPLACEMENT)
}

/// Returns a path as it is safe to print within a line.
pub fn path(path: &Path) -> String {
    one_line(&path.display().to_string())
}

/// Returns `message` without the line breaks that it has only because it quotes `quoted`.
///
/// An argument may hold a line break, and what follows would pass for a line of ours.
pub fn keep_on_one_line(quoted: &str, message: &str) -> String {
    let mut message = message.to_owned();
    // A message may quote only the start, so each break is looked for with what leads up to it.
    for (index, _) in quoted.rmatch_indices('\n') {
        let after_break = index + 1;
        let next_length = quoted[after_break..]
            .chars()
            .next()
            .map_or(0, char::len_utf8);
        let start = &quoted[..after_break + next_length];
        message = message.replace(start, &start.replace('\n', REPLACEMENT));
    }
    message
}

/// Returns whether `character` could steer the terminal, or reorder or disguise text unseen.
pub fn is_unsafe(character: char) -> bool {
    Name::forbids(character) || (Name::is_invisible(character) && !shapes_letters(character))
}

/// Returns whether `character` only chooses how its neighbours are drawn, as emoji, Persian and
/// Mongolian need.
fn shapes_letters(character: char) -> bool {
    matches!(
        character,
        '\u{200c}' | '\u{200d}' // The zero-width non-joiner and joiner.
        | '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}' // Variation selectors.
        | '\u{180b}'..='\u{180f}' // Mongolian selectors and the vowel separator.
    )
}

fn is_tag(character: char) -> bool {
    matches!(character, '\u{e0020}'..='\u{e007f}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_steers_the_terminal_is_replaced() {
        for control in ['\x1b', '\r', '\x7f', '\u{9b}', '\u{2028}', '\u{202e}'] {
            assert_eq!(clean(&format!("a{control}b")), "a\u{fffd}b", "{control:?}");
        }
        assert_eq!(clean("a\tb\nc"), "a b\nc");
    }

    #[test]
    fn what_disguises_text_is_dropped() {
        for mark in "\u{200e}\u{200f}\u{61c}\u{2060}\u{200b}\u{feff}\u{3164}\u{e0041}".chars() {
            assert_eq!(clean(&format!("a{mark}b")), "ab", "{mark:?}");
        }
    }

    #[test]
    fn emoji_and_persian_stay_whole() {
        let baseball = "⚾\u{fe0f}";
        let farmer = "🧑\u{200d}🌾";
        let welsh_flag = "🏴\u{e0067}\u{e0062}\u{e0077}\u{e006c}\u{e0073}\u{e007f}";
        let persian = "\u{645}\u{6cc}\u{200c}\u{631}\u{648}\u{645}";
        for text in [baseball, farmer, welsh_flag, persian] {
            assert_eq!(clean(text), text);
        }
    }

    #[test]
    fn only_the_quoted_line_breaks_go() {
        let whole = keep_on_one_line("a\nb\nc", "no a\nb\nc here\nTry again");
        assert_eq!(whole, "no a\u{fffd}b\u{fffd}c here\nTry again");

        let cut_short = keep_on_one_line("a\nbcdef", "no a\nbc… here\nTry again");
        assert_eq!(cut_short, "no a\u{fffd}bc… here\nTry again");
    }
}
