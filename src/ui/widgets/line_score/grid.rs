//! Where the line score goes, and where each of its columns stands.

use ratatui::layout::Rect;

use crate::game::{Half, Innings, Pair, Side};
use crate::ui::layout::{Dividers, RectExt};
use crate::ui::theme::Theme;
use crate::ui::widgets::fonts::{Font, LetterSize};
use crate::view::{InningScore, LineScore, TeamScore};
use crate::words::text;

/// A row of headings, and a row for each team.
const SMALL_HEIGHT: u16 = 3;
/// The digits of the score beside a line score of ordinary characters.
pub const SCORE_SIZE: LetterSize = Font::Small.times(1);
/// The sizes of block digits, each with the least width and height of a window that gets them.
const BIG_SIZES: [(LetterSize, u16, u16); 3] = [
    (Font::Large.times(2), 300, 80),
    (Font::Large.times(1), 168, 44),
    (Font::Small.times(1), 108, 0),
];
/// The marker before a team's name, and the gap after it.
pub const BEFORE_A_NAME: u16 = 3;
const AFTER_A_NAME: u16 = 1;

/// The part of a screen that the line score gets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LineScoreArea {
    pub(super) area: Rect,
    /// The size of its block digits. `None` if the figures are ordinary characters.
    pub(super) digits: Option<LetterSize>,
    /// The rows that each team takes.
    pub(super) team_height: u16,
    is_ascii: bool,
}

impl LineScoreArea {
    /// Takes the top of `area`, in the largest block digits that leave `rows_to_leave` for the rest
    /// of the screen. Returns the line score's part and the rest.
    pub fn split_off(
        dividers: &mut Dividers,
        area: Rect,
        rows_to_leave: u16,
        theme: Theme,
    ) -> (LineScoreArea, Rect) {
        const SPARE_ROWS_FOR_MARGIN: u16 = 5;
        let (mut digits, mut team_height, mut height) = (None, 1, SMALL_HEIGHT);
        for (size, least_width, least_height) in BIG_SIZES {
            // A tile has a pixel to spare at each end, and one more that parts it from the next.
            let tile_height = (size.height() * theme.half_rows_per_pixel() + 3) / 2;
            let spare_rows = area
                .height
                .saturating_sub(1 + 2 * tile_height + rows_to_leave);
            if area.width >= least_width && area.height >= least_height && spare_rows > 0 {
                (digits, team_height) = (Some(size), tile_height);
                height = 1 + 2 * tile_height + u16::from(spare_rows >= SPARE_ROWS_FOR_MARGIN);
                break;
            }
        }
        let [area, rest] = dividers.split_rows(area, height);
        let line_score = LineScoreArea {
            area,
            digits,
            team_height,
            is_ascii: theme.ascii,
        };
        (line_score, rest)
    }

    /// Returns the width of a column for so many digits, with the gap after it. There is always
    /// more room between two columns' figures than between the digits of one.
    fn column_for(self, digits: usize) -> u16 {
        match self.digits {
            Some(size) => size.width_of_digits(digits) + 3 * size.scale,
            None => digits.max(2) as u16 + 1,
        }
    }

    fn widest_inning(self) -> u16 {
        match self.digits {
            Some(_) => self.column_for(2) + 2,
            None => 6,
        }
    }
}

/// The columns of a line score. Each is as tall as the whole of it.
pub struct Grid {
    /// The score in block digits, beside figures that are ordinary characters. It may be empty.
    pub score: Rect,
    pub names: Rect,
    /// The names as they are to be written, and their size if that is in block letters.
    pub name_texts: Pair<String>,
    pub name_size: Option<LetterSize>,
    /// The innings that fit, each with its number.
    pub innings: Vec<(u8, Rect)>,
    pub after_innings: Rect,
    /// The runs and the totals that follow them, each with its letter and its figures.
    pub totals: Vec<(&'static str, Pair<u32>, Rect)>,
}

impl Grid {
    /// Lays out `score`. If not all its innings fit, `inning_in_view` is among those that do.
    pub fn new(score: &LineScore, place: LineScoreArea, inning_in_view: u8) -> Grid {
        let gap = if place.digits.is_some() { 2 } else { 1 };
        let least_innings: Vec<u16> = (1..=score.innings())
            .map(|inning| place.column_for(digits_in_inning(score, inning)))
            .collect();
        let usual_innings: u16 = least_innings.iter().take(Innings::FULL.get().into()).sum();
        let plain_names = width_of_plain_names(score).min(place.area.width / 2);

        let mut totals = totals(score, place);
        let width_of = |totals: &[Total]| gap + totals.iter().map(|total| total.width).sum::<u16>();
        if score.has_walks() && plain_names + usual_innings + width_of(&totals) > place.area.width {
            totals.pop();
        }
        let before_totals = place.area.width.saturating_sub(width_of(&totals));
        let for_names = before_totals.saturating_sub(usual_innings);

        let mut score_width = width_of_score(score);
        if place.digits.is_some() || place.is_ascii || plain_names + score_width > for_names {
            score_width = 0;
        }
        let big_names = big_names(
            score,
            place,
            for_names.saturating_sub(BEFORE_A_NAME + AFTER_A_NAME),
        );
        let least_names = match &big_names {
            Some((_, _, width)) => BEFORE_A_NAME + width + AFTER_A_NAME,
            // A long name is cut before an inning is lost.
            None => plain_names.min(for_names.max(plain_names * 2 / 3)),
        };
        let room = before_totals.saturating_sub(score_width + least_names);
        let innings = innings_within(room, &least_innings, inning_in_view, place.widest_inning());

        // The names get what is left as far as they can use it, so that they stay near their scores.
        let spare = room.saturating_sub(innings.iter().map(|&(_, width)| width).sum());
        let most_names = match big_names {
            Some(_) => least_names + 4,
            None => width_of_whole_names(score) + 2,
        };
        let names_width = (least_names + spare).min(most_names.max(least_names));
        let mut rest = place.area.after((least_names + spare - names_width) / 2);
        let mut take = |width: u16| {
            let column = rest.first_columns(width);
            rest = rest.after(width);
            column
        };
        let (name_texts, name_size) = match big_names {
            Some((texts, size, _)) => (texts, Some(size)),
            None => (
                score.names_within(
                    names_width
                        .saturating_sub(BEFORE_A_NAME + AFTER_A_NAME)
                        .into(),
                ),
                None,
            ),
        };
        Grid {
            score: take(score_width),
            names: take(names_width),
            name_texts,
            name_size,
            innings: innings
                .into_iter()
                .map(|(inning, width)| (inning, take(width)))
                .collect(),
            after_innings: take(gap),
            totals: totals
                .into_iter()
                .map(|total| (total.letter, total.figures, take(total.width)))
                .collect(),
        }
    }
}

struct Total {
    letter: &'static str,
    figures: Pair<u32>,
    width: u16,
}

/// Returns the runs, the hits, and the errors and the walks if the line score has those.
fn totals(score: &LineScore, place: LineScoreArea) -> Vec<Total> {
    let Pair([away, home]) = &score.teams;
    // Runs and hits have room for two digits, so that the columns stand still for most of a game.
    let columns = [
        ("R", Some((away.runs, home.runs)), 2),
        ("H", Some((away.hits, home.hits)), 2),
        ("E", away.errors.zip(home.errors), 1),
        ("B", away.walks.zip(home.walks), 1),
    ];
    let mut totals = Vec::new();
    for (letter, figures, least_digits) in columns {
        if let Some((away, home)) = figures {
            let padding = u16::from(place.digits.is_none() && least_digits > 1);
            totals.push(Total {
                letter,
                figures: Pair::new(away, home),
                width: place.column_for(digits_of(away.max(home)).max(least_digits)) + padding,
            });
        }
    }
    totals
}

fn digits_of(figure: u32) -> usize {
    figure.to_string().len()
}

fn digits_in_inning(score: &LineScore, inning: u8) -> usize {
    let digits = Side::BOTH.map(|batting| match score.score_in(Half { inning, batting }) {
        InningScore::Runs(runs) => digits_of(runs),
        InningScore::NotBegun | InningScore::NotNeeded => 1,
    });
    digits[0].max(digits[1])
}

/// Returns the innings that fit in `room`, each with its width. They are made as equal as they can
/// be, up to `widest`.
fn innings_within(
    room: u16,
    least_widths: &[u16],
    inning_in_view: u8,
    widest: u16,
) -> Vec<(u8, u16)> {
    let width_of = |columns: &[u16], level: u16| -> u16 {
        columns.iter().map(|&least| least.max(level)).sum()
    };
    let mut first = 0;
    let mut end = usize::from(inning_in_view).min(least_widths.len());
    while first < end && width_of(&least_widths[first..end], 0) > room {
        first += 1;
    }
    while end < least_widths.len() && width_of(&least_widths[first..=end], 0) <= room {
        end += 1;
    }
    let shown = &least_widths[first..end];
    let level = (0..=widest)
        .rfind(|&level| width_of(shown, level) <= room)
        .unwrap_or(0);
    (first as u8 + 1..)
        .zip(shown.iter().map(|&least| least.max(level)))
        .collect()
}

/// Returns the width of both teams' runs, the colon between them, and a margin. A classic game will
/// soon need two digits each.
fn width_of_score(score: &LineScore) -> u16 {
    const COLON_AND_MARGINS: u16 = 5;
    let least_digits = if score.has_errors() { 1 } else { 2 };
    let width =
        |team: &TeamScore| SCORE_SIZE.width_of_digits(digits_of(team.runs).max(least_digits));
    score.teams.iter().map(width).sum::<u16>() + COLON_AND_MARGINS
}

fn width_of_plain_names(score: &LineScore) -> u16 {
    let longest = score
        .teams
        .iter()
        .map(|team| text::width(&team.short_name()))
        .max();
    BEFORE_A_NAME + longest.unwrap_or(0).clamp(8, 20) as u16 + AFTER_A_NAME
}

fn width_of_whole_names(score: &LineScore) -> u16 {
    let longest = score
        .teams
        .iter()
        .map(|team| text::width(team.name.as_str()))
        .max();
    BEFORE_A_NAME + longest.unwrap_or(0) as u16 + AFTER_A_NAME
}

/// Returns the names in block letters that fit in `room`, with their size and their width.
fn big_names(
    score: &LineScore,
    place: LineScoreArea,
    room: u16,
) -> Option<(Pair<String>, LetterSize, u16)> {
    if place.is_ascii {
        return None;
    }
    let digits = place.digits?;
    let (names, size) =
        LetterSize::largest_form(score.name_forms(), room, digits.height() * 9 / 7)?;
    let widths = names
        .iter()
        .filter_map(|name| Some(size.render(name)?.width()));
    let width = widths.max()?;
    Some((names, size, width))
}
