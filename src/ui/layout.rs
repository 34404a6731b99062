//! What screens need for their layouts besides ratatui's own [`Layout`].
//!
//! A screen works out a named layout from its area first, and only then draws into it. Nothing here
//! draws, and everything gives an empty area, never a panic, when there is too little room.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};

/// Ways to take one part of an area.
pub trait RectExt {
    /// Returns the row at `index`, counted from 0.
    fn row(self, index: u16) -> Rect;
    /// Returns the bottom row.
    fn last_row(self) -> Rect;
    /// Returns what is left below the first `rows`.
    fn below(self, rows: u16) -> Rect;
    /// Returns what is left to the right of the first `columns`.
    fn after(self, columns: u16) -> Rect;
    /// Returns the first `rows`.
    fn first_rows(self, rows: u16) -> Rect;
    /// Returns the first `columns`.
    fn first_columns(self, columns: u16) -> Rect;
    /// Returns the row just above the area, which as a rule is a divider.
    fn row_above(self) -> Rect;
    /// Returns the part of this size in the middle. An odd cell goes to the right or the bottom.
    fn middle(self, width: u16, height: u16) -> Rect;
    /// Returns the area without a margin of `columns` at each side and `rows` at each end.
    fn inset(self, columns: u16, rows: u16) -> Rect;
    /// Returns the part inside a frame that is drawn round the area's edge.
    fn inside_frame(self) -> Rect;
}

impl RectExt for Rect {
    fn row(self, index: u16) -> Rect {
        self.below(index).first_rows(1)
    }

    fn last_row(self) -> Rect {
        self.below(self.height.saturating_sub(1))
    }

    fn below(self, rows: u16) -> Rect {
        let rows = rows.min(self.height);
        Rect {
            y: self.y + rows,
            height: self.height - rows,
            ..self
        }
    }

    fn after(self, columns: u16) -> Rect {
        let columns = columns.min(self.width);
        Rect {
            x: self.x + columns,
            width: self.width - columns,
            ..self
        }
    }

    fn first_rows(self, rows: u16) -> Rect {
        Rect {
            height: self.height.min(rows),
            ..self
        }
    }

    fn first_columns(self, columns: u16) -> Rect {
        Rect {
            width: self.width.min(columns),
            ..self
        }
    }

    fn row_above(self) -> Rect {
        Rect {
            y: self.y.saturating_sub(1),
            ..self.first_rows(1)
        }
    }

    fn middle(self, width: u16, height: u16) -> Rect {
        let width = width.min(self.width);
        let height = height.min(self.height);
        Rect {
            x: self.x + (self.width - width) / 2,
            y: self.y + (self.height - height) / 2,
            width,
            height,
        }
    }

    fn inset(self, columns: u16, rows: u16) -> Rect {
        self.inner(Margin::new(columns, rows))
    }

    fn inside_frame(self) -> Rect {
        self.inset(1, 1)
    }
}

/// A line between two panes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Divider {
    Horizontal(Rect),
    Vertical(Rect),
}

/// The lines between the panes of a layout, in the order in which they are to be drawn.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Dividers(pub Vec<Divider>);

impl Dividers {
    /// Splits `area` with a line beneath its first `top_height` rows. Returns the panes above and
    /// below the line.
    pub fn split_rows(&mut self, area: Rect, top_height: u16) -> [Rect; 2] {
        let top_height = top_height.min(area.height);
        let line_height = (area.height - top_height).min(1);
        let [top, line, bottom] =
            Layout::vertical([Length(top_height), Length(line_height), Fill(1)]).areas(area);
        self.0.push(Divider::Horizontal(line));
        [top, bottom]
    }

    /// Splits `area` with a line after its first `left_width` columns. Returns the panes to the
    /// left and the right of the line.
    pub fn split_columns(&mut self, area: Rect, left_width: u16) -> [Rect; 2] {
        let left_width = left_width.min(area.width);
        let line_width = (area.width - left_width).min(1);
        let [left, line, right] =
            Layout::horizontal([Length(left_width), Length(line_width), Fill(1)]).areas(area);
        self.0.push(Divider::Vertical(line));
        [left, right]
    }
}
