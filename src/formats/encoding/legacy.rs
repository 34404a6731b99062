//! Guessing which encoding from before Unicode some bytes are in.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, EUC_KR, Encoding, GBK, SHIFT_JIS, WINDOWS_1252};

use super::korean;
use super::text_encoding::TextEncoding;

/// The encodings that rosters usually come in.
const USUAL: [&Encoding; 5] = [EUC_KR, SHIFT_JIS, BIG5, GBK, WINDOWS_1252];
/// Any other is believed only on the evidence of this many bytes that are not ASCII.
const LEAST_BYTES_FOR_UNUSUAL: usize = 40;
/// How much text is enough to judge by.
const SAMPLE_BYTES: usize = 64 * 1024;

/// Returns the likeliest encoding of bytes that are not UTF-8, if there is enough to tell by.
pub fn likeliest_encoding(bytes: &[u8]) -> Option<TextEncoding> {
    let sample = lines_beyond_ascii(bytes);
    if korean::looks_korean(&sample) {
        return Some(TextEncoding(EUC_KR));
    }

    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // The sample may stop within a character, so the detector is not told that it is the end.
    detector.feed(&sample, false);
    let guess = detector.guess(None, Utf8Detection::Deny);
    // From names alone, the detector cannot be relied on to tell Spanish from Polish.
    if guess.is_single_byte() && !has_word_of_accents(&sample) {
        return Some(TextEncoding(WINDOWS_1252));
    }
    let evidence = sample.iter().filter(|byte| !byte.is_ascii()).count();
    if USUAL.contains(&guess) || evidence >= LEAST_BYTES_FOR_UNUSUAL {
        return Some(TextEncoding(guess));
    }
    None
}

/// Returns the first lines that are not all ASCII. The others tell nothing, and may be many.
fn lines_beyond_ascii(bytes: &[u8]) -> Vec<u8> {
    let mut sample = Vec::new();
    for line in bytes.split_inclusive(|byte| b"\r\n".contains(byte)) {
        if sample.len() >= SAMPLE_BYTES {
            break;
        }
        if !line.is_ascii() {
            sample.extend(line.iter().take(SAMPLE_BYTES));
        }
    }
    sample
}

/// Returns whether more bytes in a row are beyond ASCII than in any Western name.
fn has_word_of_accents(bytes: &[u8]) -> bool {
    const MOST_ACCENTS_IN_A_ROW: usize = 3;
    bytes
        .split(u8::is_ascii)
        .any(|run| run.len() > MOST_ACCENTS_IN_A_ROW)
}
