//! A pane of remarks, newest at the bottom.

use std::cell::Cell;

use ratatui::layout::Rect;

use super::paint::{Cut, span, wrapped};
use crate::ui::keys::{Binding, Key};
use crate::ui::screen::Canvas;
use crate::ui::theme::Ink;
use crate::view::commentary::Remark;
use crate::words::Words;

#[derive(Clone, Copy, Debug)]
pub struct Scroll(isize);

/// How many rows back from the newest it is scrolled. Only drawing knows how far back there is to go,
/// so drawing sets the limit.
#[derive(Debug, Default)]
pub struct LogPane(Cell<usize>);

impl LogPane {
    pub fn binding<A: Copy>(action: impl Fn(Scroll) -> A, words: Words) -> Binding<A> {
        let arrows = Binding::pair(
            (Key::Up, Scroll(1)),
            (Key::Down, Scroll(-1)),
            words.key_scroll_log(),
        );
        arrows
            .or(Key::PageUp, Scroll(10))
            .or(Key::PageDown, Scroll(-10))
            .map(action)
    }

    pub fn scroll(&mut self, Scroll(rows): Scroll) {
        self.0.set(self.0.get().saturating_add_signed(rows));
    }

    pub fn follow(&mut self) {
        self.0.set(0);
    }

    /// The rows that it takes to fill `area`, counted from the newest.
    pub fn rows_needed(&self, area: Rect) -> usize {
        self.0.get() + usize::from(area.height)
    }

    /// `newest_first` is read only as far as the pane reaches.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        newest_first: impl Iterator<Item = Remark>,
    ) {
        let inside = area.inset(1, 0);
        let rows = newest_first
            .flat_map(|remark| wrapped(&remark.text, remark.ink, inside).into_iter().rev());
        let rows: Vec<_> = rows.take(self.rows_needed(area)).collect();
        self.0.set(rows.len().saturating_sub(area.height.into()));
        canvas.lines(inside, rows.into_iter().skip(self.0.get()).rev());
        if self.0.get() > 0 {
            canvas.line_right(area.cut_bottom(1).1, span("↓", Ink::Amber));
        }
    }
}
