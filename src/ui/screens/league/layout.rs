//! Where each part of the league's screen goes.
//!
//! ```text
//! ╭───────────┬─────────────╮
//! │ standings │ cross table │
//! ├───────────┴──── legend ─┤
//! │ pairing                 │
//! │ forfeits                │
//! ╰─────────────────────────╯
//! ```

use ratatui::layout::Rect;

use crate::ui::layout::{Dividers, RectExt};

/// The width of one column of the cross table.
pub const CELL_WIDTH: u16 = 5;
/// The height of the headings over the standings and the cross table.
pub const HEADING_HEIGHT: u16 = 1;

/// The blank rows above and below the tables, and the blank columns beside a pane's contents.
const MARGIN: u16 = 1;
const DIVIDER_WIDTH: u16 = 1;
/// The cross table gives up columns before the standings become narrower than this.
const NARROWEST_STANDINGS: u16 = 40;
/// Any wider, and a bot's name would be too far from its figures.
const WIDEST_STANDINGS: u16 = 72;
/// The headings and two bots, which the tables keep however low the window is.
const LOWEST_TABLES: u16 = HEADING_HEIGHT + 2;
/// The sentence about the pairing, and a blank row.
const ROWS_ABOVE_FORFEITS: u16 = 2;

/// The parts of the screen.
pub struct LeagueLayout {
    pub dividers: Dividers,
    pub standings: Rect,
    pub cross_table: Rect,
    /// The stretch of the divider under the tables that says what the cross table shows.
    pub legend: Rect,
    pub pairing: Rect,
    /// The forfeits, and then a bar for each bot in the rows that they leave.
    pub forfeits: Rect,
}

impl LeagueLayout {
    pub fn new(area: Rect, entrant_count: u16) -> LeagueLayout {
        let inside = area.inside_frame();
        let mut dividers = Dividers::default();

        // The tables scroll before they take more than three quarters of the height.
        let wanted_height = HEADING_HEIGHT + entrant_count + 2 * MARGIN;
        let most_height = (inside.height * 3 / 4).max(LOWEST_TABLES);
        let [tables, details] = dividers.split_rows(inside, wanted_height.min(most_height));
        let margin_rows = if tables.height >= wanted_height {
            MARGIN
        } else {
            0
        };

        let left_width = standings_width(tables.width, entrant_count);
        let [standings, cross_table] = dividers.split_columns(tables, left_width);
        let details = details.inset(MARGIN, 0);
        LeagueLayout {
            dividers,
            standings: standings.inset(0, margin_rows),
            cross_table: cross_table.inset(MARGIN, margin_rows),
            legend: inside.row(tables.height).inset(MARGIN, 0),
            pairing: details.row(0),
            forfeits: details.below(ROWS_ABOVE_FORFEITS),
        }
    }
}

/// Returns how much of `width` the standings get. The cross table gets the rest.
fn standings_width(width: u16, entrant_count: u16) -> u16 {
    let shared = width.saturating_sub(DIVIDER_WIDTH);
    let whole_cross_table = entrant_count * CELL_WIDTH + 2 * MARGIN;
    let left_over = shared.saturating_sub(whole_cross_table);
    left_over
        .clamp(NARROWEST_STANDINGS, WIDEST_STANDINGS)
        .min(shared)
}
