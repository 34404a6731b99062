//! The win chance of a real game as a bar, with whom it is for beneath it.

use ratatui::layout::Rect;

use crate::analysis::Chances;
use crate::ui::canvas::Canvas;
use crate::ui::layout::RectExt;
use crate::ui::theme::Ink;
use crate::ui::widgets::chances;
use crate::view::{Basis, BoardView};

/// The caption goes beneath the bar, where it is not read as the end of the call's caption.
pub fn draw_win_bar(
    canvas: &mut Canvas,
    area: Rect,
    now: Chances,
    basis: Basis,
    board: &BoardView,
) {
    let words = canvas.words;
    let caption = match basis.in_words(words) {
        Some(basis) => basis,
        None if board.can_end_in_a_tie => words.tie_chance(&words.percent(now.tie)),
        None => words.win_chance_without_tie().to_owned(),
    };
    chances::draw_track(canvas, area.row(0), now);
    canvas.centred(area.row(1), &caption, Ink::Faint);
}
