//! The card of the batter or the pitcher: his name, his season and his day.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::game::Side;
use crate::ui::canvas::Canvas;
use crate::ui::layout::RectExt;
use crate::ui::styled::span;
use crate::ui::theme::Ink;
use crate::ui::widgets::big_name;
use crate::view::real::board::{HitterView, PitcherView, RealTeams};
use crate::words::text;

/// The columns of a divider that a title cannot use: a piece of line and a space at each end.
const ROUND_A_TITLE: usize = 4;

/// The card of one side. Its title is set into the divider above it.
pub struct Card<'a> {
    pub teams: &'a RealTeams,
    pub side: Side,
}

impl Card<'_> {
    /// The rows that a card needs, and the most that its figures use.
    pub const SHORT: u16 = 2;
    pub const TALL: u16 = 3;

    /// Draws whichever of the batter and the pitcher is this side's. After the game it is the
    /// pitcher who won or lost.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        match &self.teams.match_up {
            Some(now) if now.batting == self.side => self.draw_batter(canvas, area, &now.batter),
            Some(now) => self.draw_pitcher(canvas, area, &now.pitcher),
            None => {
                if let Some(pitcher) = self.teams.sides[self.side].pitcher_of_record() {
                    self.draw_pitcher(canvas, area, pitcher);
                }
            }
        }
    }

    /// Returns the part of the card that is left for its figures.
    fn draw_big_name(&self, canvas: &mut Canvas, area: Rect, name: &str) -> Rect {
        big_name::draw(
            canvas,
            area.inset(1, 0),
            name,
            Ink::SIDES[self.side],
            Card::TALL,
        )
    }

    fn draw_batter(&self, canvas: &mut Canvas, area: Rect, batter: &HitterView) {
        let words = canvas.words;
        let room = usize::from(area.width).saturating_sub(ROUND_A_TITLE);
        canvas.pane_title(area, batter.name.within(room), Ink::SIDES[self.side]);

        let area = self.draw_big_name(canvas, area, &batter.name.short);
        let width = usize::from(area.width);
        let mut rows = Vec::new();
        let season = batter.season.in_words(words);
        if !season.is_empty() {
            rows.push(figures(&season, width, Ink::Dim));
        }
        rows.push(span(batter.day_in_words(words, width), Ink::Text).into());
        // A number counts from 1, so as an index it is the next batter's.
        let order = &self.teams.sides[self.side].order;
        let on_deck = &order[usize::from(batter.number) % order.len()];
        let on_deck = text::cut(&words.on_deck(&on_deck.name.short), width);
        rows.push(span(on_deck, Ink::Dim).into());
        canvas.lines(area, rows);
    }

    fn draw_pitcher(&self, canvas: &mut Canvas, area: Rect, pitcher: &PitcherView) {
        let words = canvas.words;
        let mut room = usize::from(area.width).saturating_sub(ROUND_A_TITLE);
        let text_area = self.draw_big_name(canvas, area, &pitcher.name.short);
        let width = usize::from(text_area.width);

        let mut rows = Vec::new();
        let season = pitcher.season_in_words(words);
        if area.height >= Card::TALL && !season.is_empty() {
            rows.push(figures(&season, width, Ink::Dim));
        } else if let Some(era) = pitcher.era_in_words(words) {
            // A short card has no row for the season, so the ERA shares the divider with the name.
            room = room.saturating_sub(text::width(&era));
            canvas.line_right(area.row_above(), span(format!(" {era} "), Ink::Dim));
        }
        rows.extend(pitching_rows(&pitcher.day_in_words(words), width));
        canvas.lines(text_area, rows);

        let mark = match pitcher.decision {
            Some(decision) => format!("{} ", words.decision_mark(decision)),
            None => String::new(),
        };
        let name = pitcher.name.within(room.saturating_sub(text::width(&mark)));
        let title = text::cut(&format!("{mark}{name}"), room);
        canvas.pane_title(area, &title, Ink::SIDES[self.side]);
    }
}

/// Returns a pitcher's day on two rows. The first has his innings and his pitches, and also his hits
/// if the second would be too long with them.
fn pitching_rows(day: &[String], width: usize) -> [Line<'static>; 2] {
    const FIGURES_FROM_HITS: usize = 4;
    let hits = day.len() - FIGURES_FROM_HITS;
    let rest_fits = text::width(&day[hits..].join(" ")) <= width;
    let (first, second) = day.split_at(if rest_fits { hits } else { hits + 1 });
    [first, second].map(|row| figures(row, width, Ink::Text))
}

/// Returns some figures on one row, two spaces apart if there is room for that.
fn figures(figures: &[String], width: usize, ink: Ink) -> Line<'static> {
    let mut row = figures.join("  ");
    if text::width(&row) > width {
        row = text::cut(&figures.join(" "), width);
    }
    span(row, ink).into()
}
