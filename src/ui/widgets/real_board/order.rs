//! A batting order with positions, and each batter's day.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::ui::canvas::Canvas;
use crate::ui::layout::RectExt;
use crate::ui::styled::{line, span};
use crate::ui::theme::Ink;
use crate::view::BatterStatus;
use crate::view::real::board::HitterView;
use crate::words::{Words, text};

/// The marker, the number and the position before a name.
const PREFIX_WIDTH: usize = 7;
const FIGURE_WIDTH: usize = 5;
const DAY_WIDTH: usize = 4;
/// Below this, whole names would fit for one team and not for the other in most games.
const WIDTH_FOR_WHOLE_NAMES: usize = 15;
const RIGHT_MARGIN: usize = 1;

/// The columns of an order. A wider pane adds the average, then the feats, then the rest of the
/// season.
struct Columns {
    name: usize,
    /// How many of the average, the home runs and the runs batted in are shown.
    season_figures: usize,
    day: usize,
    /// The width for what else a batter has done today, such as `HR, 2 RBI`.
    feats: usize,
}

impl Columns {
    fn new(width: usize) -> Columns {
        const WIDER_DAY: usize = 6;
        let (season_figures, day, feats) = match width {
            ..34 => (0, DAY_WIDTH, 0),
            34..46 => (1, WIDER_DAY, 0),
            46..56 => (1, WIDER_DAY, 11),
            56.. => (3, WIDER_DAY + 1, 12),
        };
        let others = PREFIX_WIDTH + season_figures * FIGURE_WIDTH + day + feats + RIGHT_MARGIN;
        Columns {
            name: width.saturating_sub(others),
            season_figures,
            day,
            feats,
        }
    }

    fn season_cells(&self, figures: [String; 3]) -> String {
        let shown = figures.iter().take(self.season_figures);
        shown
            .map(|figure| text::right(figure, FIGURE_WIDTH))
            .collect()
    }
}

/// Draws the order, under headings if there is a row for them. An order that is too long for `area`
/// is scrolled to the batter who is up.
pub fn draw(canvas: &mut Canvas, area: Rect, order: &[HitterView]) {
    let words = canvas.words;
    let columns = Columns::new(area.width.into());
    let mut rows = area;
    if usize::from(area.height) > order.len() {
        canvas.line(area, headings(&columns, words));
        rows = area.below(1);
    }
    // A list of whole names and surnames mixed would be hard to read down.
    let fits = |hitter: &HitterView| text::width(hitter.name.full.as_str()) <= columns.name;
    let whole_names_fit = columns.name >= WIDTH_FOR_WHOLE_NAMES && order.iter().all(fits);
    let up = order
        .iter()
        .rposition(|hitter| hitter.status != BatterStatus::Waiting);
    let hidden = up.map_or(0, |index| (index + 1).saturating_sub(rows.height.into()));
    for (row, hitter) in rows.rows().zip(&order[hidden..]) {
        let name = if whole_names_fit {
            hitter.name.full.as_str()
        } else {
            &hitter.name.short
        };
        canvas.line(row, hitter_row(hitter, name, &columns, words));
    }
}

fn headings(columns: &Columns, words: Words) -> Line<'static> {
    let season = [
        words.average_heading(),
        words.table_home_runs(),
        words.table_runs_batted_in(),
    ];
    let mut row = text::fit(
        &format!(" {}", words.order_column()),
        PREFIX_WIDTH + columns.name,
    );
    row += &columns.season_cells(season.map(String::from));
    // The heading may be wider than a narrow column, and then it starts under the names.
    let today = words.today_column();
    let before_today = (text::width(&row) + columns.day).saturating_sub(text::width(today));
    span(text::fit(row.trim_end(), before_today) + today, Ink::Dim).into()
}

fn hitter_row(hitter: &HitterView, name: &str, columns: &Columns, words: Words) -> Line<'static> {
    let is_at_bat = hitter.status == BatterStatus::AtBat;
    let ink_or_lit = |ink| if is_at_bat { Ink::Amber } else { ink };
    let marker = hitter.status.marker();
    let position = hitter
        .position
        .map_or("", |position| position.abbreviation());
    let season = [
        hitter.season.average.map(|average| average.to_string()),
        hitter.season.home_runs.map(|count| count.to_string()),
        hitter.season.runs_batted_in.map(|count| count.to_string()),
    ];
    let season = columns.season_cells(season.map(Option::unwrap_or_default));

    let mut day = String::new();
    if hitter.day.turns > 0 {
        day = words.short_batter_day(hitter.day.hits, hitter.day.at_bats);
    }
    let day_ink = if hitter.day.hits > 0 {
        Ink::Amber
    } else {
        Ink::Dim
    };
    let mut row = line([
        span(marker.to_string(), Ink::Amber),
        span(format!("{:>2} ", hitter.number), ink_or_lit(Ink::Faint)),
        span(format!("{position:<3}"), ink_or_lit(Ink::Dim)),
        span(text::fit(name, columns.name), ink_or_lit(Ink::Text)),
        span(season, ink_or_lit(Ink::Dim)),
        span(text::right(day, columns.day), ink_or_lit(day_ink)),
    ]);
    if columns.feats > 0 {
        let feats = hitter.feats_in_words(words, columns.feats - 1);
        let feats = text::fit(&format!(" {feats}"), columns.feats);
        row.push_span(span(feats, ink_or_lit(Ink::Dim)));
    }
    if is_at_bat {
        row.bold().bg(Ink::Selected)
    } else {
        row
    }
}
