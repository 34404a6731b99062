//! Cleaning the text of a cell, whatever the cell holds.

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
pub fn bare_number(cell: &str) -> &str {
    unquoted(cell).trim_start_matches(TEXT_GUARD)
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
