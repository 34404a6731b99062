//! Bytes to text, whichever way an editor or a spreadsheet saved them.

use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::formats::{LocatedError, TextError};

/// A file's text, with every line end turned into `\n`.
#[derive(Debug)]
pub struct Text {
    pub content: String,
    /// The name of the legacy encoding, if one had to be inferred.
    pub inferred: Option<&'static str>,
}

/// Zip (.xlsx, .ods, .numbers), old Office, PDF and gzip.
const BINARY_SIGNATURES: [&[u8]; 4] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-", b"\x1f\x8b"];
const SNIFFED_BYTES: usize = 4096;

pub fn decode(mut bytes: Vec<u8>) -> Result<Text, LocatedError> {
    if BINARY_SIGNATURES
        .iter()
        .any(|signature| bytes.starts_with(signature))
    {
        return Err(TextError::Binary.into());
    }
    let declared = Encoding::for_bom(&bytes).map(|(encoding, mark)| {
        bytes.drain(..mark);
        encoding
    });
    let (content, inferred) = match declared
        .or_else(|| bare_utf16(&bytes))
        .filter(|&found| found != UTF_8)
    {
        Some(utf16) => (strictly(utf16, &bytes).ok_or(TextError::Binary)?, None),
        None => match String::from_utf8(bytes) {
            Ok(content) => (content, None),
            Err(error) => legacy(
                error.as_bytes(),
                error.utf8_error().valid_up_to(),
                declared.is_some(),
            )?,
        },
    };
    if looks_binary(content.as_bytes()) {
        return Err(TextError::Binary.into());
    }
    Ok(Text {
        content: with_unix_line_ends(content),
        inferred,
    })
}

pub fn with_unix_line_ends(text: String) -> String {
    if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text
    }
}

fn strictly(encoding: &'static Encoding, bytes: &[u8]) -> Option<String> {
    encoding
        .decode_without_bom_handling_and_without_replacement(bytes)
        .map(Into::into)
}

fn looks_binary(bytes: &[u8]) -> bool {
    let start = &bytes[..bytes.len().min(SNIFFED_BYTES)];
    let controls = start
        .iter()
        .filter(|&&byte| byte < 0x20 && !b"\t\n\r\x1b".contains(&byte))
        .count();
    start.contains(&0) || controls * 20 > start.len()
}

/// In UTF-16 every ASCII character has a zero byte, always on the same side.
fn bare_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = &bytes[..bytes.len().min(SNIFFED_BYTES)];
    let zeros = |offset| {
        start
            .iter()
            .skip(offset)
            .step_by(2)
            .filter(|&&byte| byte == 0)
            .count()
    };
    let (even, odd) = (zeros(0), zeros(1));
    (even.max(odd) * 8 > start.len() && even.min(odd) * 4 < even.max(odd))
        .then_some(if odd > even { UTF_16LE } else { UTF_16BE })
}

/// Tells CP949 from Windows-1252. Everyday Hangul is two high bytes in a row, while an accented letter
/// stands among ASCII ones. That both decode without error settles nothing: `Án` is valid CP949.
fn legacy(
    bytes: &[u8],
    first_bad: usize,
    declared_utf8: bool,
) -> Result<(String, Option<&'static str>), LocatedError> {
    if looks_binary(bytes) {
        return Err(TextError::Binary.into());
    }
    let high = bytes.iter().filter(|byte| !byte.is_ascii()).count();
    let paired: usize = bytes.split(u8::is_ascii).map(|run| run.len() / 2 * 2).sum();
    let broken: usize = bytes.utf8_chunks().map(|chunk| chunk.invalid().len()).sum();
    let damaged_utf8 = declared_utf8 || broken * 5 < high;
    let decoded = match damaged_utf8 {
        true => None,
        false if paired * 3 > high * 2 => strictly(EUC_KR, bytes).map(|text| (text, Some("CP949"))),
        false => strictly(WINDOWS_1252, bytes).map(|text| (text, Some("Windows-1252"))),
    };
    let line = 1 + bytes[..first_bad]
        .iter()
        .filter(|&&byte| byte == b'\n')
        .count();
    decoded.ok_or(TextError::UnknownEncoding.on_line(line))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(bytes: impl Into<Vec<u8>>) -> String {
        decode(bytes.into()).unwrap().content
    }

    #[test]
    fn legacy_encodings_are_told_apart() {
        for text in [
            "Ángel,.300\n",
            "José Núñez,.300\n",
            "João Conceição,.300\nInés,.2\n",
        ] {
            assert_eq!(read(WINDOWS_1252.encode(text).0), text);
        }
        for text in ["강솔,.300\n", "이름,타율\n똠방각하,.300\n"] {
            assert_eq!(read(EUC_KR.encode(text).0), text);
        }
    }

    #[test]
    fn utf16_reads_with_and_without_a_mark() {
        for text in ["\u{feff}가을\t.300\r\n", "가을\t.300\r"] {
            for order in [u16::to_le_bytes, u16::to_be_bytes] {
                assert_eq!(
                    read(text.encode_utf16().flat_map(order).collect::<Vec<_>>()),
                    "가을\t.300\n"
                );
            }
        }
    }

    #[test]
    fn one_bad_byte_does_not_garble_a_utf8_file() {
        let error_at =
            decode(["한바다,.295\n서마루".as_bytes(), b"\xff,.305"].concat()).unwrap_err();
        assert!(matches!(
            error_at,
            LocatedError {
                line: Some(2),
                kind: crate::formats::ErrorKind::Text(TextError::UnknownEncoding)
            }
        ));
    }
}
