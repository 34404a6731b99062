//! Guessing what some bytes are, when nothing declares it.

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

/// How files of zip (.xlsx, .ods, .numbers), old Office, PDF and gzip begin.
const BINARY_SIGNATURES: [&[u8]; 4] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-", b"\x1f\x8b"];
/// The control characters that belong in text: tab, the line ends and escape.
const TEXT_CONTROLS: &[u8] = b"\t\n\r\x1b";
/// How much of a file's start is enough to recognise binary data or UTF-16.
const SAMPLE_BYTES: usize = 4096;

/// A file is binary if more than this share of its bytes are stray control characters.
const BINARY_CONTROL_SHARE: f64 = 1.0 / 20.0;
/// In UTF-16, more than this share of the bytes are zeros on one side of their pair.
const UTF16_ZERO_SHARE: f64 = 1.0 / 8.0;
/// In UTF-16, the zeros on the other side come to less than this share of those.
const UTF16_STRAY_ZERO_SHARE: f64 = 1.0 / 4.0;
/// A file is damaged UTF-8 if less than this share of its non-ASCII bytes are invalid in UTF-8.
const DAMAGED_UTF8_INVALID_SHARE: f64 = 1.0 / 5.0;

/// Returns whether the bytes begin as a workbook, a PDF or an archive does.
pub fn has_binary_signature(bytes: &[u8]) -> bool {
    BINARY_SIGNATURES
        .iter()
        .any(|signature| bytes.starts_with(signature))
}

/// Returns whether the bytes have a zero, or too many control characters to be text.
pub fn looks_binary(bytes: &[u8]) -> bool {
    let sample = sample(bytes);
    let is_stray_control = |byte: u8| byte < b' ' && !TEXT_CONTROLS.contains(&byte);
    let controls = sample.iter().filter(|&&byte| is_stray_control(byte));
    sample.contains(&0) || share(controls.count(), sample.len()) > BINARY_CONTROL_SHARE
}

/// Returns the kind of UTF-16 that bytes without a byte order mark seem to be in, if any.
///
/// In UTF-16 every ASCII character has a zero byte, always on the same side.
pub fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let sample = sample(bytes);
    let mut zeros_in_front = 0;
    let mut zeros_behind = 0;
    for pair in sample.chunks(2) {
        if pair.first() == Some(&0) {
            zeros_in_front += 1;
        }
        if pair.get(1) == Some(&0) {
            zeros_behind += 1;
        }
    }

    let zeros = usize::max(zeros_in_front, zeros_behind);
    let stray_zeros = usize::min(zeros_in_front, zeros_behind);
    let is_utf16 = share(zeros, sample.len()) > UTF16_ZERO_SHARE
        && share(stray_zeros, zeros) < UTF16_STRAY_ZERO_SHARE;
    if !is_utf16 {
        return None;
    }
    if zeros_behind > zeros_in_front {
        Some(UTF_16LE)
    } else {
        Some(UTF_16BE)
    }
}

/// Returns whether bytes that are not valid UTF-8 are that with a little damage. Any other encoding
/// would garble all the rest.
pub fn is_damaged_utf8(bytes: &[u8]) -> bool {
    let non_ascii = bytes.iter().filter(|byte| !byte.is_ascii()).count();
    let invalid: usize = bytes.utf8_chunks().map(|chunk| chunk.invalid().len()).sum();
    share(invalid, non_ascii) < DAMAGED_UTF8_INVALID_SHARE
}

/// Returns the start of a file.
fn sample(bytes: &[u8]) -> &[u8] {
    &bytes[..bytes.len().min(SAMPLE_BYTES)]
}

/// Returns `part` divided by `whole`, or zero if there is no whole.
fn share(part: usize, whole: usize) -> f64 {
    if whole == 0 {
        return 0.0;
    }
    part as f64 / whole as f64
}
