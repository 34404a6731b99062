//! The page with the whole box score, which at the end of a game stands under its result.

use std::cell::Cell;

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::ui::binding::{Binding, Placement};
use crate::ui::canvas::Canvas;
use crate::ui::keys::Key;
use crate::ui::layout::Dividers;
use crate::ui::styled::span;
use crate::ui::theme::Ink;
use crate::ui::widgets::box_score::BoxScoreWidget;
use crate::view::real::box_score::BoxScoreView;
use crate::view::{BoardView, Teams};
use crate::words::Words;

const ROWS_IN_A_PAGE: isize = 10;

/// How many rows of the box score are scrolled off the top. It is a `Cell` because only drawing
/// knows how many rows there are, and so drawing sets its limit.
#[derive(Debug, Default)]
pub struct BoxScroll(Cell<usize>);

impl BoxScroll {
    /// Returns the keys that scroll the box score by some rows. Down is positive.
    pub fn binding<A: Copy>(action: impl Fn(isize) -> A, words: Words) -> Binding<A> {
        Binding::pair((Key::Up, -1), (Key::Down, 1), words.key_scroll_box_score())
            .or(Key::PageUp, -ROWS_IN_A_PAGE)
            .or(Key::PageDown, ROWS_IN_A_PAGE)
            .explained(words.scroll_box_score_about())
            .placed(Placement::First)
            .map(action)
    }

    pub fn scroll(&mut self, rows: isize) {
        self.0.set(self.0.get().saturating_add_signed(rows));
    }
}

/// The box score as far as the game has been seen.
pub struct BoxPage<'a> {
    pub view: BoxScoreView,
    pub scroll: &'a BoxScroll,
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
        self.scroll.0.set(self.scroll.0.get().min(most_scroll));
        self.widget().draw(canvas, area);
    }

    fn widget(&self) -> BoxScoreWidget<'_> {
        BoxScoreWidget {
            view: &self.view,
            scroll: self.scroll.0.get(),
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
