//! The name of a team or a player.

use std::fmt;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthStr;

/// One to 40 characters in NFC, with single spaces and no control characters: safe to print as it is.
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

    /// Tidies `text` and checks it.
    pub fn new(text: &str) -> Result<Name, NameError> {
        let visible = text.replace(['\u{200b}', '\u{feff}'], "");
        let tidy: String = visible
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ")
            .nfc()
            .collect();
        if tidy.chars().any(Name::forbids) {
            Err(NameError::Control)
        } else if tidy.trim().width() == 0 {
            Err(NameError::Empty)
        } else if tidy.chars().count() > Name::LIMIT {
            Err(NameError::TooLong)
        } else {
            Ok(Name(tidy))
        }
    }

    /// As much of any text as makes a name. For names that nobody can be asked to mend.
    pub(crate) fn salvaged(text: &str) -> Name {
        let safe = text.trim().nfc().map(|character| {
            if Name::forbids(character) {
                ' '
            } else {
                character
            }
        });
        Name::new(&safe.take(Name::LIMIT).collect::<String>()).unwrap_or_else(|_| Name("?".into()))
    }

    /// The text.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Returns a text that is equal for two names that look alike, whatever their letter case.
    pub(crate) fn key(&self) -> String {
        let visible = self.0.replace(Name::is_invisible, "");
        let words: Vec<&str> = visible.split_whitespace().collect();
        words.join(" ").nfc().collect::<String>().to_lowercase()
    }

    /// Returns whether `character` draws nothing. These are Unicode's default-ignorable code
    /// points. A name may hold them, because emoji and Persian need some, and stored names have them.
    pub(crate) fn is_invisible(character: char) -> bool {
        matches!(character,
            '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}'..='\u{1160}' | '\u{17b4}'..='\u{17b5}'
            | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}'
            | '\u{ffa0}' | '\u{fff0}'..='\u{fff8}' | '\u{1bca0}'..='\u{1bca3}'
            | '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}'
        )
    }

    pub(crate) fn has_hangul(&self) -> bool {
        self.0
            .contains(|character| ('가'..='힣').contains(&character))
    }

    /// Control characters, line separators, and the marks that reorder the text around them.
    pub(crate) fn forbids(character: char) -> bool {
        character.is_control()
            || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    }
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

    #[test]
    fn names_are_composed_and_tidied() {
        assert_eq!(
            Name::new(" \u{1112}\u{1161}\u{11ab}\u{a0} 강\u{200b} ")
                .unwrap()
                .as_str(),
            "한 강"
        );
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
}
