//! How a list names a built-in team, and says how its season went.

use ratatui::text::Span;

use crate::formats::almanac::{Entry, Honour};
use crate::game::Name;
use crate::ui::styled::span;
use crate::ui::theme::Ink;
use crate::view::short_team_name;
use crate::words::text;

/// Returns a team's name in at most `columns`. A built-in team loses its place before it is cut.
pub fn name_within(name: &Name, columns: usize) -> String {
    if text::width(name.as_str()) <= columns {
        name.to_string()
    } else {
        text::cut(&short_team_name(name), columns)
    }
}

/// Returns the wins and losses, and then the mark of what the team won. They are as wide for every
/// team.
pub fn record(entry: &Entry) -> [Span<'static>; 2] {
    // No team both won and lost a hundred.
    const RECORD_WIDTH: usize = "100-62".len();
    let record = text::right(format!("{}-{}", entry.wins, entry.losses), RECORD_WIDTH);
    let mark = entry.honour.map_or(' ', mark_of);
    [span(record, Ink::Dim), span(format!(" {mark}"), Ink::Amber)]
}

pub fn mark_of(honour: Honour) -> char {
    match honour {
        Honour::Pennant => '◇',
        Honour::WorldSeries => '◆',
    }
}
