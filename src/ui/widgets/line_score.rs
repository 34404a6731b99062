//! Runs by inning, and the totals.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::paint::{Cut, span};
use super::pixels::{LARGE, SMALL};
use crate::game::{Cell, Half, Name, Pair, Scorecard, Side};
use crate::ui::screen::Canvas;
use crate::ui::theme::Ink;
use crate::words::text;

pub struct LineScore<'a> {
    pub names: Pair<&'a Name>,
    pub cells: Pair<&'a [Cell]>,
    pub runs: Pair<u32>,
    pub hits: Pair<u32>,
    pub inks: Pair<Ink>,
    /// The half being played. `None` once the game is over.
    pub lit: Option<Half>,
    /// The inning to keep in view when not all of them fit, from 1.
    pub in_view: u8,
}

/// Where the columns of a line score stand.
struct Grid {
    names: Rect,
    innings: Range<usize>,
    first_cell: Rect,
    totals: [Rect; 2],
}

impl Grid {
    fn cell(&self, inning: usize) -> Rect {
        Rect {
            x: self.first_cell.x + (inning - self.innings.start) as u16 * self.first_cell.width,
            ..self.first_cell
        }
    }
}

impl<'a> LineScore<'a> {
    const HEIGHT: u16 = 3;

    pub fn of(
        card: &'a Scorecard,
        names: Pair<&'a Name>,
        half: Half,
        is_over: bool,
    ) -> LineScore<'a> {
        let lines = Pair::by_side(|side| card.line(side));
        LineScore {
            names,
            cells: lines.map(|line| &line.cells[..]),
            runs: card.runs(),
            hits: lines.map(|line| line.batting.hits),
            inks: Ink::SIDES,
            lit: (!is_over).then_some(half),
            in_view: half.inning,
        }
    }

    /// Names get `name_width` before innings are dropped, and whatever the innings leave over.
    fn grid(
        &self,
        area: Rect,
        cell_widths: Range<u16>,
        total_widths: [u16; 2],
        name_width: u16,
    ) -> Grid {
        let (rest, hits) = area.cut_right(total_widths[1]);
        let (rest, runs) = rest.cut_right(total_widths[0]);
        let count = self.cells[Side::Away].len() as u16;
        let room = rest.width.saturating_sub(name_width + 2);
        let width = (room / count.max(1)).clamp(cell_widths.start, cell_widths.end);
        let shown = (room / width).min(count);
        let start = u16::from(self.in_view).min(count).saturating_sub(shown);
        let (names, cells) = rest.cut_right(shown * width + 2);
        Grid {
            names,
            innings: start.into()..(start + shown).into(),
            first_cell: cells.cut_left(width).0,
            totals: [runs, hits],
        }
    }

    /// What a cell shows, and in which ink. The half being played shows 0 from its start.
    fn figure(&self, side: Side, inning: usize) -> (String, Ink, bool) {
        let lit = self.lit
            == Some(Half {
                inning: inning as u8 + 1,
                batting: side,
            });
        match self.cells[side][inning] {
            Cell::Empty if lit => ("0".into(), Ink::Amber, lit),
            Cell::Empty => (String::new(), Ink::Faint, lit),
            Cell::NotNeeded => ("X".into(), Ink::Dim, lit),
            Cell::Runs(0) if !lit => ("0".into(), Ink::Faint, lit),
            Cell::Runs(runs) => (runs.to_string(), Ink::Amber, lit),
        }
    }

    fn headings(&self, canvas: &mut Canvas, grid: &Grid, place: impl Fn(&str, Rect) -> String) {
        for inning in grid.innings.clone() {
            let lit = self
                .lit
                .is_some_and(|half| usize::from(half.inning) == inning + 1);
            let number = span(
                place(&(inning + 1).to_string(), grid.cell(inning)),
                if lit { Ink::Amber } else { Ink::Dim },
            );
            canvas.line(grid.cell(inning), if lit { number.bold() } else { number });
        }
        for (area, letter) in grid.totals.into_iter().zip(["R", "H"]) {
            canvas.line(area, span(place(letter, area), Ink::Dim));
        }
        if grid.innings.start > 0 {
            canvas.line_right(grid.names, span("‹", Ink::Amber));
        }
        if grid.innings.end < self.cells[Side::Away].len() && !grid.innings.is_empty() {
            canvas.line(
                grid.cell(grid.innings.end).cut_left(1).0,
                span("›", Ink::Amber),
            );
        }
    }

    fn name(&self, canvas: &mut Canvas, area: Rect, side: Side) {
        let batting = self.lit.is_some_and(|half| half.batting == side);
        canvas.line(area, span(if batting { " ▸" } else { "" }, Ink::Amber));
        let area = area.cut_left(3).1;
        canvas.line(
            area,
            span(
                text::cut(
                    self.names[side].as_str(),
                    usize::from(area.width).saturating_sub(1),
                ),
                self.inks[side],
            )
            .bold(),
        );
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let longest = self
            .names
            .iter()
            .map(|name| text::width(name.as_str()))
            .max()
            .unwrap_or(0) as u16;
        let grid = self.grid(
            area,
            4..if area.width > 90 { 7 } else { 6 },
            [7, 7],
            (longest + 4).clamp(12, 24).min(area.width / 2),
        );
        let place = |figure: &str, area: Rect| {
            text::right(
                format!("{figure} "),
                usize::from(area.width) - usize::from(area.width > 4),
            )
        };
        self.headings(canvas, &grid, place);
        for (row, side) in (1..).zip(Side::BOTH) {
            self.name(canvas, grid.names.row(row), side);
            for inning in grid.innings.clone() {
                let (cell, (figure, ink, lit)) =
                    (grid.cell(inning).row(row), self.figure(side, inning));
                canvas.shade(
                    cell.cut_right(u16::from(cell.width > 4)).0,
                    if lit { Ink::Selected } else { Ink::Well },
                );
                canvas.line(cell, span(place(&figure, cell), ink).bold());
            }
            let [runs, hits] = grid.totals.map(|area| area.row(row));
            canvas.shade(runs.cut_right(1).0, Ink::Well);
            canvas.line(
                runs,
                span(place(&self.runs[side].to_string(), runs), Ink::Text).bold(),
            );
            canvas.line(
                hits,
                span(place(&self.hits[side].to_string(), hits), Ink::Dim),
            );
        }
    }

    /// Draws it at the top of `area`, in block digits if that leaves `spare` rows. Returns the rest.
    pub fn draw_above(&self, canvas: &mut Canvas, area: Rect, spare: u16) -> Rect {
        let big_height = LineScore::big_height(canvas);
        let is_big = area.width >= 108 && area.height > big_height + spare;
        let height = if is_big {
            big_height + u16::from(area.height > big_height + spare + 4)
        } else {
            LineScore::HEIGHT
        };
        let (top, rest) = canvas.divide_rows(area, height);
        if is_big {
            self.draw_big(canvas, top);
        } else {
            self.draw(canvas, top);
        }
        rest
    }

    fn big_height(canvas: &Canvas) -> u16 {
        if canvas.theme.ascii { 13 } else { 9 }
    }

    /// In block digits.
    fn draw_big(&self, canvas: &mut Canvas, area: Rect) {
        let digits = |figures: Pair<u32>| {
            figures
                .iter()
                .map(|figure| figure.to_string().len())
                .max()
                .unwrap_or(0)
                .max(2) as u16
        };
        let grid = self.grid(
            area,
            8..14,
            [digits(self.runs) * 6 + 4, digits(self.hits) * 4 + 4],
            if area.width < 124 && self.cells[Side::Away].len() > 6 {
                16
            } else {
                22
            },
        );
        let place = |label: &str, area: Rect| text::right(label, usize::from(area.width) / 2);
        self.headings(canvas, &grid, place);
        let height = (LineScore::big_height(canvas) - 1) / 2;
        for (index, side) in (0..).zip(Side::BOTH) {
            let band = |area: Rect| area.below(1 + index * height).cut_top(height).0;
            let (stripe, name) = band(grid.names).cut_left(1).1.cut_left(1);
            canvas.pixels(stripe, |_, y| (y > 0).then_some(self.inks[side]));
            self.name(canvas, name.row(height / 2), side);
            for inning in grid.innings.clone() {
                let (figure, ink, lit) = self.figure(side, inning);
                tile(
                    canvas,
                    band(grid.cell(inning)).cut_right(1).0,
                    &figure,
                    ink,
                    lit,
                );
            }
            let [runs, hits] = grid.totals.map(|area| band(area).cut_right(1).0);
            let total = self.runs[side].to_string();
            canvas.largest_fitting(
                runs,
                [LARGE.render(&total), SMALL.render(&total)],
                Ink::Text,
            );
            tile(canvas, hits, &self.hits[side].to_string(), Ink::Dim, false);
        }
    }
}

/// A figure in a recess, as on a board with a window for each inning.
fn tile(canvas: &mut Canvas, area: Rect, figure: &str, ink: Ink, lit: bool) {
    let lettering = SMALL
        .render(figure)
        .filter(|lettering| lettering.width() <= area.width);
    let fits = lettering.is_some();
    if canvas.theme.paints_pixels() {
        let left =
            i32::from(area.width - lettering.as_ref().map_or(0, |lettering| lettering.width())) / 2;
        canvas.pixels(area, |x, y| match &lettering {
            Some(lettering) if lettering.is_lit(x - left, y - 2) => Some(ink),
            _ => (y > 0).then_some(if lit { Ink::Selected } else { Ink::Well }),
        });
    } else {
        canvas.largest_fitting(area, [lettering], ink);
    }
    if !fits && !figure.is_empty() {
        canvas.line(
            area.middle(area.width, 1),
            Line::from(span(figure, ink).bg(Ink::Well)).centered(),
        );
    }
}
