//! The columns of one row of the grid.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

/// The columns to the left of the fields.
const LABEL_WIDTH: u16 = 9;
const AVERAGE_WIDTH: u16 = 6;

pub struct RowLayout {
    pub label: Rect,
    /// The place of a field that has its row to itself. A hitter's two fields share it.
    pub whole_field: Rect,
    pub name: Rect,
    pub average: Rect,
    /// An error, or else some figures or the bar of an average.
    pub aside: Rect,
}

impl RowLayout {
    pub fn new(area: Rect) -> RowLayout {
        const LEAST_FIELD_WIDTH: u16 = 20;
        const MOST_FIELD_WIDTH: u16 = 36;
        /// It counts the blank column at its left.
        const ERROR_WIDTH: u16 = 21;

        let [label, rest] = Layout::horizontal([Length(LABEL_WIDTH), Fill(1)]).areas(area);
        let field_width = rest
            .width
            .saturating_sub(ERROR_WIDTH)
            .clamp(LEAST_FIELD_WIDTH, MOST_FIELD_WIDTH);
        let [whole_field, aside] = Layout::horizontal([Length(field_width), Fill(1)]).areas(rest);
        let [name, average] =
            Layout::horizontal([Fill(1), Length(1 + AVERAGE_WIDTH)]).areas(whole_field);
        RowLayout {
            label,
            whole_field,
            name,
            average: without_first_columns(average, 1),
            aside: without_first_columns(aside, 1),
        }
    }

    /// Takes room from the aside for an average as long as `153/540` or `3할2푼5리`.
    pub fn widen_average(&mut self, width: usize) {
        const MOST_WIDTH: usize = 10;
        let wanted = (width.min(MOST_WIDTH) as u16).saturating_sub(AVERAGE_WIDTH);
        let extra = wanted.min(self.aside.width);
        self.average.width += extra;
        self.aside = without_first_columns(self.aside, extra);
    }

    /// Returns whether the aside has moved from under its headings.
    pub fn is_widened(&self) -> bool {
        self.average.width > AVERAGE_WIDTH
    }
}

fn without_first_columns(area: Rect, columns: u16) -> Rect {
    let [_, rest] = Layout::horizontal([Length(columns), Fill(1)]).areas(area);
    rest
}
