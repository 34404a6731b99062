//! Frames, the lines between panes, and the titles that are set into them.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Position, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Clear;

use crate::ui::canvas::Canvas;
use crate::ui::layout::{Divider, Dividers, RectExt};
use crate::ui::styled::span;
use crate::ui::theme::Ink;
use crate::words::text;

impl Canvas<'_> {
    /// Draws a frame round the edge of `area`, with `title` at its top left and `status` at its
    /// top right. The contents belong in `area.inside_frame()`.
    pub fn frame(&mut self, area: Rect, title: &str, status: impl Into<Line<'static>>) {
        self.border(area);

        let mut status = status.into();
        if status.width() > 0 {
            status.spans.insert(0, " ".into());
            status.spans.push(" ".into());
        }
        // The status matters more than the title, so it gets its room first.
        let top = area.row(0).inset(2, 0);
        let [title_area, status_area] =
            Layout::horizontal([Fill(1), Length(status.width() as u16)]).areas(top);
        self.border_title(title_area, title, Ink::Amber);
        self.line(status_area, status);
    }

    /// Draws a line round the edge of `area`. ratatui's `Block` would also visit every cell inside
    /// it, which for a frame round the whole window is nearly all of them.
    fn border(&mut self, area: Rect) {
        if area.is_empty() {
            return;
        }
        let mut put = |x, y, piece| {
            if let Some(cell) = self.buffer.cell_mut((x, y)) {
                cell.set_char(piece).set_fg(Ink::Border.into());
            }
        };
        let right = area.right() - 1;
        let bottom = area.bottom() - 1;
        for x in area.x..=right {
            put(x, area.y, '─');
            put(x, bottom, '─');
        }
        for y in area.y..=bottom {
            put(area.x, y, '│');
            put(right, y, '│');
        }
        put(right, bottom, '╯');
        put(right, area.y, '╮');
        put(area.x, bottom, '╰');
        put(area.x, area.y, '╭');
    }

    /// Draws an empty frame over whatever is in `area`.
    pub fn popup(&mut self, area: Rect, title: &str) {
        self.clear(area);
        self.frame(area, title, "");
    }

    /// Empties `area`.
    pub fn clear(&mut self, area: Rect) {
        // A wide character that straddles the left edge would swallow the border (ratatui #2526).
        if area.x > 0 {
            for y in area.top()..area.bottom() {
                if let Some(cell) = self.buffer.cell_mut((area.x - 1, y))
                    && text::width(cell.symbol()) > 1
                {
                    cell.set_char(' ');
                }
            }
        }
        self.render(Clear, area);
        // What lay here can no longer be clicked.
        self.targets.keys(area, Vec::new());
    }

    /// Sets a title into the line that runs along the first row of `area`.
    pub fn border_title(&mut self, area: Rect, title: &str, ink: Ink) {
        const SPACES_ROUND_TITLE: usize = 2;
        let room = usize::from(area.width).saturating_sub(SPACES_ROUND_TITLE);
        if !title.is_empty() && room > 1 {
            self.line(
                area,
                span(format!(" {} ", text::cut(title, room)), ink).bold(),
            );
        }
    }

    /// Sets a title into the divider just above `pane`.
    pub fn pane_title(&mut self, pane: Rect, title: &str, ink: Ink) {
        self.border_title(pane.row_above().inset(1, 0), title, ink);
    }

    /// Draws the lines between panes, and joins their ends to the frame and to each other.
    pub fn dividers(&mut self, dividers: &Dividers) {
        for &divider in &dividers.0 {
            match divider {
                Divider::Horizontal(line) | Divider::Vertical(line) if line.is_empty() => {}
                Divider::Horizontal(line) => {
                    for position in line.positions() {
                        self.join(position, '─');
                    }
                    self.join(Position::new(line.x.saturating_sub(1), line.y), '├');
                    self.join(Position::new(line.right(), line.y), '┤');
                }
                Divider::Vertical(line) => {
                    for position in line.positions() {
                        self.join(position, '│');
                    }
                    self.join(Position::new(line.x, line.y.saturating_sub(1)), '┬');
                    self.join(Position::new(line.x, line.bottom()), '┴');
                }
            }
        }
    }

    /// Draws one piece of a line, as a cross if it meets its opposite.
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
