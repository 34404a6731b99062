//! Spans and lines of text in an ink.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::theme::Ink;
use crate::words::text;

/// Returns `content` in an ink. It may be anyone's text, so whatever could steer the terminal is
/// replaced.
pub fn span(content: impl AsRef<str>, ink: Ink) -> Span<'static> {
    Span::from(text::clean(content.as_ref()).replace('\n', " ")).fg(ink)
}

/// Returns a line of `spans`.
pub fn line<const N: usize>(spans: [Span<'static>; N]) -> Line<'static> {
    Line::from(Vec::from(spans))
}

/// Returns the line for the top right of a frame: a lit heading, and then the notes that are given.
pub fn status<const N: usize>(heading: &str, notes: [Option<String>; N]) -> Line<'static> {
    let mut status = Line::default();
    if !heading.is_empty() {
        status.push_span(span(heading, Ink::Amber).bold());
    }
    for note in notes.into_iter().flatten() {
        if !status.spans.is_empty() {
            status.push_span(span(" · ", Ink::Faint));
        }
        status.push_span(span(note, Ink::Dim));
    }
    status
}

/// Returns `content` wrapped to the width of `area`.
pub fn wrapped(content: &str, ink: Ink, area: Rect) -> Vec<Line<'static>> {
    let rows = text::wrap(content, area.width.into());
    rows.into_iter().map(|row| span(row, ink).into()).collect()
}
