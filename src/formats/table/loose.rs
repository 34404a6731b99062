//! Lines typed without a header: `Team: Gulls`, `1. Rowan Pike, .312`, `Sam Lark, P`, `Pitcher: Sam Lark`.

use csv::StringRecord;

use super::rows::Row;
use super::{cells, header};

fn parts(row: &StringRecord) -> impl Iterator<Item = &str> {
    row.iter().flat_map(|cell| cell.split(':')).map(str::trim)
}

pub fn team_name(row: &StringRecord) -> Option<&str> {
    let mut parts = parts(row);
    parts
        .next()
        .filter(|label| header::is_team_heading(label))
        .and(parts.next())
        .filter(|name| !name.is_empty())
}

/// Takes the numbering off a name, and finds the pitcher. `ordinal` counts the players from 1.
pub fn tidy(player: &mut Row, row: &StringRecord, ordinal: usize) {
    let unnumbered = player.name.trim_start_matches(|c: char| c.is_ascii_digit());
    let number = player.name[..player.name.len() - unnumbered.len()]
        .parse::<usize>()
        .ok();
    // Before a mere space, a number is part of the name unless it counts the lines.
    let marks: &[char] = if number == Some(ordinal) {
        &['.', ')', '번', ' ']
    } else {
        &['.', ')', '번']
    };
    if let Some(name) = number.and(unnumbered.strip_prefix(marks)) {
        player.name = name.trim().to_owned();
    }
    player.is_pitcher = parts(row).any(cells::is_pitcher);
    if player.is_pitcher && player.average.is_err() {
        let name =
            parts(row).find(|part| part.contains(char::is_alphabetic) && !cells::is_pitcher(part));
        player.name = name.unwrap_or_default().to_owned();
    }
}
