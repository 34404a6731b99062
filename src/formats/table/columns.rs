//! Which column of a table holds which fact.

use super::cells;
use super::headings::ColumnKind;
use super::split::RawRow;

/// Where each fact stands in a row. Columns count from 0.
#[derive(Clone, Debug, Default)]
pub struct Columns {
    /// The parts of a player's name: one column, or the given name and the family name.
    pub name_parts: Vec<usize>,
    /// Further columns with the same heading as the name, which must agree with it.
    pub repeated_names: Vec<usize>,
    pub player_id: Option<usize>,
    /// Every column of averages. Several are fine as long as they agree.
    pub averages: Vec<usize>,
    pub hits: Option<usize>,
    pub at_bats: Option<usize>,
    pub plate_appearances: Option<usize>,
    /// Every column of positions. Baseball-Reference has two.
    pub positions: Vec<usize>,
    pub batting_order: Option<usize>,
    pub pitcher: Option<usize>,
    pub team: Option<usize>,
    pub year: Option<usize>,
}

impl Columns {
    /// Returns the columns that a row names, if its cells are taken as headings.
    pub fn from_header(header: &RawRow) -> Columns {
        let kinds = ColumnKinds(header.cells().map(ColumnKind::of_heading).collect());
        let name_parts = kinds.name_parts();
        Columns {
            repeated_names: repeated_names(header, &name_parts),
            name_parts,
            player_id: kinds.first(ColumnKind::PlayerId),
            averages: kinds.all(ColumnKind::Average),
            hits: kinds.first(ColumnKind::Hits),
            at_bats: kinds.first(ColumnKind::AtBats),
            plate_appearances: kinds.first(ColumnKind::PlateAppearances),
            positions: kinds.all(ColumnKind::Position),
            batting_order: kinds.first(ColumnKind::BattingOrder),
            pitcher: kinds.first(ColumnKind::Pitcher),
            team: kinds.first(ColumnKind::Team),
            year: kinds.first(ColumnKind::Year),
        }
    }

    /// Returns whether the players' names are in the table itself.
    pub fn has_names(&self) -> bool {
        !self.name_parts.is_empty()
    }

    /// Returns the column that tells who a player is: the first of the name, or else the id.
    pub fn player(&self) -> Option<usize> {
        self.name_parts.first().copied().or(self.player_id)
    }

    /// Returns the first column of averages.
    pub fn average(&self) -> Option<usize> {
        self.averages.first().copied()
    }

    /// Returns whether the table tells who each player is, by a name or an id.
    pub fn gives_players(&self) -> bool {
        self.player().is_some()
    }

    /// Returns whether the table states averages, or has the counts to work them out from.
    pub fn gives_averages(&self) -> bool {
        self.average().is_some() || (self.hits.is_some() && self.at_bats.is_some())
    }
}

/// Returns the number by which a person knows a column, which counts from 1.
pub fn column_number(column: usize) -> usize {
    column + 1
}

/// The kind of each column of a header, from left to right.
struct ColumnKinds(Vec<Option<ColumnKind>>);

impl ColumnKinds {
    /// Returns the leftmost column of a kind.
    fn first(&self, wanted: ColumnKind) -> Option<usize> {
        self.0.iter().position(|&kind| kind == Some(wanted))
    }

    /// Returns every column of a kind.
    fn all(&self, wanted: ColumnKind) -> Vec<usize> {
        (0..self.0.len())
            .filter(|&column| self.0[column] == Some(wanted))
            .collect()
    }

    /// Returns the columns that make up a name, preferring those whose headings are plainest.
    fn name_parts(&self) -> Vec<usize> {
        if let Some(name) = self.first(ColumnKind::Name) {
            return vec![name];
        }
        if let Some(given_name) = self.first(ColumnKind::GivenName)
            && let Some(family_name) = self.first(ColumnKind::FamilyName)
        {
            return vec![given_name, family_name];
        }
        if let Some(player) = self.first(ColumnKind::Player) {
            return vec![player];
        }
        Vec::new()
    }
}

/// Returns the other columns that have the same heading as the first part of the name.
fn repeated_names(header: &RawRow, name_parts: &[usize]) -> Vec<usize> {
    let Some(&name_column) = name_parts.first() else {
        return Vec::new();
    };
    let name_heading = cells::folded(header.cell(name_column));
    let mut repeats = Vec::new();
    for (column, heading) in header.cells().enumerate() {
        if !name_parts.contains(&column) && cells::folded(heading) == name_heading {
            repeats.push(column);
        }
    }
    repeats
}
