//! A newspaper's box score, which scrolls where it does not fit.

#[cfg(test)]
mod tests;

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use crate::ui::canvas::Canvas;
use crate::ui::layout::RectExt;
use crate::ui::styled::span;
use crate::ui::theme::Ink;
use crate::view::real::box_score::{BoxScoreView, Role, Row};

/// The columns left free at each side. The marks for scrolling stand in the right one.
const MARGIN: u16 = 1;

/// A box score, from some row on.
pub struct BoxScoreWidget<'a> {
    pub view: &'a BoxScoreView,
    /// How many rows are scrolled off the top. More than there are shows the end.
    pub scroll: usize,
}

impl BoxScoreWidget<'_> {
    /// Returns the rows that the whole box score takes at this width.
    pub fn height(&self, width: u16) -> usize {
        self.rows(width).len()
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let rows = self.rows(area.width);
        let most_scroll = rows.len().saturating_sub(area.height.into());
        let scroll = self.scroll.min(most_scroll);
        let end = rows.len().min(scroll + usize::from(area.height));
        let shown = without_cut_headings(&rows, scroll..end);
        canvas.lines(area.inset(MARGIN, 0), shown.iter().map(inked_row));
        if scroll > 0 {
            canvas.line_right(area, span("↑", Ink::Amber));
        }
        if scroll < most_scroll {
            canvas.line_right(area.last_row(), span("↓", Ink::Amber));
        }
    }

    fn rows(&self, width: u16) -> Vec<Row> {
        self.view.rows(width.saturating_sub(2 * MARGIN).into())
    }
}

/// Returns the rows in `window`. Headings that run down past either edge are left blank, since a
/// part of each Korean word says nothing.
fn without_cut_headings(rows: &[Row], window: Range<usize>) -> Vec<Row> {
    let mut shown = rows[window.clone()].to_vec();
    let mut is_cut = window.start > 0 && rows[window.start - 1].is_joined_to_next;
    for row in &mut shown {
        if !is_cut {
            break;
        }
        is_cut = row.is_joined_to_next;
        *row = Row::default();
    }
    while shown.last().is_some_and(|row| row.is_joined_to_next) {
        shown.pop();
    }
    shown
}

fn inked_row(row: &Row) -> Line<'static> {
    let pieces = row.pieces.iter();
    pieces.map(|(text, role)| inked(text, *role)).collect()
}

fn inked(text: &str, role: Role) -> Span<'static> {
    match role {
        Role::Title(side) => span(text, Ink::SIDES[side]).bold(),
        Role::Label | Role::Season => span(text, Ink::Dim),
        Role::Text => span(text, Ink::Text),
        Role::Zero => span(text, Ink::Faint),
        Role::Total => span(text, Ink::Amber).bold(),
        Role::Decision => span(text, Ink::Amber),
    }
}
