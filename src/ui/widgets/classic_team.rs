//! One team's side of a classic board: its lineup, its counters, and the card of its batter or its
//! pitcher.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;

use super::big_name;
use super::lineup::{Detail, Lineup};
use crate::game::Side;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Dividers, RectExt};
use crate::ui::styled::{line, span};
use crate::ui::theme::Ink;
use crate::view::real::commentary::surname;
use crate::view::{BoardView, TeamView};

const COUNTERS_HEIGHT: u16 = 2;
const CARD_HEIGHT: u16 = 2;
/// The headings, nine batters, the pitcher and the counters.
const LISTS_HEIGHT: u16 = 11 + COUNTERS_HEIGHT;

pub struct ClassicTeam<'a> {
    pub board: &'a BoardView,
    pub team: &'a TeamView,
    pub side: Side,
    pub detail: Detail,
}

impl ClassicTeam<'_> {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let mut lists = area;
        let card_heights = [big_name::HEIGHT + CARD_HEIGHT, CARD_HEIGHT];
        if let Some(height) = card_heights
            .into_iter()
            .find(|height| area.height > LISTS_HEIGHT + height)
            && self.board.result.is_none()
        {
            let mut dividers = Dividers::default();
            let [top, card] = dividers.split_rows(area, area.height - height - 1);
            canvas.dividers(&dividers);
            self.draw_card(canvas, card);
            lists = top;
        }
        let [players, counters] = Layout::vertical([Fill(1), Length(COUNTERS_HEIGHT)]).areas(lists);
        let lineup = Lineup {
            team: self.team,
            detail: self.detail,
        };
        lineup.draw(canvas, players);
        self.draw_counters(canvas, counters.inset(1, 0));
    }

    /// Draws the pitches that the team threw, its batters' strikeouts and their hits.
    fn draw_counters(&self, canvas: &mut Canvas, area: Rect) {
        let (words, team) = (canvas.words, self.team);
        let counter = |label: &str, figure: u32| {
            line([
                span(format!("{label} "), Ink::Dim),
                span(figure.to_string(), Ink::Amber).bold(),
            ])
        };
        canvas.line(area, counter(words.pitches_thrown(), team.pitching.pitches));
        canvas.line(
            area.row(1),
            counter(words.struck_out(), team.batting.strikeouts),
        );
        canvas.line_right(area.row(1), counter(words.hits(), team.batting.hits));
    }

    fn draw_card(&self, canvas: &mut Canvas, area: Rect) {
        let words = canvas.words;
        let (name, heading, figures) = match self.team.at_bat() {
            Some(batter) => (
                &batter.name,
                format!("{} {}", words.average_heading(), batter.average),
                batter.line.in_words(words),
            ),
            None => (
                &self.team.pitcher,
                words.this_inning().to_owned(),
                self.team.pitching_this_half.in_words(words),
            ),
        };
        let ink = Ink::SIDES[self.side];
        canvas.pane_title(area, name.as_str(), ink);
        let rows = big_name::draw(
            canvas,
            area.inset(1, 0),
            surname(name.as_str()),
            ink,
            CARD_HEIGHT,
        );
        canvas.truncated(rows, &heading, Ink::Dim);
        canvas.truncated(rows.row(1), &figures, Ink::Text);
    }
}
