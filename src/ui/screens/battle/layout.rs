//! Where each part of a battle's board goes.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use crate::game::Pair;
use crate::ui::layout::{Dividers, RectExt};
use crate::ui::theme::Theme;
use crate::ui::widgets::line_score::LineScoreArea;

/// The rows that the board always leaves beneath it, for the tally and the news.
const LEAST_BOTTOM_HEIGHT: u16 = 2;

/// The usual height of the zone battle's middle, which holds the field, the zone and the habits.
const MIDDLE_HEIGHT: u16 = 11;
/// The rows that the log keeps when the line score grows into block digits.
const ROWS_FOR_LOG: u16 = 11;
/// From this size beneath the line score, the middle is large and grows with the window.
const WIDTH_FOR_LARGE_MIDDLE: u16 = 116;
const HEIGHT_FOR_LARGE_MIDDLE: u16 = 22;
/// A narrower middle leaves out the habits.
const WIDTH_FOR_HABITS: u16 = 76;

/// The parts of the zone battle's board.
pub struct ZoneLayout {
    pub dividers: Dividers,
    pub line_score: LineScoreArea,
    pub field: Rect,
    pub strike_zone: Rect,
    pub habits: Option<Rect>,
    pub bottom: BottomLayout,
}

/// The parts of the digits battle's board.
pub struct DigitsLayout {
    pub dividers: Dividers,
    /// Each player's half, by seat.
    pub halves: Pair<Rect>,
    pub bottom: BottomLayout,
}

/// The parts beneath the board, which both battles have.
pub struct BottomLayout {
    /// The divider above the log, into which the score in rounds is set.
    pub tally: Rect,
    pub log: Rect,
    pub news: Rect,
}

/// The size of the zone battle's middle and of its panes. Each width includes a divider.
struct MiddleSize {
    height: u16,
    strike_zone_width: u16,
    habits_width: u16,
}

impl MiddleSize {
    /// Returns the size for `area`, which the middle shares with the log.
    fn new(area: Rect) -> MiddleSize {
        if area.width >= WIDTH_FOR_LARGE_MIDDLE && area.height >= HEIGHT_FOR_LARGE_MIDDLE {
            return MiddleSize {
                height: area.height * 3 / 4,
                strike_zone_width: area.width * 2 / 5,
                habits_width: 34,
            };
        }
        MiddleSize {
            height: MIDDLE_HEIGHT.min(area.height.saturating_sub(LEAST_BOTTOM_HEIGHT)),
            strike_zone_width: 28,
            habits_width: 27,
        }
    }
}

impl ZoneLayout {
    /// Returns the layout for `area`, which is inside the frame.
    pub fn new(area: Rect, theme: Theme) -> ZoneLayout {
        let mut dividers = Dividers::default();
        let (line_score, rest) =
            LineScoreArea::split_off(&mut dividers, area, MIDDLE_HEIGHT + ROWS_FOR_LOG, theme);
        let size = MiddleSize::new(rest);
        let [mut middle, bottom] = dividers.split_rows(rest, size.height);

        let mut habits = None;
        if middle.width >= WIDTH_FOR_HABITS {
            let [left, right] = dividers.split_columns(middle, middle.width - size.habits_width);
            middle = left;
            habits = Some(right);
        }
        let field_width = middle.width.saturating_sub(size.strike_zone_width);
        let [field, strike_zone] = dividers.split_columns(middle, field_width);
        ZoneLayout {
            dividers,
            line_score,
            field,
            strike_zone,
            habits,
            bottom: BottomLayout::new(bottom),
        }
    }
}

impl DigitsLayout {
    /// Returns the layout for `area`, which is inside the frame.
    pub fn new(area: Rect) -> DigitsLayout {
        let three_quarters = area.height * 3 / 4;
        let height = three_quarters.min(area.height.saturating_sub(LEAST_BOTTOM_HEIGHT));
        let mut dividers = Dividers::default();
        let [board, bottom] = dividers.split_rows(area, height);
        let halves = dividers.split_columns(board, board.width / 2);
        DigitsLayout {
            dividers,
            halves: Pair(halves).map(|half| half.inset(1, 0)),
            bottom: BottomLayout::new(bottom),
        }
    }
}

impl BottomLayout {
    /// Returns the layout for `area`, which is just beneath a divider.
    fn new(area: Rect) -> BottomLayout {
        let [log, news] = Layout::vertical([Fill(1), Length(1)]).areas(area);
        let divider = Rect {
            y: area.y.saturating_sub(1),
            ..area.row(0)
        };
        BottomLayout {
            tally: divider.inset(1, 0),
            log,
            news: news.inset(1, 0),
        }
    }
}
