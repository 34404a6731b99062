//! Recognising CP949 by the shape of its words.
//!
//! chardetng is made for sentences. It takes a few Korean names, or names in Hanja, for Chinese or
//! Japanese. But a Korean word is all Hangul or all Hanja, and other text read as CP949 mixes them.

use std::ops::RangeInclusive;

/// The first bytes of the symbols, of the everyday syllables, and of the Hanja.
const SYMBOL_LEADS: RangeInclusive<u8> = 0xA1..=0xAC;
const HANGUL_LEADS: RangeInclusive<u8> = 0xB0..=0xC8;
const HANJA_LEADS: RangeInclusive<u8> = 0xCA..=0xFD;
/// The second bytes of all three.
const TRAILS: RangeInclusive<u8> = 0xA1..=0xFE;

/// A text needs this many Korean words for each odd one, which may hold a rare syllable.
const KOREAN_WORDS_PER_ODD_WORD: usize = 5;
/// Without any Hangul, fewer words than this may be Hanja by chance.
const LEAST_HANJA_WORDS: usize = 4;

/// What a word that is not all ASCII would be in CP949.
enum Word {
    Hangul,
    Hanja,
    Symbols,
    Odd,
}

/// Returns whether `bytes` make Korean words when they are read as CP949.
pub fn looks_korean(bytes: &[u8]) -> bool {
    let mut hangul_words = 0;
    let mut hanja_words = 0;
    let mut odd_words = 0;
    let is_gap = |byte: &u8| byte.is_ascii() && !byte.is_ascii_alphabetic();
    for word in bytes.split(is_gap).filter(|word| !word.is_ascii()) {
        match classify(word) {
            Word::Hangul => hangul_words += 1,
            Word::Hanja => hanja_words += 1,
            Word::Symbols => {}
            Word::Odd => odd_words += 1,
        }
    }
    let has_enough_words = hangul_words > 0 || hanja_words >= LEAST_HANJA_WORDS;
    has_enough_words && odd_words * KOREAN_WORDS_PER_ODD_WORD <= hangul_words + hanja_words
}

fn classify(word: &[u8]) -> Word {
    let mut has_hangul = false;
    let mut has_hanja = false;
    for run in word.split(u8::is_ascii) {
        for pair in run.chunks(2) {
            match pair {
                [_, trail] if !TRAILS.contains(trail) => return Word::Odd,
                [lead, _] if HANGUL_LEADS.contains(lead) => has_hangul = true,
                [lead, _] if HANJA_LEADS.contains(lead) => has_hanja = true,
                [lead, _] if SYMBOL_LEADS.contains(lead) => {}
                _ => return Word::Odd,
            }
        }
    }

    // The two accents of `Núñez` are a Hanja, and those of `CONCEIÇÃO` a syllable. A letter at one
    // end of a Korean word is usual, though, as in `A팀`.
    let has_letters = word.iter().any(u8::is_ascii);
    let is_within_letters =
        word.first().is_some_and(u8::is_ascii) && word.last().is_some_and(u8::is_ascii);
    match (has_hangul, has_hanja) {
        (true, false) if !is_within_letters => Word::Hangul,
        (false, true) if !has_letters => Word::Hanja,
        (false, false) => Word::Symbols,
        _ => Word::Odd,
    }
}
