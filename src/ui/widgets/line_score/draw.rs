//! Drawing the line score, in ordinary characters or in block digits.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::grid::{FigureSize, Grid, LineScoreArea};
use crate::game::{Half, Pair, Side};
use crate::ui::canvas::Canvas;
use crate::ui::layout::RectExt;
use crate::ui::styled::span;
use crate::ui::theme::Ink;
use crate::ui::widgets::pixels::{LARGE, SMALL};
use crate::view::{InningScore, LineScore};
use crate::words::text;

/// A line score, and how it is to look.
pub struct LineScoreWidget<'a> {
    pub score: &'a LineScore,
    /// The ink of each side's name.
    pub inks: Pair<Ink>,
    /// The inning to keep in view when not all of them fit.
    pub inning_in_view: u8,
}

/// What one window of the board shows.
struct Tile {
    figure: String,
    ink: Ink,
    background: Ink,
}

impl Tile {
    fn unlit(figure: impl ToString, ink: Ink) -> Tile {
        Tile {
            figure: figure.to_string(),
            ink,
            background: Ink::Well,
        }
    }

    fn lit(runs: u32) -> Tile {
        Tile {
            figure: runs.to_string(),
            ink: Ink::Amber,
            background: Ink::Selected,
        }
    }
}

impl LineScoreWidget<'_> {
    pub fn draw(&self, canvas: &mut Canvas, place: LineScoreArea) {
        let grid = Grid::new(self.score, place, self.inning_in_view);
        self.draw_headings(canvas, &grid, place.size);
        for (index, side) in (0..).zip(Side::BOTH) {
            match place.size {
                FigureSize::Small => {
                    self.draw_small_team(canvas, &grid, place.area.row(1 + index), side)
                }
                FigureSize::Big { team_height } => {
                    let rest = place.area.below(1 + index * team_height);
                    let band = Rect {
                        height: rest.height.min(team_height),
                        ..rest
                    };
                    self.draw_big_team(canvas, &grid, band, side);
                }
            }
        }
    }

    fn draw_headings(&self, canvas: &mut Canvas, grid: &Grid, size: FigureSize) {
        let heading = |label: &str, column: Rect, ink| match size {
            FigureSize::Small => span(right_in_small_tile(label, column), ink),
            FigureSize::Big { .. } => span(text::right(label, usize::from(column.width) / 2), ink),
        };
        let current_inning = self.score.current_half.map(|half| half.inning);
        for &(inning, column) in &grid.innings {
            if current_inning == Some(inning) {
                canvas.line(
                    column,
                    heading(&inning.to_string(), column, Ink::Amber).bold(),
                );
            } else {
                canvas.line(column, heading(&inning.to_string(), column, Ink::Dim));
            }
        }
        for (letter, column) in [
            ("R", grid.runs),
            ("H", grid.hits),
            ("E", grid.errors),
            ("B", grid.walks),
        ] {
            canvas.line(column, heading(letter, column, Ink::Dim));
        }
        if grid.innings.first().is_some_and(|&(inning, _)| inning > 1) {
            canvas.line_right(grid.names, span("‹", Ink::Amber));
        }
        if grid
            .innings
            .last()
            .is_some_and(|&(inning, _)| inning < self.score.innings())
        {
            canvas.line(grid.after_innings, span("›", Ink::Amber));
        }
    }

    fn draw_small_team(&self, canvas: &mut Canvas, grid: &Grid, row: Rect, side: Side) {
        let team = &self.score.teams[side];
        self.draw_name(canvas, grid.names.intersection(row), side);
        for &(inning, column) in &grid.innings {
            let tile = self.inning_tile(Half {
                inning,
                batting: side,
            });
            draw_small_tile(canvas, column.intersection(row), &tile);
        }
        draw_small_tile(
            canvas,
            grid.runs.intersection(row),
            &Tile::unlit(team.runs, Ink::Text),
        );
        for (figure, column) in self.lesser_totals(grid, side) {
            let figure = right_in_small_tile(&figure.to_string(), column);
            canvas.line(column.intersection(row), span(figure, Ink::Dim));
        }
    }

    fn draw_big_team(&self, canvas: &mut Canvas, grid: &Grid, band: Rect, side: Side) {
        let team = &self.score.teams[side];
        let [_, stripe, name] = Layout::horizontal([Length(1), Length(1), Fill(1)])
            .areas(grid.names.intersection(band));
        // The top pixel is left out, which parts one team's stripe from the other's.
        canvas.pixels(stripe, |_, y| (y > 0).then_some(self.inks[side]));
        self.draw_name(canvas, name.row(band.height / 2), side);

        let window = |column: Rect| without_gap(column.intersection(band));
        for &(inning, column) in &grid.innings {
            draw_big_tile(
                canvas,
                window(column),
                &self.inning_tile(Half {
                    inning,
                    batting: side,
                }),
            );
        }
        let runs = team.runs.to_string();
        canvas.largest_fitting(
            window(grid.runs),
            [LARGE.render(&runs), SMALL.render(&runs)],
            Ink::Text,
        );
        for (figure, column) in self.lesser_totals(grid, side) {
            draw_big_tile(canvas, window(column), &Tile::unlit(figure, Ink::Dim));
        }
    }

    /// Returns the totals that follow the runs, each with its column.
    fn lesser_totals(&self, grid: &Grid, side: Side) -> Vec<(u32, Rect)> {
        let team = &self.score.teams[side];
        let mut totals = vec![(team.hits, grid.hits)];
        totals.extend(team.errors.map(|errors| (errors, grid.errors)));
        totals.extend(team.walks.map(|walks| (walks, grid.walks)));
        totals
    }

    fn draw_name(&self, canvas: &mut Canvas, row: Rect, side: Side) {
        const MARKER_WIDTH: u16 = 3;
        let [marker, name_area] = Layout::horizontal([Length(MARKER_WIDTH), Fill(1)]).areas(row);
        if self
            .score
            .current_half
            .is_some_and(|half| half.batting == side)
        {
            canvas.line(marker, span(" ▸", Ink::Amber));
        }
        let room = without_gap(name_area).width.into();
        let name = text::cut(&self.score.names_within(room)[side], room);
        canvas.line(name_area, span(name, self.inks[side]).bold());
    }

    /// The half that is being played shows 0 from its start. Elsewhere a 0 is dimmed.
    fn inning_tile(&self, half: Half) -> Tile {
        let is_current = self.score.current_half == Some(half);
        match self.score.score_in(half) {
            InningScore::NotBegun if is_current => Tile::lit(0),
            InningScore::Runs(runs) if is_current => Tile::lit(runs),
            InningScore::NotBegun => Tile::unlit("", Ink::Faint),
            InningScore::NotNeeded => Tile::unlit("X", Ink::Dim),
            InningScore::Runs(0) => Tile::unlit(0, Ink::Faint),
            InningScore::Runs(runs) => Tile::unlit(runs, Ink::Amber),
        }
    }
}

/// Returns `column` without its last cell, which is the gap to the next one.
fn without_gap(column: Rect) -> Rect {
    Rect {
        width: column.width.saturating_sub(1),
        ..column
    }
}

/// Returns the shaded part of a small column. The narrowest columns have no room for a gap.
fn small_window(column: Rect) -> Rect {
    const NARROWEST: u16 = 4;
    if column.width > NARROWEST {
        without_gap(column)
    } else {
        column
    }
}

fn right_in_small_tile(figure: &str, column: Rect) -> String {
    text::right(format!("{figure} "), small_window(column).width.into())
}

fn draw_small_tile(canvas: &mut Canvas, area: Rect, tile: &Tile) {
    canvas.shade(small_window(area), tile.background);
    canvas.line(
        area,
        span(right_in_small_tile(&tile.figure, area), tile.ink).bold(),
    );
}

/// Draws the figure in block digits, or as ordinary text if those do not fit.
fn draw_big_tile(canvas: &mut Canvas, area: Rect, tile: &Tile) {
    const PIXELS_ABOVE_DIGITS: i32 = 2;
    let digits = SMALL
        .render(&tile.figure)
        .filter(|digits| digits.width() <= area.width);
    let needs_text = digits.is_none() && !tile.figure.is_empty();
    if canvas.theme.paints_pixels() {
        let digits_width = digits.as_ref().map_or(0, |digits| digits.width());
        let left = i32::from(area.width - digits_width) / 2;
        canvas.pixels(area, |x, y| {
            if digits
                .as_ref()
                .is_some_and(|digits| digits.is_lit(x - left, y - PIXELS_ABOVE_DIGITS))
            {
                Some(tile.ink)
            } else if y > 0 {
                Some(tile.background)
            } else {
                // The top pixel is left out, which parts this tile from the one above.
                None
            }
        });
    } else {
        canvas.largest_fitting(area, [digits], tile.ink);
    }
    if needs_text {
        let figure = Line::from(span(&tile.figure, tile.ink).bg(Ink::Well));
        canvas.line(area.middle(area.width, 1), figure.centered());
    }
}
