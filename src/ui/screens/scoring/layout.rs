//! Where each part of the scorer's board goes. The keys and the play come first when room is short.

use ratatui::layout::Rect;

use crate::ui::layout::{Dividers, RectExt};
use crate::ui::theme::Theme;
use crate::ui::widgets::line_score::LineScoreArea;

/// Below this size there is no frame, and only the count and the panel are shown.
const LEAST_WIDTH: u16 = 40;
const LEAST_HEIGHT: u16 = 13;
const PANEL_WIDTH: u16 = 49;
const WIDEST_PANEL: u16 = 74;
const LEAST_FIELD_WIDTH: u16 = 26;
const ORDER_WIDTH: u16 = 22;
const WIDEST_ORDER: u16 = 48;
/// A play with the bases full, and its keys.
const PANEL_HEIGHT: u16 = 11;
const TALLEST_MIDDLE: u16 = 40;
/// The batter's card and the pitcher's, with the divider between them.
const CARDS_HEIGHT: u16 = 5;
const CARDS_WIDTH: u16 = 28;
const WIDTH_FOR_CHART: u16 = 100;

#[derive(Debug, Default)]
pub struct Panes {
    /// The order of the side at bat. Like the others, it is empty if there is no room for it.
    pub order: Rect,
    pub field: Rect,
    pub panel: Rect,
    pub cards: Rect,
    pub log: Rect,
    pub chart: Rect,
}

pub struct ScorerLayout {
    pub dividers: Dividers,
    pub line_score: LineScoreArea,
    /// All that is beneath the line score.
    pub rest: Rect,
}

impl ScorerLayout {
    /// Returns `None` if `area` is too small for a frame.
    pub fn new(area: Rect, theme: Theme) -> Option<ScorerLayout> {
        if area.width < LEAST_WIDTH || area.height < LEAST_HEIGHT {
            return None;
        }
        let mut dividers = Dividers::default();
        let rows_to_leave = PANEL_HEIGHT + CARDS_HEIGHT + 4;
        let (line_score, rest) =
            LineScoreArea::split_off(&mut dividers, area.inside_frame(), rows_to_leave, theme);
        Some(ScorerLayout {
            dividers,
            line_score,
            rest,
        })
    }

    /// Divides what is beneath the line score.
    pub fn split(&mut self, shows_win_chance: bool) -> Panes {
        let (dividers, rest) = (&mut self.dividers, self.rest);
        let mut panes = Panes::default();
        let height = (rest.height * 2 / 3).clamp(PANEL_HEIGHT, TALLEST_MIDDLE);
        let [mut middle, mut bottom] = if rest.height > height + 1 {
            dividers.split_rows(rest, height)
        } else {
            [rest, Rect::default()]
        };

        if middle.width > ORDER_WIDTH + LEAST_FIELD_WIDTH + PANEL_WIDTH + 10 {
            let width = (middle.width * 24 / 100).clamp(ORDER_WIDTH, WIDEST_ORDER);
            [panes.order, middle] = dividers.split_columns(middle, width);
        }
        panes.panel = middle;
        if middle.width > LEAST_FIELD_WIDTH + PANEL_WIDTH {
            let panel_width = (middle.width * 2 / 5).clamp(PANEL_WIDTH, WIDEST_PANEL);
            [panes.field, panes.panel] =
                dividers.split_columns(middle, middle.width - panel_width - 1);
        }

        if bottom.height >= CARDS_HEIGHT && bottom.width > 2 * CARDS_WIDTH {
            [panes.cards, bottom] =
                dividers.split_columns(bottom, panes.order.width.max(CARDS_WIDTH));
        }
        panes.log = bottom;
        if shows_win_chance && bottom.width >= WIDTH_FOR_CHART {
            [panes.log, panes.chart] = dividers.split_columns(bottom, panes.field.width);
        }
        panes
    }
}
