//! The S, B and O lamps.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::picture::{Picture, Pixel};
use crate::ui::canvas::Canvas;
use crate::ui::layout::RectExt;
use crate::ui::styled::span;
use crate::ui::theme::Ink;
use crate::view::{LampOrder, Lamps, Tone};

/// What stands before each group on a row of lamps.
const GAP: &str = " ";

/// The width of the smallest round lamp. Any smaller, and it would be a square.
const SMALLEST_DISC: u16 = 4;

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

/// Returns all the lamps on one row.
pub fn in_a_row(lamps: Lamps) -> Line<'static> {
    let mut row = Line::default();
    for group in LampGroup::all(lamps) {
        row.push_span(GAP);
        row.push_span(span(format!("{} ", group.letter), group.ink).bold());
        row.extend(group.spans());
    }
    row
}

/// Draws the lamps on one row in the middle of `area`, as large as they fit.
pub fn draw(canvas: &mut Canvas, area: Rect, lamps: Lamps) {
    const USUAL_WIDTH: u16 = 24;
    let groups = LampGroup::all(lamps);
    if draw_round(canvas, area, &groups) {
        return;
    }
    let mut text = in_a_row(lamps);
    if text.width() > area.width.into() {
        text.spans.retain(|piece| piece.content != GAP);
    }
    // The row starts at a fixed place, so that it stands still when a last lamp is added.
    let indent = (area.width.saturating_sub(USUAL_WIDTH) / 2)
        .min(area.width.saturating_sub(text.width() as u16));
    canvas.line(area.row(area.height / 2).after(indent), text);
}

/// Draws each of `groups` as its letter and a row of discs. Returns whether there was room.
pub fn draw_round(canvas: &mut Canvas, area: Rect, groups: &[LampGroup]) -> bool {
    if !canvas.theme.paints_pixels() {
        return false;
    }
    let group_count = groups.len() as u16;
    let usual: u16 = groups.iter().map(|group| u16::from(group.usual)).sum();
    let shown: u16 = groups.iter().map(|group| u16::from(group.count())).sum();
    // There is always room for one last lamp, so that the others do not shrink when it is added.
    let lamp_count = shown.max(usual + 1);
    let letter_width = |diameter: u16| diameter * 4 / 5 + 1;
    let width_of =
        |diameter: u16| group_count * letter_width(diameter) + lamp_count * (diameter + 1) - 1;
    let largest = 2 * area.height - area.height / 3;
    let fitting = (SMALLEST_DISC..=largest).rfind(|&diameter| width_of(diameter) <= area.width);
    let Some(diameter) = fitting else {
        return false;
    };

    let step = diameter + 1;
    let gap = ((area.width - width_of(diameter)) / group_count).min(step);
    let whole_width = width_of(diameter) + gap * (group_count - 1);
    let mut rest = area.middle(whole_width, diameter.max(5).div_ceil(2));
    for group in groups {
        canvas.largest_text(
            rest.first_columns(letter_width(diameter) - 1),
            group.letter,
            group.ink,
        );
        rest = rest.after(letter_width(diameter));
        for lamp in 0..group.count() {
            let ink = if lamp < group.lit {
                group.ink
            } else {
                Ink::Border
            };
            draw_disc(
                canvas,
                rest.after(step * u16::from(lamp)).first_columns(diameter),
                ink,
            );
        }
        rest = rest.after(step * u16::from(group.count()) + gap);
    }
    true
}

/// Draws a disc as wide as `area`.
fn draw_disc(canvas: &mut Canvas, area: Rect, ink: Ink) {
    if area.width == SMALLEST_DISC {
        // Whole pixels would make a cross at this size, so it has quarter blocks at its corners.
        let rows = ["▟██▙", "▜██▛"].map(|row| span(row, ink).into());
        return canvas.lines(area.below(area.height.saturating_sub(2)), rows);
    }
    let mut picture = Picture::of(area);
    let top = (picture.height() - picture.width() + 1) / 2;
    picture.disc(Pixel::at(0, top), picture.width(), ink);
    picture.draw(canvas);
}
