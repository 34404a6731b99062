//! How the form looks.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;

use super::expected_runs::ExpectedRuns;
use crate::game::Name;
use crate::store::{RosterField, TeamEditor};
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Dividers, RectExt};
use crate::ui::styled::span;
use crate::ui::theme::Ink;
use crate::ui::widgets::focused_field::FocusedField;
use crate::ui::widgets::list::List;
use crate::ui::widgets::roster_grid::RosterGrid;
use crate::ui::widgets::team_panes::TeamPanes;
use crate::words::{Words, text};

struct FormLayout {
    /// The list of the teams' names. A narrow window has none.
    names: Option<Rect>,
    dividers: Dividers,
    grid: Rect,
    expected_runs: Rect,
    /// The line about a team's counts.
    note: Rect,
    hint: Rect,
}

impl FormLayout {
    fn new(area: Rect) -> FormLayout {
        const LEAST_WIDTH_FOR_NAMES: u16 = 76;

        let inside = area.inside_frame();
        if inside.width < LEAST_WIDTH_FOR_NAMES {
            return FormLayout::without_names(inside);
        }
        let panes = TeamPanes::new(inside);
        FormLayout {
            names: Some(panes.names.inset(0, 1)),
            dividers: panes.dividers,
            ..FormLayout::without_names(panes.team)
        }
    }

    fn without_names(pane: Rect) -> FormLayout {
        const SIDE_MARGIN: u16 = 2;
        const HINT_HEIGHT: u16 = 2;
        /// The expected runs stand under the fields, and not under their labels.
        const RUNS_INDENT: u16 = RosterGrid::LABEL_WIDTH - SIDE_MARGIN;

        let beneath = pane.below(RosterGrid::HEIGHT + 1).inset(SIDE_MARGIN, 0);
        let [_, expected_runs] =
            Layout::horizontal([Length(RUNS_INDENT), Fill(1)]).areas(beneath.row(0));
        let [above_hint, hint] =
            Layout::vertical([Fill(1), Length(HINT_HEIGHT)]).areas(beneath.below(1));
        let [_, note] = Layout::vertical([Fill(1), Length(1)]).areas(above_hint);
        FormLayout {
            names: None,
            dividers: Dividers::default(),
            grid: pane,
            expected_runs,
            note,
            hint,
        }
    }
}

/// All that the form shows.
pub struct FormView<'a> {
    pub editor: &'a TeamEditor,
    pub focus: &'a FocusedField,
    pub expected_runs: &'a ExpectedRuns,
}

impl FormView<'_> {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let words = canvas.words;
        let layout = FormLayout::new(area);
        canvas.frame(area, words.edit_teams(), self.status(words));
        canvas.dividers(&layout.dividers);
        if let Some(names) = layout.names {
            self.draw_names(canvas, names);
        }

        let grid = RosterGrid {
            fields: self.editor.fields(),
            names_in_use: self.editor.other_names(),
            focus: Some(self.focus),
        };
        grid.draw_with_positions(canvas, layout.grid, self.editor.positions());

        if let Some(sentence) = self.expected_runs.sentence(self.editor, words) {
            canvas.truncated(layout.expected_runs, &sentence, Ink::Amber);
        }
        if self.editor.has_counts() {
            canvas.truncated(layout.note, words.average_rescales_hits(), Ink::Faint);
        }
        let hint = match self.focus.field() {
            RosterField::Average(_) => words.average_hint(),
            _ => words.name_hint(),
        };
        canvas.paragraph(layout.hint, hint, Ink::Faint);
    }

    /// Returns the words in the frame's corner, which say how much of the team is saved.
    fn status(&self, words: Words) -> Span<'static> {
        // Every change is saved at once, so one that is still unsaved has failed.
        if self.editor.has_unsaved_changes() {
            return span(words.not_saved(), Ink::Red);
        }
        if self.editor.matches_saved_team() {
            return span(format!("✓ {}", words.all_saved()), Ink::Green);
        }
        if self.editor.is_blank() {
            return span(words.new_team(), Ink::Dim);
        }
        match self.editor.invalid_fields().len() {
            0 => span(words.editing(), Ink::Dim),
            left => span(words.draft_status(left), Ink::Yellow),
        }
    }

    /// Draws the names of the other teams, with this one's in its place among them.
    fn draw_names(&self, canvas: &mut Canvas, area: Rect) {
        let own_name = match self.editor.listed_name() {
            "" => canvas.words.new_team(),
            name => name,
        };
        let mut names: Vec<&str> = self.editor.other_names().iter().map(Name::as_str).collect();
        let own_index = names.partition_point(|name| name.to_lowercase() < own_name.to_lowercase());
        names.insert(own_index, own_name);

        let list = List {
            length: names.len(),
            chosen: own_index,
            focused: false,
        };
        list.draw(canvas, area, |index, width| {
            let is_own = index == own_index;
            let ink = if is_own { Ink::Text } else { Ink::Faint };
            span(text::cut(names[index], width), ink).into()
        });
    }
}
