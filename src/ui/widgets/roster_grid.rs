//! A roster's twenty fields and their errors, for the form and for a draft's preview.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;

use super::focused_field::FocusedField;
use super::{lineup, list};
use crate::game::roster::RosterPosition;
use crate::game::{Average, Name, Slot, Team};
use crate::store::{FieldError, RosterField, RosterFields};
use crate::ui::canvas::Canvas;
use crate::ui::styled::span;
use crate::ui::theme::Ink;
use crate::words::text;

/// Where each batter plays, if that is known.
type Positions = [Option<RosterPosition>; Team::BATTERS];

/// One row of the grid.
#[derive(Clone, Copy, PartialEq, Eq)]
enum GridRow {
    Blank,
    TeamName,
    Headings,
    Batter(Slot),
    Pitcher,
}

impl GridRow {
    /// Returns every row, from the top.
    fn all() -> Vec<GridRow> {
        use GridRow::{Batter, Blank, Headings, Pitcher, TeamName};

        let mut rows = vec![Blank, TeamName, Blank, Headings];
        rows.extend(Slot::ALL.map(Batter));
        rows.extend([Blank, Pitcher]);
        rows
    }

    /// Returns the row that has `field`.
    fn of(field: RosterField) -> GridRow {
        match field {
            RosterField::TeamName => GridRow::TeamName,
            RosterField::Batter(slot) | RosterField::Average(slot) => GridRow::Batter(slot),
            RosterField::Pitcher => GridRow::Pitcher,
        }
    }
}

/// The columns of one row.
struct GridRowLayout {
    label: Rect,
    /// The place of a field that has its row to itself. A batter's two fields share it.
    whole_field: Rect,
    name: Rect,
    average: Rect,
    /// An error, or else the bar of an average.
    aside: Rect,
}

impl GridRowLayout {
    fn new(area: Rect) -> GridRowLayout {
        const LEAST_FIELD_WIDTH: u16 = 20;
        const MOST_FIELD_WIDTH: u16 = 49;
        // Both of these count the blank column at their left.
        const AVERAGE_WIDTH: u16 = 7;
        const ERROR_WIDTH: u16 = 21;

        let [label, rest] =
            Layout::horizontal([Length(RosterGrid::LABEL_WIDTH), Fill(1)]).areas(area);
        let field_width = rest
            .width
            .saturating_sub(ERROR_WIDTH)
            .clamp(LEAST_FIELD_WIDTH, MOST_FIELD_WIDTH);
        let [whole_field, aside] = Layout::horizontal([Length(field_width), Fill(1)]).areas(rest);
        let [name, average] =
            Layout::horizontal([Fill(1), Length(AVERAGE_WIDTH)]).areas(whole_field);
        GridRowLayout {
            label,
            whole_field,
            name,
            average: without_first_column(average),
            aside: without_first_column(aside),
        }
    }
}

fn without_first_column(area: Rect) -> Rect {
    let [_, rest] = Layout::horizontal([Length(1), Fill(1)]).areas(area);
    rest
}

/// The fields of a roster, in rows.
pub struct RosterGrid<'a> {
    pub fields: &'a RosterFields,
    /// The names that this team may not have.
    pub names_in_use: &'a [Name],
    /// `None` where the fields are only looked at.
    pub focus: Option<&'a FocusedField>,
}

impl RosterGrid<'_> {
    /// The batters, the team's name, the headings, the pitcher and three blank rows.
    pub const HEIGHT: u16 = Team::BATTERS as u16 + 6;
    /// The columns to the left of the fields.
    pub const LABEL_WIDTH: u16 = 9;

    /// Draws as many rows as fit, keeping the focused one in view.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        self.draw_with_positions(canvas, area, Positions::default());
    }

    /// Does the same, with each batter's position after his number.
    pub fn draw_with_positions(&self, canvas: &mut Canvas, area: Rect, positions: Positions) {
        let rows = GridRow::all();
        let kept_in_view = self.focused_row().unwrap_or(GridRow::TeamName);
        let index = rows.iter().position(|&row| row == kept_in_view);
        let shown = list::window(rows.len(), index.unwrap_or(0), area.height.into());
        for (&row, row_area) in rows[shown].iter().zip(area.rows()) {
            self.draw_row(canvas, &GridRowLayout::new(row_area), row, positions);
        }
    }

    fn draw_row(
        &self,
        canvas: &mut Canvas,
        layout: &GridRowLayout,
        row: GridRow,
        positions: Positions,
    ) {
        let words = canvas.words;
        match row {
            GridRow::Blank => {}
            GridRow::Headings => {
                canvas.truncated(layout.name, words.batter(), Ink::Faint);
                canvas.truncated(layout.average, words.average_heading(), Ink::Faint);
            }
            GridRow::TeamName => {
                self.draw_label(canvas, layout.label, row, words.team_name());
                self.draw_lone_field(canvas, layout, RosterField::TeamName);
            }
            GridRow::Batter(slot) => {
                let label = batter_label(slot, positions);
                self.draw_label(canvas, layout.label, row, &label);
                self.draw_batter(canvas, layout, slot);
            }
            GridRow::Pitcher => {
                self.draw_label(canvas, layout.label, row, words.pitcher());
                self.draw_lone_field(canvas, layout, RosterField::Pitcher);
            }
        }
    }

    fn draw_label(&self, canvas: &mut Canvas, area: Rect, row: GridRow, label: &str) {
        if self.focused_row() == Some(row) {
            canvas.line_right(area, span(format!("▸ {label} "), Ink::Amber).bold());
        } else {
            canvas.line_right(area, span(format!("{label} "), Ink::Dim));
        }
    }

    fn draw_lone_field(&self, canvas: &mut Canvas, layout: &GridRowLayout, field: RosterField) {
        self.draw_field(canvas, layout.whole_field, field);
        if let Some(error) = self.shown_error(field) {
            draw_error(canvas, layout.aside, error);
        }
    }

    fn draw_batter(&self, canvas: &mut Canvas, layout: &GridRowLayout, slot: Slot) {
        let name = RosterField::Batter(slot);
        let average = RosterField::Average(slot);
        self.draw_field(canvas, layout.name, name);
        self.draw_field(canvas, layout.average, average);
        if let Some(error) = self.shown_error(name).or(self.shown_error(average)) {
            draw_error(canvas, layout.aside, error);
        } else if let Ok(average) = self.fields.get(average).parse() {
            draw_bar(canvas, layout.aside, average);
        }
    }

    fn draw_field(&self, canvas: &mut Canvas, area: Rect, field: RosterField) {
        let ink = match self.shown_error(field) {
            Some(_) => Ink::Red,
            None => Ink::Text,
        };
        if let Some(focus) = self.focus_on(field) {
            return focus.input().draw_focused(canvas, area, ink);
        }
        canvas.shade(area, Ink::Well);
        match self.fields.get(field) {
            "" => canvas.truncated(area, "·", Ink::Faint),
            text => canvas.truncated(area, text, ink),
        }
    }

    /// Returns what is wrong with `field`. One that has not been reached, or is still being typed,
    /// is not wrong yet.
    fn shown_error(&self, field: RosterField) -> Option<FieldError> {
        let is_finished = match self.focus_on(field) {
            Some(focus) => focus.is_finished(),
            None => !self.fields.get(field).is_empty(),
        };
        if !is_finished {
            return None;
        }
        self.fields.check(field, self.names_in_use).err()
    }

    /// Returns the focus, if it is on `field`.
    fn focus_on(&self, field: RosterField) -> Option<&FocusedField> {
        self.focus.filter(|focus| focus.field() == field)
    }

    fn focused_row(&self) -> Option<GridRow> {
        self.focus.map(|focus| GridRow::of(focus.field()))
    }
}

fn batter_label(slot: Slot, positions: Positions) -> String {
    const POSITION_WIDTH: usize = 2;
    if positions.iter().all(Option::is_none) {
        return slot.number().to_string();
    }
    let position = positions[slot.index()].map_or("", RosterPosition::abbreviation);
    format!(
        "{} {}",
        slot.number(),
        text::right(position, POSITION_WIDTH)
    )
}

fn draw_error(canvas: &mut Canvas, area: Rect, error: FieldError) {
    canvas.truncated(area, canvas.words.field_error(error), Ink::Red);
}

fn draw_bar(canvas: &mut Canvas, area: Rect, average: Average) {
    const RIGHT_MARGIN: u16 = 2;
    const LONGEST_BAR: u16 = 30;
    let width = area.width.saturating_sub(RIGHT_MARGIN).min(LONGEST_BAR);
    canvas.line(area, lineup::average_bar(average.into(), width.into()));
}
