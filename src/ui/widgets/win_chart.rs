//! The win chance through a game, as a chart.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;

use super::picture::{Picture, Pixel};
use crate::analysis::Chances;
use crate::game::{Name, Pair, Side};
use crate::ui::canvas::Canvas;
use crate::ui::layout::RectExt;
use crate::ui::mouse::Spot;
use crate::ui::styled::span;
use crate::ui::theme::Ink;
use crate::view::{Step, inning_starts, short_team_name};
use crate::words::text;

/// Away's lead rises from the line of an even game, and home's falls from it.
pub struct WinChart<'a> {
    pub names: Pair<&'a Name>,
    /// Before the first of `steps`, and after each one.
    pub chances: &'a [Chances],
    pub steps: &'a [Step],
    /// How many steps the board shows. It is fewer than all after a jump back.
    pub position: usize,
    /// The key and the position of each turning point.
    pub marks: Vec<(char, usize)>,
}

/// Which column stands for which position, and which height for which chance.
struct Scale {
    plot: Rect,
    /// How many positions the width stands for. It depends only on what has been seen, or it would
    /// give away the length of the game.
    positions: usize,
    /// How far each side's end is from an even game, as a share of a win. It is the least round
    /// figure that holds that side's best chance so far, so a close game fills the chart too.
    leads: Pair<f64>,
}

impl Scale {
    fn new(plot: Rect, chances: &[Chances]) -> Scale {
        /// A game of a few pitches is not stretched further than this.
        const MOST_COLUMNS_FOR_A_PITCH: usize = 3;
        let lead_of = |side| {
            let best = chances
                .iter()
                .map(|now| now.share(side))
                .fold(0.55, f64::max);
            ((best - 0.5) * 10.0).ceil().min(5.0) / 10.0
        };
        Scale {
            plot,
            positions: chances
                .len()
                .max(usize::from(plot.width) / MOST_COLUMNS_FOR_A_PITCH)
                .max(1),
            leads: Pair::by_side(lead_of),
        }
    }

    fn column_of(&self, position: usize) -> u16 {
        (position * usize::from(self.plot.width) / self.positions) as u16
    }

    /// Returns the last position that falls in `column`, or before it.
    fn position_at(&self, column: u16) -> usize {
        ((usize::from(column) + 1) * self.positions - 1) / usize::from(self.plot.width)
    }

    /// Returns how many pixels from the top a `share` of the wins for away is.
    fn pixels_down_to(&self, share: f64) -> i32 {
        let whole = self.leads[Side::Away] + self.leads[Side::Home];
        let from_top = 0.5 + self.leads[Side::Away] - share;
        (from_top / whole * f64::from(2 * self.plot.height)).round() as i32
    }
}

impl WinChart<'_> {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        const LABEL_WIDTH: u16 = 5;
        let [above_axis, axis] = Layout::vertical([Fill(1), Length(1)]).areas(area);
        let columns = Layout::horizontal([Length(LABEL_WIDTH), Length(1), Fill(1), Length(1)]);
        let [labels, _, plot, _] = columns.areas(above_axis);
        if plot.is_empty() {
            return;
        }
        let scale = Scale::new(plot, self.chances);
        let even_row = (scale.pixels_down_to(0.5) / 2) as u16;
        canvas.line_right(labels.row(even_row), span("50%", Ink::Dim));
        for (side, row) in [(Side::Away, labels.row(0)), (Side::Home, labels.last_row())] {
            let end = format!("{:>4.0}%", 100.0 * (0.5 + scale.leads[side]));
            canvas.line_right(row, span(end, Ink::SIDES[side]));
        }
        self.draw_plot(canvas, &scale);
        self.draw_names(canvas, &scale);
        let axis = axis.after(plot.x - axis.x).first_columns(plot.width);
        self.draw_axis(canvas, &scale, axis);
        for (column, place) in (0..).zip(plot.union(axis).columns()) {
            let position = scale.position_at(column);
            if position < self.chances.len() {
                canvas.targets.spot(place, Spot::Step(position));
            }
        }
        self.draw_marks(canvas, &scale, axis);
    }

    fn draw_plot(&self, canvas: &mut Canvas, scale: &Scale) {
        let has_lines = canvas.theme.paints_pixels();
        let mut picture = Picture::of(scale.plot);
        let even = scale.pixels_down_to(0.5).clamp(1, picture.height() - 1);
        let upright = |picture: &mut Picture, position, ink| {
            if has_lines {
                let top = Pixel::at(scale.column_of(position).into(), 0);
                picture.rectangle(top, 1, picture.height(), ink);
            }
        };
        for (_, start) in inning_starts(self.steps).into_iter().skip(1) {
            upright(&mut picture, start, Ink::Stands);
        }
        for &(_, position) in &self.marks {
            upright(&mut picture, position, Ink::Selected);
        }
        for column in 0..scale.plot.width {
            let position = scale.position_at(column);
            let Some(chances) = self.chances.get(position) else {
                break;
            };
            let share = chances.share(Side::Away);
            let edge = scale.pixels_down_to(share);
            // An even game still gets one pixel.
            let (leader, top, bottom) = if share > 0.5 {
                (Side::Away, edge.min(even - 1), even)
            } else {
                (Side::Home, even, edge.max(even + 1))
            };
            let is_ahead = column > scale.column_of(self.position) && position > self.position;
            let ink = if is_ahead {
                Ink::Faint
            } else {
                Ink::SIDES[leader]
            };
            picture.rectangle(Pixel::at(column.into(), top), 1, bottom - top, ink);
        }
        canvas.shade(scale.plot, Ink::Well);
        picture.draw(canvas);
    }

    /// Writes each team's name at its end of the plot, unless that would cover the first pitches.
    fn draw_names(&self, canvas: &mut Canvas, scale: &Scale) {
        let plot = scale.plot;
        for (side, row) in [(Side::Away, 0), (Side::Home, plot.height - 1)] {
            let name = format!(" {} ", short_team_name(self.names[side]));
            let last_covered = scale.position_at(text::width(&name) as u16);
            let covered = self.chances.iter().take(last_covered + 1);
            let mut shares = covered.map(|now| now.share(Side::Away)).chain([0.5]);
            let reaches_the_row = |share| match side {
                Side::Away => scale.pixels_down_to(share) <= 2,
                Side::Home => scale.pixels_down_to(share) >= 2 * i32::from(row),
            };
            if !shares.any(reaches_the_row) {
                canvas.line(plot.row(row), span(name, Ink::SIDES[side]).bg(Ink::Well));
            }
        }
    }

    /// Writes each inning's number where it begins, unless that would touch the one before or be
    /// cut off.
    fn draw_axis(&self, canvas: &mut Canvas, scale: &Scale, axis: Rect) {
        let mut first_free_column = 0;
        for (inning, start) in inning_starts(self.steps) {
            let (column, number) = (scale.column_of(start), inning.to_string());
            let end = column + number.len() as u16;
            if column >= first_free_column && end <= axis.width {
                first_free_column = end + 1;
                canvas.line(axis.after(column), span(number, Ink::Dim));
            }
        }
    }

    /// The greatest is drawn last, so that it shows where two fall in one column.
    fn draw_marks(&self, canvas: &mut Canvas, scale: &Scale, axis: Rect) {
        for &(key, position) in self.marks.iter().rev() {
            let cell = axis.after(scale.column_of(position)).first_columns(1);
            canvas.line(cell, span(key.to_string(), Ink::Well).bold().bg(Ink::Amber));
            let column = scale.plot.after(scale.column_of(position)).first_columns(1);
            canvas
                .targets
                .spot(column.union(cell), Spot::Step(position));
        }
    }
}
