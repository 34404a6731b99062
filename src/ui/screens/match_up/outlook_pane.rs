//! The pane of odds: who is likely to win, and how many runs each side may score.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use super::outlook::Outlook;
use crate::analysis::fixture::Scoring;
use crate::game::{Name, Pair, Side};
use crate::ui::canvas::Canvas;
use crate::ui::layout::RectExt;
use crate::ui::styled::span;
use crate::ui::theme::Ink;
use crate::ui::widgets::chances;
use crate::view::histogram::Plot;
use crate::view::short_team_name;

/// A team's name, and its expected runs.
const LABEL_ROWS: u16 = 2;

/// The parts of the pane of odds: the bar, and beneath it a histogram of runs for each side.
struct OddsLayout {
    bar: Rect,
    labels: Rect,
    histograms: Rect,
    histogram_height: u16,
}

impl OddsLayout {
    fn new(area: Rect) -> OddsLayout {
        const HEIGHT_FOR_MARGIN: u16 = 12;
        const WIDEST_BAR: u16 = 70;
        const WIDEST_HISTOGRAMS: u16 = 140;
        const TALLEST_HISTOGRAM: u16 = 8;
        const LABEL_WIDTH: u16 = 20;
        const AXIS_HEIGHT: u16 = 1;

        let margin = if area.height >= HEIGHT_FOR_MARGIN {
            1
        } else {
            0
        };
        let [bar, beneath] = Layout::vertical([Length(chances::BAR_HEIGHT + margin), Fill(1)])
            .areas(area.inset(2, 0));
        let histogram_height =
            (beneath.height.saturating_sub(AXIS_HEIGHT) / 2).min(TALLEST_HISTOGRAM);
        let beneath = beneath.middle(WIDEST_HISTOGRAMS, 2 * histogram_height + AXIS_HEIGHT);
        let [labels, histograms] =
            Layout::horizontal([Length(LABEL_WIDTH), Fill(1)]).areas(beneath);
        OddsLayout {
            bar: bar.middle(WIDEST_BAR, chances::BAR_HEIGHT),
            labels,
            histograms,
            histogram_height,
        }
    }
}

pub fn draw(canvas: &mut Canvas, area: Rect, outlook: &Outlook, names: Pair<&Name>) {
    let words = canvas.words;
    let layout = OddsLayout::new(area);
    if outlook.is_working() {
        canvas.line_right(area.inset(1, 0), span(words.working(), Ink::Faint));
    }
    let Some(chances) = outlook.chances else {
        return;
    };
    canvas.pane_title(area, words.outlook(), Ink::Dim);
    if chances.tie > 0.0 {
        chances::draw_bar(canvas, layout.bar, chances);
    } else {
        chances::draw_bar_without_tie(canvas, layout.bar, chances);
    }
    if let Some(scoring) = &outlook.scoring
        && layout.histogram_height >= LABEL_ROWS
    {
        draw_histograms(canvas, &layout, scoring, names);
    }
}

fn draw_histograms(
    canvas: &mut Canvas,
    layout: &OddsLayout,
    scoring: &Scoring,
    names: Pair<&Name>,
) {
    let words = canvas.words;
    let height = layout.histogram_height;
    let plot = Plot::new(
        &scoring.chances,
        layout.histograms.width.into(),
        height.into(),
    );
    let [labels, _gap] = Layout::horizontal([Fill(1), Length(1)]).areas(layout.labels);
    for (top, side) in [(0, Side::Away), (height, Side::Home)] {
        // A label stands level with the foot of its histogram.
        let label = labels.below(top + height - LABEL_ROWS);
        canvas.truncated(label, &short_team_name(names[side]), Ink::SIDES[side]);
        let expected_runs = words.expects(scoring.expected[side]);
        canvas.truncated(label.row(1), &expected_runs, Ink::Dim);
        let rows = plot.bars[side]
            .iter()
            .map(|row| span(row, Ink::SIDES[side]).into());
        canvas.lines(layout.histograms.below(top), rows);
    }
    let axis_label = span(format!("{}  ", words.runs_heading()), Ink::Faint);
    canvas.line_right(layout.labels.row(2 * height), axis_label);
    canvas.line(
        layout.histograms.row(2 * height),
        span(plot.axis, Ink::Faint),
    );
}
