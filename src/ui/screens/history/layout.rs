//! Where the parts of the history go.

use ratatui::layout::Rect;

use super::rows::GameRow;
use crate::ui::layout::{Dividers, RectExt};
use crate::ui::theme::Theme;
use crate::ui::widgets::line_score::LineScoreArea;

/// The parts of the screen, inside its frame.
pub struct HistoryLayout {
    pub dividers: Dividers,
    pub top: TopPane,
    pub games: Rect,
    pub standings: Rect,
}

/// What stands above the lists, for the chosen row.
pub enum TopPane {
    LineScore(LineScoreArea),
    Error(Rect),
}

impl HistoryLayout {
    pub fn new(area: Rect, chosen: GameRow, theme: Theme) -> HistoryLayout {
        const ROWS_FOR_LISTS: u16 = 16;
        const ERROR_HEIGHT: u16 = 3;
        let inside = area.inside_frame();
        let mut dividers = Dividers::default();
        let (top, lists) = match chosen {
            GameRow::Game(_) => {
                let (line_score, lists) =
                    LineScoreArea::split_off(&mut dividers, inside, ROWS_FOR_LISTS, theme);
                (TopPane::LineScore(line_score), lists)
            }
            GameRow::Unreadable(_) => {
                let [error, lists] = dividers.split_rows(inside, ERROR_HEIGHT);
                (TopPane::Error(error.inset(1, 0)), lists)
            }
        };
        let [games, standings] = dividers.split_columns(lists, lists.width * 7 / 10);
        HistoryLayout {
            dividers,
            top,
            games,
            standings,
        }
    }
}
