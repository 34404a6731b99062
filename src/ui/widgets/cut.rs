//! Temporary: the old way of dividing areas. Use ratatui's `Layout` and `ui::layout` instead.
#![allow(dead_code)]

use ratatui::layout::Rect;

use crate::ui::canvas::Canvas;
use crate::ui::layout::Dividers;

pub trait Cut: Sized {
    fn cut_top(self, rows: u16) -> (Self, Self);
    fn cut_bottom(self, rows: u16) -> (Self, Self);
    fn cut_left(self, columns: u16) -> (Self, Self);
    fn cut_right(self, columns: u16) -> (Self, Self);
}

impl Cut for Rect {
    fn cut_top(self, rows: u16) -> (Rect, Rect) {
        let height = rows.min(self.height);
        (
            Rect { height, ..self },
            Rect {
                y: self.y + height,
                height: self.height - height,
                ..self
            },
        )
    }

    fn cut_bottom(self, rows: u16) -> (Rect, Rect) {
        self.cut_top(self.height.saturating_sub(rows))
    }

    fn cut_left(self, columns: u16) -> (Rect, Rect) {
        let width = columns.min(self.width);
        (
            Rect { width, ..self },
            Rect {
                x: self.x + width,
                width: self.width - width,
                ..self
            },
        )
    }

    fn cut_right(self, columns: u16) -> (Rect, Rect) {
        self.cut_left(self.width.saturating_sub(columns))
    }
}

impl Canvas<'_> {
    pub fn divide_rows(&mut self, area: Rect, rows: u16) -> (Rect, Rect) {
        let mut dividers = Dividers::default();
        let parts = dividers.split_rows(area, rows);
        self.dividers(&dividers);
        parts.into()
    }

    pub fn divide_columns(&mut self, area: Rect, columns: u16) -> (Rect, Rect) {
        let mut dividers = Dividers::default();
        let parts = dividers.split_columns(area, columns);
        self.dividers(&dividers);
        parts.into()
    }
}
