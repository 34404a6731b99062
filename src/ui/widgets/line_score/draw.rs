//! Drawing the line score, in ordinary characters or in block digits.

use ratatui::layout::{Alignment, Rect};
use ratatui::style::Stylize;

use super::grid::{BEFORE_A_NAME, Grid, LineScoreArea, SCORE_SIZE};
use crate::game::{Half, Pair, Side};
use crate::ui::canvas::Canvas;
use crate::ui::keys::Key;
use crate::ui::layout::RectExt;
use crate::ui::mouse::Spot;
use crate::ui::styled::span;
use crate::ui::theme::Ink;
use crate::view::{InningScore, LineScore};
use crate::words::text;

/// A line score, and how it is to look.
pub struct LineScoreWidget<'a> {
    pub score: &'a LineScore,
    /// The ink of each side's name.
    pub inks: Pair<Ink>,
    /// The inning to keep in view when not all of them fit.
    pub inning_in_view: u8,
    /// Whether a run scored on the last pitch, which lights the tile of its half.
    pub has_just_scored: bool,
}

/// What one window of the board shows.
struct Tile {
    figure: String,
    ink: Ink,
    background: Ink,
}

impl Tile {
    fn new(figure: impl ToString, ink: Ink, background: Ink) -> Tile {
        Tile {
            figure: figure.to_string(),
            ink,
            background,
        }
    }

    /// Draws the tile in `column`, whose last cell is the gap to the next.
    fn draw(&self, canvas: &mut Canvas, column: Rect, place: LineScoreArea) {
        let window = without_gap(column);
        let Some(size) = place.digits else {
            canvas.shade(window, self.background);
            return canvas.line(
                window,
                span(in_small_tile(&self.figure, window), self.ink).bold(),
            );
        };
        canvas.tile(window, self.background);
        // Where there are no tiles, dark digits would not show.
        let is_lost = self.ink == Ink::Well && !canvas.theme.paints_pixels();
        let ink = if is_lost { self.background } else { self.ink };
        canvas.sized_text(window, &self.figure, Some(size), Alignment::Center, ink);
    }
}

impl LineScoreWidget<'_> {
    pub fn draw(&self, canvas: &mut Canvas, place: LineScoreArea) {
        let grid = Grid::new(self.score, place, self.inning_in_view);
        self.draw_headings(canvas, &grid, place);
        for (index, side) in (0..).zip(Side::BOTH) {
            let band = place.area.below(1 + index * place.team_height);
            self.draw_team(
                canvas,
                &grid,
                band.first_rows(place.team_height),
                place,
                side,
            );
        }
        self.draw_score(canvas, grid.score);
    }

    /// Draws the score in block digits, so that it is read before the small figures beside it.
    fn draw_score(&self, canvas: &mut Canvas, area: Rect) {
        let runs = self
            .score
            .teams
            .each_ref()
            .map(|team| team.runs.to_string());
        let of_side = |side: Side| (runs[side].as_str(), self.inks[side]);
        let parts = [of_side(Side::Away), (":", Ink::Dim), of_side(Side::Home)];
        canvas.words_in_inks(area, &parts, SCORE_SIZE, 1);
    }

    fn draw_headings(&self, canvas: &mut Canvas, grid: &Grid, place: LineScoreArea) {
        let heading = |label: &str, column: Rect, ink| match place.digits {
            None => span(in_small_tile(label, without_gap(column)), ink).bold(),
            Some(_) => span(text::right(label, usize::from(column.width) / 2), ink).bold(),
        };
        let current_inning = self.score.current_half.map(|half| half.inning);
        for &(inning, column) in &grid.innings {
            let ink = if current_inning == Some(inning) {
                Ink::Amber
            } else {
                Ink::Dim
            };
            canvas.line(column, heading(&inning.to_string(), column, ink));
            let top = Half {
                inning,
                batting: Side::Away,
            };
            canvas.targets.spot(column.row(0), Spot::Half(top));
        }
        for &(letter, _, column) in &grid.totals {
            canvas.line(column, heading(letter, column, Ink::Text));
        }
        if grid.innings.first().is_some_and(|&(inning, _)| inning > 1) {
            canvas.line_right(grid.names, span("‹", Ink::Amber));
            canvas.targets.key(grid.names.row(0), Key::Char('['));
        }
        if grid
            .innings
            .last()
            .is_some_and(|&(inning, _)| inning < self.score.innings())
        {
            canvas.line(grid.after_innings, span("›", Ink::Amber));
            canvas
                .targets
                .key(grid.after_innings.row(0), Key::Char(']'));
        }
    }

    fn draw_team(
        &self,
        canvas: &mut Canvas,
        grid: &Grid,
        band: Rect,
        place: LineScoreArea,
        side: Side,
    ) {
        self.draw_name(canvas, grid, grid.names.intersection(band), side);
        for &(inning, column) in &grid.innings {
            let half = Half {
                inning,
                batting: side,
            };
            self.inning_tile(half)
                .draw(canvas, column.intersection(band), place);
            canvas
                .targets
                .spot(column.intersection(band), Spot::Half(half));
        }
        for (index, &(_, figures, column)) in grid.totals.iter().enumerate() {
            let tile = match (index, place.digits) {
                (0, Some(_)) => Tile::new(figures[side], Ink::Text, Ink::Border),
                (0, None) => Tile::new(figures[side], self.inks[side], Ink::Well),
                _ => Tile::new(figures[side], Ink::Dim, Ink::Well),
            };
            tile.draw(canvas, column.intersection(band), place);
        }
    }

    fn draw_name(&self, canvas: &mut Canvas, grid: &Grid, area: Rect, side: Side) {
        if self
            .score
            .current_half
            .is_some_and(|half| half.batting == side)
        {
            canvas.line(area.row(area.height / 2), span(" ▸", Ink::Amber));
        }
        let name = without_gap(area.after(BEFORE_A_NAME));
        canvas.sized_text(
            name,
            &grid.name_texts[side],
            grid.name_size,
            Alignment::Left,
            self.inks[side],
        );
    }

    /// The half that is being played shows 0 from its start. Elsewhere a 0 is dimmed.
    fn inning_tile(&self, half: Half) -> Tile {
        let is_current = self.score.current_half == Some(half);
        match self.score.score_in(half) {
            InningScore::NotBegun if is_current => Tile::new(0, Ink::Figure, Ink::Selected),
            InningScore::Runs(runs) if is_current && self.has_just_scored => {
                Tile::new(runs, Ink::Well, Ink::Amber)
            }
            InningScore::Runs(runs) if is_current => Tile::new(runs, Ink::Figure, Ink::Selected),
            InningScore::NotBegun => Tile::new("", Ink::Faint, Ink::Well),
            InningScore::NotNeeded => Tile::new("X", Ink::Dim, Ink::Well),
            InningScore::Runs(0) => Tile::new(0, Ink::Faint, Ink::Well),
            InningScore::Runs(runs) => Tile::new(runs, Ink::Figure, Ink::Well),
        }
    }
}

/// Returns `column` without its last cell, which is the gap to the next one.
fn without_gap(column: Rect) -> Rect {
    column.first_columns(column.width.saturating_sub(1))
}

/// Returns `figure` against the right of `window`, with a margin if there is room for one.
fn in_small_tile(figure: &str, window: Rect) -> String {
    let margin = if window.width > figure.len().max(2) as u16 {
        " "
    } else {
        ""
    };
    text::right(format!("{figure}{margin}"), window.width.into())
}
