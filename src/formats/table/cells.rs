//! Cleaning the text of a cell, whatever the cell holds.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

/// The apostrophe that tells a spreadsheet to take the rest of a cell as plain text.
pub const TEXT_GUARD: char = '\'';

/// Returns a cell without the spaces and the double quotes around it.
///
/// The CSV reader leaves a cell's quotes in place when a space comes before them.
pub fn unquoted(cell: &str) -> &str {
    let text = cell.trim();
    if let Some(after_quote) = text.strip_prefix('"')
        && let Some(inside) = after_quote.strip_suffix('"')
    {
        return inside.trim();
    }
    text
}

/// Returns a number without the quotes and apostrophes that keep a spreadsheet from changing it.
///
/// Full-width digits and signs, which Korean and Japanese keyboards can type, become plain ones.
pub fn bare_number(cell: &str) -> Cow<'_, str> {
    let text = unquoted(cell).trim_start_matches(TEXT_GUARD);
    if !text.contains(|character| ('０'..='９').contains(&character)) {
        return Cow::Borrowed(text);
    }
    Cow::Owned(text.chars().map(half_width).collect())
}

/// Returns the ASCII character for a full-width one. Normalising would also take `⅓` apart.
fn half_width(character: char) -> char {
    const DISTANCE: u32 = '！' as u32 - '!' as u32;
    match character {
        '！'..='～' => char::from_u32(u32::from(character) - DISTANCE).unwrap_or(character),
        '\u{3000}' => ' ',
        _ => character,
    }
}

/// Returns a cell in the form in which words are compared: in lower case, composed, and without
/// spaces or punctuation.
pub fn folded(cell: &str) -> String {
    // These signs tell one statistic from another, as in `AVG+`, `H%` and `H/9`.
    const KEPT_SIGNS: &str = "+%/";
    cell.nfkc()
        .filter(|&character| character.is_alphanumeric() || KEPT_SIGNS.contains(character))
        .flat_map(char::to_lowercase)
        .collect()
}

/// Returns a name in the form in which teams are compared: folded, and without accents.
pub fn key(name: &str) -> String {
    // The marks of other scripts make other letters, so only those of the Latin alphabet go.
    let is_accent = |character: &char| ('\u{300}'..='\u{36f}').contains(character);
    let plain: String = name
        .nfkd()
        .filter(|character| !is_accent(character))
        .collect();
    folded(&plain)
}

/// Returns whether two names differ at most in case, accents, spaces and punctuation.
pub fn is_same_name(one: &str, other: &str) -> bool {
    key(one) == key(other)
}

/// Returns the start of a cell. It is too long for a name, if the whole cell was.
pub fn start_of(cell: &str) -> &str {
    // A name's 40 characters may each be written as three that are not yet composed.
    const MOST_CHARACTERS: usize = 200;
    if cell.len() <= MOST_CHARACTERS {
        return cell;
    }
    match cell.char_indices().nth(MOST_CHARACTERS) {
        Some((end, _)) => &cell[..end],
        None => cell,
    }
}

/// Returns as much of a cell as is worth keeping in memory.
pub fn kept(cell: &str) -> String {
    start_of(cell).to_owned()
}

/// Returns whether a cell is part of a line that is drawn across a table.
pub fn is_rule(cell: &str) -> bool {
    cell.len() >= 3 && cell.chars().all(|character| "-=_:+ ─".contains(character))
}

/// Returns whether a cell holds letters and no digit.
pub fn is_word(cell: &str) -> bool {
    has_letter(cell) && !cell.contains(char::is_numeric)
}

/// Returns whether a cell holds nothing but spaces.
pub fn is_blank(cell: &str) -> bool {
    cell.trim().is_empty()
}

/// Returns whether a cell holds a letter of any script.
pub fn has_letter(cell: &str) -> bool {
    cell.contains(char::is_alphabetic)
}

/// Returns whether the last character of a text is one of 0 to 9.
pub fn ends_with_digit(text: &str) -> bool {
    text.ends_with(|last: char| last.is_ascii_digit())
}

/// Returns whether a character is a Korean syllable.
pub fn is_hangul(character: char) -> bool {
    ('가'..='힣').contains(&character)
}
