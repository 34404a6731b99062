//! Innings pitched, in the ways that tables write them.

use super::{cells, numbers};

const OUTS_IN_AN_INNING: u32 = 3;
/// The fractions of an inning, and how many outs each is. `⁄` is the slash of typeset fractions.
const FRACTIONS: [(&str, u32); 8] = [
    ("0/3", 0),
    ("1/3", 1),
    ("2/3", 2),
    ("1⁄3", 1),
    ("2⁄3", 2),
    ("↉", 0),
    ("⅓", 1),
    ("⅔", 2),
];

/// Returns the outs in `180.1`, `63 2/3`, `2 ⅓` or `16.333` innings.
pub fn outs(cell: &str) -> Option<u32> {
    let text = cells::bare_number(cell);
    let text = without_units(&text);
    let (whole, outs_over) = split_off_fraction(text.trim())?;
    let innings = match whole {
        "" => 0,
        _ => numbers::count(whole)?,
    };
    innings
        .checked_mul(OUTS_IN_AN_INNING)?
        .checked_add(outs_over)
}

/// Writes outs as a box score does: 541 are `180.1`.
pub fn innings_text(outs: u32) -> String {
    format!("{}.{}", outs / OUTS_IN_AN_INNING, outs % OUTS_IN_AN_INNING)
}

/// Puts a space in place of the word for innings, which may stand before the thirds: `145回1/3`.
fn without_units(text: &str) -> String {
    text.replace("이닝", " ").replace(['回', '局'], " ")
}

/// Returns the text of the whole innings, which may be empty, and the outs beyond them.
fn split_off_fraction(text: &str) -> Option<(&str, u32)> {
    if text.is_empty() {
        return None;
    }
    for (fraction, outs) in FRACTIONS {
        if let Some(whole) = text.strip_suffix(fraction) {
            return Some((whole.trim_end_matches([' ', '\u{a0}', '+', '-']), outs));
        }
    }
    // Japanese tables mark with a plus a pitcher who faced batters in one more inning.
    let text = text.strip_suffix('+').unwrap_or(text).trim_end();
    let Some((whole, decimals)) = text.rsplit_once(['.', ',']) else {
        return Some((text, 0));
    };
    let is_thousands = decimals.len() == 3 && text.contains(',') && !text.contains('.');
    if is_thousands && !matches!(decimals, "333" | "667") {
        return Some((text, 0));
    }
    Some((whole.trim_end(), outs_in_decimals(decimals)?))
}

/// Returns the outs that follow a decimal point: `.1` and `.2` count them, and `.33` is a third.
fn outs_in_decimals(decimals: &str) -> Option<u32> {
    if decimals.is_empty() || !decimals.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    // A spreadsheet may turn .1 into .0999999, so the figure is rounded first.
    let fraction: f64 = format!("0.{decimals}").parse().ok()?;
    match (fraction * 100.0).round() as u32 {
        0 => Some(0),
        10 | 30 | 33 => Some(1),
        20 | 60 | 66 | 67 | 70 => Some(2),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn innings_are_read_in_every_spelling() {
        for (text, expected) in [
            ("180", 540),
            ("180.0", 540),
            ("180.1", 541),
            ("180,2", 542),
            ("180.0999999999", 541),
            ("63 2/3", 191),
            ("2/3", 2),
            (".2", 2),
            ("2 ⅓", 7),
            ("2⅔", 8),
            ("２⅔", 8),
            ("６３　２／３", 191),
            ("16.333", 49),
            ("16,667", 50),
            ("16.67", 50),
            ("5+", 15),
            ("145回1/3", 436),
            ("5⅔이닝", 17),
            ("1,204", 3612),
            ("1,204.1", 3613),
        ] {
            assert_eq!(outs(text), Some(expected), "{text}");
        }
        for text in ["", ".", "-", "6.5", "6.", "1/2", "six", "4000000000"] {
            assert_eq!(outs(text), None, "{text}");
        }
    }

    #[test]
    fn written_innings_read_back() {
        for count in 0..700 {
            assert_eq!(outs(&innings_text(count)), Some(count));
        }
    }
}
