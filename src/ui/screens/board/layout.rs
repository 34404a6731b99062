//! Where each part of the board goes. A larger window gets more, and a smaller one drops detail in
//! steps.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use crate::game::{Pair, Rules};
use crate::ui::layout::{Dividers, RectExt};
use crate::ui::theme::Theme;
use crate::ui::widgets::line_score::LineScoreArea;
use crate::ui::widgets::{chances, lineup, plate, real_board};

/// Below this size there is no frame, and only the score and the count are shown.
const LEAST_WIDTH: u16 = 36;
const LEAST_HEIGHT: u16 = 9;
/// A team's pane holds its lineup and its counters.
const TEAM_HEIGHT: u16 = 12;
const LEAST_TEAM_WIDTH: u16 = 26;
const WIDEST_TEAM: u16 = 56;
/// The least widths of the field between the two teams, with its dividers.
const SMALL_FIELD_WIDTH: u16 = 24;
const LARGE_FIELD_WIDTH: u16 = 42;
/// The height of the field when it stands alone.
const FIELD_ALONE_HEIGHT: u16 = 8;
/// The height of the batter's card and the pitcher's, with the divider between them.
const HEIGHT_FOR_CARDS: u16 = 5;
const LEAST_BOX_SCORE_HEIGHT: u16 = 11;
/// The rows that the log and its divider keep when the other parts grow.
const LOG_HEIGHT: u16 = 7;
/// From this many rows beneath the line score, the middle of the board grows with the window.
const HEIGHT_FOR_GROWTH: u16 = 20;
const TALLEST_MIDDLE: u16 = 27;
const TALLEST_REAL_MIDDLE: u16 = 22;
/// The least size of the bottom of the board at which a chart fits beside the log.
const WIDTH_FOR_SIDE_CHART: u16 = 108;
const HEIGHT_FOR_SIDE_CHART: u16 = 6;

/// What the user has asked to see in the middle of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Field,
    BoxScore,
    Chart,
}

/// All that the layout depends on, besides the size of the window.
#[derive(Clone, Copy, Debug)]
pub struct Contents {
    pub rules: Rules,
    pub page: Page,
    /// The rows that a real game's box score takes, while that is the page.
    pub box_page_height: Option<u16>,
    pub is_over: bool,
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
    /// The field, with a team on each side of it if they fit.
    Field {
        field: FieldPane,
        teams: Option<TeamPanes>,
    },
    /// The field of a real game with only the batter and the pitcher beside it.
    FieldAndCards {
        field: FieldPane,
        cards: Rect,
    },
    /// Both teams of a classic game, with their batters' lines.
    BoxScore(TeamPanes),
    /// The box score of a real game, which scrolls.
    BoxPage(Rect),
    Chart {
        chart: Rect,
        bar: Rect,
    },
}

#[derive(Debug)]
pub struct TeamPanes {
    pub areas: Pair<Rect>,
    pub detail: lineup::Detail,
}

#[derive(Debug)]
pub struct FieldPane {
    pub plate: Rect,
    /// Empty if the win chance is off, or there is no room for it.
    pub win_bar: Rect,
}

impl BoardLayout {
    /// Lays out the board in `area`. Returns `None` if that is too small for a frame.
    pub fn new(area: Rect, contents: Contents) -> Option<BoardLayout> {
        if area.width < LEAST_WIDTH || area.height < LEAST_HEIGHT {
            return None;
        }
        let mut dividers = Dividers::default();
        // A real game has more to put between the line score and the log.
        let middle_height = TEAM_HEIGHT + u16::from(contents.rules == Rules::Real);
        let (line_score, rest) = LineScoreArea::split_off(
            &mut dividers,
            area.inside_frame(),
            middle_height + LOG_HEIGHT,
            contents.theme,
        );

        // The teams leave the log at least its divider and one row.
        let has_room_for_teams = rest.width >= 2 * LEAST_TEAM_WIDTH + SMALL_FIELD_WIDTH
            && rest.height >= TEAM_HEIGHT + 2;
        let height = if let Some(wanted) = contents.box_page_height {
            height_of_box_page(rest, wanted)
        } else if has_room_for_teams {
            height_with_teams(rest, contents.rules)
        } else {
            height_without_teams(rest, contents)
        };
        let [middle_area, bottom] = dividers.split_rows(rest, height);

        let middle = if contents.box_page_height.is_some() {
            Middle::BoxPage(middle_area)
        } else if shows_box_score(middle_area, contents) {
            let halves = dividers.split_columns(middle_area, middle_area.width / 2);
            Middle::BoxScore(TeamPanes {
                areas: Pair(halves),
                detail: lineup::Detail::BoxScore,
            })
        } else if contents.page == Page::Chart {
            let [chart, bar] =
                Layout::vertical([Fill(1), Length(chances::BAR_HEIGHT)]).areas(middle_area);
            Middle::Chart { chart, bar }
        } else if has_room_for_teams {
            field_between_teams(&mut dividers, middle_area, contents)
        } else {
            field_without_teams(&mut dividers, middle_area, contents)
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

/// Returns the height of the middle, out of the `rest` that it shares with the log.
fn height_with_teams(rest: Rect, rules: Rules) -> u16 {
    if rest.height < HEIGHT_FOR_GROWTH {
        return TEAM_HEIGHT;
    }
    let a_little_over_three_fifths = rest.height * 3 / 5 + 3;
    let tallest = match rules {
        Rules::Classic => TALLEST_MIDDLE,
        Rules::Real => TALLEST_REAL_MIDDLE,
    };
    a_little_over_three_fifths
        .min(rest.height - LOG_HEIGHT)
        .min(tallest)
}

/// The box score leaves a divider and the rows of the turning points, unless the window is low.
fn height_of_box_page(rest: Rect, wanted: u16) -> u16 {
    const KEPT_BENEATH: u16 = 4;
    if rest.height < TEAM_HEIGHT {
        return rest.height;
    }
    wanted.min(rest.height - KEPT_BENEATH)
}

fn height_without_teams(rest: Rect, contents: Contents) -> u16 {
    // A real game's field is whole only at this height, so it takes it if the log keeps a few rows.
    let is_tall_and_real = contents.rules == Rules::Real && rest.height >= TEAM_HEIGHT + 3;
    if is_tall_and_real || (contents.page != Page::Field && rest.height >= TEAM_HEIGHT) {
        TEAM_HEIGHT
    } else {
        rest.height.min(FIELD_ALONE_HEIGHT)
    }
}

/// Returns whether the batters' lines fit in the teams' panes beside a large field.
fn has_room_for_game_lines(middle: Rect) -> bool {
    middle.width >= 2 * lineup::WIDTH_FOR_GAME_LINES + LARGE_FIELD_WIDTH
        && middle.height > TEAM_HEIGHT
}

fn shows_box_score(middle: Rect, contents: Contents) -> bool {
    // With the batters' lines beside it, the final board is a box score already.
    let is_needless = contents.is_over && has_room_for_game_lines(middle);
    contents.page == Page::BoxScore && middle.height >= LEAST_BOX_SCORE_HEIGHT && !is_needless
}

fn shows_side_chart(bottom: Rect, contents: Contents) -> bool {
    let has_room = bottom.width >= WIDTH_FOR_SIDE_CHART && bottom.height >= HEIGHT_FOR_SIDE_CHART;
    has_room && contents.shows_win_chance && contents.page != Page::Chart
}

/// A real game keeps its batter and its pitcher beside the field for as long as they fit.
fn field_without_teams(dividers: &mut Dividers, area: Rect, contents: Contents) -> Middle {
    let least_width = SMALL_FIELD_WIDTH + LEAST_TEAM_WIDTH + 3;
    if contents.rules == Rules::Classic
        || area.width < least_width
        || area.height < HEIGHT_FOR_CARDS
    {
        return Middle::Field {
            field: FieldPane::new(area, contents),
            teams: None,
        };
    }
    let cards_width = (area.width * 2 / 5).max(real_board::LEAST_TEAM_WIDTH);
    let [field, cards] = dividers.split_columns(area, area.width - cards_width - 1);
    Middle::FieldAndCards {
        field: FieldPane::new(field, contents),
        cards,
    }
}

fn field_between_teams(dividers: &mut Dividers, area: Rect, contents: Contents) -> Middle {
    let usual_team_width = area.width * 3 / 10;
    let mut team_width = usual_team_width.max(LEAST_TEAM_WIDTH);
    let mut detail = lineup::Detail::None;
    if contents.rules == Rules::Real {
        team_width = real_team_width(area);
    } else if has_room_for_game_lines(area) {
        let beside_large_field = (area.width - LARGE_FIELD_WIDTH) / 2;
        team_width = usual_team_width
            .min(beside_large_field)
            .clamp(lineup::WIDTH_FOR_GAME_LINES, WIDEST_TEAM);
        detail = match contents.page {
            Page::BoxScore => lineup::Detail::BoxScore,
            Page::Field | Page::Chart => lineup::Detail::GameLines,
        };
    }
    let [away, rest] = dividers.split_columns(area, team_width);
    let [field, home] = dividers.split_columns(rest, rest.width - team_width - 1);
    let teams = TeamPanes {
        areas: Pair::new(away, home),
        detail,
    };
    Middle::Field {
        field: FieldPane::new(field, contents),
        teams: Some(teams),
    }
}

/// Returns the width of a real team's pane. The field is made wide enough for a ballpark as soon as
/// the teams can spare that.
fn real_team_width(middle: Rect) -> u16 {
    const WIDEST: u16 = 64;
    let usual = (middle.width * 31 / 100).clamp(real_board::LEAST_TEAM_WIDTH, WIDEST);
    let beside_ballpark = middle
        .width
        .saturating_sub(real_board::WIDTH_FOR_BALLPARK + 2)
        / 2;
    if beside_ballpark >= LEAST_TEAM_WIDTH {
        usual.min(beside_ballpark)
    } else {
        usual
    }
}

impl FieldPane {
    fn new(area: Rect, contents: Contents) -> FieldPane {
        let has_bar = contents.shows_win_chance && area.height >= TEAM_HEIGHT;
        let bar_height = if has_bar { chances::BAR_HEIGHT } else { 0 };
        let [above_bar, win_bar] = Layout::vertical([Fill(1), Length(bar_height)]).areas(area);
        let plate = match contents.rules {
            Rules::Classic => plate::limit_height(above_bar),
            Rules::Real => above_bar,
        };
        FieldPane { plate, win_bar }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::NIGHT;

    fn layout(width: u16, height: u16) -> Option<BoardLayout> {
        let contents = Contents {
            rules: Rules::Classic,
            page: Page::Field,
            box_page_height: None,
            is_over: false,
            shows_win_chance: true,
            theme: NIGHT,
        };
        BoardLayout::new(Rect::new(0, 0, width, height), contents)
    }

    fn team_detail(layout: &BoardLayout) -> Option<lineup::Detail> {
        match &layout.middle {
            Middle::Field { teams, .. } => teams.as_ref().map(|teams| teams.detail),
            other => panic!("{other:?} is not the field"),
        }
    }

    #[test]
    fn detail_is_added_in_steps_as_the_window_grows() {
        assert!(layout(35, 23).is_none());
        assert_eq!(team_detail(&layout(60, 23).unwrap()), None);

        let usual = layout(80, 23).unwrap();
        assert_eq!(team_detail(&usual), Some(lineup::Detail::None));
        assert_eq!(
            (usual.log, usual.side_chart),
            (Rect::new(1, 18, 78, 4), None)
        );

        let large = layout(132, 39).unwrap();
        assert_eq!(team_detail(&large), Some(lineup::Detail::GameLines));
        assert!(large.side_chart.is_some());
    }
}
