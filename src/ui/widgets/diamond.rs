//! The bases and who is on them.

use ratatui::layout::Rect;

use super::paint::{Cut, line, span};
use crate::ui::screen::Canvas;
use crate::ui::theme::Ink;

pub const SMALL_WIDTH: u16 = 10;

/// A ballpark if there is room and colour for one, else three marks.
pub fn draw(canvas: &mut Canvas, area: Rect, runners: u8) {
    if canvas.theme.paints_pixels() && area.width >= 21 && area.height >= 7 {
        return ballpark(canvas, area, runners);
    }
    let base = |number: u8| {
        if runners >= number {
            span("◆ ", Ink::Amber)
        } else {
            span("◇ ", Ink::Faint)
        }
    };
    let path = |text: &'static str| span(text, Ink::Border);
    let rows = [
        line([path("    "), base(2)]),
        line([path("  ╱   ╲")]),
        line([base(3), path("      "), base(1)]),
        line([path("  ╲   ╱")]),
        line([span("    ▼", Ink::Faint)]),
    ];
    let shown = if area.height >= 5 { 5 } else { 3 };
    canvas.lines(area.middle(SMALL_WIDTH, shown), rows);
}

fn ballpark(canvas: &mut Canvas, area: Rect, runners: u8) {
    // The fence is a quarter circle round home plate, so the park is √2 times as wide as it is deep.
    let depth = (i32::from(area.height) * 2 - 1).min(i32::from(area.width) * 5 / 7 + 1);
    let leg = depth * 2 / 5 - 1;
    let area = area.middle(area.width, (depth as u16).div_ceil(2));
    let (home_x, home_y) = (i32::from(area.width) / 2, i32::from(area.height) * 2 - 2);
    let bases = [(leg, leg), (0, 2 * leg), (-leg, leg)];
    canvas.pixels(area, |x, y| {
        let (x, y) = (x - home_x, home_y - y);
        let steps_to = |(to_x, to_y): (i32, i32)| (x - to_x).abs() + (y - to_y).abs();
        let base = (1..).zip(bases).find(|&(_, base)| steps_to(base) <= 1);
        match base {
            Some((number, _)) if runners >= number => Some(Ink::Amber),
            Some((_, base)) if steps_to(base) == 0 => Some(Ink::Text),
            _ if (x, y) == (0, 0) => Some(Ink::Text),
            _ if x.abs() > y + 1 || x * x + y * y > (depth - 1) * (depth - 1) + depth / 2 => None,
            _ if (x, y) == (0, leg) || (leg - 1..=leg + 1).contains(&steps_to((0, leg))) => {
                Some(Ink::Dirt)
            }
            _ => Some(if (x + 1).div_euclid(3) % 2 == 0 {
                Ink::Grass
            } else {
                Ink::Mown
            }),
        }
    });
}
