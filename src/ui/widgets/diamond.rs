//! The bases alone, for where there is no room or no colour for a park.

use ratatui::layout::{Position, Rect};

use super::picture::{Picture, Pixel};
use crate::ui::canvas::Canvas;
use crate::ui::layout::RectExt;
use crate::ui::styled::{line, span};
use crate::ui::theme::Ink;
use crate::view::{Base, Bases};

pub const WIDTH: u16 = 10;
const HEIGHT: u16 = 5;

/// Draws the bases with characters. Returns the cell of each [`Base`], if they fitted.
pub fn draw_marks(
    canvas: &mut Canvas,
    area: Rect,
    bases: Bases,
    runners: Ink,
) -> Option<[Position; 3]> {
    let mark = |base| {
        if bases.has_runner_on(base) {
            span("◆ ", runners)
        } else {
            span("◇ ", Ink::Faint)
        }
    };
    let path = |text| span(text, Ink::Border);
    let top = line([path("    "), mark(Base::Second)]);
    let middle = line([mark(Base::Third), path("      "), mark(Base::First)]);
    let home_plate = line([span("    ▼", Ink::Faint)]);
    let rows = match area.height {
        0 => return None,
        1 => {
            let row = line([mark(Base::Third), mark(Base::Second), mark(Base::First)]);
            canvas.line(area, row.centered());
            return None;
        }
        2..HEIGHT => vec![top, middle, home_plate],
        HEIGHT.. => vec![
            top,
            line([path("  ╱   ╲")]),
            middle,
            line([path("  ╲   ╱")]),
            home_plate,
        ],
    };
    let to_middle = rows.len() as u16 / 2;
    let area = area.middle(WIDTH, rows.len() as u16);
    canvas.lines(area, rows);
    let cell = |right, down| Position::new(area.x + right, area.y + down);
    Some([cell(8, to_middle), cell(4, 0), cell(0, to_middle)])
}

/// Draws the three bases as large as they fit, as television shows them.
pub fn draw_large(canvas: &mut Canvas, area: Rect, bases: Bases, runners: Ink) {
    let mut picture = Picture::of(area);
    // A base reaches this far from its middle, and stands one pixel clear of the next.
    let reach = ((picture.height() - 2) / 3).min((picture.width() - 5) / 4);
    if reach < 2 || !canvas.theme.paints_pixels() {
        draw_marks(canvas, area, bases, runners);
        return;
    }
    let apart = reach + 1;
    let top = (picture.height() - (2 * reach + apart + 1)) / 2;
    let second = Pixel::at(picture.width() / 2, top + reach);
    let middles = [
        second.moved(apart + 1, apart),
        second,
        second.moved(-apart - 1, apart),
    ];
    for (base, middle) in Base::ALL.into_iter().zip(middles) {
        let ink = if bases.has_runner_on(base) {
            runners
        } else {
            Ink::Border
        };
        picture.fill(|pixel| {
            let steps = (pixel.x - middle.x).abs() + (pixel.y - middle.y).abs();
            (steps <= reach).then_some(ink)
        });
    }
    picture.draw(canvas);
}
