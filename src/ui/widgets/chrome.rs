//! What the app draws round every screen: the key hints and the notice.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::paint::{Cut, span};
use crate::ui::context::Notice;
use crate::ui::keys::Binding;
use crate::ui::screen::Canvas;
use crate::ui::theme::Ink;
use crate::words::text;

/// The common keys always, and as many of the screen's as fit, in order.
pub fn footer<A, B>(canvas: &mut Canvas, area: Rect, own: &[Binding<A>], common: &[Binding<B>]) {
    let is_overridden =
        |binding: &&Binding<B>| own.iter().any(|other| other.caption == binding.caption);
    let common: Line = common
        .iter()
        .filter(|binding| binding.in_footer && !is_overridden(binding))
        .flat_map(hint)
        .collect();
    let mut room = usize::from(area.width).saturating_sub(common.width());
    let fitting = own
        .iter()
        .filter(|binding| binding.in_footer)
        .map(hint)
        .map_while(|spans| {
            room = room.checked_sub(spans.iter().map(Span::width).sum())?;
            Some(spans)
        });
    canvas.line(area, fitting.flatten().collect::<Line>());
    canvas.line_right(area, common);
}

fn hint<A>(binding: &Binding<A>) -> [Span<'static>; 2] {
    [
        span(format!(" {}", binding.caption), Ink::Amber).bold(),
        span(format!(" {} ", binding.label), Ink::Dim),
    ]
}

/// One line sits in the bottom border. More get a box of their own above it.
pub fn notice(canvas: &mut Canvas, area: Rect, notice: &Notice) {
    let ink = if notice.is_problem {
        Ink::Red
    } else {
        Ink::Green
    };
    let rows = text::wrap(&notice.text, usize::from(area.width).saturating_sub(6));
    if let [only] = &rows[..] {
        let strip = area
            .cut_bottom(1)
            .1
            .inset(2, 0)
            .cut_left(text::width(only) as u16 + 2)
            .0;
        canvas.clear(strip);
        canvas.border_title(strip, only, ink);
    } else {
        let inside = canvas.popup(area.cut_bottom(rows.len().min(12) as u16 + 2).1, "");
        canvas.lines(
            inside.inset(2, 0),
            rows.into_iter().map(|row| span(row, ink).into()),
        );
    }
}
