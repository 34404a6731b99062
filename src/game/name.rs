//! The name of a team or a player.

use std::fmt;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthStr;

const ZERO_WIDTH_SPACE: char = '\u{200b}';
const BYTE_ORDER_MARK: char = '\u{feff}';

/// The name of a team or a player, which is safe to print as it is.
///
/// It has 1 to 40 characters in Unicode's composed form (NFC), single spaces between its words, and
/// no control characters.
///
/// ```
/// use dugout::game::{Name, NameError};
///
/// assert_eq!(Name::new("  Harbor   Gulls ")?.as_str(), "Harbor Gulls");
/// assert_eq!(Name::new("   "), Err(NameError::Empty));
/// # Ok::<(), NameError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

/// Why a text is not a [`Name`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NameError {
    /// Nothing in it is visible.
    #[error("empty name")]
    Empty,
    /// It has more than [`Name::LIMIT`] characters.
    #[error("name over 40 characters")]
    TooLong,
    /// It holds a character that would steer the terminal.
    #[error("control character in a name")]
    Control,
}

impl Name {
    /// The most characters in a name.
    pub const LIMIT: usize = 40;

    /// Returns `text` as a name, composed and with its spacing tidied.
    ///
    /// # Errors
    ///
    /// A [`NameError`] if the tidied text has a control character, shows nothing, or is too long.
    pub fn new(text: &str) -> Result<Name, NameError> {
        let text = tidy(&text.replace([ZERO_WIDTH_SPACE, BYTE_ORDER_MARK], ""));
        if text.chars().any(Name::forbids) {
            return Err(NameError::Control);
        }
        if text.trim().width() == 0 {
            return Err(NameError::Empty);
        }
        if text.chars().count() > Name::LIMIT {
            return Err(NameError::TooLong);
        }
        Ok(Name(text))
    }

    /// Returns as much of `text` as makes a name, or `?` if none of it does.
    ///
    /// This is for names that nobody can be asked to mend.
    pub(crate) fn salvaged(text: &str) -> Name {
        let start: String = text.trim().nfc().take(Name::LIMIT).collect();
        let harmless = start.replace(Name::forbids, " ");
        Name::new(&harmless).unwrap_or_else(|_| Name("?".to_owned()))
    }

    /// Returns the name as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Returns a text that is equal for two names that differ only in letter case or in characters
    /// that draw nothing.
    pub(crate) fn key(&self) -> String {
        const BLANK_BRAILLE: char = '\u{2800}';
        let visible = self
            .0
            .replace(Name::is_invisible, "")
            .replace(BLANK_BRAILLE, " ");
        // Taking a character out can leave two spaces together, or a letter beside its accent.
        tidy(&visible).to_lowercase()
    }

    /// Returns whether `character` draws nothing, being one of Unicode's default-ignorable code
    /// points.
    ///
    /// A name may hold these, because emoji and Persian need some, and stored names have them.
    pub(crate) fn is_invisible(character: char) -> bool {
        matches!(
            character,
            '\u{ad}' // The soft hyphen.
            | '\u{34f}' // The combining grapheme joiner.
            | '\u{61c}' // The Arabic letter mark.
            | '\u{115f}'..='\u{1160}' | '\u{3164}' | '\u{ffa0}' // Hangul fillers.
            | '\u{17b4}'..='\u{17b5}' // Khmer's inherent vowels.
            | '\u{180b}'..='\u{180f}' // Mongolian selectors and the vowel separator.
            | '\u{200b}'..='\u{200f}' // The zero-width space, joiners and direction marks.
            | '\u{202a}'..='\u{202e}' // Direction embeddings and overrides.
            | '\u{2060}'..='\u{206f}' // The word joiner, invisible operators and isolates.
            | '\u{fe00}'..='\u{fe0f}' // Variation selectors.
            | '\u{feff}' // The byte order mark.
            | '\u{fff0}'..='\u{fff8}' // Reserved.
            | '\u{1bca0}'..='\u{1bca3}' // Shorthand format controls.
            | '\u{1d173}'..='\u{1d17a}' // Musical format controls.
            | '\u{e0000}'..='\u{e0fff}' // Tags, and more variation selectors.
        )
    }

    /// Returns whether the name has a Korean syllable in it.
    pub(crate) fn has_hangul(&self) -> bool {
        self.0.chars().any(|letter| matches!(letter, '가'..='힣'))
    }

    /// Returns whether `character` would steer the terminal, so that no name may hold it.
    pub(crate) fn forbids(character: char) -> bool {
        let breaks_the_line = matches!(character, '\u{2028}' | '\u{2029}');
        let reorders_text = matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        character.is_control() || breaks_the_line || reorders_text
    }
}

/// Returns `text` in its composed form, with one space between words and none at the ends.
fn tidy(text: &str) -> String {
    let words: Vec<&str> = text.split_whitespace().collect();
    let spaced = words.join(" ");
    // ASCII is composed already, and the almanac makes thousands of such names as it opens.
    if spaced.is_ascii() {
        return spaced;
    }
    spaced.nfc().collect()
}

impl TryFrom<String> for Name {
    type Error = NameError;

    fn try_from(text: String) -> Result<Name, NameError> {
        Name::new(&text)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(text: &str) -> String {
        Name::new(text).unwrap().key()
    }

    #[test]
    fn names_are_composed_and_tidied() {
        let name = Name::new(" \u{1112}\u{1161}\u{11ab}\u{a0} 강\u{200b} ").unwrap();
        assert_eq!(name.as_str(), "한 강");
    }

    #[test]
    fn a_blank_braille_cell_is_a_space_to_the_key() {
        assert_eq!(key("Night\u{2800}Owls\u{2800}"), key("Night Owls"));
    }

    #[test]
    fn the_limit_counts_characters_not_bytes() {
        assert!(Name::new(&"가".repeat(40)).is_ok());
        assert_eq!(Name::new(&"가".repeat(41)), Err(NameError::TooLong));
    }

    #[test]
    fn invisible_and_steering_names_are_refused() {
        assert_eq!(Name::new(" \u{200d}"), Err(NameError::Empty));
        assert_eq!(Name::new("a\x1b[2J"), Err(NameError::Control));
        assert_eq!(Name::new("a\u{202e}b"), Err(NameError::Control));
    }

    #[test]
    fn a_salvaged_name_keeps_what_it_can() {
        assert_eq!(Name::salvaged("a\x1bb").as_str(), "a b");
        assert_eq!(Name::salvaged(&"a".repeat(50)).as_str(), "a".repeat(40));
        assert_eq!(Name::salvaged("\x07").as_str(), "?");
    }

    #[test]
    fn an_invisible_character_stays_in_the_name_but_not_in_its_key() {
        for mark in ['\u{200f}', '\u{61c}', '\u{2060}', '\u{3164}'] {
            assert!(Name::is_invisible(mark), "{mark:?}");
            for text in [
                format!("Sea Gulls{mark}"),
                format!("Sea Gu{mark}lls"),
                format!("{mark} Sea {mark} Gulls"),
            ] {
                assert_eq!(Name::new(&text).unwrap().as_str(), text);
                assert_eq!(key(&text), "sea gulls", "{text:?}");
            }
        }
    }

    #[test]
    fn a_key_composes_what_an_invisible_character_kept_apart() {
        assert_eq!(key("Cafe\u{2060}\u{301}"), key("CAFÉ"));
    }

    #[test]
    fn names_that_look_different_have_different_keys() {
        for character in ['a', ' ', '-', '가', '\u{301}', '⚾'] {
            assert!(!Name::is_invisible(character), "{character:?}");
        }
        assert_ne!(key("Sea Gulls"), key("SeaGulls"));
        assert_ne!(key("Cafe"), key("Café"));
    }
}
