//! A batting order: plain, with bars for the averages, or with each batter's line for the game.

use ratatui::layout::Rect;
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
}

/// The widths of the columns of a lineup. A column that is not shown has none.
struct ColumnWidths {
    name: usize,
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
        };
        let mut bar = 0;
        if detail == Detail::Bars && width >= LEAST_WIDTH_FOR_BARS {
            bar = (width - WIDTH_BEFORE_BARS).min(width / 2);
        }
        let others = PREFIX_WIDTH + bar + (1 + figure_count) * FIGURE_WIDTH + RIGHT_MARGIN;
        ColumnWidths {
            name: width.saturating_sub(others),
            bar,
            figure_count,
        }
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
    /// Draws the lineup, with a blank row after each player if there is room for that.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let columns = ColumnWidths::new(area.width.into(), self.detail);
        let mut rows = area;
        if self.detail == Detail::GameLines {
            canvas.line(area, headings(&columns, canvas.words));
            rows = area.below(1);
        }
        let batters = self.team.batters.iter();
        let mut lines: Vec<Line> = batters.map(|batter| batter_row(batter, &columns)).collect();
        let name_width = usize::from(area.width).saturating_sub(PREFIX_WIDTH + RIGHT_MARGIN);
        lines.push(line([
            span("   P ", Ink::Faint),
            span(text::cut(self.team.pitcher.as_str(), name_width), Ink::Text),
        ]));
        canvas.spaced_lines(rows, lines);
    }
}

fn headings(columns: &ColumnWidths, words: Words) -> Span<'static> {
    let mut row = " ".repeat(PREFIX_WIDTH + columns.name);
    row += &text::right(words.average_heading(), FIGURE_WIDTH);
    for heading in &words.batting_headings()[..columns.figure_count] {
        row += &text::right(heading, FIGURE_WIDTH);
    }
    span(row, Ink::Dim)
}

fn batter_row(batter: &BatterView, columns: &ColumnWidths) -> Line<'static> {
    let is_at_bat = batter.status == BatterStatus::AtBat;
    let ink_or_lit = |ink| if is_at_bat { Ink::Amber } else { ink };
    let marker = batter.status.marker();
    let mut row = line([
        span(format!(" {marker} "), Ink::Amber),
        span(format!("{} ", batter.number), ink_or_lit(Ink::Faint)),
        span(
            text::fit(batter.name.as_str(), columns.name),
            ink_or_lit(Ink::Text),
        ),
        span(
            text::right(batter.average, FIGURE_WIDTH),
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
