//! Deciding which gesture a report of the mouse stands for.

use ratatui::layout::Position;
use terminput::{MouseButton, MouseEvent, MouseEventKind, ScrollDirection};

use crate::ui::mouse::{Gesture, Mouse};

/// Returns what `event` stands for, or `None` if the app has no use for it.
pub fn mouse_of(event: MouseEvent) -> Option<Mouse> {
    let gesture = match event.kind {
        MouseEventKind::Down(MouseButton::Left) => Gesture::Click,
        MouseEventKind::Scroll(ScrollDirection::Up) => Gesture::WheelUp,
        MouseEventKind::Scroll(ScrollDirection::Down) => Gesture::WheelDown,
        _ => return None,
    };
    Some(Mouse {
        gesture,
        position: Position::new(event.column, event.row),
    })
}
