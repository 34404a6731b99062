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
/// The width of a block digit in each font, with the gap after it.
const LARGE_DIGIT: u16 = 6;
const SMALL_DIGIT: u16 = 4;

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
    walks: u16,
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
            names,
            inning: 4..=widest_inning,
            runs: TOTAL,
            hits: TOTAL,
            errors: 0,
            walks: 0,
        }
    }

    fn big(score: &LineScore, area: Rect) -> Widths {
        const PADDING: u16 = 4;
        const WIDTH_FOR_MANY_INNINGS: u16 = 124;

        let is_crowded =
            area.width < WIDTH_FOR_MANY_INNINGS && score.innings() > Innings::STANDARD.get();
        Widths {
            names: if is_crowded { 16 } else { 22 },
            inning: 8..=14,
            runs: digits(score, |team| team.runs).max(2) * LARGE_DIGIT + PADDING,
            hits: digits(score, |team| team.hits).max(2) * SMALL_DIGIT + PADDING,
            errors: 0,
            walks: 0,
        }
    }

    /// Real baseball has more innings and more totals, but smaller figures to put in them.
    fn small_with_errors(score: &LineScore) -> Widths {
        const MARKER_AND_GAP: u16 = 4;
        Widths {
            names: longest_short_name(score) + MARKER_AND_GAP,
            inning: 4..=6,
            runs: 5,
            hits: 4,
            errors: 4,
            walks: 4,
        }
    }

    fn big_with_errors(score: &LineScore, area: Rect) -> Widths {
        const STRIPE_MARKER_AND_GAP: u16 = 6;
        const WIDTH_FOR_MORE_PADDING: u16 = 160;
        let padding = if area.width >= WIDTH_FOR_MORE_PADDING {
            4
        } else {
            2
        };
        let total = |digits: u16| digits * SMALL_DIGIT + padding;
        Widths {
            names: longest_short_name(score) + STRIPE_MARKER_AND_GAP,
            inning: total(1)..=12,
            runs: digits(score, |team| team.runs).max(2) * LARGE_DIGIT + padding,
            hits: total(digits(score, |team| team.hits).max(2)),
            errors: total(digits(score, |team| team.errors.unwrap_or(0))),
            walks: total(digits(score, |team| team.walks.unwrap_or(0))),
        }
    }

    /// Returns whether `area` has room for the walks, without the loss of one of nine innings.
    fn has_room_for_walks(&self, score: &LineScore, area: Rect) -> bool {
        let innings = u16::from(score.innings().min(Innings::FULL.get())) * self.inning.start();
        let totals = self.runs + self.hits + self.errors + self.walks;
        self.names + innings + GAP_BEFORE_TOTALS + totals <= area.width
    }
}

/// Returns how many digits the larger of the two teams' figures has. Runs and hits are given at
/// least two, so that the columns stand still for most of a game.
fn digits(score: &LineScore, figure: fn(&TeamScore) -> u32) -> u16 {
    let largest = score.teams.iter().map(figure).max().unwrap_or(0);
    largest.to_string().len() as u16
}

fn longest_short_name(score: &LineScore) -> u16 {
    const NAMES: RangeInclusive<usize> = 8..=19;
    let widths = score
        .teams
        .iter()
        .map(|team| text::width(&team.short_name()));
    widths
        .max()
        .unwrap_or(0)
        .clamp(*NAMES.start(), *NAMES.end()) as u16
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
    /// Empty unless the line score has the walks, and there is room for them.
    pub walks: Rect,
}

impl Grid {
    /// Lays out `score`. If not all its innings fit, `inning_in_view` is among those that do.
    pub fn new(score: &LineScore, place: LineScoreArea, inning_in_view: u8) -> Grid {
        let mut widths = match (place.size, score.has_errors()) {
            (FigureSize::Small, false) => Widths::small(score, place.area),
            (FigureSize::Small, true) => Widths::small_with_errors(score),
            (FigureSize::Big { .. }, false) => Widths::big(score, place.area),
            (FigureSize::Big { .. }, true) => Widths::big_with_errors(score, place.area),
        };
        widths.names = widths.names.min(place.area.width / 2);
        let has_walks = score.has_walks() && widths.has_room_for_walks(score, place.area);
        let [before_totals, runs, hits, errors, walks] = Layout::horizontal([
            Fill(1),
            Length(widths.runs),
            Length(widths.hits),
            Length(widths.errors),
            Length(if has_walks { widths.walks } else { 0 }),
        ])
        .areas(place.area);

        let count = u16::from(score.innings());
        let room = before_totals
            .width
            .saturating_sub(widths.names + GAP_BEFORE_TOTALS);
        let mut inning_width =
            (room / count.max(1)).clamp(*widths.inning.start(), *widths.inning.end());
        if score.has_errors() && place.size != FigureSize::Small {
            // These tiles are narrow, so a digit that stood half a cell off centre would show it.
            inning_width -= inning_width % 2;
        }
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
            walks,
        }
    }
}
