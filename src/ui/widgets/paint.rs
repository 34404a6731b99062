//! Lines, frames and rules, and cutting areas up.

use ratatui::layout::{Margin, Position, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Widget};

use crate::ui::screen::Canvas;
use crate::ui::theme::Ink;
use crate::words::text;

/// Text in an ink. It may be anyone's text: whatever could steer the terminal is replaced.
pub fn span(content: impl AsRef<str>, ink: Ink) -> Span<'static> {
    Span::from(text::clean(content.as_ref()).replace('\n', " ")).fg(ink)
}

pub fn line<const N: usize>(spans: [Span<'static>; N]) -> Line<'static> {
    Line::from(Vec::from(spans))
}

/// For the top right of a frame: what matters most, lit, and then some notes.
pub fn status<const N: usize>(heading: &str, notes: [Option<String>; N]) -> Line<'static> {
    let heading = (!heading.is_empty()).then(|| span(heading, Ink::Amber).bold());
    let parts = heading
        .into_iter()
        .chain(notes.into_iter().flatten().map(|note| span(note, Ink::Dim)));
    parts
        .flat_map(|part| [span(" · ", Ink::Faint), part])
        .skip(1)
        .collect()
}

/// `text` wrapped to the width of `area`.
pub fn wrapped(content: &str, ink: Ink, area: Rect) -> Vec<Line<'static>> {
    text::wrap(content, area.width.into())
        .into_iter()
        .map(|row| span(row, ink).into())
        .collect()
}

/// Cuts that give an empty area, never a panic, when there is not enough room.
pub trait Cut: Sized {
    /// The top `rows`, and the rest.
    fn cut_top(self, rows: u16) -> (Self, Self);
    /// The rest, and the bottom `rows`.
    fn cut_bottom(self, rows: u16) -> (Self, Self);
    fn cut_left(self, columns: u16) -> (Self, Self);
    fn cut_right(self, columns: u16) -> (Self, Self);
    fn middle(self, width: u16, height: u16) -> Self;
    fn inset(self, columns: u16, rows: u16) -> Self;

    fn row(self, index: u16) -> Self {
        self.cut_top(index).1.cut_top(1).0
    }

    fn below(self, rows: u16) -> Self {
        self.cut_top(rows).1
    }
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

    fn middle(self, width: u16, height: u16) -> Rect {
        let (width, height) = (width.min(self.width), height.min(self.height));
        Rect {
            x: self.x + (self.width - width) / 2,
            y: self.y + (self.height - height) / 2,
            width,
            height,
        }
    }

    fn inset(self, columns: u16, rows: u16) -> Rect {
        self.inner(Margin::new(columns, rows))
    }
}

impl Canvas<'_> {
    /// One line, on the first row of `area`.
    pub fn line(&mut self, area: Rect, line: impl Into<Line<'static>>) {
        let area = area.row(0).intersection(self.buffer.area);
        if !area.is_empty() {
            line.into().render(area, self.buffer);
        }
    }

    /// A text cut to fit, with an ellipsis.
    pub fn truncated(&mut self, area: Rect, content: &str, ink: Ink) {
        self.line(area, span(text::cut(content, area.width.into()), ink));
    }

    pub fn centred(&mut self, area: Rect, content: &str, ink: Ink) {
        self.line(
            area,
            Line::from(span(text::cut(content, area.width.into()), ink)).centered(),
        );
    }

    pub fn line_right(&mut self, area: Rect, line: impl Into<Line<'static>>) {
        self.line(area, line.into().right_aligned());
    }

    pub fn lines(&mut self, area: Rect, lines: impl IntoIterator<Item = Line<'static>>) {
        area.rows()
            .zip(lines)
            .for_each(|(row, line)| self.line(row, line));
    }

    pub fn paragraph(&mut self, area: Rect, content: &str, ink: Ink) {
        self.lines(area, wrapped(content, ink, area));
    }

    pub fn centred_paragraph(&mut self, area: Rect, content: &str, ink: Ink) {
        self.lines(
            area,
            wrapped(content, ink, area).into_iter().map(Line::centered),
        );
    }

    pub fn shade(&mut self, area: Rect, ink: Ink) {
        self.buffer.set_style(area, Style::new().bg(ink.into()));
    }

    /// The frame of a screen. Returns the inside.
    pub fn frame(&mut self, area: Rect, title: &str, status: impl Into<Line<'static>>) -> Rect {
        Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(Style::new().fg(Ink::Border.into()))
            .render(area, self.buffer);
        let (top, mut status) = (area.row(0).inset(2, 0), status.into());
        if status.width() > 0 {
            status.spans.insert(0, " ".into());
            status.spans.push(" ".into());
        }
        // A status that is too long loses its end, which matters least.
        let (room, corner) = top.cut_right(status.width() as u16);
        self.border_title(room, title, Ink::Amber);
        self.line(corner, status);
        area.inset(1, 1)
    }

    /// A heading set into a border or a rule.
    pub fn border_title(&mut self, area: Rect, title: &str, ink: Ink) {
        if !title.is_empty() && area.width > 3 {
            self.line(
                area,
                span(
                    format!(" {} ", text::cut(title, usize::from(area.width) - 2)),
                    ink,
                )
                .bold(),
            );
        }
    }

    /// A frame over whatever is there.
    pub fn popup(&mut self, area: Rect, title: &str) -> Rect {
        self.clear(area);
        self.frame(area, title, "")
    }

    pub fn clear(&mut self, area: Rect) {
        // A wide character that straddles the left edge would swallow the border (ratatui #2526).
        for y in area.top()..area.bottom() {
            let left = area
                .x
                .checked_sub(1)
                .and_then(|x| self.buffer.cell_mut((x, y)));
            if let Some(cell) = left.filter(|cell| text::width(cell.symbol()) > 1) {
                cell.set_char(' ');
            }
        }
        Clear.render(area, self.buffer);
    }

    /// Rules off the top `rows` of an area inside a frame. Returns the parts above and below.
    pub fn divide_rows(&mut self, area: Rect, rows: u16) -> (Rect, Rect) {
        let (above, rest) = area.cut_top(rows);
        let (rule, below) = rest.cut_top(1);
        if !rule.is_empty() {
            rule.positions()
                .for_each(|position| self.join(position, '─'));
            self.join(Position::new(rule.x.saturating_sub(1), rule.y), '├');
            self.join(Position::new(rule.right(), rule.y), '┤');
        }
        (above, below)
    }

    /// Rules off the left `columns`. Returns the parts to the left and the right.
    pub fn divide_columns(&mut self, area: Rect, columns: u16) -> (Rect, Rect) {
        let (left, rest) = area.cut_left(columns);
        let (rule, right) = rest.cut_left(1);
        if !rule.is_empty() {
            rule.positions()
                .for_each(|position| self.join(position, '│'));
            self.join(Position::new(rule.x, rule.y.saturating_sub(1)), '┬');
            self.join(Position::new(rule.x, rule.bottom()), '┴');
        }
        (left, right)
    }

    /// Writes a heading into the rule above `area`.
    pub fn rule_title(&mut self, area: Rect, title: &str, ink: Ink) {
        if !area.is_empty() {
            self.border_title(
                Rect {
                    y: area.y.saturating_sub(1),
                    ..area
                }
                .row(0)
                .inset(1, 0),
                title,
                ink,
            );
        }
    }

    fn join(&mut self, position: Position, piece: char) {
        let Some(cell) = self.buffer.cell_mut(position) else {
            return;
        };
        let joined = match (cell.symbol(), piece) {
            ("┴", '┬') | ("┬", '┴') | ("├", '┤') | ("┤", '├') => '┼',
            ("─" | "│", _) | (_, '─' | '│') => piece,
            // A title stands here.
            _ => return,
        };
        cell.set_char(joined).set_fg(Ink::Border.into());
    }
}
