//! Writing a team as a CSV file.

use super::layout::{Field, NO, Role, YES};
use crate::formats::table::cells::TEXT_GUARD;
use crate::formats::table::names;
use crate::game::roster::{
    BattingCount, BattingStats, Hitter, League, NinthBatter, Pitcher, PitchingCount, Roster,
    RosterPosition, ShirtNumber,
};
use crate::game::{Name, Slot};

/// Without this mark, Excel reads UTF-8 as the local legacy encoding.
const BYTE_ORDER_MARK: char = '\u{feff}';
/// The characters that put a cell in quotes. Semicolons are among them because many locales split
/// at them, and `a;=1+1` would become a formula.
const NEED_QUOTES: [char; 3] = [',', ';', '"'];

/// Returns the text of a CSV file with a row for each player, and one for each other thing that is
/// known of the team.
pub fn to_csv(roster: &Roster) -> String {
    let is_plain = *roster == Roster::from(roster.to_team());
    let fields = if is_plain {
        Field::PLAIN.to_vec()
    } else {
        Field::all()
    };

    let mut csv = String::from(BYTE_ORDER_MARK);
    push_line(&mut csv, fields.iter().map(|field| field.heading()));
    for mut row in rows(roster) {
        row.set(Field::Team, Some(name_cell(&roster.name)));
        if is_plain {
            row.set(Field::Position, Some(row.cell(Field::Role)));
        }
        push_line(&mut csv, fields.iter().map(|&field| row.cell(field)));
    }
    csv
}

/// Returns the text of a CSV file of `rows`, whose cells are numbers or come from [`text_cell`].
pub fn csv_of_cells(rows: Vec<Vec<String>>) -> String {
    let mut csv = String::from(BYTE_ORDER_MARK);
    for row in rows {
        push_line(&mut csv, row.into_iter());
    }
    csv
}

fn push_line(csv: &mut String, cells: impl Iterator<Item = String>) {
    csv.push_str(&cells.collect::<Vec<_>>().join(","));
    csv.push_str("\r\n");
}

fn rows(roster: &Roster) -> Vec<Row> {
    let mut rows = Vec::new();
    for (slot, hitter) in Slot::all().zip(&roster.batters) {
        let mut row = Row::of_hitter(Role::Batter, hitter);
        row.set(Field::Order, Some(slot.number()));
        rows.push(row);
    }
    for hitter in &roster.bench {
        rows.push(Row::of_hitter(Role::Bench, hitter));
    }
    for (_, pitcher) in roster.pitchers() {
        rows.push(Row::of_pitcher(pitcher));
    }
    if roster.pitchers_batting != BattingStats::default() {
        rows.push(Row::of_batting(
            Role::PitchersBatting,
            &roster.pitchers_batting,
        ));
    }
    rows.extend(roster.league.as_ref().map(Row::of_league));
    if let Some(colours) = roster.colours {
        let mut row = Row::new(Role::Colours);
        row.set(Field::Colour, Some(colours.primary));
        row.set(Field::SecondColour, colours.secondary);
        rows.push(row);
    }
    rows
}

/// The cells of one row that hold something.
struct Row(Vec<(Field, String)>);

impl Row {
    fn new(role: Role) -> Row {
        Row(vec![(Field::Role, role.word().to_owned())])
    }

    fn set(&mut self, field: Field, value: Option<impl ToString>) {
        self.0.extend(value.map(|value| (field, value.to_string())));
    }

    fn cell(&self, wanted: Field) -> String {
        let found = self.0.iter().find(|(field, _)| *field == wanted);
        found.map(|(_, cell)| cell.clone()).unwrap_or_default()
    }

    fn of_batting(role: Role, stats: &BattingStats) -> Row {
        let mut row = Row::new(role);
        for count in BattingCount::ALL {
            row.set(Field::Batting(count), stats.count(count));
        }
        row
    }

    fn of_hitter(role: Role, hitter: &Hitter) -> Row {
        let mut row = Row::of_batting(role, &hitter.stats);
        row.set(Field::Name, Some(name_cell(&hitter.name)));
        row.set(Field::Average, Some(format!("0{}", hitter.average)));
        row.set(
            Field::Position,
            hitter.position.map(RosterPosition::abbreviation),
        );
        row.set(Field::Number, hitter.number.map(number_cell));
        row
    }

    fn of_pitcher(pitcher: &Pitcher) -> Row {
        let mut row = Row::new(Role::Pitcher);
        row.set(Field::Name, Some(name_cell(&pitcher.name)));
        row.set(Field::Number, pitcher.number.map(number_cell));
        for count in PitchingCount::ALL {
            row.set(Field::Pitching(count), pitcher.stats.count(count));
        }
        row.set(Field::Era, pitcher.stats.stated_era);
        row
    }

    fn of_league(league: &League) -> Row {
        let mut row = Row::of_batting(Role::League, &league.batting);
        row.set(Field::Name, league.name.as_ref().map(name_cell));
        row.set(Field::Era, league.era);
        row.set(Field::Errors, league.errors);
        let has_designated_hitter = match league.ninth_batter {
            NinthBatter::DesignatedHitter => YES,
            NinthBatter::Pitcher => NO,
        };
        row.set(Field::DesignatedHitter, Some(has_designated_hitter));
        row
    }
}

/// Returns a number as a cell, guarded if a spreadsheet would take its leading zero away.
fn number_cell(number: ShirtNumber) -> String {
    match number.as_integer() {
        Some(_) => number.to_string(),
        None => format!("{TEXT_GUARD}{number}"),
    }
}

/// Returns a name as a cell, guarded and quoted if it would otherwise be misread.
fn name_cell(name: &Name) -> String {
    text_cell(name.as_str())
}

/// Returns a line of anyone's text as a cell that a spreadsheet shows as it is.
pub fn text_cell(text: &str) -> String {
    let mut cell = text.to_owned();
    if names::needs_guard(&cell) {
        cell.insert(0, TEXT_GUARD);
    }
    if cell.contains(NEED_QUOTES) {
        let escaped = cell.replace('"', "\"\"");
        return format!("\"{escaped}\"");
    }
    cell
}
