//! Reading averages and counts from cells, in the ways that people and spreadsheets write them.

use super::cells;
use crate::formats::ImportNote;
use crate::game::{Average, AverageError};

/// What tables show in place of a figure that a player does not have.
const NO_FIGURE: [&str; 17] = [
    "", "-", "--", "---", "----", ".---", "-.--", "–", "—", "n/a", "na", "nan", "null", "#n/a",
    "#div/0!", "inf", "∞",
];
/// The decimals that a spreadsheet may put after a whole number.
const ZERO_DECIMALS: [&str; 4] = [".0", ",0", ".00", ",00"];
/// What locales put between thousands. The last two are spaces at which a line does not break.
const THOUSANDS_SEPARATORS: [char; 5] = [',', '.', ' ', '\u{a0}', '\u{202f}'];

/// Reads an average in any ordinary spelling, and adds to `notes` if it has to be rounded.
///
/// Besides what [`Average`] parses, that is more decimals, `31.2%`, `.312/.400/.500`, `3.12E-01`
/// and `3할1푼2리`.
pub fn average(cell: &str, notes: &mut Vec<ImportNote>) -> Result<Average, AverageError> {
    let text: &str = &cells::bare_number(cell);
    if is_missing(text) {
        return Err(AverageError::Empty);
    }

    let rewritten = rewrite_as_decimal(text);
    let decimal = rewritten.as_deref().unwrap_or(text);
    match decimal.parse() {
        Err(AverageError::TooPrecise) => {
            let rounded = Average::rounded(decimal)?;
            ImportNote::Rounded.add_to(notes);
            Ok(rounded)
        }
        result => result,
    }
}

/// Reads an average that is only to be compared, so that its rounding is not worth a note.
pub fn average_without_notes(cell: &str) -> Result<Average, AverageError> {
    average(cell, &mut Vec::new())
}

/// Returns whether a cell holds an average that the rules allow.
pub fn is_average(cell: &str) -> bool {
    average_without_notes(cell).is_ok()
}

/// Returns whether a cell is blank, or has a mark such as `-` in place of a figure.
pub fn is_missing(cell: &str) -> bool {
    let text: &str = &cells::bare_number(cell);
    NO_FIGURE.iter().any(|mark| mark.eq_ignore_ascii_case(text))
}

/// Reads a number that is not negative, such as `3.82` or `3,82`.
pub fn decimal(cell: &str) -> Option<f64> {
    parse_float(&cells::bare_number(cell)).filter(|&number| number >= 0.0)
}

/// Returns whether a cell holds a number and nothing else.
pub fn is_number(cell: &str) -> bool {
    !cells::has_letter(cell) && decimal(cell).is_some()
}

/// Returns whether a cell holds a number that is not whole.
pub fn has_decimals(cell: &str) -> bool {
    is_number(cell) && count(cell).is_none()
}

/// Returns whether a cell holds a number between 0 and 1, as an average is.
pub fn is_rate(cell: &str) -> bool {
    decimal(cell).is_some_and(|number| number > 0.0 && number < 1.0)
}

/// Reads an average as a share from 0 to 1, whether or not the classic rules allow it.
pub fn share(cell: &str) -> Option<f64> {
    let text: &str = &cells::bare_number(cell);
    let number = decimal(rewrite_as_decimal(text).as_deref().unwrap_or(text))?;
    let is_in_thousandths = text.len() == 3 && text.bytes().all(|byte| byte.is_ascii_digit());
    if is_in_thousandths {
        return Some(number / 1000.0);
    }
    (number <= 1.0).then_some(number)
}

/// Returns whether a stated average is that of these counts, give or take careless rounding.
pub fn agree(share: f64, hits: u32, at_bats: u32) -> bool {
    const TOLERANCE: f64 = 0.0055;
    (share - f64::from(hits) / f64::from(at_bats)).abs() <= TOLERANCE
}

/// Reads two counts in one cell, such as the wins and losses in `10-4`.
pub fn pair(cell: &str) -> Option<(u32, u32)> {
    let text = cells::bare_number(cell);
    let (first, second) = text.split_once(['-', '–', '/'])?;
    Some((count(first)?, count(second)?))
}

/// Reads hits and at-bats that are written in place of an average: `12/40`.
pub fn hits_and_at_bats(cell: &str) -> Option<(u32, u32)> {
    pair(cell).filter(|&(hits, at_bats)| cell.contains('/') && hits <= at_bats && at_bats > 0)
}

/// Reads a count, such as of hits or at-bats: `540`, `540.0` or `1,204`.
pub fn count(cell: &str) -> Option<u32> {
    let text: &str = &cells::bare_number(cell);
    if let Ok(count) = text.parse() {
        return Some(count);
    }
    let whole_number = ZERO_DECIMALS
        .iter()
        .find_map(|zeros| text.strip_suffix(zeros))
        .unwrap_or(text);

    let mut digit_groups = whole_number.split(THOUSANDS_SEPARATORS);
    let mut count: u32 = digit_groups.next()?.parse().ok()?;
    for digits in digit_groups {
        // No thousands follow a zero, so `0.312` is no count.
        if digits.len() != 3 || count == 0 {
            return None;
        }
        let below_a_thousand = digits.parse().ok()?;
        count = count.checked_mul(1000)?.checked_add(below_a_thousand)?;
    }
    Some(count)
}

/// Reads a place in the batting order: `4`, or `4번` in Korean.
pub fn batting_order(cell: &str) -> Option<u32> {
    count(cell.trim().trim_end_matches('번'))
}

/// Returns the plain decimal for an average in another notation, or `None` if it is in none.
fn rewrite_as_decimal(text: &str) -> Option<String> {
    if let Some(percentage) = text.strip_suffix(['%', '％']) {
        return Some(write_decimal(parse_float(percentage)? / 100.0));
    }

    let slash_line: Vec<&str> = text.split('/').collect();
    if let [average, _on_base, _slugging] = slash_line[..] {
        // The decimal point tells a slash line from a date.
        if !average.contains('.') {
            return None;
        }
        return Some(average.to_owned());
    }

    if text.contains(['e', 'E']) {
        return Some(write_decimal(parse_float(text)?));
    }
    korean_thousandths(text).map(|thousandths| format!("0.{thousandths:03}"))
}

/// Parses a finite number that has a decimal point or a decimal comma.
fn parse_float(text: &str) -> Option<f64> {
    let number = text.trim().replace(',', ".").parse::<f64>().ok();
    number.filter(|number| number.is_finite())
}

/// Writes a number with enough decimals to round it by, but too few to show a float's error.
fn write_decimal(number: f64) -> String {
    format!("{number:.9}")
}

/// Reads tenths, hundredths and thousandths, any of which may be left out: `3할`, `3할 5리`.
pub fn korean_thousandths(text: &str) -> Option<u32> {
    let mut rest = text.trim();
    if rest.is_ascii() {
        return None;
    }
    let mut thousandths = 0;
    for (unit, worth) in [('할', 100), ('푼', 10), ('리', 1)] {
        if let Some((digit, after)) = rest.split_once(unit) {
            let digit: u32 = digit.trim().parse().ok().filter(|&digit| digit <= 9)?;
            thousandths += digit * worth;
            rest = after;
        }
    }
    rest.is_empty().then_some(thousandths)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn averages_are_read_in_any_ordinary_spelling() {
        for text in [
            "31.2%",
            "31,2 %",
            "3.12E-01",
            "3할1푼2리",
            "'.312",
            "0.31200000000000006",
            "0.3115",
        ] {
            assert_eq!(average_without_notes(text), Average::new(312), "{text}");
        }
    }

    #[test]
    fn a_korean_unit_that_is_left_out_is_zero() {
        assert_eq!(average_without_notes("3할"), Average::new(300));
        assert_eq!(average_without_notes("3할 2리"), Average::new(302));
    }

    #[test]
    fn rounding_is_noted_once() {
        let mut notes = Vec::new();
        average(".312", &mut notes).unwrap();
        assert_eq!(notes, []);

        average(".3124", &mut notes).unwrap();
        average(".2871", &mut notes).unwrap();
        assert_eq!(notes, [ImportNote::Rounded]);
    }

    #[test]
    fn a_count_may_have_thousands_but_no_fraction() {
        for text in ["1204", "1204.0", "1,204", "1.204,00", "1 204", "１，２０４"] {
            assert_eq!(count(text), Some(1204), "{text}");
        }
        for text in ["", "12.5", "0.312", "9,999,999,999"] {
            assert_eq!(count(text), None, "{text}");
        }
    }
}
