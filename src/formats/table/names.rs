//! Reading names from cells, and guarding those that would not be read back as they are.

use super::cells::{self, TEXT_GUARD};
use super::{headings, keywords};

/// The characters that make a spreadsheet take a cell for a formula, in both widths.
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
/// What Baseball-Reference puts after a name to tell which way the player bats.
const BATTING_SIDE_MARKS: [char; 3] = ['*', '#', '?'];

/// Returns a player's name without Baseball-Reference's marks.
///
/// `Rowan Pike* (10-day IL)\pikero01` is `Rowan Pike`.
pub fn player_name(cell: &str) -> &str {
    if let Some(name) = guarded_name(cell) {
        return name;
    }
    let name = cells::unquoted(cell);
    let name = without_bold_marks(name);
    let name = without_japanese_mark(name);
    let name = without_player_id(name);
    let name = without_roster_status(name);
    name.trim_end_matches(" HOF")
        .trim_end_matches(BATTING_SIDE_MARKS)
        .trim_start_matches("* ")
        .trim()
}

/// Returns the team's name or the year in a cell.
pub fn team_or_year(cell: &str) -> &str {
    match guarded_name(cell) {
        Some(name) => name,
        None => cells::unquoted(cell),
    }
}

/// Returns whether a spreadsheet or the importer would change a name, unless it is guarded.
pub fn needs_guard(name: &str) -> bool {
    let bare = name.trim_start_matches(TEXT_GUARD);
    spreadsheet_would_change(bare) || importer_would_change(bare)
}

/// Returns `name` behind a guard if a spreadsheet would take it for a formula.
pub fn with_formula_guard(name: &str) -> String {
    if looks_like_a_formula(name) {
        return format!("{TEXT_GUARD}{name}");
    }
    name.to_owned()
}

/// Undoes [`with_formula_guard`].
pub fn without_formula_guard(cell: &str) -> &str {
    let name = cell.strip_prefix(TEXT_GUARD);
    name.filter(|name| looks_like_a_formula(name))
        .unwrap_or(cell)
}

fn looks_like_a_formula(name: &str) -> bool {
    name.trim_start_matches(TEXT_GUARD)
        .starts_with(FORMULA_STARTS)
}

/// Returns whether a spreadsheet would take a name for a formula, a date or a number.
fn spreadsheet_would_change(name: &str) -> bool {
    name.starts_with(FORMULA_STARTS) || !cells::has_letter(name) || name.parse::<f64>().is_ok()
}

/// Returns whether the importer would take marks off a name, or skip its row.
fn importer_would_change(name: &str) -> bool {
    player_name(name) != name || keywords::is_total(name) || headings::is_player_heading(name)
}

/// Returns the name behind a cell's guard. An apostrophe is a guard only before a name that needs
/// one, and is otherwise part of the name.
fn guarded_name(cell: &str) -> Option<&str> {
    let name = cell.trim().strip_prefix(TEXT_GUARD);
    name.filter(|name| needs_guard(name))
}

/// Takes off the stars that stay around a bold name when it is copied from a chat or a note.
fn without_bold_marks(name: &str) -> &str {
    const BOLD: &str = "**";
    match name.strip_prefix(BOLD) {
        Some(rest) => rest.strip_suffix(BOLD).unwrap_or(name),
        None => name,
    }
}

/// Takes off the mark with which Japanese tables begin the name of someone who bats left-handed.
fn without_japanese_mark(name: &str) -> &str {
    let is_japanese = |letter| matches!(letter, '\u{3040}'..='\u{30ff}' | '\u{4e00}'..='\u{9fff}');
    match name.strip_prefix(['*', '+', '＊', '＋']) {
        Some(rest) if rest.trim_start().starts_with(is_japanese) => rest,
        _ => name,
    }
}

/// Takes an id such as `\pikero01` off the end of a name.
fn without_player_id(name: &str) -> &str {
    match name.rsplit_once('\\') {
        Some((before_id, id)) if cells::ends_with_digit(id) => before_id,
        _ => name,
    }
}

/// Takes a status such as `(10-day IL)` off the end of a name. Any other brackets stay.
fn without_roster_status(name: &str) -> &str {
    if let Some(unclosed) = name.strip_suffix(')')
        && let Some((before_bracket, bracketed)) = unclosed.rsplit_once('(')
        && is_roster_status(bracketed)
    {
        return before_bracket.trim_end();
    }
    name
}

fn is_roster_status(text: &str) -> bool {
    const ABBREVIATIONS: [&str; 3] = ["il", "dl", "dfa"];
    const PARTS: [&str; 3] = ["-day", "-man", " list"];
    let text = text.to_lowercase();
    ABBREVIATIONS.contains(&text.as_str()) || PARTS.iter().any(|part| text.contains(part))
}
