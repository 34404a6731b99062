//! A batting order: plain, with bars for the averages, or with each batter's line for the game.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use crate::ui::canvas::Canvas;
use crate::ui::layout::RectExt;
use crate::ui::styled::{line, span};
use crate::ui::theme::Ink;
use crate::view::{BatterStatus, BatterView, BattingAverage, TeamView};
use crate::words::{Words, text};

/// The width at which the batters' lines still leave room for their names.
pub const WIDTH_FOR_GAME_LINES: u16 = 37;
/// The marker and the number before a name.
const PREFIX_WIDTH: usize = 5;
const RIGHT_MARGIN: usize = 1;
const LEAST_NAME_WIDTH: usize = 14;
/// The width of an average, and of each figure of a batter's line.
const FIGURE_WIDTH: usize = 5;

/// What a lineup shows beside each name and average.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    None,
    /// A bar for the average.
    Bars,
    /// As much of the batter's line as fits, under a row of headings.
    GameLines,
    /// The whole of that line. Where not everything fits, the average is dropped instead.
    BoxScore,
}

impl Detail {
    fn has_game_lines(self) -> bool {
        matches!(self, Detail::GameLines | Detail::BoxScore)
    }
}

/// The widths of the columns of a lineup. A column that is not shown has none.
struct ColumnWidths {
    name: usize,
    average: usize,
    bar: usize,
    /// How many figures of a batter's line are shown.
    figure_count: usize,
}

impl ColumnWidths {
    fn new(width: usize, detail: Detail) -> ColumnWidths {
        const ALL_FIGURES: usize = 4;
        const LEAST_WIDTH_FOR_BARS: usize = 34;
        const WIDTH_BEFORE_BARS: usize = 26;

        let room_in_figures =
            width.saturating_sub(PREFIX_WIDTH + LEAST_NAME_WIDTH + RIGHT_MARGIN) / FIGURE_WIDTH;
        let figure_count = match detail {
            Detail::None | Detail::Bars => 0,
            Detail::GameLines => room_in_figures.saturating_sub(1).min(ALL_FIGURES),
            Detail::BoxScore => ALL_FIGURES,
        };
        let has_average = !detail.has_game_lines() || room_in_figures > figure_count;
        let average = if has_average { FIGURE_WIDTH } else { 0 };
        let mut bar = 0;
        if detail == Detail::Bars && width >= LEAST_WIDTH_FOR_BARS {
            bar = (width - WIDTH_BEFORE_BARS).min(width / 2);
        }
        let others = PREFIX_WIDTH + average + bar + figure_count * FIGURE_WIDTH + RIGHT_MARGIN;
        ColumnWidths {
            name: width.saturating_sub(others),
            average,
            bar,
            figure_count,
        }
    }

    fn average_cell(&self, content: &str) -> String {
        if self.average == 0 {
            return String::new();
        }
        text::right(content, self.average)
    }
}

/// Returns a bar that is one cell long at .100, and `width` cells long just below .500.
pub fn average_bar(average: BattingAverage, width: usize) -> Span<'static> {
    const LOWEST: usize = 100;
    const RANGE: usize = 400;
    let BattingAverage(thousandths) = average;
    let above_lowest = (thousandths as usize).saturating_sub(LOWEST).min(RANGE - 1);
    span("━".repeat(above_lowest * width / RANGE + 1), Ink::Amber)
}

/// A team's batters, and then its pitcher.
pub struct Lineup<'a> {
    pub team: &'a TeamView,
    pub detail: Detail,
}

impl Lineup<'_> {
    /// Returns the rows that the lineup takes at this width.
    pub fn height(&self, width: u16) -> u16 {
        let batters_and_pitcher = self.team.batters.len() as u16 + 1;
        if !self.detail.has_game_lines() {
            batters_and_pitcher
        } else if has_room_beside_pitcher(width) {
            1 + batters_and_pitcher
        } else {
            1 + batters_and_pitcher + 1
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let columns = ColumnWidths::new(area.width.into(), self.detail);
        let mut rows = area;
        if self.detail.has_game_lines() {
            canvas.line(area, headings(&columns, canvas.words));
            rows = area.below(1);
        }
        canvas.lines(
            rows,
            self.team
                .batters
                .iter()
                .map(|batter| batter_row(batter, &columns)),
        );
        self.draw_pitcher(canvas, rows.below(self.team.batters.len() as u16));
    }

    /// The pitcher's line goes beside the name, or in a narrow lineup beneath it.
    fn draw_pitcher(&self, canvas: &mut Canvas, area: Rect) {
        let [label, name, _] = Layout::horizontal([
            Length(PREFIX_WIDTH as u16),
            Fill(1),
            Length(RIGHT_MARGIN as u16),
        ])
        .areas(area);
        canvas.line(label, span("   P", Ink::Faint));
        canvas.truncated(name, self.team.pitcher.as_str(), Ink::Text);
        if self.detail.has_game_lines() {
            let is_beside = has_room_beside_pitcher(area.width) || area.height < 2;
            let row = if is_beside { name } else { name.row(1) };
            let pitching = self.team.pitching.in_words(canvas.words);
            canvas.line_right(row, span(format!(" {pitching}"), Ink::Dim));
        }
    }
}

fn has_room_beside_pitcher(width: u16) -> bool {
    const LEAST_WIDTH: u16 = 48;
    width >= LEAST_WIDTH
}

fn headings(columns: &ColumnWidths, words: Words) -> Span<'static> {
    let mut row = " ".repeat(PREFIX_WIDTH + columns.name);
    row += &columns.average_cell(words.average_heading());
    for heading in &words.batting_headings()[..columns.figure_count] {
        row += &text::right(heading, FIGURE_WIDTH);
    }
    span(row, Ink::Faint)
}

fn batter_row(batter: &BatterView, columns: &ColumnWidths) -> Line<'static> {
    let is_at_bat = batter.status == BatterStatus::AtBat;
    let ink_or_lit = |ink| if is_at_bat { Ink::Amber } else { ink };
    let marker = match batter.status {
        BatterStatus::AtBat => '▸',
        BatterStatus::NextUp => '▹',
        BatterStatus::Waiting => ' ',
    };
    let mut row = line([
        span(format!(" {marker} "), Ink::Amber),
        span(format!("{} ", batter.number), ink_or_lit(Ink::Faint)),
        span(
            text::fit(batter.name.as_str(), columns.name),
            ink_or_lit(Ink::Text),
        ),
        span(
            columns.average_cell(&batter.average.to_string()),
            ink_or_lit(Ink::Dim),
        ),
    ]);
    if columns.bar > 0 {
        const GAP: &str = "  ";
        row.push_span(GAP);
        row.push_span(average_bar(batter.average, columns.bar - GAP.len()));
    }
    for &figure in &batter.line.figures()[..columns.figure_count] {
        let ink = if figure == 0 { Ink::Faint } else { Ink::Text };
        row.push_span(span(text::right(figure, FIGURE_WIDTH), ink));
    }
    if is_at_bat {
        row.bold().bg(Ink::Selected)
    } else {
        row
    }
}

/// Draws, on up to two rows, the pitches that a team threw, its strikeouts and its hits.
pub fn draw_counters(canvas: &mut Canvas, area: Rect, team: &TeamView) {
    let words = canvas.words;
    let counter = |label: &str, figure: u32| {
        line([
            span(format!("{label} "), Ink::Dim),
            span(figure.to_string(), Ink::Amber).bold(),
        ])
    };
    let area = area.inset(1, 0);
    // A single row stands under a box score, where the pitcher's line has the pitches already.
    let mut batting_row = area;
    if area.height > 1 {
        canvas.line(area, counter(words.pitches_thrown(), team.pitching.pitches));
        batting_row = area.row(1);
    }
    canvas.line(
        batting_row,
        counter(words.struck_out(), team.batting.strikeouts),
    );
    canvas.line_right(batting_row, counter(words.hits(), team.batting.hits));
}
