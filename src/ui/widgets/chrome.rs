//! What the app draws round every screen: the key hints, a failing save, and the notice.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Alignment, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::widgets::Widget;

use crate::ui::binding::KeyHint;
use crate::ui::canvas::{Button, Canvas};
use crate::ui::context::{Notice, NoticeKind};
use crate::ui::keys::Key;
use crate::ui::layout::RectExt;
use crate::ui::styled::{line, span};
use crate::ui::theme::Ink;
use crate::words::text;

/// Draws the row of key hints. The `common` keys are always there, with as many of the screen's `own`
/// as fit.
pub fn footer(canvas: &mut Canvas, area: Rect, own: &[KeyHint], common: &[KeyHint]) {
    let mut right = Vec::new();
    for hint in common {
        let is_overridden = own
            .iter()
            .any(|own| own.is_in_footer && own.caption == hint.caption);
        if hint.is_in_footer && !is_overridden {
            right.extend(hint_buttons(hint));
        }
    }
    let mut left = Vec::new();
    let mut room = usize::from(area.width).saturating_sub(Button::width_of(&right));
    for hint in own.iter().filter(|hint| hint.is_in_footer) {
        let buttons = hint_buttons(hint);
        if Button::width_of(&buttons) > room {
            break;
        }
        room -= Button::width_of(&buttons);
        left.extend(buttons);
    }
    canvas.buttons(area, Alignment::Left, left);
    canvas.buttons(area, Alignment::Right, right);
}

/// Returns the pieces of a hint. Of a pair of keys, the second has the end of the caption and the
/// label.
pub fn hint_buttons(hint: &KeyHint) -> Vec<Button> {
    let caption = |part: &str| span(part, Ink::Amber).bold();
    let label = span(format!(" {} ", hint.label), Ink::Dim);
    let named = hint.keys.iter().take(hint.named_keys);
    let keys: Vec<Key> = named.map(|&(key, ())| key).collect();
    let [first, second] = keys[..] else {
        let whole = line([caption(&format!(" {}", hint.caption)), label]);
        return vec![Button::new(whole, keys)];
    };
    let last_character = hint
        .caption
        .char_indices()
        .last()
        .map_or(0, |(index, _)| index);
    let split = hint.caption.find('/').unwrap_or(last_character);
    let (start, end) = hint.caption.split_at(split);
    vec![
        Button::new(caption(&format!(" {start}")), [first]),
        Button::new(line([caption(end), label]), [second]),
    ]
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
