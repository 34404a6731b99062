//! A name in block letters at the top of a card.

use ratatui::layout::{Alignment, Rect};

use crate::ui::canvas::Canvas;
use crate::ui::layout::RectExt;
use crate::ui::theme::Ink;

/// The rows that a name takes.
pub const HEIGHT: u16 = 5;

/// Draws `name` if `area` has room for it and for `rows_to_leave`. Returns the rows that are left.
pub fn draw(canvas: &mut Canvas, area: Rect, name: &str, ink: Ink, rows_to_leave: u16) -> Rect {
    if area.height < HEIGHT + rows_to_leave {
        return area;
    }
    let letters = area.first_rows(HEIGHT - 1);
    if let Some(size) = canvas.largest_size(&[name], letters) {
        canvas.sized_text(letters, name, Some(size), Alignment::Left, ink);
    }
    area.below(HEIGHT)
}
