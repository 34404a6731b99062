//! Bytes to text, whichever way an editor or a spreadsheet saved them.

mod guess;

use std::string::FromUtf8Error;

use encoding_rs::{Encoding, UTF_8};

use crate::formats::{LocatedError, TextError};

/// A file's text, with every line end turned into `\n`.
#[derive(Debug)]
pub struct Text {
    pub content: String,
    /// The name of the legacy encoding, if one had to be inferred.
    pub inferred: Option<&'static str>,
}

/// An encoding that a person has named.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TextEncoding(&'static Encoding);

impl TextEncoding {
    /// Returns the encoding that goes by `name`, such as `shift_jis`.
    pub fn named(name: &str) -> Option<TextEncoding> {
        Encoding::for_label_no_replacement(name.as_bytes()).map(TextEncoding)
    }
}

/// Returns the text in `bytes`, read in `encoding` or else as [`decode`] reads it.
pub fn decode_as(bytes: Vec<u8>, encoding: Option<TextEncoding>) -> Result<Text, LocatedError> {
    let Some(TextEncoding(encoding)) = encoding else {
        return decode(bytes);
    };
    let content = decode_strictly(encoding, &bytes).ok_or(TextError::UnknownEncoding)?;
    Ok(unicode_text(with_unix_line_ends(content)))
}

/// Returns the text in `bytes`, which may be UTF-8, UTF-16, CP949 or Windows-1252.
pub fn decode(bytes: Vec<u8>) -> Result<Text, LocatedError> {
    if guess::has_binary_signature(&bytes) {
        return Err(TextError::Binary.into());
    }
    let mut text = decode_characters(bytes)?;
    if guess::looks_binary(text.content.as_bytes()) {
        return Err(TextError::Binary.into());
    }
    text.content = with_unix_line_ends(text.content);
    Ok(text)
}

/// Returns a text with each `\r\n` and each lone `\r` turned into `\n`.
pub fn with_unix_line_ends(text: String) -> String {
    if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text
    }
}

/// Decodes in the encoding that a byte order mark declares, or else in the likeliest one.
///
/// It owns the bytes so that a large file of UTF-8 becomes a string without being copied.
fn decode_characters(mut bytes: Vec<u8>) -> Result<Text, LocatedError> {
    if let Some((declared, mark_length)) = Encoding::for_bom(&bytes) {
        bytes.drain(..mark_length);
        if declared != UTF_8 {
            return decode_utf16(declared, &bytes);
        }
        return match String::from_utf8(bytes) {
            Ok(content) => Ok(unicode_text(content)),
            Err(not_utf8) => Err(undecodable(&not_utf8)),
        };
    }

    if let Some(utf16) = guess::unmarked_utf16(&bytes) {
        return decode_utf16(utf16, &bytes);
    }
    match String::from_utf8(bytes) {
        Ok(content) => Ok(unicode_text(content)),
        Err(not_utf8) => decode_legacy(not_utf8.as_bytes()).ok_or_else(|| undecodable(&not_utf8)),
    }
}

fn decode_utf16(utf16: &'static Encoding, bytes: &[u8]) -> Result<Text, LocatedError> {
    let content = decode_strictly(utf16, bytes).ok_or(TextError::Binary)?;
    Ok(unicode_text(content))
}

/// Returns the text in bytes that are not UTF-8, if they are in a legacy encoding.
fn decode_legacy(bytes: &[u8]) -> Option<Text> {
    if guess::looks_binary(bytes) {
        return None;
    }
    let legacy = guess::legacy_encoding(bytes)?;
    Some(Text {
        content: decode_strictly(legacy.encoding, bytes)?,
        inferred: Some(legacy.name),
    })
}

/// Returns the text in `bytes`, or `None` if any of them is invalid in `encoding`.
fn decode_strictly(encoding: &'static Encoding, bytes: &[u8]) -> Option<String> {
    let content = encoding.decode_without_bom_handling_and_without_replacement(bytes)?;
    Some(content.into_owned())
}

/// Returns a text that was in UTF-8 or UTF-16, so that there is no guess to tell of.
fn unicode_text(content: String) -> Text {
    Text {
        content,
        inferred: None,
    }
}

/// Returns the error for bytes that cannot be decoded. If they are text at all, it points to the
/// first line that is not UTF-8.
fn undecodable(not_utf8: &FromUtf8Error) -> LocatedError {
    let bytes = not_utf8.as_bytes();
    if guess::looks_binary(bytes) {
        return TextError::Binary.into();
    }
    let valid_start = &bytes[..not_utf8.utf8_error().valid_up_to()];
    let lines_above = valid_start.iter().filter(|&&byte| byte == b'\n').count();
    TextError::UnknownEncoding.on_line(lines_above + 1)
}

#[cfg(test)]
mod tests {
    use encoding_rs::{EUC_KR, WINDOWS_1252};

    use super::*;
    use crate::formats::ErrorKind;

    fn decoded(bytes: &[u8]) -> String {
        decode(bytes.to_vec()).unwrap().content
    }

    #[test]
    fn legacy_encodings_are_told_apart() {
        for text in [
            "Ángel,.300\n",
            "José Núñez,.300\n",
            "João Conceição,.300\nInés,.2\n",
        ] {
            let (bytes, _, _) = WINDOWS_1252.encode(text);
            assert_eq!(decoded(&bytes), text);
        }
        for text in ["강솔,.300\n", "이름,타율\n똠방각하,.300\n"] {
            let (bytes, _, _) = EUC_KR.encode(text);
            assert_eq!(decoded(&bytes), text);
        }
    }

    #[test]
    fn utf16_reads_with_and_without_a_mark() {
        for text in ["\u{feff}가을\t.300\r\n", "가을\t.300\r"] {
            for byte_order in [u16::to_le_bytes, u16::to_be_bytes] {
                let bytes: Vec<u8> = text.encode_utf16().flat_map(byte_order).collect();
                assert_eq!(decoded(&bytes), "가을\t.300\n");
            }
        }
    }

    #[test]
    fn one_bad_byte_does_not_garble_a_utf8_file() {
        let bytes = ["한바다,.295\n서마루".as_bytes(), b"\xff,.305"].concat();
        let error = decode(bytes).unwrap_err();
        assert_eq!(error.line, Some(2));
        assert!(matches!(
            error.kind,
            ErrorKind::Text(TextError::UnknownEncoding)
        ));
    }
}
