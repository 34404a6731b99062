//! How the form looks.

use ratatui::layout::Rect;
use ratatui::style::Stylize;

use super::RosterForm;
use crate::game::Slot;
use crate::store::{Draft, FieldError, RosterField};
use crate::ui::canvas::Canvas;
use crate::ui::layout::RectExt;
use crate::ui::screens::teams::Teams;
use crate::ui::styled::span;
use crate::ui::theme::Ink;
use crate::ui::widgets::cut::Cut;
use crate::ui::widgets::lineup;
use crate::ui::widgets::list::{self, List};
use crate::words::{Words, text};

const LABEL_WIDTH: u16 = 9;
const AVERAGE_WIDTH: u16 = 7;
const PROBLEM_WIDTH: u16 = 21;

enum Row {
    Gap,
    Headings,
    Single(&'static str, RosterField),
    Batter(Slot),
}

impl Row {
    fn fields(&self) -> Vec<RosterField> {
        match *self {
            Row::Single(_, field) => vec![field],
            Row::Batter(slot) => vec![RosterField::Batter(slot), RosterField::Average(slot)],
            Row::Gap | Row::Headings => Vec::new(),
        }
    }
}

impl RosterForm {
    /// A draft, as the list of teams shows it.
    pub fn preview(canvas: &mut Canvas, area: Rect, draft: &Draft) {
        RosterForm::new(draft.clone(), None, Vec::new(), RosterField::TeamName)
            .draw_fields(canvas, area, false);
    }

    pub(super) fn draw_screen(&self, canvas: &mut Canvas, area: Rect) {
        let words = canvas.words;
        let (state, ink) = match self.editor.borrow().invalid_fields().into_iter().count() {
            _ if self.save_failed => (words.not_saved().into(), Ink::Red),
            _ if self.editor.borrow().matches_saved_team() => {
                (format!("✓ {}", words.all_saved()), Ink::Green)
            }
            _ if self.editor.borrow().is_blank() => (words.new_team().into(), Ink::Dim),
            0 => (words.editing().into(), Ink::Dim),
            left => (words.draft_status(left), Ink::Yellow),
        };
        let mut pane = canvas.frame(area, words.edit_teams(), span(state, ink));
        if pane.width >= 76 {
            let names;
            (names, pane) = Teams::panes(canvas, pane);
            self.draw_names(canvas, names.inset(0, 1));
        }
        let notes = self.draw_fields(canvas, pane, true).inset(2, 0).below(1);
        if let Some(averages) = self.editor.borrow().fields().averages() {
            canvas.truncated(
                notes.cut_left(LABEL_WIDTH - 2).1,
                &words.expected_of(averages),
                Ink::Amber,
            );
        }
        let hint = if matches!(self.focus, RosterField::Average(_)) {
            words.average_hint()
        } else {
            words.name_hint()
        };
        canvas.paragraph(notes.below(1).cut_bottom(2).1, hint, Ink::Faint);
    }

    fn draw_names(&self, canvas: &mut Canvas, area: Rect) {
        let editor = self.editor.borrow();
        let own = Some(editor.listed_name())
            .filter(|name| !name.is_empty())
            .unwrap_or(canvas.words.new_team());
        let mut names: Vec<&str> = editor
            .other_names()
            .iter()
            .map(|name| name.as_str())
            .collect();
        let chosen = names.partition_point(|name| name.to_lowercase() < own.to_lowercase());
        names.insert(chosen, own);
        List {
            length: names.len(),
            chosen,
            focused: false,
        }
        .draw(canvas, area, |index, width| {
            span(
                text::cut(names[index], width),
                if index == chosen {
                    Ink::Text
                } else {
                    Ink::Faint
                },
            )
            .into()
        });
    }

    /// Returns the area beneath.
    fn draw_fields(&self, canvas: &mut Canvas, area: Rect, live: bool) -> Rect {
        let words = canvas.words;
        let rows = [
            Row::Gap,
            Row::Single(words.team_name(), RosterField::TeamName),
            Row::Gap,
            Row::Headings,
        ]
        .into_iter();
        let rows = rows
            .chain(Slot::all().map(Row::Batter))
            .chain([Row::Gap, Row::Single(words.pitcher(), RosterField::Pitcher)]);
        let rows: Vec<Row> = rows.collect();
        let focused = rows
            .iter()
            .position(|row| row.fields().contains(&self.focus))
            .unwrap_or(0);
        let shown = list::window(rows.len(), focused, area.height.into());
        for (row, place) in rows[shown].iter().zip(area.rows()) {
            self.draw_row(canvas, place, row, live);
        }
        area.below(rows.len() as u16)
    }

    fn draw_row(&self, canvas: &mut Canvas, area: Rect, row: &Row, live: bool) {
        let (words, fields) = (canvas.words, row.fields());
        let (label, rest) = area.cut_left(LABEL_WIDTH);
        let entry_width = rest
            .width
            .saturating_sub(PROBLEM_WIDTH)
            .clamp(rest.width.min(20), 49);
        let (entry, aside) = rest.cut_left(entry_width);
        let (name, average) = entry.cut_right(AVERAGE_WIDTH);
        let (average, aside) = (average.cut_left(1).1, aside.cut_left(1).1);
        let is_focused = live && fields.contains(&self.focus);
        let caption = |caption: String| match is_focused {
            true => span(format!("▸ {caption} "), Ink::Amber).bold(),
            false => span(caption + " ", Ink::Dim),
        };
        match *row {
            Row::Gap => {}
            Row::Headings => {
                canvas.truncated(name, words.batter(), Ink::Faint);
                canvas.truncated(average, words.average_heading(), Ink::Faint);
            }
            Row::Single(title, field) => {
                canvas.line_right(label, caption(title.into()));
                self.draw_field(canvas, entry, field, live);
            }
            Row::Batter(slot) => {
                canvas.line_right(label, caption(slot.number().to_string()));
                self.draw_field(canvas, name, RosterField::Batter(slot), live);
                self.draw_field(canvas, average, RosterField::Average(slot), live);
            }
        }
        let average = fields
            .get(1)
            .and_then(|&field| self.editor.borrow().fields().get(field).parse().ok());
        match (
            fields.iter().find_map(|&field| self.shown_problem(field)),
            average,
        ) {
            (Some(problem), _) => canvas.truncated(aside, explain(problem, words), Ink::Red),
            (None, Some(average)) => canvas.line(
                aside,
                lineup::average_bar(
                    crate::game::Average::into(average),
                    aside.width.saturating_sub(2).min(30).into(),
                ),
            ),
            (None, None) => {}
        }
    }

    fn draw_field(&self, canvas: &mut Canvas, area: Rect, field: RosterField, live: bool) {
        let ink = if self.shown_problem(field).is_some() {
            Ink::Red
        } else {
            Ink::Text
        };
        if live && field == self.focus {
            self.input.draw(canvas, area, ink);
        } else {
            canvas.shade(area, Ink::Well);
            let editor = self.editor.borrow();
            let content = Some(editor.fields().get(field)).filter(|content| !content.is_empty());
            canvas.truncated(
                area,
                content.unwrap_or("·"),
                content.map_or(Ink::Faint, |_| ink),
            );
        }
    }

    /// A field that has not been reached, or is still being typed, is not wrong yet.
    fn shown_problem(&self, field: RosterField) -> Option<FieldError> {
        let is_due = match field == self.focus {
            true => self.complaining,
            false => !self.editor.borrow().fields().get(field).is_empty(),
        };
        self.editor.borrow().check(field).err().filter(|_| is_due)
    }
}

fn explain(problem: FieldError, words: Words) -> &'static str {
    match problem {
        FieldError::Name(error) => words.name_error(error),
        FieldError::Average(error) => words.average_error(error),
        FieldError::NameInUse => words.name_in_use(),
    }
}
