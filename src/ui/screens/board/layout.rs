//! Where each part of the board goes. A larger window gets more, and a smaller one drops detail in
//! steps.

use ratatui::layout::Rect;

use crate::game::{Pair, Rules};
use crate::ui::layout::{Dividers, RectExt};
use crate::ui::theme::Theme;
use crate::ui::widgets::line_score::LineScoreArea;
use crate::ui::widgets::{lineup, real_board};
use crate::view::Playback;

/// Below this size there is no frame, and only the score and the count are shown.
const LEAST_WIDTH: u16 = 36;
const LEAST_HEIGHT: u16 = 9;
/// A team's pane holds its lineup and its counters.
const TEAM_HEIGHT: u16 = 12;
const LEAST_TEAM_WIDTH: u16 = 26;
const WIDEST_TEAM: u16 = 58;
/// The least widths of the field between the two teams, with its dividers.
const SMALL_FIELD_WIDTH: u16 = 24;
const LARGE_FIELD_WIDTH: u16 = 44;
/// The height of the batter's card and the pitcher's, with the divider between them.
const HEIGHT_FOR_CARDS: u16 = 5;
/// The rows that the log and its divider keep when the other parts grow.
const LOG_HEIGHT: u16 = 7;
/// The least size of the bottom of the board at which a chart fits beside the log.
const WIDTH_FOR_SIDE_CHART: u16 = 108;
const HEIGHT_FOR_SIDE_CHART: u16 = 6;

/// What the user has asked to see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Field,
    BoxScore,
    Chart,
    /// The result, once the game is over.
    Poster,
    /// The TV view, which has a layout of its own.
    Tv,
}

impl Page {
    /// Returns the page that the others lead back to.
    pub fn usual(playback: &Playback) -> Page {
        if playback.is_over() {
            Page::Poster
        } else {
            Page::Field
        }
    }
}

/// All that the layout depends on, besides the size of the window.
#[derive(Clone, Copy, Debug)]
pub struct Contents {
    pub rules: Rules,
    pub page: Page,
    /// The rows that the box score takes, while that is the page.
    pub box_score_height: u16,
    pub shows_win_chance: bool,
    pub theme: Theme,
}

/// The parts of the board, from top to bottom.
#[derive(Debug)]
pub struct BoardLayout {
    pub dividers: Dividers,
    pub line_score: LineScoreArea,
    pub middle: Middle,
    pub log: Rect,
    /// The win chart beside the log, in a wide window.
    pub side_chart: Option<Rect>,
}

/// What stands between the line score and the log.
#[derive(Debug)]
pub enum Middle {
    /// The field, and whatever there is room for beside it.
    Field(Rect, BesideField),
    BoxScore(Rect),
    Chart(Rect),
    Poster(Rect),
}

#[derive(Debug)]
pub enum BesideField {
    Nothing,
    /// The batter and the pitcher of a real game.
    Cards(Rect),
    Teams(Pair<Rect>, lineup::Detail),
}

impl BoardLayout {
    /// Lays out the board in `area`. Returns `None` if that is too small for a frame.
    pub fn new(area: Rect, contents: Contents) -> Option<BoardLayout> {
        if area.width < LEAST_WIDTH || area.height < LEAST_HEIGHT {
            return None;
        }
        let mut dividers = Dividers::default();
        let rows_to_leave = TEAM_HEIGHT + 1 + LOG_HEIGHT;
        let (line_score, rest) = LineScoreArea::split_off(
            &mut dividers,
            area.inside_frame(),
            rows_to_leave,
            contents.theme,
        );
        let [top, bottom] = dividers.split_rows(rest, middle_height(rest.height, contents));
        let middle = match contents.page {
            Page::BoxScore => Middle::BoxScore(top),
            Page::Chart => Middle::Chart(top),
            Page::Poster => Middle::Poster(top),
            Page::Field | Page::Tv => field(&mut dividers, top, contents.rules),
        };

        let mut log = bottom;
        let mut side_chart = None;
        if shows_side_chart(bottom, contents) {
            let [left, right] = dividers.split_columns(bottom, bottom.width / 2);
            log = left;
            side_chart = Some(right);
        }
        Some(BoardLayout {
            dividers,
            line_score,
            middle,
            log,
            side_chart,
        })
    }
}

/// Returns the height of the middle, out of the `rows` that it shares with the log.
fn middle_height(rows: u16, contents: Contents) -> u16 {
    /// A divider, and the rows of the turning points.
    const BENEATH_A_BOX_SCORE: u16 = 4;
    match contents.page {
        Page::Poster => rows,
        // A divider and one row of the log would leave too little.
        _ if rows < TEAM_HEIGHT + 2 => rows,
        Page::BoxScore => contents.box_score_height.min(rows - BENEATH_A_BOX_SCORE),
        Page::Field | Page::Chart | Page::Tv => {
            (rows - (rows / 4).max(LOG_HEIGHT)).max(TEAM_HEIGHT)
        }
    }
}

fn shows_side_chart(bottom: Rect, contents: Contents) -> bool {
    let has_room = bottom.width >= WIDTH_FOR_SIDE_CHART && bottom.height >= HEIGHT_FOR_SIDE_CHART;
    has_room && contents.shows_win_chance && contents.page != Page::Chart
}

fn field(dividers: &mut Dividers, area: Rect, rules: Rules) -> Middle {
    if area.width >= 2 * LEAST_TEAM_WIDTH + SMALL_FIELD_WIDTH && area.height >= TEAM_HEIGHT {
        return field_between_teams(dividers, area, rules);
    }
    // A real game keeps its batter and its pitcher beside the field for as long as they fit.
    let least_width = SMALL_FIELD_WIDTH + LEAST_TEAM_WIDTH + 3;
    if rules == Rules::Classic || area.width < least_width || area.height < HEIGHT_FOR_CARDS {
        return Middle::Field(area, BesideField::Nothing);
    }
    let cards_width = (area.width * 2 / 5).max(real_board::LEAST_TEAM_WIDTH);
    let [field, cards] = dividers.split_columns(area, area.width - cards_width - 1);
    Middle::Field(field, BesideField::Cards(cards))
}

fn field_between_teams(dividers: &mut Dividers, area: Rect, rules: Rules) -> Middle {
    let least = match rules {
        Rules::Classic => LEAST_TEAM_WIDTH - 1,
        Rules::Real => real_board::LEAST_TEAM_WIDTH,
    };
    // The field is made large as soon as the teams can spare that.
    let beside_large_field = (area.width - LARGE_FIELD_WIDTH) / 2;
    let team_width = (area.width * 8 / 25)
        .min(beside_large_field)
        .clamp(least, WIDEST_TEAM);
    let has_game_lines = team_width >= lineup::WIDTH_FOR_GAME_LINES && area.height > TEAM_HEIGHT;
    let detail = if has_game_lines {
        lineup::Detail::GameLines
    } else {
        lineup::Detail::None
    };
    let [away, rest] = dividers.split_columns(area, team_width);
    let [field, home] = dividers.split_columns(rest, rest.width - team_width - 1);
    Middle::Field(field, BesideField::Teams(Pair::new(away, home), detail))
}
