//! A team as a CSV that Excel opens properly, and that imports back to the same team.

use super::cells;
use crate::game::{Name, Slot, Team};

pub fn to_csv(team: &Team) -> String {
    let name = cell(&team.name);
    // Without the byte order mark, Excel reads UTF-8 as the local legacy encoding.
    let mut csv = String::from("\u{feff}Order,Name,Average,Position,Team\r\n");
    for (slot, batter) in Slot::all().zip(&team.batters) {
        csv += &format!(
            "{},{},0{},Batter,{name}\r\n",
            slot.number(),
            cell(&batter.name),
            batter.average
        );
    }
    csv + &format!(",{},,Pitcher,{name}\r\n", cell(&team.pitcher))
}

/// Semicolons are quoted too: many locales split at them, and `a;=1+1` would become a formula.
fn cell(name: &Name) -> String {
    let guard = if cells::needs_guard(name.as_str()) {
        "'"
    } else {
        ""
    };
    let text = format!("{guard}{name}");
    if text.contains([',', ';', '"']) {
        format!("\"{}\"", text.replace('"', "\"\""))
    } else {
        text
    }
}
