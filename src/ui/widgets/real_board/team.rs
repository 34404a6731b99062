//! One team's side of the board: its order, its pitchers, and the card of its man of the moment.

use ratatui::layout::Rect;

use super::card::Card;
use super::{order, staff};
use crate::game::Side;
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Dividers, RectExt};
use crate::ui::widgets::big_name;
use crate::view::real::board::RealTeams;

/// The width at which a pitcher's line still fits on his card.
pub const LEAST_TEAM_WIDTH: u16 = 24;

/// Draws the players of `side`. The card is at the foot, where it stays as the lists above it grow.
pub fn draw_team(canvas: &mut Canvas, area: Rect, teams: &RealTeams, side: Side) {
    const ROWS_FOR_PITCHERS: u16 = 6;
    let team = &teams.sides[side];
    let with_headings = team.order.len() as u16 + 1;
    let card_height =
        if area.height > with_headings + ROWS_FOR_PITCHERS + big_name::HEIGHT + Card::TALL {
            big_name::HEIGHT + Card::TALL
        } else if area.height > with_headings + Card::TALL {
            Card::TALL
        } else {
            Card::SHORT
        };
    let mut dividers = Dividers::default();
    let [lists, card] = dividers.split_rows(area, area.height.saturating_sub(card_height + 1));
    canvas.dividers(&dividers);

    order::draw(canvas, lists, &team.order);
    staff::draw(canvas, lists.below(with_headings), &team.pitchers);
    Card { teams, side }.draw(canvas, card);
}

/// Draws both teams' cards, one over the other, for a window that has no room for the orders.
pub fn draw_match_up(canvas: &mut Canvas, area: Rect, teams: &RealTeams) {
    let mut dividers = Dividers::default();
    let [away, home] = dividers.split_rows(area, area.height / 2);
    canvas.dividers(&dividers);
    for (side, card) in [(Side::Away, away), (Side::Home, home)] {
        Card { teams, side }.draw(canvas, card);
    }
}
