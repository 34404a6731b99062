//! A list with one row chosen, and the keys that move the choice.

use std::ops::Range;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::ui::binding::Binding;
use crate::ui::canvas::Canvas;
use crate::ui::keys::Key;
use crate::ui::layout::RectExt;
use crate::ui::mouse::RowClick;
use crate::ui::styled::{line, span};
use crate::ui::theme::Ink;
use crate::words::{Words, text};

const ROWS_IN_A_PAGE: usize = 10;

/// A move of the choice in a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nav {
    Previous,
    Next,
    PageUp,
    PageDown,
    First,
    Last,
}

impl Nav {
    /// Returns the index that this move leads to from `index`, among `length` rows. A single step
    /// goes round from one end to the other.
    pub fn apply(self, index: usize, length: usize) -> usize {
        let last = length.saturating_sub(1);
        let moved = match self {
            Nav::Previous => index.checked_sub(1).unwrap_or(last),
            Nav::Next if index >= last => 0,
            Nav::Next => index + 1,
            Nav::PageUp => index.saturating_sub(ROWS_IN_A_PAGE),
            Nav::PageDown => index + ROWS_IN_A_PAGE,
            Nav::First => 0,
            Nav::Last => last,
        };
        moved.min(last)
    }

    /// Returns the one of `choices` that this move leads to from `current`.
    pub fn cycle<T: Copy + PartialEq>(self, choices: &[T], current: T) -> T {
        let index = choices
            .iter()
            .position(|&choice| choice == current)
            .unwrap_or(0);
        let moved = self.apply(index, choices.len());
        choices.get(moved).copied().unwrap_or(current)
    }
}

/// Returns the binding of left and right.
pub fn sideways<A: Copy>(action: impl Fn(Nav) -> A, label: &'static str) -> Binding<A> {
    Binding::pair((Key::Left, Nav::Previous), (Key::Right, Nav::Next), label).map(action)
}

/// Returns the binding of up and down.
pub fn arrows<A: Copy>(action: impl Fn(Nav) -> A, label: &'static str) -> Binding<A> {
    Binding::pair((Key::Up, Nav::Previous), (Key::Down, Nav::Next), label).map(action)
}

/// Returns the binding of the keys that move far.
pub fn pages<A: Copy>(action: impl Fn(Nav) -> A, words: Words) -> Binding<A> {
    Binding::pair(
        (Key::PageUp, Nav::PageUp),
        (Key::PageDown, Nav::PageDown),
        words.key_jump(),
    )
    .or(Key::Home, Nav::First)
    .or(Key::End, Nav::Last)
    .help_only()
    .map(action)
}

/// Returns which of `length` items to show on `rows` rows, with the chosen one near the middle.
pub fn window(length: usize, chosen: usize, rows: usize) -> Range<usize> {
    let start = chosen
        .saturating_sub(rows / 2)
        .min(length.saturating_sub(rows));
    start..length.min(start + rows)
}

/// Returns the same for the rows of `area`. A row that has just been clicked stays under the pointer.
pub fn window_in(canvas: &Canvas, area: Rect, length: usize, chosen: usize) -> Range<usize> {
    let rows = usize::from(area.height);
    let Some(click) = canvas.last_click.filter(|&click| area.contains(click)) else {
        return window(length, chosen, rows);
    };
    let start = chosen
        .saturating_sub((click.y - area.y).into())
        .min(length.saturating_sub(rows));
    start..length.min(start + rows)
}

/// Returns a row of `width` columns with `label` at the left and `note` at the right.
pub fn labelled(label: &str, ink: Ink, note: &str, note_ink: Ink, width: usize) -> Line<'static> {
    let note_and_gap = if note.is_empty() {
        0
    } else {
        text::width(note) + 1
    };
    let label_width = width.saturating_sub(note_and_gap);
    line([
        span(text::fit(label, label_width), ink),
        span(text::right(note, width - label_width), note_ink),
    ])
}

/// The state of a list, for drawing it.
#[derive(Clone, Copy)]
pub struct List {
    pub length: usize,
    pub chosen: usize,
    pub click: RowClick,
    is_marked: bool,
}

impl List {
    pub fn focused(length: usize, chosen: usize) -> List {
        List {
            length,
            chosen,
            click: RowClick::OPENS,
            is_marked: true,
        }
    }

    /// Returns a list in which one click both chooses a row and takes it.
    pub fn menu(length: usize, chosen: usize) -> List {
        List::focused(length, chosen).clicked(RowClick::Presses(Key::Enter))
    }

    pub fn clicked(self, click: RowClick) -> List {
        List { click, ..self }
    }

    /// Returns the same list, which `key` gives the arrows to unless it `has_focus` already.
    pub fn focused_by(self, key: Key, has_focus: bool) -> List {
        if has_focus {
            self
        } else {
            self.clicked(RowClick::AfterFocus(key))
        }
    }

    /// Returns the same list with no row marked, for when Enter would take none of them.
    pub fn unmarked(self) -> List {
        List {
            is_marked: false,
            ..self
        }
    }

    /// Draws the rows that are in view. `row` is given the index and the width of each.
    pub fn draw(
        self,
        canvas: &mut Canvas,
        area: Rect,
        row: impl Fn(usize, usize) -> Line<'static>,
    ) {
        const MARKER_WIDTH: u16 = 3;
        let [markers, contents, _] =
            Layout::horizontal([Length(MARKER_WIDTH), Fill(1), Length(1)]).areas(area);
        // Only the list that the arrows move is lit.
        let (marker_ink, background) = match self.click {
            RowClick::AfterFocus(_) => (Ink::Dim, Ink::Panel),
            _ => (Ink::Amber, Ink::Selected),
        };
        canvas
            .targets
            .wheel_of_list(area, self.chosen, self.length, self.click);

        let shown = window_in(canvas, area, self.length, self.chosen);
        for (offset, index) in (0..).zip(shown.clone()) {
            let mut content = row(index, contents.width.into());
            if index == self.chosen && self.is_marked {
                canvas.line(markers.row(offset), span(" ▸", marker_ink));
                canvas.shade(area.row(offset), background);
                content = content.bold();
            }
            canvas.line(contents.row(offset), content);
            canvas
                .targets
                .keys(area.row(offset), self.click.keys(self.chosen, index));
        }
        if shown.start > 0 {
            canvas.line_right(area, span("↑", Ink::Faint));
        }
        if shown.end < self.length {
            canvas.line_right(area.last_row(), span("↓", Ink::Faint));
        }
    }
}
