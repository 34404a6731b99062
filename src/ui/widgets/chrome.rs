//! What the app draws round every screen: the key hints, a failing save, and the notice.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::ui::binding::KeyHint;
use crate::ui::canvas::Canvas;
use crate::ui::context::{Notice, NoticeKind};
use crate::ui::layout::RectExt;
use crate::ui::styled::{line, span};
use crate::ui::theme::Ink;
use crate::words::text;

/// The row of key hints. The common keys are always there, with as many of the screen's as fit.
pub struct Footer<'a> {
    pub own: &'a [KeyHint],
    pub common: &'a [KeyHint],
}

impl Widget for Footer<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut right = Line::default();
        for hint in self.common {
            let is_overridden = self.own.iter().any(|own| own.caption == hint.caption);
            if hint.is_in_footer && !is_overridden {
                right.extend(hint_line(hint));
            }
        }
        let mut left = Line::default();
        let mut room = usize::from(area.width).saturating_sub(right.width());
        for hint in self.own.iter().filter(|hint| hint.is_in_footer) {
            let hint = hint_line(hint);
            if hint.width() > room {
                break;
            }
            room -= hint.width();
            left.extend(hint);
        }
        left.render(area, buffer);
        right.right_aligned().render(area, buffer);
    }
}

fn hint_line(hint: &KeyHint) -> Line<'static> {
    line([
        span(format!(" {}", hint.caption), Ink::Amber).bold(),
        span(format!(" {} ", hint.label), Ink::Dim),
    ])
}

/// The red row that stays for as long as a save is failing.
pub struct SaveWarning<'a>(pub &'a str);

impl Widget for SaveWarning<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let row = text::fit(&format!(" ✕ {}", self.0), area.width.into());
        span(row, Ink::Red).bold().reversed().render(area, buffer);
    }
}

/// Draws a notice at the foot of `area`. One row sits in the bottom border, and more get a box.
pub fn notice(canvas: &mut Canvas, area: Rect, notice: &Notice) {
    const MARGIN: u16 = 2;
    const MOST_ROWS: usize = 12;
    let ink = match notice.kind {
        NoticeKind::Information => Ink::Green,
        NoticeKind::Problem => Ink::Red,
    };
    let text_width = area.inside_frame().inset(MARGIN, 0).width;
    let rows = text::wrap(&notice.text, text_width.into());
    if let [only_row] = &rows[..] {
        let width_with_spaces = text::width(only_row) as u16 + 2;
        let border = area.last_row().inset(MARGIN, 0);
        let [strip, _] = Layout::horizontal([Length(width_with_spaces), Fill(1)]).areas(border);
        canvas.clear(strip);
        canvas.border_title(strip, only_row, ink);
    } else {
        let height_with_frame = rows.len().min(MOST_ROWS) as u16 + 2;
        let [_, popup] = Layout::vertical([Fill(1), Length(height_with_frame)]).areas(area);
        canvas.popup(popup, "");
        canvas.paragraph(popup.inside_frame().inset(MARGIN, 0), &notice.text, ink);
    }
}
