//! Where a screen draws, and how text gets there.

use std::time::Instant;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::layout::RectExt;
use super::styled::{span, wrapped};
use super::theme::{Ink, Theme};
use crate::words::{Words, text};

/// A frame's buffer, with the language, the theme and the time that it is drawn for.
///
/// Frames and dividers are added in `widgets::frame`, and pictures in `widgets::pixels`.
pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub words: Words,
    pub theme: Theme,
    pub now: Instant,
    /// The terminal's own cursor, which is where an input method composes Korean.
    pub cursor: Option<Position>,
}

impl Canvas<'_> {
    pub fn new(buffer: &mut Buffer, words: Words, theme: Theme, now: Instant) -> Canvas<'_> {
        Canvas {
            buffer,
            words,
            theme,
            now,
            cursor: None,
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

    /// Draws a line on each row of `area`, until the rows or the lines run out.
    pub fn lines(&mut self, area: Rect, lines: impl IntoIterator<Item = Line<'static>>) {
        for (row, line) in area.rows().zip(lines) {
            self.line(row, line);
        }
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

    /// Gives `area` a background, and leaves its text.
    pub fn shade(&mut self, area: Rect, ink: Ink) {
        self.buffer.set_style(area, Style::new().bg(ink.into()));
    }
}
