//! A pane of remarks, newest at the bottom.

use std::cell::Cell;

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::ui::binding::{Binding, Placement};
use crate::ui::canvas::Canvas;
use crate::ui::keys::Key;
use crate::ui::layout::RectExt;
use crate::ui::styled::{span, wrapped};
use crate::ui::theme::Ink;
use crate::view::Remark;
use crate::words::Words;

const ROWS_IN_A_PAGE: isize = 10;

/// A move of a log by some rows. Up is positive.
#[derive(Clone, Copy, Debug)]
pub struct Scroll(isize);

/// A log that follows its newest remark until the user scrolls it.
#[derive(Debug, Default)]
pub struct LogPane {
    /// How many of the newest rows are scrolled out of view. It is a `Cell` because only drawing
    /// knows how many rows there are, and so drawing sets its limit.
    rows_back: Cell<usize>,
}

impl LogPane {
    /// Returns the keys that scroll a log.
    pub fn binding<A: Copy>(action: impl Fn(Scroll) -> A, words: Words) -> Binding<A> {
        Binding::pair(
            (Key::Up, Scroll(1)),
            (Key::Down, Scroll(-1)),
            words.key_scroll_log(),
        )
        // The wheel presses these two, since a screen may have another use for the plain arrows.
        .or(Key::ShiftUp, Scroll(1))
        .or(Key::ShiftDown, Scroll(-1))
        .or(Key::PageUp, Scroll(ROWS_IN_A_PAGE))
        .or(Key::PageDown, Scroll(-ROWS_IN_A_PAGE))
        .placed(Placement::Last)
        .map(action)
    }

    pub fn scroll(&mut self, Scroll(rows): Scroll) {
        self.rows_back
            .set(self.rows_back.get().saturating_add_signed(rows));
    }

    /// Goes back to the newest remark.
    pub fn follow(&mut self) {
        self.rows_back.set(0);
    }

    /// Draws the pane. It reads only as many remarks as it takes to fill it.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        newest_first: impl Iterator<Item = Remark>,
    ) {
        canvas.targets.wheel(area, [Key::ShiftUp, Key::ShiftDown]);
        let text_area = area.inset(1, 0);
        let height = usize::from(area.height);
        let rows_newest_first = newest_first.flat_map(|remark| {
            wrapped(&remark.text, remark.tone.into(), text_area)
                .into_iter()
                .rev()
        });
        let mut rows: Vec<Line> = rows_newest_first
            .take(self.rows_back.get() + height)
            .collect();
        self.rows_back.set(rows.len().saturating_sub(height));

        rows.reverse();
        canvas.lines(text_area, rows);
        if self.rows_back.get() > 0 {
            canvas.line_right(area.last_row(), span("↓", Ink::Amber));
        }
    }
}
