//! Which column of a table holds which fact.

use super::column_kind::{Figure, Label};
use super::header_labels::{Labels, repeated_names};
use super::split::RawRow;
use super::{TableKind, cells, headings};
use crate::game::roster::{BattingCount, PitchingCount};

/// Where each fact stands in a row. Columns count from 0.
#[derive(Clone, Debug, Default)]
pub struct Columns {
    /// The parts of a player's name: one column, or the given name and the family name.
    pub name_parts: Vec<usize>,
    /// Further columns with the same heading as the name, which must agree with it.
    pub repeated_names: Vec<usize>,
    pub player_id: Option<usize>,
    pub number: Option<usize>,
    /// Every column of positions. Baseball-Reference has two.
    pub positions: Vec<usize>,
    pub batting_order: Option<usize>,
    pub pitcher: Option<usize>,
    /// Every column that tells a player's team. The first is the one that people would call it by.
    pub teams: Vec<usize>,
    pub year: Option<usize>,
    pub league: Option<usize>,
    pub game: Option<usize>,
    /// Every column of averages. Several are fine as long as they agree.
    pub averages: Vec<usize>,
    /// The leftmost column of each other figure.
    pub figures: Vec<(Figure, usize)>,
    /// Where each game has its own columns, those of the games after the first.
    pub later_games: Vec<(Figure, usize)>,
    /// The thirds of an inning, where they have a column of their own.
    pub thirds: Option<usize>,
    pub name_form: NameForm,
    pub team_form: TeamForm,
    /// The columns in which a blank cell repeats the one above, as merged cells do.
    pub merged: Vec<usize>,
}

/// What the cells in the column of names hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum NameForm {
    #[default]
    Plain,
    /// The place in the order, the position, the name and the number: `1 중 한바다(4)`.
    BoxScore,
    /// The name and the number: `한바다(4)`.
    Numbered,
    /// The given name. The family name has a column of its own, and is said first.
    AfterFamilyName,
}

/// What the cells in the column of teams hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TeamForm {
    #[default]
    Plain,
    /// The year, the team and the position: `31달SS`.
    Code,
}

impl Columns {
    /// Returns the columns that a row names, if its cells are taken as headings in a table of this
    /// `kind`. Figures are taken only from the columns that `has_figures` accepts.
    pub fn from_header(
        header: &RawRow,
        kind: TableKind,
        has_figures: impl Fn(usize) -> bool,
    ) -> Columns {
        let labels = Labels::of(header);
        let name_parts = labels.name_parts(kind);
        let team_labels = [Label::TeamName, Label::Team, Label::TeamCode];
        let mut columns = Columns {
            repeated_names: repeated_names(header, &name_parts),
            name_parts,
            player_id: labels.first(Label::PlayerId),
            number: labels.first(Label::Number),
            positions: labels.all(Label::Position),
            batting_order: labels.first(Label::BattingOrder),
            pitcher: labels.first(Label::Pitcher),
            teams: team_labels.map(|label| labels.all(label)).concat(),
            year: labels.first(Label::Year),
            league: labels.first(Label::League),
            game: labels.first(Label::Game),
            ..Columns::default()
        };
        if let [_, family_name] = columns.name_parts[..]
            && labels.first(Label::LeadingFamilyName) == Some(family_name)
        {
            columns.name_form = NameForm::AfterFamilyName;
        }

        let mut weak_columns = Vec::new();
        for (column, heading) in header.cells().enumerate() {
            if !has_figures(column) || columns.name_parts.contains(&column) {
                continue;
            }
            match headings::figure(heading, kind) {
                Some(_) if headings::is_weak_for_hit_by_pitch(heading) => weak_columns.push(column),
                Some(figure) => columns.add_figure(figure, column),
                None => {}
            }
        }
        for column in weak_columns {
            columns.add_hit_by_pitch_or_walks(header.cell(column), column, kind);
        }
        if let Some(innings) = columns.of(Figure::Innings)
            && header.get(innings + 1).is_some_and(cells::is_blank)
        {
            columns.thirds = Some(innings + 1);
        }
        columns
    }

    fn add_figure(&mut self, figure: Figure, column: usize) {
        if figure == Figure::Average {
            self.averages.push(column);
        } else if self.of(figure).is_none() {
            self.figures.push((figure, column));
        }
    }

    fn add_hit_by_pitch_or_walks(&mut self, heading: &str, column: usize, kind: TableKind) {
        let (hit_by_pitch, walks) = match kind {
            TableKind::Batting => (
                Figure::Batting(BattingCount::HitByPitch),
                Figure::Batting(BattingCount::Walks),
            ),
            TableKind::Pitching => (
                Figure::Pitching(PitchingCount::HitByPitch),
                Figure::Pitching(PitchingCount::Walks),
            ),
        };
        if self.of(hit_by_pitch).is_none() {
            self.add_figure(hit_by_pitch, column);
        } else if headings::may_mean_walks(heading) {
            self.add_figure(walks, column);
        }
    }

    /// Takes the cells of `column` for another figure than they were taken for so far.
    pub fn set_figure(&mut self, figure: Figure, column: usize) {
        self.figures
            .retain(|&(other, used)| other != figure && used != column);
        self.figures.push((figure, column));
    }

    /// Returns the column of a figure.
    pub fn of(&self, wanted: Figure) -> Option<usize> {
        if wanted == Figure::Average {
            return self.averages.first().copied();
        }
        let found = self.figures.iter().find(|(figure, _)| *figure == wanted);
        found.map(|&(_, column)| column)
    }

    /// Returns the cell of a figure, which is empty if the table lacks it.
    pub fn cell<'a>(&self, row: &'a RawRow, figure: Figure) -> &'a str {
        row.optional_cell(self.of(figure))
    }

    /// Returns whether the players' names are in the table itself.
    pub fn has_names(&self) -> bool {
        !self.name_parts.is_empty()
    }

    /// Returns whether a row without a name belongs to the player above.
    pub fn has_merged_names(&self) -> bool {
        self.player()
            .is_some_and(|column| self.merged.contains(&column))
    }

    /// Returns the column that tells who a player is: the first of the name, or else the id.
    pub fn player(&self) -> Option<usize> {
        self.name_parts.first().copied().or(self.player_id)
    }

    /// Returns the column of the figure that makes a row a batter's or a pitcher's, if the table
    /// has enough of them: an average or what it is worked out from, or how much he pitched.
    pub fn main_figure(&self) -> Option<usize> {
        let hits = self.of(Figure::HITS).or(self.singles_beside_other_hits());
        let at_bats = hits.and(self.of(Figure::AT_BATS));
        let batters_faced = Figure::Pitching(PitchingCount::BattersFaced);
        let of_pitchers = [Figure::Innings, Figure::OUTS, Figure::Era, batters_faced];
        self.of(Figure::Average)
            .or(at_bats)
            .or_else(|| of_pitchers.into_iter().find_map(|figure| self.of(figure)))
    }

    /// Returns whether doubles, triples and home runs each have a column.
    pub fn has_extra_base_hits(&self) -> bool {
        Figure::EXTRA_BASE_HITS
            .into_iter()
            .all(|figure| self.of(figure).is_some())
    }

    /// Returns the column of singles, if each other kind of hit has a column too.
    pub fn singles_beside_other_hits(&self) -> Option<usize> {
        if !self.has_extra_base_hits() {
            return None;
        }
        self.of(Figure::Singles)
    }

    /// Returns whether anything is read from `column`.
    pub fn uses(&self, column: usize) -> bool {
        let single = [
            self.player_id,
            self.number,
            self.batting_order,
            self.pitcher,
            self.year,
            self.league,
            self.game,
            self.thirds,
        ];
        let lists = [
            &self.name_parts,
            &self.repeated_names,
            &self.positions,
            &self.teams,
            &self.averages,
        ];
        let mut figures = self.figures.iter().chain(&self.later_games);
        single.contains(&Some(column))
            || lists.iter().any(|list| list.contains(&column))
            || figures.any(|&(_, used)| used == column)
    }
}

/// Returns the number by which a person knows a column, which counts from 1.
pub fn column_number(column: usize) -> usize {
    column + 1
}
