//! What every JSON document on standard output shares.

use std::io::{self, Write};

use crate::game::Pair;
use crate::words::text;

/// What the two sides are called in JSON.
pub const SIDE_NAMES: Pair<&str> = Pair::new("away", "home");

/// A writer of JSON that is safe to show on a terminal, and that parses to the same value.
///
/// JSON itself escapes only the C0 controls. The other unsafe characters can stand only inside a
/// string, where a `\u` escape means the same, so they are escaped without any parsing.
pub struct EscapingWriter<W>(pub W);

impl<W: Write> Write for EscapingWriter<W> {
    /// Writes all of `bytes`, which must be whole characters, as serde_json's pieces are.
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let EscapingWriter(output) = self;
        let mut rest = str::from_utf8(bytes).map_err(io::Error::other)?;
        while let Some((index, character)) = rest.char_indices().find(|&(_, c)| needs_care(c)) {
            let (safe, from_character) = rest.split_at(index);
            output.write_all(safe.as_bytes())?;
            write_safely(output, character)?;
            rest = &from_character[character.len_utf8()..];
        }
        output.write_all(rest.as_bytes())?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

fn needs_care(character: char) -> bool {
    // A bare line feed or tab is the spacing between values.
    text::is_unsafe(character) && !matches!(character, '\n' | '\t')
}

fn write_safely(output: &mut impl Write, character: char) -> io::Result<()> {
    // A bare carriage return is spacing too, kept from a file in a field that we do not know. It
    // could overwrite its line, and cannot be escaped outside a string.
    if character == '\r' {
        return Ok(());
    }
    for unit in character.encode_utf16(&mut [0; 2]) {
        write!(output, "\\u{unit:04x}")?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn escaped(value: &str) -> String {
        let mut bytes = Vec::new();
        serde_json::to_writer(EscapingWriter(&mut bytes), value).unwrap();
        String::from_utf8(bytes).unwrap()
    }

    #[test]
    fn only_unsafe_characters_are_escaped() {
        assert_eq!(escaped("한\u{9b}\x7f\u{200f}"), r#""한\u009b\u007f\u200f""#);
        assert_eq!(escaped("\u{e0041}"), r#""\udb40\udc41""#);
        assert_eq!(escaped("⚾\u{fe0f}"), "\"⚾\u{fe0f}\"");
    }

    proptest! {
        #![proptest_config(crate::testing::seeded())]

        #[test]
        fn any_text_is_safe_and_parses_to_itself(characters: Vec<char>) {
            let value: String = characters.into_iter().collect();
            let json = escaped(&value);
            prop_assert!(!json.contains(text::is_unsafe));
            prop_assert_eq!(serde_json::from_str::<String>(&json).unwrap(), value);
        }
    }
}
