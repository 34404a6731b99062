//! The S, B and O lamps.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use crate::ui::canvas::Canvas;
use crate::ui::styled::span;
use crate::ui::theme::Ink;
use crate::view::{LampOrder, Lamps, Tone};

/// The width of the three rows of [`lines`].
pub const WIDTH: u16 = 11;
/// The size of the lamps that [`draw_big`] draws.
pub const BIG_WIDTH: u16 = 18;
pub const BIG_HEIGHT: u16 = 6;

/// The lamps of one kind.
#[derive(Clone, Copy)]
pub struct LampGroup {
    pub letter: &'static str,
    pub lit: u8,
    /// How many lamps there usually are. The one that ends an at-bat or a half inning appears only
    /// when it is lit.
    pub usual: u8,
    pub ink: Ink,
}

impl LampGroup {
    fn all(lamps: Lamps) -> [LampGroup; 3] {
        let [strikes, balls, outs] = [
            LampGroup {
                letter: "S",
                lit: lamps.strikes,
                usual: 2,
                ink: Tone::Strike.into(),
            },
            LampGroup {
                letter: "B",
                lit: lamps.balls,
                usual: 3,
                ink: Tone::Ball.into(),
            },
            LampGroup {
                letter: "O",
                lit: lamps.outs,
                usual: 2,
                ink: Tone::Out.into(),
            },
        ];
        match lamps.order {
            LampOrder::StrikesFirst => [strikes, balls, outs],
            LampOrder::BallsFirst => [balls, strikes, outs],
        }
    }

    fn count(self) -> u8 {
        self.usual.max(self.lit)
    }

    /// Returns a span for each lamp. Its space is for terminals that draw a lamp two cells wide.
    pub fn spans(self) -> Vec<Span<'static>> {
        let mut spans = Vec::new();
        for lamp in 0..self.count() {
            if lamp < self.lit {
                spans.push(span("● ", self.ink));
            } else {
                spans.push(span("○ ", Ink::Faint));
            }
        }
        spans
    }
}

/// Returns a row for each kind of lamp.
pub fn lines(lamps: Lamps) -> [Line<'static>; 3] {
    LampGroup::all(lamps).map(|group| {
        let mut row = Line::from(span(format!("{}  ", group.letter), group.ink).bold());
        row.extend(group.spans());
        row
    })
}

/// Returns all the lamps on one row.
pub fn in_a_row(lamps: Lamps) -> Line<'static> {
    let mut row = Line::default();
    for group in LampGroup::all(lamps) {
        row.push_span(span(format!(" {} ", group.letter), group.ink).bold());
        row.extend(group.spans());
    }
    row
}

/// Draws the lamps as squares of pixels.
pub fn draw_big(canvas: &mut Canvas, area: Rect, lamps: Lamps) {
    const LAMP_PIXELS: i32 = 3;
    const LAMP_AND_GAP_PIXELS: i32 = 4;
    const LETTER_WIDTH: u16 = 2;
    const ROW_HEIGHT: u16 = BIG_HEIGHT / 3;

    let mut rest = area;
    for group in LampGroup::all(lamps) {
        let [row, below] = Layout::vertical([Length(ROW_HEIGHT), Fill(1)]).areas(rest);
        rest = below;
        let [letter, squares] = Layout::horizontal([Length(LETTER_WIDTH), Fill(1)]).areas(row);
        canvas.line(letter, span(group.letter, group.ink).bold());
        canvas.pixels(squares, |x, y| {
            let lamp = x / LAMP_AND_GAP_PIXELS;
            let is_gap = x % LAMP_AND_GAP_PIXELS >= LAMP_PIXELS || y >= LAMP_PIXELS;
            if is_gap || lamp >= group.count().into() {
                None
            } else if lamp < group.lit.into() {
                Some(group.ink)
            } else {
                Some(Ink::Well)
            }
        });
    }
}
