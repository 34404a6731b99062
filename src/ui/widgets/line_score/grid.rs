//! Where the line score goes, and where each of its columns stands.

use std::ops::RangeInclusive;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use crate::game::Innings;
use crate::ui::layout::Dividers;
use crate::ui::theme::Theme;
use crate::view::{LineScore, TeamScore};
use crate::words::text;

/// A row of headings, and a row for each team.
const SMALL_HEIGHT: u16 = 3;
const LEAST_BIG_WIDTH: u16 = 108;
/// The gap between the last inning and the totals.
const GAP_BEFORE_TOTALS: u16 = 2;

/// Whether the figures are ordinary characters or block digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FigureSize {
    Small,
    /// Each team's row is this many rows of the screen.
    Big {
        team_height: u16,
    },
}

/// The part of a screen that the line score gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LineScoreArea {
    pub(super) area: Rect,
    pub(super) size: FigureSize,
}

impl LineScoreArea {
    /// Takes the top of `area`, in block digits if that leaves `rows_to_leave` for the rest of the
    /// screen. Returns the line score's part and the rest.
    pub fn split_off(
        dividers: &mut Dividers,
        area: Rect,
        rows_to_leave: u16,
        theme: Theme,
    ) -> (LineScoreArea, Rect) {
        const SPARE_ROWS_FOR_MARGIN: u16 = 5;
        // In ASCII a pixel takes a whole row, and not half of one.
        let team_height = if theme.ascii { 6 } else { 4 };
        let big_height = 1 + 2 * team_height;
        let spare_rows = area.height.saturating_sub(big_height + rows_to_leave);

        let mut size = FigureSize::Small;
        let mut height = SMALL_HEIGHT;
        if area.width >= LEAST_BIG_WIDTH && spare_rows > 0 {
            size = FigureSize::Big { team_height };
            height = big_height;
            if spare_rows >= SPARE_ROWS_FOR_MARGIN {
                height += 1;
            }
        }
        let [top, rest] = dividers.split_rows(area, height);
        (LineScoreArea { area: top, size }, rest)
    }
}

/// The widths that the columns would like.
struct Widths {
    /// What the names get before any inning is dropped. They also get what the innings leave over.
    names: u16,
    inning: RangeInclusive<u16>,
    runs: u16,
    hits: u16,
    errors: u16,
}

impl Widths {
    fn small(score: &LineScore, area: Rect) -> Widths {
        const TOTAL: u16 = 7;
        const MARKER_AND_GAP: u16 = 4;
        const NAMES: RangeInclusive<u16> = 12..=24;
        const WIDTH_FOR_WIDER_INNINGS: u16 = 91;

        let name_widths = score
            .teams
            .iter()
            .map(|team| text::width(team.name.as_str()));
        let longest_name = name_widths.max().unwrap_or(0) as u16;
        let names = (longest_name + MARKER_AND_GAP).clamp(*NAMES.start(), *NAMES.end());
        let widest_inning = if area.width >= WIDTH_FOR_WIDER_INNINGS {
            7
        } else {
            6
        };
        Widths {
            names: names.min(area.width / 2),
            inning: 4..=widest_inning,
            runs: TOTAL,
            hits: TOTAL,
            errors: TOTAL,
        }
    }

    fn big(score: &LineScore, area: Rect) -> Widths {
        const LARGE_DIGIT: u16 = 6;
        const SMALL_DIGIT: u16 = 4;
        const PADDING: u16 = 4;
        const WIDTH_FOR_MANY_INNINGS: u16 = 124;

        // At least two digits, so that the columns stand still for most of a game.
        let digits_of = |figure: fn(&TeamScore) -> u32| {
            let largest = score.teams.iter().map(figure).max().unwrap_or(0);
            largest.to_string().len().max(2) as u16
        };
        let is_crowded =
            area.width < WIDTH_FOR_MANY_INNINGS && score.innings() > Innings::STANDARD.get();
        Widths {
            names: if is_crowded { 16 } else { 22 },
            inning: 8..=14,
            runs: digits_of(|team| team.runs) * LARGE_DIGIT + PADDING,
            hits: digits_of(|team| team.hits) * SMALL_DIGIT + PADDING,
            errors: digits_of(|team| team.errors.unwrap_or(0)) * SMALL_DIGIT + PADDING,
        }
    }
}

/// The columns of a line score. Each is as tall as the whole of it.
pub struct Grid {
    pub names: Rect,
    /// The innings that fit, each with its number.
    pub innings: Vec<(u8, Rect)>,
    pub after_innings: Rect,
    pub runs: Rect,
    pub hits: Rect,
    /// Empty under rules that have no errors.
    pub errors: Rect,
}

impl Grid {
    /// Lays out `score`. If not all its innings fit, `inning_in_view` is among those that do.
    pub fn new(score: &LineScore, place: LineScoreArea, inning_in_view: u8) -> Grid {
        let widths = match place.size {
            FigureSize::Small => Widths::small(score, place.area),
            FigureSize::Big { .. } => Widths::big(score, place.area),
        };
        let errors_width = if score.has_errors() { widths.errors } else { 0 };
        let [before_totals, runs, hits, errors] = Layout::horizontal([
            Fill(1),
            Length(widths.runs),
            Length(widths.hits),
            Length(errors_width),
        ])
        .areas(place.area);

        let count = u16::from(score.innings());
        let room = before_totals
            .width
            .saturating_sub(widths.names + GAP_BEFORE_TOTALS);
        let inning_width =
            (room / count.max(1)).clamp(*widths.inning.start(), *widths.inning.end());
        let shown = (room / inning_width).min(count);
        let hidden_before = u16::from(inning_in_view).min(count).saturating_sub(shown);

        let [names, innings_area, after_innings] = Layout::horizontal([
            Fill(1),
            Length(shown * inning_width),
            Length(GAP_BEFORE_TOTALS),
        ])
        .areas(before_totals);
        let columns =
            Layout::horizontal(vec![Length(inning_width); shown.into()]).split(innings_area);
        let numbers = hidden_before as u8 + 1..;
        let innings = numbers.zip(columns.iter().copied()).collect();
        Grid {
            names,
            innings,
            after_innings,
            runs,
            hits,
            errors,
        }
    }
}
