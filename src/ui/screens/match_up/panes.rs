//! How the room beneath the lists of teams is shared between the two cards and the odds.

use ratatui::layout::Rect;

use super::lineups::Lineups;
use super::outlook::Outlook;
use super::outlook_pane;
use crate::game::Pair;
use crate::ui::canvas::Canvas;
use crate::ui::layout::Dividers;

/// A card for each team, with the odds between them. A pane that is not wanted is empty.
pub struct Panes {
    cards: Pair<Rect>,
    odds: Rect,
}

impl Panes {
    pub fn new(area: Rect, outlook: Option<&Outlook>, dividers: &mut Dividers) -> Panes {
        const NARROWEST_ODDS: u16 = 14;
        const WIDTH_FOR_CARDS_AND_ODDS: u16 = 60;
        if outlook.is_none() {
            return Panes {
                cards: Pair(dividers.split_columns(area, area.width / 2)),
                odds: Rect::ZERO,
            };
        }
        if area.width < WIDTH_FOR_CARDS_AND_ODDS {
            return Panes {
                cards: Pair::default(),
                odds: area,
            };
        }
        let odds_width = (area.width / 4).saturating_sub(5).max(NARROWEST_ODDS);
        let card_width = (area.width - odds_width) / 2 - 1;
        let [away, rest] = dividers.split_columns(area, card_width);
        let [odds, home] = dividers.split_columns(rest, rest.width - card_width - 1);
        Panes {
            cards: Pair::new(away, home),
            odds,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, lineups: &Lineups, outlook: Option<&Outlook>) {
        lineups.draw(canvas, self.cards);
        if let Some(outlook) = outlook {
            outlook_pane::draw(canvas, self.odds, outlook);
        }
    }
}
