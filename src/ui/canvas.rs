//! Where a screen draws, and how text gets there.

use std::ops::RangeInclusive;
use std::time::Instant;

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Position, Rect};
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::keys::Key;
use super::layout::RectExt;
use super::mouse::Targets;
use super::styled::{span, wrapped};
use super::theme::{Ink, Theme};
use crate::view::SideColours;
use crate::words::{Words, text};

/// A frame's buffer, with the language, the theme and the time that it is drawn for.
///
/// Frames and dividers are added in `widgets::frame`, and big letters in `widgets::pixels`.
pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub words: Words,
    pub theme: Theme,
    pub now: Instant,
    /// The terminal's own cursor, which is where an input method composes Korean.
    pub cursor: Option<Position>,
    /// What the mouse can do in this frame.
    pub targets: Targets,
    /// Where the user has just clicked. A list keeps that row still.
    pub last_click: Option<Position>,
    /// The colours that [`Ink::SIDES`] stand for in this frame.
    pub side_colours: SideColours,
    /// Where block letters stand in this frame.
    pub block_letters: Vec<Rect>,
}

/// A piece of a row, and the keys that a click on it presses.
pub struct Button {
    label: Line<'static>,
    keys: Vec<Key>,
}

impl Button {
    pub fn new(label: impl Into<Line<'static>>, keys: impl IntoIterator<Item = Key>) -> Button {
        Button {
            label: label.into(),
            keys: keys.into_iter().collect(),
        }
    }

    /// Returns the width of `buttons` side by side.
    pub fn width_of(buttons: &[Button]) -> usize {
        buttons.iter().map(|button| button.label.width()).sum()
    }
}

impl Canvas<'_> {
    pub fn new(buffer: &mut Buffer, words: Words, theme: Theme, now: Instant) -> Canvas<'_> {
        Canvas {
            buffer,
            words,
            theme,
            now,
            cursor: None,
            targets: Targets::default(),
            last_click: None,
            side_colours: SideColours::default(),
            block_letters: Vec::new(),
        }
    }

    /// Draws a ratatui widget in as much of `area` as is on the screen.
    pub fn render(&mut self, widget: impl Widget, area: Rect) {
        let area = area.intersection(self.buffer.area);
        if !area.is_empty() {
            widget.render(area, self.buffer);
        }
    }

    /// Draws one line on the first row of `area`.
    pub fn line(&mut self, area: Rect, line: impl Into<Line<'static>>) {
        self.render(line.into(), area.row(0));
    }

    /// Draws one line against the right edge of `area`.
    pub fn line_right(&mut self, area: Rect, line: impl Into<Line<'static>>) {
        self.line(area, line.into().right_aligned());
    }

    /// Draws `buttons` side by side. A click on one presses its keys.
    pub fn buttons(&mut self, area: Rect, alignment: Alignment, buttons: Vec<Button>) {
        let width = Button::width_of(&buttons);
        let spare = area.width.saturating_sub(width as u16);
        let mut x = area.x
            + match alignment {
                Alignment::Left => 0,
                Alignment::Center => spare / 2,
                Alignment::Right => spare,
            };
        for Button { label, keys } in buttons {
            let place = Rect::new(x, area.y, label.width() as u16, 1).intersection(area);
            x = x.saturating_add(label.width() as u16);
            self.targets.keys(place, keys);
            self.line(place, label);
        }
    }

    /// Draws a line on each row of `area`, until the rows or the lines run out.
    pub fn lines(&mut self, area: Rect, lines: impl IntoIterator<Item = Line<'static>>) {
        for (row, line) in area.rows().zip(lines) {
            self.line(row, line);
        }
    }

    /// Does the same with a blank row between the lines, if they all fit so.
    pub fn spaced_lines(&mut self, area: Rect, lines: Vec<Line<'static>>) {
        let has_room = usize::from(area.height) + 1 >= 2 * lines.len();
        for (row, line) in area.rows().step_by(if has_room { 2 } else { 1 }).zip(lines) {
            self.line(row, line);
        }
    }

    /// Returns the columns from the first to the last cell of `row` that has anything in it.
    pub fn used_columns(&self, row: Rect) -> Option<RangeInclusive<u16>> {
        let is_used = |position: &Position| {
            let cell = self.buffer.cell(*position);
            cell.is_some_and(|cell| cell.symbol() != " " || cell.bg != Color::Reset)
        };
        let mut used = row.positions().filter(is_used).map(|position| position.x);
        let first = used.next()?;
        Some(first..=used.last().unwrap_or(first))
    }

    /// Draws a text on one row, with an ellipsis if it does not fit.
    pub fn truncated(&mut self, area: Rect, content: &str, ink: Ink) {
        self.line(area, span(text::cut(content, area.width.into()), ink));
    }

    /// Draws the same in the middle of the row.
    pub fn centred(&mut self, area: Rect, content: &str, ink: Ink) {
        let content = span(text::cut(content, area.width.into()), ink);
        self.line(area, Line::from(content).centered());
    }

    /// Draws a text wrapped over as many rows as it needs.
    pub fn paragraph(&mut self, area: Rect, content: &str, ink: Ink) {
        self.lines(area, wrapped(content, ink, area));
    }

    /// Draws the same with each row centred.
    pub fn centred_paragraph(&mut self, area: Rect, content: &str, ink: Ink) {
        let rows = wrapped(content, ink, area);
        self.lines(area, rows.into_iter().map(Line::centered));
    }

    /// Makes the cell that each wide character covers differ from any that is shown.
    ///
    /// When such a character moves by one column, the terminal erases its old right half to its own
    /// background. ratatui sees a blank cell there in both frames, and would not paint it again
    /// (ratatui #2738).
    pub fn mark_covered_cells(&mut self) {
        let mut is_covered = false;
        for cell in &mut self.buffer.content {
            if is_covered {
                cell.modifier |= Modifier::HIDDEN;
            }
            is_covered = !is_covered && !cell.symbol().is_ascii() && text::width(cell.symbol()) > 1;
        }
    }

    /// Gives `area` a background, and leaves its text.
    pub fn shade(&mut self, area: Rect, ink: Ink) {
        self.buffer.set_style(area, Style::new().bg(ink.into()));
    }
}
