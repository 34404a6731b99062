//! Finding in a header the columns that tell who a player is, and where he belongs.

use super::column_kind::Label;
use super::split::RawRow;
use super::{TableKind, cells, headings};

/// The label of each column of a header, from left to right.
pub struct Labels(Vec<Option<Label>>);

impl Labels {
    pub fn of(header: &RawRow) -> Labels {
        Labels(header.cells().map(headings::label).collect())
    }

    /// Returns the leftmost column with a label.
    pub fn first(&self, wanted: Label) -> Option<usize> {
        self.0.iter().position(|&label| label == Some(wanted))
    }

    /// Returns every column with a label.
    pub fn all(&self, wanted: Label) -> Vec<usize> {
        (0..self.0.len())
            .filter(|&column| self.0[column] == Some(wanted))
            .collect()
    }

    /// Returns the columns that make up a name, preferring those whose headings are plainest.
    pub fn name_parts(&self, kind: TableKind) -> Vec<usize> {
        if let Some(family_name) = self.first(Label::LeadingFamilyName)
            && let Some(given_name) = self.first(Label::GivenName).or(self.first(Label::Name))
        {
            return vec![given_name, family_name];
        }
        if let Some(name) = self.first(Label::Name) {
            return vec![name];
        }
        if let Some(given_name) = self.first(Label::GivenName)
            && let Some(family_name) = self.first(Label::FamilyName)
        {
            return vec![given_name, family_name];
        }
        let mut candidates = self.all(Label::Player);
        if kind == TableKind::Pitching {
            candidates.extend(self.first(Label::Pitcher));
        }
        // Among a pitcher's figures, `타자` is the batters that he faced, so the leftmost is taken.
        candidates.into_iter().min().into_iter().collect()
    }
}

/// Returns the other columns that have the same heading as the first part of the name.
pub fn repeated_names(header: &RawRow, name_parts: &[usize]) -> Vec<usize> {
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
