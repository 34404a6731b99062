//! How the room beneath the lists of teams is shared between the lineups and the odds.

use ratatui::layout::Rect;

use super::lineups::{HEIGHT_WITH_TITLES, LEAST_HEIGHT};
use crate::game::{Pair, Rules};
use crate::ui::layout::Dividers;
use crate::ui::widgets::chances::BAR_HEIGHT;

/// The panes. One that does not fit is empty.
pub struct Panes {
    pub lineups: Pair<Rect>,
    pub odds: Rect,
}

impl Panes {
    /// Gives all of `area` to the lineups.
    pub fn without_odds(area: Rect, dividers: &mut Dividers) -> Panes {
        Panes {
            lineups: Pair(dividers.split_columns(area, area.width / 2)),
            odds: Rect::ZERO,
        }
    }

    /// Where not everything fits, the classic rules keep the plots of runs, and the real rules keep
    /// the players.
    pub fn with_odds(area: Rect, rules: Rules, dividers: &mut Dividers) -> Panes {
        const DIVIDER_AND_BAR: u16 = 1 + BAR_HEIGHT;
        const DIVIDER_AND_PLOTS: u16 = 10;

        let least_for_odds = match rules {
            Rules::Classic => DIVIDER_AND_PLOTS,
            Rules::Real => DIVIDER_AND_BAR,
        };
        let has_room_for_titles = area.height >= HEIGHT_WITH_TITLES + DIVIDER_AND_PLOTS;
        let [lineups, odds] = if rules == Rules::Real && has_room_for_titles {
            dividers.split_rows(area, HEIGHT_WITH_TITLES)
        } else if area.height >= LEAST_HEIGHT + least_for_odds {
            dividers.split_rows(area, LEAST_HEIGHT)
        } else {
            [Rect::ZERO, area]
        };
        Panes {
            odds,
            ..Panes::without_odds(lineups, dividers)
        }
    }
}
