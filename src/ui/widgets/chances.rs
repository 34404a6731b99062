//! The win chance: as a bar, and as a chart through a game.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::analysis::Chances;
use crate::game::{Pair, Side};
use crate::ui::canvas::Canvas;
use crate::ui::layout::RectExt;
use crate::ui::styled::span;
use crate::ui::theme::Ink;
use crate::view::Step;
use crate::words::text;

/// A caption with the chance of a tie, and the bar.
pub const BAR_HEIGHT: u16 = 2;
/// The width of a figure such as `100%`.
const PERCENT_WIDTH: u16 = 4;

/// Draws one bar for the three results, between the two sides' figures.
pub fn draw_bar(canvas: &mut Canvas, area: Rect, chances: Chances) {
    let words = canvas.words;
    canvas.centred(
        area,
        &words.tie_chance(&words.percent(chances.tie)),
        Ink::Faint,
    );
    draw_track(canvas, area.row(1), chances);
}

/// Draws the same for a game that cannot end in a tie.
pub fn draw_bar_without_tie(canvas: &mut Canvas, area: Rect, chances: Chances) {
    canvas.centred(area, canvas.words.win_chance_without_tie(), Ink::Faint);
    draw_track(canvas, area.row(1), chances);
}

/// Draws only the bar and the figures, for a caller that places its own caption.
pub fn draw_track(canvas: &mut Canvas, row: Rect, chances: Chances) {
    let words = canvas.words;
    let [away, track, home] =
        Layout::horizontal([Length(PERCENT_WIDTH), Fill(1), Length(PERCENT_WIDTH)])
            .spacing(1)
            .areas(row);
    let figure = |side| span(words.percent(chances.win[side]), Ink::SIDES[side]).bold();
    canvas.line_right(away, figure(Side::Away));
    canvas.line(home, figure(Side::Home));

    // Without colour the two sides' parts must differ by shade.
    let home_cell = if canvas.theme.paints_pixels() {
        "▇"
    } else {
        "░"
    };
    let mut bar = Line::default();
    for column in 0..track.width {
        let along = (f64::from(column) + 0.5) / f64::from(track.width);
        if along < chances.win[Side::Away] {
            bar.push_span(span("▇", Ink::SIDES[Side::Away]));
        } else if along < chances.win[Side::Away] + chances.tie {
            bar.push_span(span("▃", Ink::Dim));
        } else {
            bar.push_span(span(home_cell, Ink::SIDES[Side::Home]));
        }
    }
    canvas.line(track, bar);
}

/// The win chance through a game. Away's lead rises from the middle, and home's falls.
pub struct WinChart<'a> {
    /// Before the first of `steps`, and after each one.
    pub chances: &'a [Chances],
    pub steps: &'a [Step],
    pub names: Pair<String>,
}

struct ChartLayout {
    scale: Rect,
    plot: Rect,
    innings: Rect,
}

impl ChartLayout {
    fn new(area: Rect) -> ChartLayout {
        let [above_axis, axis] = Layout::vertical([Fill(1), Length(1)]).areas(area);
        let columns = Layout::horizontal([Length(PERCENT_WIDTH), Length(1), Fill(1), Length(1)]);
        let [scale, _, plot, _] = columns.areas(above_axis);
        let [_, _, innings, _] = columns.areas(axis);
        ChartLayout {
            scale,
            plot,
            innings,
        }
    }
}

impl WinChart<'_> {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let ChartLayout {
            scale,
            plot,
            innings,
        } = ChartLayout::new(area);
        canvas.line_right(scale.middle(scale.width, 1), span("50%", Ink::Faint));
        canvas.line_right(scale, span("100%", Ink::SIDES[Side::Away]));
        canvas.line_right(scale.last_row(), span("100%", Ink::SIDES[Side::Home]));
        self.draw_plot(canvas, plot);
        self.draw_names(canvas, plot);
        self.draw_innings(canvas, innings);
    }

    /// Returns how many pitches the width stands for. It depends only on what has been seen, or it
    /// would give away the length of the game.
    fn pitches_across(&self, area: Rect) -> usize {
        self.chances.len().max(area.width.into()).max(1)
    }

    fn draw_plot(&self, canvas: &mut Canvas, plot: Rect) {
        let columns = usize::from(plot.width);
        let pitches_across = self.pitches_across(plot);
        // A row is two pixels, so this is the height from the middle to the top.
        let half_height = f64::from(plot.height);
        canvas.shade(plot, Ink::Well);
        canvas.pixels(plot, |x, y| {
            let last_pitch_of_column = (x as usize + 1) * pitches_across / columns - 1;
            let chances = self.chances.get(last_pitch_of_column)?;
            let away_lead = 2.0 * chances.share(Side::Away) - 1.0;
            let leader = if away_lead > 0.0 {
                Side::Away
            } else {
                Side::Home
            };

            let above_middle = half_height - f64::from(y) - 0.5;
            let owner = if above_middle > 0.0 {
                Side::Away
            } else {
                Side::Home
            };
            // An even game still gets one pixel.
            let bar_height = (away_lead.abs() * half_height).max(0.5);
            (owner == leader && above_middle.abs() <= bar_height).then_some(Ink::SIDES[leader])
        });
    }

    /// A game starts near even, so the left corners are free for the names.
    fn draw_names(&self, canvas: &mut Canvas, plot: Rect) {
        let rows = Pair::new(plot.row(0), plot.last_row());
        for side in Side::BOTH {
            let name = self.names[side].as_str();
            let width = (text::width(name) as u16).min(plot.width / 3);
            let [_, label, _] =
                Layout::horizontal([Length(1), Length(width), Fill(1)]).areas(rows[side]);
            canvas.shade(label, Ink::Well);
            canvas.truncated(label, name, Ink::SIDES[side]);
        }
    }

    /// Writes each inning's number where it begins, unless that would touch the one before or be
    /// cut off.
    fn draw_innings(&self, canvas: &mut Canvas, axis: Rect) {
        let pitches_across = self.pitches_across(axis);
        let mut pitches_before = 0;
        let mut first_free_column = 0;
        for inning in self.steps.chunk_by(|a, b| a.half.inning == b.half.inning) {
            let column = (pitches_before * usize::from(axis.width) / pitches_across) as u16;
            let number = inning[0].half.inning.to_string();
            let end = column + number.len() as u16;
            if column >= first_free_column && end <= axis.width {
                first_free_column = end + 1;
                let place = Rect {
                    x: axis.x + column,
                    ..axis
                }
                .intersection(axis);
                canvas.line(place, span(number, Ink::Faint));
            }
            pitches_before += inning.len();
        }
    }
}
