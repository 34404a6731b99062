//! A team as a CSV that Excel opens properly, and that imports back to the same team.

use super::cells::TEXT_GUARD;
use super::names;
use crate::game::{Name, Slot, Team};

/// Without this mark, Excel reads UTF-8 as the local legacy encoding.
const BYTE_ORDER_MARK: char = '\u{feff}';
/// The characters that put a cell in quotes. Semicolons are among them because many locales split
/// at them, and `a;=1+1` would become a formula.
const NEED_QUOTES: [char; 3] = [',', ';', '"'];

/// Returns the text of a CSV file with a row for each batter and one for the pitcher.
pub fn to_csv(team: &Team) -> String {
    let team_name = name_cell(&team.name);
    let mut csv = String::from(BYTE_ORDER_MARK);
    push_row(&mut csv, ["Order", "Name", "Average", "Position", "Team"]);
    for (slot, batter) in Slot::all().zip(&team.batters) {
        let order = slot.number().to_string();
        let name = name_cell(&batter.name);
        let average = format!("0{}", batter.average);
        push_row(&mut csv, [&order, &name, &average, "Batter", &team_name]);
    }
    let pitcher = name_cell(&team.pitcher);
    push_row(&mut csv, ["", &pitcher, "", "Pitcher", &team_name]);
    csv
}

fn push_row(csv: &mut String, cells: [&str; 5]) {
    csv.push_str(&cells.join(","));
    csv.push_str("\r\n");
}

/// Returns a name as a cell, guarded and quoted if it would otherwise be misread.
fn name_cell(name: &Name) -> String {
    let mut cell = name.to_string();
    if names::needs_guard(&cell) {
        cell.insert(0, TEXT_GUARD);
    }
    if cell.contains(NEED_QUOTES) {
        let escaped = cell.replace('"', "\"\"");
        return format!("\"{escaped}\"");
    }
    cell
}
