//! Some tables, side by side where they fit, which scroll together.

use std::cell::Cell;
use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::list::{self, Nav};
use crate::ui::binding::{Binding, Placement};
use crate::ui::canvas::Canvas;
use crate::ui::keys::Key;
use crate::ui::layout::RectExt;
use crate::ui::mouse::RowClick;
use crate::ui::styled::span;
use crate::ui::theme::Ink;
use crate::view::table::{self, Look, Table};
use crate::words::Words;

/// How many lines are scrolled off the top. It is a `Cell` because only drawing knows how many
/// there are, and so drawing sets its limit.
#[derive(Debug, Default)]
pub struct Scrolled(Cell<usize>);

impl Scrolled {
    /// Returns the keys that scroll a box score.
    pub fn binding<A: Copy>(action: impl Fn(Nav) -> A, words: Words) -> Binding<A> {
        list::arrows(&action, words.key_scroll_page())
            .or(Key::PageUp, action(Nav::PageUp))
            .or(Key::PageDown, action(Nav::PageDown))
            .explained(words.scroll_box_score_about())
            .placed(Placement::First)
    }

    pub fn lines(&self) -> usize {
        self.0.get()
    }

    pub fn limit_to(&self, most_lines: usize) {
        self.0.set(self.lines().min(most_lines));
    }

    pub fn scroll(&mut self, nav: Nav) {
        let lines = self.0.get();
        self.0.set(match nav {
            // A list would go round from its top to its foot.
            Nav::Previous => lines.saturating_sub(1),
            other => other.apply(lines, usize::MAX / 2),
        });
    }
}

/// What decides which lines are in view.
#[derive(Clone, Copy)]
pub enum View<'a> {
    Top,
    Scrolled(&'a Scrolled),
    /// The row at this index, counted through all the tables, is kept in view. It is lit if the
    /// tables have the focus.
    Chosen(usize, RowClick),
}

pub struct Tables<'a> {
    pub tables: &'a [Table],
    /// The most that may stand side by side.
    pub most_abreast: usize,
    pub view: View<'a>,
}

/// One line of a stack of tables.
#[derive(Clone, Default)]
struct StackLine {
    pieces: Vec<table::Cell>,
    /// The index of its row, counted through all the tables. `None` for a heading or a gap.
    row: Option<usize>,
    /// Where in the stack its table's headings are.
    headings: Range<usize>,
}

impl Tables<'_> {
    /// The marker before a row, and the arrow after it.
    pub const MARGINS: usize = 2;
    /// What a pane may have besides, in a wide window.
    const MOST_PADDING: usize = 3;

    pub fn stacked<'a>(tables: &'a [Table], view: View<'a>) -> Tables<'a> {
        Tables {
            tables,
            most_abreast: 1,
            view,
        }
    }

    fn least_width(&self) -> usize {
        let widths = self.tables.iter().map(Table::least_width);
        widths.max().unwrap_or(0)
    }

    /// Returns how many stand side by side at this `width`.
    fn abreast(&self, width: u16) -> usize {
        let least = self.least_width() + Tables::MARGINS;
        let comes_out_even = |count: &usize| self.tables.len().is_multiple_of(*count);
        let most = self.most_abreast.min(usize::from(width) / least);
        (1..=most).rfind(comes_out_even).unwrap_or(1)
    }

    /// Draws them from the top of `area`, in the middle of its width.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let whole = self.tables.iter().map(Table::whole_width).max();
        self.draw_at_most(canvas, area, whole.unwrap_or(0));
    }

    /// Draws them over the whole width of `area`, so that nothing moves as their contents change.
    pub fn draw_across(&self, canvas: &mut Canvas, area: Rect) {
        self.draw_at_most(canvas, area, area.width.into());
    }

    fn draw_at_most(&self, canvas: &mut Canvas, area: Rect, whole: usize) {
        if self.tables.is_empty() || area.is_empty() {
            return;
        }
        let abreast = self.abreast(area.width);
        let room = (usize::from(area.width) / abreast).saturating_sub(Tables::MARGINS);
        let least = self.least_width();
        let padding = match room.checked_sub(whole) {
            Some(spare) => (spare / 2).clamp(1, Tables::MOST_PADDING),
            None => usize::from(room >= least + 4),
        };
        let width = room.saturating_sub(2 * padding).min(whole);
        let pane_width = (width + 2 * padding + Tables::MARGINS) as u16;
        let all_panes = area.middle(pane_width * abreast as u16, area.height);

        let mut stacks = self.stacks(abreast, width, true);
        if stacks.iter().any(|stack| stack.len() > area.height.into()) {
            let without_gaps = self.stacks(abreast, width, false);
            if without_gaps
                .iter()
                .all(|stack| stack.len() <= area.height.into())
            {
                stacks = without_gaps;
            }
        }
        match self.view {
            View::Top => {}
            View::Scrolled(_) => canvas.targets.wheel(area, [Key::Up, Key::Down]),
            View::Chosen(row, click) => {
                let rows = self.tables.iter().map(|table| table.rows.len()).sum();
                canvas.targets.wheel_of_list(area, row, rows, click);
            }
        }
        let top = self.top_line(canvas, area, &stacks);
        for (index, stack) in (0..).zip(&stacks) {
            let pane = Rect {
                x: all_panes.x + index * pane_width,
                width: pane_width,
                ..all_panes
            };
            self.draw_stack(canvas, pane.intersection(area), stack, top, padding as u16);
        }
    }

    /// Returns the lines that they take at this `width`.
    pub fn height(&self, width: u16) -> u16 {
        let stacks = self.stacks(self.abreast(width), width.into(), true);
        stacks.iter().map(Vec::len).max().unwrap_or(0) as u16
    }

    fn stacks(&self, abreast: usize, width: usize, has_gaps: bool) -> Vec<Vec<StackLine>> {
        let mut stacks = Vec::new();
        let mut rows_so_far = 0;
        for tables in self
            .tables
            .chunks(self.tables.len().div_ceil(abreast).max(1))
        {
            let mut stack = Vec::new();
            for table in tables {
                if has_gaps && !stack.is_empty() {
                    stack.push(StackLine::default());
                }
                let fitted = table.fit(width);
                let headings = stack.len()..stack.len() + fitted.headings.len();
                for pieces in fitted.headings {
                    stack.push(StackLine {
                        pieces,
                        row: None,
                        headings: headings.clone(),
                    });
                }
                for pieces in fitted.rows {
                    stack.push(StackLine {
                        pieces,
                        row: Some(rows_so_far),
                        headings: headings.clone(),
                    });
                    rows_so_far += 1;
                }
            }
            stacks.push(stack);
        }
        stacks
    }

    fn top_line(&self, canvas: &Canvas, area: Rect, stacks: &[Vec<StackLine>]) -> usize {
        let longest = stacks.iter().map(Vec::len).max().unwrap_or(0);
        match self.view {
            View::Top => 0,
            View::Scrolled(scrolled) => {
                scrolled.limit_to(longest.saturating_sub(area.height.into()));
                scrolled.lines()
            }
            View::Chosen(row, _) => {
                let line_of =
                    |stack: &Vec<StackLine>| stack.iter().position(|line| line.row == Some(row));
                let chosen = stacks.iter().find_map(line_of).unwrap_or(0);
                list::window_in(canvas, area, longest, chosen).start
            }
        }
    }

    fn draw_stack(
        &self,
        canvas: &mut Canvas,
        pane: Rect,
        stack: &[StackLine],
        top: usize,
        padding: u16,
    ) {
        const HEIGHT_TO_KEEP_HEADINGS: u16 = 6;
        let mut shown: Vec<&StackLine> = stack.iter().skip(top).take(pane.height.into()).collect();
        // A table that is scrolled partway keeps its headings over its first lines.
        if let Some(first) = shown.first()
            && pane.height >= HEIGHT_TO_KEEP_HEADINGS
        {
            let headings = first.headings.clone();
            for (line, heading) in shown.iter_mut().zip(&stack[headings.clone()]) {
                if line.headings == headings {
                    *line = heading;
                }
            }
        }
        for (line, area) in shown.into_iter().zip(pane.rows()) {
            let mut content = Line::from_iter(line.pieces.iter().map(piece));
            let mut is_lit = false;
            if let (View::Chosen(chosen, click), Some(row)) = (self.view, line.row) {
                canvas.targets.keys(area, click.keys(chosen, row));
                is_lit = row == chosen && !matches!(click, RowClick::AfterFocus(_));
            }
            if is_lit {
                canvas.line(
                    area.inset(padding.saturating_sub(1), 0),
                    span("▸", Ink::Amber),
                );
                canvas.shade(area.inset(padding.saturating_sub(1), 0), Ink::Selected);
                content = content.bold();
            }
            if line.row.is_none() && !line.pieces.is_empty() {
                canvas.shade(area.inset(padding.max(1), 0), Ink::Well);
            }
            canvas.line(area.inset(1 + padding, 0), content);
        }
        if top > 0 {
            canvas.line_right(pane, span("↑", Ink::Faint));
        }
        if top + usize::from(pane.height) < stack.len() {
            canvas.line_right(pane.last_row(), span("↓", Ink::Faint));
        }
    }
}

fn piece(cell: &table::Cell) -> Span<'static> {
    let ink = match cell.look {
        Look::Title => return span(&cell.text, Ink::Text).bold(),
        Look::Heading => Ink::Dim,
        Look::Plain => Ink::Text,
        Look::Lit => Ink::Amber,
        Look::Quiet => Ink::Dim,
        Look::Gain => Ink::Green,
        Look::Loss => Ink::Red,
        Look::Side(side) => Ink::SIDES[side],
    };
    span(&cell.text, ink)
}
