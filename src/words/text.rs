//! Text measured in terminal columns, never in bytes or characters.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::game::Name;

pub fn width(text: &str) -> usize {
    text.graphemes(true).map(UnicodeWidthStr::width).sum()
}

/// Replaces whatever could steer the terminal. Line breaks stay.
pub fn clean(text: &str) -> String {
    let safe = |character| match character {
        '\n' => '\n',
        '\t' => ' ',
        _ if Name::forbids(character) => '\u{fffd}',
        _ => character,
    };
    text.chars().map(safe).collect()
}

/// The longest start of `text` that fits in `columns`.
fn head(text: &str, columns: usize) -> &str {
    let mut used = 0;
    let overflow = text.grapheme_indices(true).find(|(_, grapheme)| {
        used += grapheme.width();
        used > columns
    });
    overflow.map_or(text, |(index, _)| &text[..index])
}

/// The longest end of `text` that fits in `columns`.
pub fn tail(text: &str, columns: usize) -> &str {
    let mut used = 0;
    let fitting = text
        .grapheme_indices(true)
        .rev()
        .take_while(|(_, grapheme)| {
            used += grapheme.width();
            used <= columns
        });
    fitting.last().map_or("", |(index, _)| &text[index..])
}

/// At most `columns` wide, with an ellipsis if something was cut.
pub fn cut(text: &str, columns: usize) -> String {
    match columns {
        _ if head(text, columns).len() == text.len() => text.to_owned(),
        0 => String::new(),
        _ => format!("{}…", head(text, columns - 1)),
    }
}

/// Exactly `columns` wide, aligned left.
pub fn fit(text: &str, columns: usize) -> String {
    let text = cut(text, columns);
    format!("{text}{}", " ".repeat(columns.saturating_sub(width(&text))))
}

/// At least `columns` wide, aligned right.
pub fn right(text: impl ToString, columns: usize) -> String {
    let text = text.to_string();
    " ".repeat(columns.saturating_sub(width(&text))) + &text
}

/// Breaks at spaces, and inside a word only if it is longer than a line. ratatui's own wrapping can
/// panic on wide characters (ratatui #2679).
pub fn wrap(text: &str, columns: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for mut rest in clean(text).lines() {
        loop {
            let fits = head(rest, columns.max(2));
            let end = match fits.trim_end().rfind(' ') {
                _ if fits.len() == rest.len() || fits.is_empty() => rest.len(),
                Some(space) if !rest[fits.len()..].starts_with(' ') && !fits.ends_with(' ') => {
                    space + 1
                }
                _ => fits.len(),
            };
            lines.push(rest[..end].trim_end().to_owned());
            rest = rest[end..].trim_start();
            if rest.is_empty() {
                break;
            }
        }
    }
    lines
}

/// Rows as aligned lines: the first `left` columns to the left, the others to the right.
pub fn table(rows: &[Vec<String>], left: usize) -> Vec<String> {
    let widest = |column: usize| {
        rows.iter()
            .filter_map(|row| row.get(column))
            .map(|cell| width(cell))
            .max()
    };
    let widths: Vec<usize> = (0..).map_while(widest).collect();
    let line = |row: &Vec<String>| {
        let cell = |(column, cell): (usize, &String)| match column < left {
            true => fit(cell, widths[column]),
            false => right(cell, widths[column]),
        };
        row.iter()
            .enumerate()
            .map(cell)
            .collect::<Vec<_>>()
            .join("  ")
            .trim_end()
            .to_owned()
    };
    rows.iter().map(line).collect()
}

/// An argument as it can be pasted into a shell, whatever is in it.
pub fn shell_word(argument: &str) -> String {
    let consists_of = |marks: &str| {
        argument
            .chars()
            .all(|character| character.is_alphanumeric() || marks.contains(character))
    };
    match argument {
        _ if consists_of("./_-") => argument.into(),
        _ if consists_of("./_- ") => format!("\"{argument}\""),
        _ => format!("'{}'", argument.replace('\'', r"'\''")),
    }
}

pub fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    characters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(characters)
        .collect()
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

    proptest! {
        #![proptest_config(crate::testing::seeded())]

        #[test]
        fn wrapping_keeps_every_letter_within_the_width(text in "[a-c 가-다é\n]{0,60}", columns in 2..20_usize) {
            let lines = wrap(&text, columns);
            prop_assert!(lines.iter().all(|line| width(line) <= columns));
            prop_assert_eq!(lines.concat().replace(' ', ""), text.replace([' ', '\n'], ""));
        }
    }
}
