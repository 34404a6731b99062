//! Bytes to text, whichever way an editor or a spreadsheet saved them.

mod guess;
mod korean;
mod legacy;
#[cfg(test)]
mod tests;
mod text_encoding;

use std::string::FromUtf8Error;

use encoding_rs::{Encoding, UTF_8};

use self::text_encoding::BadLine;
pub use self::text_encoding::TextEncoding;
use crate::formats::{LocatedError, TextError};

/// A file's text, with every line end turned into `\n`.
#[derive(Debug)]
pub struct Text {
    pub content: String,
    /// The name of the legacy encoding, if one had to be inferred.
    pub inferred: Option<&'static str>,
}

/// Returns the text in `bytes`, read in `encoding` or else as [`decode`] reads it.
///
/// A byte order mark leaves no doubt, so it counts for more than `encoding`.
pub fn decode_as(bytes: Vec<u8>, encoding: Option<TextEncoding>) -> Result<Text, LocatedError> {
    let Some(encoding) = encoding else {
        return decode(bytes);
    };
    if Encoding::for_bom(&bytes).is_some() || guess::has_binary_signature(&bytes) {
        return decode(bytes);
    }
    let decoded = encoding.decode(&bytes);
    drop(bytes);
    let wrong_encoding = TextError::NotInEncoding(encoding.name());
    match decoded {
        Ok(content) if guess::looks_binary(content.as_bytes()) => Err(wrong_encoding.into()),
        Ok(content) => Ok(certain_text(with_unix_line_ends(content))),
        Err(BadLine(line)) => Err(wrong_encoding.on_line(line)),
    }
}

/// Returns the text of a page that says it is in the `declared` encoding.
///
/// A page keeps saying so after an editor has saved it in another. So it is believed only if the
/// bytes are not Unicode and do fit.
pub fn decode_declared(bytes: Vec<u8>, declared: TextEncoding) -> Result<Text, LocatedError> {
    if str::from_utf8(&bytes).is_err()
        && !declared.is_utf16()
        && let Ok(content) = declared.decode(&bytes)
    {
        return Ok(certain_text(with_unix_line_ends(content)));
    }
    decode(bytes)
}

/// Returns the text in `bytes`, which may be UTF-8, UTF-16 or in a legacy encoding.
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
    if !text.contains('\r') {
        return text;
    }
    // The bytes are changed where they lie, since a large file leaves no room for a copy.
    let mut bytes = text.into_bytes();
    let mut follows_return = false;
    bytes.retain_mut(|byte| {
        let is_second_of_pair = follows_return && *byte == b'\n';
        follows_return = *byte == b'\r';
        if follows_return {
            *byte = b'\n';
        }
        !is_second_of_pair
    });
    // Only ASCII was changed, so this cannot fail.
    String::from_utf8(bytes).unwrap_or_default()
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
            Ok(content) => Ok(certain_text(content)),
            Err(not_utf8) => Err(undecodable(&not_utf8)),
        };
    }

    if let Some(utf16) = guess::unmarked_utf16(&bytes) {
        return decode_utf16(utf16, &bytes);
    }
    match String::from_utf8(bytes) {
        Ok(content) => Ok(certain_text(content)),
        Err(not_utf8) => decode_legacy(&not_utf8),
    }
}

fn decode_utf16(utf16: &'static Encoding, bytes: &[u8]) -> Result<Text, LocatedError> {
    let content = TextEncoding(utf16)
        .decode(bytes)
        .or(Err(TextError::Binary))?;
    Ok(certain_text(content))
}

/// Returns the text in bytes that are not UTF-8, if they are in a legacy encoding.
fn decode_legacy(not_utf8: &FromUtf8Error) -> Result<Text, LocatedError> {
    let bytes = not_utf8.as_bytes();
    if guess::looks_binary(bytes) || guess::is_damaged_utf8(bytes) {
        return Err(undecodable(not_utf8));
    }
    let encoding = legacy::likeliest_encoding(bytes).ok_or_else(|| undecodable(not_utf8))?;
    match encoding.decode(bytes) {
        Ok(content) => Ok(Text {
            content,
            inferred: Some(encoding.name()),
        }),
        Err(BadLine(line)) => Err(TextError::UnknownEncoding.on_line(line)),
    }
}

/// Returns a text whose encoding was known, so that there is no guess to tell of.
fn certain_text(content: String) -> Text {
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
