//! A list with one row chosen.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::paint::{Cut, span};
use crate::ui::keys::{Binding, Key};
use crate::ui::screen::Canvas;
use crate::ui::theme::Ink;
use crate::words::{Words, text};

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
    /// The new choice among `length` rows. Single steps go round.
    pub fn apply(self, index: usize, length: usize) -> usize {
        const PAGE: usize = 10;
        let last = length.saturating_sub(1);
        match self {
            Nav::Previous => index.checked_sub(1).unwrap_or(last),
            Nav::Next if index >= last => 0,
            Nav::Next => index + 1,
            Nav::PageUp => index.saturating_sub(PAGE),
            Nav::PageDown => index + PAGE,
            Nav::First => 0,
            Nav::Last => last,
        }
        .min(last)
    }

    /// The neighbour of `current` in `choices`.
    pub fn cycle<T: Copy + PartialEq>(self, choices: &[T], current: T) -> T {
        let index = choices
            .iter()
            .position(|&choice| choice == current)
            .unwrap_or(0);
        choices
            .get(self.apply(index, choices.len()))
            .copied()
            .unwrap_or(current)
    }
}

pub fn sideways<A: Copy>(action: impl Fn(Nav) -> A, label: &'static str) -> Binding<A> {
    Binding::pair((Key::Left, Nav::Previous), (Key::Right, Nav::Next), label).map(action)
}

pub fn arrows<A: Copy>(action: impl Fn(Nav) -> A, label: &'static str) -> Binding<A> {
    Binding::pair((Key::Up, Nav::Previous), (Key::Down, Nav::Next), label).map(action)
}

pub fn pages<A: Copy>(action: impl Fn(Nav) -> A, words: Words) -> Binding<A> {
    let pages = Binding::pair(
        (Key::PageUp, Nav::PageUp),
        (Key::PageDown, Nav::PageDown),
        words.key_jump(),
    );
    pages
        .or(Key::Home, Nav::First)
        .or(Key::End, Nav::Last)
        .help_only()
        .map(action)
}

/// The rows to show so that the chosen one is in view.
pub fn window(length: usize, chosen: usize, rows: usize) -> std::ops::Range<usize> {
    let start = chosen
        .saturating_sub(rows / 2)
        .min(length.saturating_sub(rows));
    start..length.min(start + rows)
}

/// A row with a note at its right edge.
pub fn labelled(label: &str, ink: Ink, note: &str, note_ink: Ink, width: usize) -> Line<'static> {
    let room = width.saturating_sub(text::width(note) + usize::from(!note.is_empty()));
    Line::from(vec![
        span(text::fit(label, room), ink),
        span(text::right(note, width - room), note_ink),
    ])
}

#[derive(Clone, Copy)]
pub struct List {
    pub length: usize,
    pub chosen: usize,
    /// Only the list that the arrows move is lit.
    pub focused: bool,
}

impl List {
    pub fn focused(length: usize, chosen: usize) -> List {
        List {
            length,
            chosen,
            focused: true,
        }
    }

    /// `row` is given an index and a width, and is called only for rows in view.
    pub fn draw(
        self,
        canvas: &mut Canvas,
        area: Rect,
        row: impl Fn(usize, usize) -> Line<'static>,
    ) {
        let shown = window(self.length, self.chosen, area.height.into());
        for (index, place) in shown.clone().zip(area.rows()) {
            let (marker, content) = place.cut_right(1).0.cut_left(3);
            let mut line = row(index, content.width.into());
            if index == self.chosen {
                canvas.line(
                    marker,
                    span(" ▸", if self.focused { Ink::Amber } else { Ink::Dim }),
                );
                canvas.shade(
                    place,
                    if self.focused {
                        Ink::Selected
                    } else {
                        Ink::Panel
                    },
                );
                line = line.bold();
            }
            canvas.line(content, line);
        }
        if shown.start > 0 {
            canvas.line_right(area, span("↑", Ink::Faint));
        }
        if shown.end < self.length {
            canvas.line_right(area.cut_bottom(1).1, span("↓", Ink::Faint));
        }
    }
}
