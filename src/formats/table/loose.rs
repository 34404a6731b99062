//! Lines that were typed without a header, and so have to label themselves.
//!
//! ```text
//! Team: Gulls
//! 1. Rowan Pike, .312
//! Pitcher: Sam Lark
//! Sam Lark, P
//! ```

use super::player_row::PlayerRow;
use super::split::RawRow;
use super::{cells, headings, keywords};

/// What stands in place of a number in a list that has none.
const BULLETS: [&str; 3] = ["- ", "• ", "· "];
/// What follows the number of a line in a list: `1.`, `1)` or `1번`.
const NUMBERING_MARKS: [char; 3] = ['.', ')', '번'];

/// Returns the name in a line such as `Team: Gulls`.
pub fn team_name(row: &RawRow) -> Option<&str> {
    let mut parts = parts(row);
    let label = parts.next()?;
    let name = parts.next()?;
    if !headings::is_team_heading(label) || name.is_empty() {
        return None;
    }
    Some(name)
}

/// Takes the numbering off the name of a player, who is at `place` in the list, counted from 1.
pub fn remove_numbering(player: &mut PlayerRow, place: usize) {
    if let Some(name) = name_after_numbering(&player.name, place) {
        player.name = name.trim().to_owned();
    }
}

/// Marks a player as the pitcher if any part of their row says so.
pub fn recognise_pitcher(player: &mut PlayerRow, row: &RawRow) {
    player.is_pitcher = parts(row).any(keywords::is_pitcher);

    // A line without an average need not follow the columns, so the name may be anywhere in it.
    if player.is_pitcher && player.average.is_err() {
        let name = parts(row).find(|part| cells::has_letter(part) && !keywords::is_pitcher(part));
        player.name = cells::kept(name.unwrap_or_default());
    }
}

/// Returns what follows the numbering in `text`, or `None` if it is not numbered.
fn name_after_numbering(text: &str, place: usize) -> Option<&str> {
    if let Some(name) = BULLETS.iter().find_map(|bullet| text.strip_prefix(bullet)) {
        return Some(name);
    }
    let after_number = text.trim_start_matches(|character: char| character.is_ascii_digit());
    let digits = &text[..text.len() - after_number.len()];
    let number: usize = digits.parse().ok()?;

    if let Some(name) = after_number.strip_prefix(NUMBERING_MARKS) {
        return Some(name);
    }
    // Before a mere space, a number is part of the name unless it counts the lines.
    if number == place {
        return after_number.strip_prefix(' ');
    }
    None
}

/// Returns the cells of a row, cut again at each colon and trimmed.
fn parts(row: &RawRow) -> impl Iterator<Item = &str> {
    row.cells().flat_map(|cell| cell.split(':')).map(str::trim)
}
