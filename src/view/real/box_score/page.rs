//! A whole box score, and where its tables and notes stand.

use super::fit::Fit;
use super::notes::{self, Note};
use super::table::Table;
use super::{Row, batting, pitching};
use crate::game::real::{BoxScore, Game};
use crate::game::{Pair, Side};
use crate::view::real::commentary::ShortNames;
use crate::words::Words;

/// The least room for one team at which the two stand side by side.
const NARROWEST_HALF: usize = 36;
/// Beyond this, a name would be too far from its figures.
const WIDEST_TABLE: usize = 72;
const NARROWEST_GAP: usize = 2;
const WIDEST_GAP: usize = 6;

/// Both teams' batters, pitchers and notes, at some step of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoxScoreView {
    batting: Pair<Table>,
    pitching: Pair<Table>,
    notes: Pair<Vec<Note>>,
}

impl BoxScoreView {
    /// Returns the box score after the first `steps` of `game`, or at its end if it has fewer.
    pub fn new(game: &Game, steps: usize, words: Words) -> BoxScoreView {
        let teams = BoxScore::new(game.book(), steps).teams;
        let names = ShortNames::new(game.squads());
        let mut view = BoxScoreView {
            batting: Pair::by_side(|side| batting::table(game, side, &teams[side], &names, words)),
            pitching: Pair::by_side(|side| {
                pitching::table(game, side, &teams[side], &names, words)
            }),
            notes: Pair::by_side(|side| notes::of_team(side, &teams[side], &names, words)),
        };
        // The last column of each table is one that some games have nothing for.
        let mut members = game.squads().iter().flat_map(|squad| &squad.members);
        let has_averages = members.any(|member| member.average.is_some());
        let lacks_pitches = game.is_over() && !game.book().has_pitches();
        for side in Side::BOTH {
            if !has_averages {
                view.batting[side].remove_last_column();
            }
            if lacks_pitches {
                view.pitching[side].remove_last_column();
            }
        }
        view
    }

    /// Returns the batters and the pitchers of `side`, with every column.
    pub fn tables(&self, side: Side) -> [&Table; 2] {
        [&self.batting[side], &self.pitching[side]]
    }

    pub fn notes(&self, side: Side) -> &[Note] {
        &self.notes[side]
    }

    /// Returns the box score as text, one team above the other, within 80 columns.
    pub fn to_lines(&self) -> Vec<String> {
        let rows = self.one_above_the_other(WIDEST_TABLE);
        rows.iter().map(Row::to_text).collect()
    }

    /// Returns the box score in the middle of `width` columns.
    pub fn rows(&self, width: usize) -> Vec<Row> {
        let half = width.saturating_sub(NARROWEST_GAP) / 2;
        let (rows, used) = if half >= NARROWEST_HALF {
            // A wider window affords a wider gap.
            let gap = (width / NARROWEST_HALF).clamp(NARROWEST_GAP, WIDEST_GAP);
            let half = ((width - gap) / 2).min(WIDEST_TABLE);
            (self.side_by_side(half, gap), 2 * half + gap)
        } else {
            let used = width.min(WIDEST_TABLE);
            (self.one_above_the_other(used), used)
        };

        let mut centred = Vec::new();
        for row in rows {
            let mut indented = Row {
                is_joined_to_next: row.is_joined_to_next,
                ..Row::default()
            };
            indented.pad_to((width - used) / 2);
            indented.pieces.extend(row.pieces);
            centred.push(indented);
        }
        centred
    }

    /// Returns the batters, the pitchers and the notes of both teams, each `width` columns wide.
    fn sections(&self, width: usize) -> [Pair<Vec<Row>>; 3] {
        let set = |tables: &Pair<Table>| {
            let fit = Fit::new(tables, width);
            tables.each_ref().map(|table| fit.rows(table))
        };
        let notes = self.notes.each_ref().map(|it| notes::rows(it, width));
        [set(&self.batting), set(&self.pitching), notes]
    }

    fn one_above_the_other(&self, width: usize) -> Vec<Row> {
        let sections = self.sections(width);
        let mut blocks = Vec::new();
        for side in Side::BOTH {
            blocks.extend(sections.iter().map(|section| section[side].clone()));
        }
        blocks.join(&Row::default())
    }

    fn side_by_side(&self, half: usize, gap: usize) -> Vec<Row> {
        let mut blocks = Vec::new();
        for Pair([mut rows, home]) in self.sections(half) {
            rows.resize(rows.len().max(home.len()), Row::default());
            for (row, right) in rows.iter_mut().zip(home) {
                row.pad_to(half + gap);
                row.pieces.extend(right.pieces);
            }
            blocks.push(rows);
        }
        blocks.join(&Row::default())
    }
}
