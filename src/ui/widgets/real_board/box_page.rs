//! The page with the whole box score, which at the end of a game stands under its result.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::ui::canvas::Canvas;
use crate::ui::keys::Key;
use crate::ui::layout::Dividers;
use crate::ui::styled::span;
use crate::ui::theme::Ink;
use crate::ui::widgets::box_score::BoxScoreWidget;
use crate::ui::widgets::tables::Scrolled;
use crate::view::real::box_score::BoxScoreView;
use crate::view::{BoardView, Teams};
use crate::words::Words;

/// The box score as far as the game has been seen.
pub struct BoxPage<'a> {
    pub view: BoxScoreView,
    pub scroll: &'a Scrolled,
}

impl BoxPage<'_> {
    /// Returns the rows that the whole page takes at this width.
    pub fn height(&self, width: u16, board: &BoardView, words: Words) -> u16 {
        let result_and_divider = match result_rows(board, width, words).len() {
            0 => 0,
            rows => rows + 1,
        };
        (result_and_divider + self.widget().height(width)) as u16
    }

    pub fn draw(&self, canvas: &mut Canvas, mut area: Rect, board: &BoardView) {
        let result = result_rows(board, area.width, canvas.words);
        if !result.is_empty() {
            let mut dividers = Dividers::default();
            let [top, rest] = dividers.split_rows(area, result.len() as u16);
            canvas.dividers(&dividers);
            canvas.lines(top, result.into_iter().map(Line::centered));
            area = rest;
        }
        let height = self.widget().height(area.width);
        let most_scroll = height.saturating_sub(area.height.into());
        self.scroll.limit_to(most_scroll);
        self.widget().draw(canvas, area);
        canvas.targets.wheel(area, [Key::Up, Key::Down]);
    }

    fn widget(&self) -> BoxScoreWidget<'_> {
        BoxScoreWidget {
            view: &self.view,
            scroll: self.scroll.lines(),
        }
    }
}

/// Returns the result and the decisions, on one row if they fit. There is none until the game ends.
fn result_rows(board: &BoardView, width: u16, words: Words) -> Vec<Line<'static>> {
    const GAP: &str = "   ";
    const WIDTH_OF_WORDS_AND_SCORE: usize = 18;
    let (Some(result), Teams::Real(teams)) = (&board.result, &board.teams) else {
        return Vec::new();
    };
    let width = usize::from(width);
    let sentence = result.in_words(words, width.saturating_sub(WIDTH_OF_WORDS_AND_SCORE));
    let mut sentence = Line::from(span(sentence, result.tone().into()).bold());
    let mut decisions = Line::default();
    for (_, decision) in teams.decisions(words) {
        if decisions.width() > 0 {
            decisions.push_span(span(" · ", Ink::Faint));
        }
        decisions.push_span(span(decision, Ink::Text));
    }
    if sentence.width() + GAP.len() + decisions.width() >= width {
        return vec![sentence, decisions];
    }
    sentence.push_span(GAP);
    sentence.extend(decisions);
    vec![sentence]
}
