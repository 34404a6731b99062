//! Text measured in terminal columns, never in bytes or characters.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::safety::{clean, is_plain_ascii, one_line};

/// The columns of the widest letter, such as a Hangul syllable.
const WIDEST_LETTER: usize = 2;

/// What stands between two cells of a table.
const CELL_GAP: &str = "  ";

/// Returns the columns that `text` takes.
pub fn width(text: &str) -> usize {
    if is_plain_ascii(text) {
        return text.len();
    }
    text.graphemes(true).map(UnicodeWidthStr::width).sum()
}

/// Returns the longest start of `text` that fits in `columns`.
fn head(text: &str, columns: usize) -> &str {
    if is_plain_ascii(text) {
        return &text[..columns.min(text.len())];
    }
    let mut used = 0;
    for (start, letter) in text.grapheme_indices(true) {
        used += letter.width();
        if used > columns {
            return &text[..start];
        }
    }
    text
}

/// Returns the longest end of `text` that fits in `columns`.
pub fn tail(text: &str, columns: usize) -> &str {
    let mut used = 0;
    for (start, letter) in text.grapheme_indices(true).rev() {
        used += letter.width();
        if used > columns {
            return &text[start + letter.len()..];
        }
    }
    text
}

/// Returns `text` at most `columns` wide, with an ellipsis if something was cut.
pub fn cut(text: &str, columns: usize) -> String {
    let fits = head(text, columns).len() == text.len();
    if fits {
        return text.to_owned();
    }
    if columns == 0 {
        return String::new();
    }
    format!("{}…", head(text, columns - 1))
}

/// Returns `text` exactly `columns` wide, aligned left.
pub fn fit(text: &str, columns: usize) -> String {
    let text = cut(text, columns);
    format!("{text}{}", padding(&text, columns))
}

/// Returns `text` at least `columns` wide, aligned right.
pub fn right(text: impl ToString, columns: usize) -> String {
    let text = text.to_string();
    padding(&text, columns) + &text
}

/// Returns the spaces that make `text` up to `columns`.
fn padding(text: &str, columns: usize) -> String {
    " ".repeat(columns.saturating_sub(width(text)))
}

/// Returns `text` as lines of at most `columns`. It breaks at spaces, and inside a word only if
/// the word is longer than a line.
///
/// ratatui's own wrapping can panic on wide characters (ratatui #2679).
pub fn wrap(text: &str, columns: usize) -> Vec<String> {
    let columns = columns.max(WIDEST_LETTER);
    let mut lines = Vec::new();
    for paragraph in clean(text).lines() {
        let mut rest = paragraph;
        loop {
            let (line, after) = rest.split_at(end_of_first_line(rest, columns));
            lines.push(line.trim_end().to_owned());
            rest = after.trim_start();
            if rest.is_empty() {
                break;
            }
        }
    }
    lines
}

/// Returns the byte at which `text` is to be broken.
fn end_of_first_line(text: &str, columns: usize) -> usize {
    let fitting = head(text, columns);
    let overflow = &text[fitting.len()..];
    // If not even one letter fits, no break would help.
    if overflow.is_empty() || fitting.is_empty() {
        return text.len();
    }
    let splits_a_word = !fitting.ends_with(' ') && !overflow.starts_with(' ');
    if splits_a_word && let Some(last_space) = fitting.trim_end().rfind(' ') {
        return last_space + 1;
    }
    fitting.len()
}

/// Returns one line for each row. The first `left_aligned` cells of a row are aligned left, and
/// the others right.
pub fn table(rows: &[Vec<String>], left_aligned: usize) -> Vec<String> {
    let rows: Vec<Vec<String>> = rows
        .iter()
        .map(|row| row.iter().map(|cell| one_line(cell)).collect())
        .collect();
    let widths = cell_widths(&rows);

    let mut lines = Vec::new();
    for row in &rows {
        let mut cells = Vec::new();
        for (index, cell) in row.iter().enumerate() {
            if index < left_aligned {
                cells.push(fit(cell, widths[index]));
            } else {
                cells.push(right(cell, widths[index]));
            }
        }
        lines.push(cells.join(CELL_GAP).trim_end().to_owned());
    }
    lines
}

/// Returns the width of the widest cell at each place in a row.
fn cell_widths(rows: &[Vec<String>]) -> Vec<usize> {
    let most_cells = rows.iter().map(Vec::len).max().unwrap_or(0);
    let mut widths = vec![0; most_cells];
    for row in rows {
        for (index, cell) in row.iter().enumerate() {
            widths[index] = widths[index].max(width(cell));
        }
    }
    widths
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn hangul_is_two_columns_wide() {
        assert_eq!(fit("한강 수달즈", 8), "한강 수…");
        assert_eq!(fit("한강수달즈", 8), "한강수… ");
        assert_eq!(
            wrap("한강 수달즈 승리\nok", 11),
            ["한강 수달즈", "승리", "ok"]
        );
    }

    #[test]
    fn a_tail_never_splits_a_wide_letter() {
        assert_eq!(tail("한강 수달즈", 5), "달즈");
        assert_eq!(tail("한강", 1), "");
        assert_eq!(tail("한강", 9), "한강");
    }

    #[test]
    fn a_table_keeps_each_row_on_one_line() {
        let rows = [
            vec!["a\nb".to_owned(), "1".to_owned()],
            vec!["수달".to_owned(), "100".to_owned()],
        ];
        assert_eq!(table(&rows, 1), ["a\u{fffd}b     1", "수달  100"]);
    }

    proptest! {
        #![proptest_config(crate::testing::seeded())]

        #[test]
        fn wrapping_keeps_every_letter_within_the_width(
            text in "[a-c 가-다é\n]{0,60}",
            columns in 2..20_usize,
        ) {
            let lines = wrap(&text, columns);
            prop_assert!(lines.iter().all(|line| width(line) <= columns));
            prop_assert_eq!(lines.concat().replace(' ', ""), text.replace([' ', '\n'], ""));
        }
    }
}
