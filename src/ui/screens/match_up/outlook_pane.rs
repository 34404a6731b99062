//! The pane between the two cards: how likely each side is to win, and the runs to expect.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Alignment, Layout, Rect};
use ratatui::style::Stylize;

use super::outlook::Outlook;
use crate::analysis::Chances;
use crate::game::Side;
use crate::ui::canvas::Canvas;
use crate::ui::layout::RectExt;
use crate::ui::styled::{line, span};
use crate::ui::theme::Ink;
use crate::ui::widgets::chances;

pub fn draw(canvas: &mut Canvas, pane: Rect, outlook: &Outlook) {
    let words = canvas.words;
    let area = pane.middle(pane.width, (pane.height * 3 / 4).max(12));
    let gap = area.height / 14;
    let [away, bar, home, tie, _, runs] = Layout::vertical([
        Fill(1),
        Length(1 + 2 * gap),
        Fill(1),
        Length(1),
        Length(gap),
        Length(2),
    ])
    .areas(area);
    if outlook.is_working() {
        canvas.centred(tie, words.working(), Ink::Faint);
    }
    let Some(chances) = outlook.chances else {
        return;
    };
    canvas.pane_title(pane, words.outlook(), Ink::Dim);
    draw_chance(canvas, away, chances, Side::Away);
    chances::draw_bar(canvas, bar.middle(bar.width.saturating_sub(2), 1), chances);
    draw_chance(canvas, home, chances, Side::Home);
    if chances.tie > 0.0 && !outlook.is_working() {
        canvas.centred(
            tie,
            &format!("{} {}", words.tie(), words.percent(chances.tie)),
            Ink::Dim,
        );
    }
    if let Some(scoring) = &outlook.scoring {
        let expected =
            |side| span(format!("{:.1}", scoring.expected[side]), Ink::SIDES[side]).bold();
        let score = line([
            expected(Side::Away),
            span(" : ", Ink::Dim),
            expected(Side::Home),
        ]);
        canvas.centred(runs, words.expected_runs(), Ink::Dim);
        canvas.line(runs.row(1), score.centered());
    }
}

/// Draws a side's chance towards its own card.
fn draw_chance(canvas: &mut Canvas, area: Rect, chances: Chances, side: Side) {
    let area = area.inset(1, 0);
    let alignment = match side {
        Side::Away => Alignment::Left,
        Side::Home => Alignment::Right,
    };
    let figures = chances.win.map(|chance| canvas.words.percent(chance));
    let room = area.first_columns((area.width * 5 / 6).max(12));
    let size = canvas.largest_size(&figures.each_ref().map(String::as_str).0, room);
    canvas.sized_text(area, &figures[side], size, alignment, Ink::SIDES[side]);
}
