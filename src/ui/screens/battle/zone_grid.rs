//! The strike zone in characters, for where the catcher's view cannot be painted.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::game::battle::zone::{CHOICES, ZoneCell};
use crate::ui::canvas::Canvas;
use crate::ui::keys::Key;
use crate::ui::layout::RectExt;
use crate::ui::styled::{line, span};
use crate::ui::theme::Ink;
use crate::view::battle_playback::{PitchView, ZoneView};

/// The rows of the zone, and also its columns.
const CELLS_ACROSS: u16 = 3;
/// From this size of pane, the zone has large cells.
const WIDTH_FOR_LARGE_CELLS: u16 = 34;
const HEIGHT_FOR_LARGE_CELLS: u16 = 15;
const HEIGHT_FOR_LEGEND: u16 = 8;

pub fn draw(canvas: &mut Canvas, area: Rect, view: &ZoneView) {
    let layout = StrikeZoneLayout::new(area);
    draw_grid(canvas, &layout);
    draw_cells(canvas, &layout, view);
    if let Some(pitch) = view.last_pitch {
        draw_pitch(canvas, &layout, pitch);
    }
}

/// The parts of the pane that shows the strike zone.
struct StrikeZoneLayout {
    /// The grid and the space round it, where a ball can be.
    picture: Rect,
    /// The cells, with the lines round them.
    grid: Rect,
    cell_width: u16,
    cell_height: u16,
    legend: Rect,
}

impl StrikeZoneLayout {
    fn new(area: Rect) -> StrikeZoneLayout {
        let is_large = area.width >= WIDTH_FOR_LARGE_CELLS && area.height >= HEIGHT_FOR_LARGE_CELLS;
        let cell_width = if is_large { 9 } else { 5 };
        let cell_height = if is_large { 3 } else { 1 };
        let has_legend = area.height >= HEIGHT_FOR_LEGEND;
        let legend_height = if has_legend { 1 } else { 0 };
        let [picture, legend] = Layout::vertical([Fill(1), Length(legend_height)]).areas(area);
        let with_lines = |cell_size: u16| CELLS_ACROSS * (cell_size + 1) + 1;
        StrikeZoneLayout {
            picture,
            grid: picture.middle(with_lines(cell_width), with_lines(cell_height)),
            cell_width,
            cell_height,
            legend,
        }
    }

    /// Returns the inside of `cell`, or as much of it as fits.
    fn cell(&self, cell: ZoneCell) -> Rect {
        let x = self.grid.x + 1 + u16::from(cell.column()) * (self.cell_width + 1);
        let y = self.grid.y + 1 + u16::from(cell.row()) * (self.cell_height + 1);
        Rect::new(x, y, self.cell_width, self.cell_height).intersection(self.grid)
    }

    fn centre_of(&self, cell: ZoneCell) -> Rect {
        self.cell(cell).middle(1, 1)
    }

    /// Returns where the ball is if it missed the zone. A deliberate ball goes high, and a pitch
    /// that drifts leaves by its nearest edge.
    fn ball_outside(&self, pitch: PitchView) -> Option<Rect> {
        const LAST_COLUMN: u8 = 2;
        let above = self.grid.y.saturating_sub(1);
        let Some(aim) = pitch.aim else {
            let mut ball = self.grid.middle(1, 1);
            ball.y = above;
            return Some(ball);
        };
        if !pitch.drifted {
            return None;
        }
        let mut ball = self.centre_of(aim);
        if aim.column() == 0 {
            ball.x = self.grid.x.saturating_sub(2);
        } else if aim.column() == LAST_COLUMN {
            ball.x = self.grid.right() + 1;
        } else if aim.row() == 0 {
            ball.y = above;
        } else {
            ball.y = self.grid.bottom();
        }
        Some(ball)
    }
}

/// Draws the lines round the cells.
fn draw_grid(canvas: &mut Canvas, layout: &StrikeZoneLayout) {
    let row = |left: char, joint: char, right: char, fill: &str| {
        let fill = fill.repeat(layout.cell_width.into());
        let text = format!("{left}{fill}{joint}{fill}{joint}{fill}{right}");
        Line::from(span(text, Ink::Dim))
    };
    let mut rows = Vec::new();
    for row_of_cells in 0..CELLS_ACROSS {
        if row_of_cells == 0 {
            rows.push(row('┌', '┬', '┐', "─"));
        } else {
            rows.push(row('├', '┼', '┤', "─"));
        }
        for _ in 0..layout.cell_height {
            rows.push(row('│', '│', '│', " "));
        }
    }
    rows.push(row('└', '┴', '┘', "─"));
    canvas.lines(layout.grid, rows);
}

/// Draws each cell with its number. The numbers are brighter while a person is choosing.
fn draw_cells(canvas: &mut Canvas, layout: &StrikeZoneLayout, view: &ZoneView) {
    let number_ink = if view.is_choosing {
        Ink::Dim
    } else {
        Ink::Border
    };
    for cell in CHOICES.into_iter().flatten() {
        let area = layout.cell(cell);
        if view.cursor == Some(cell) {
            canvas.shade(area, Ink::Selected);
        } else {
            canvas.shade(area, Ink::Well);
        }
        canvas.line(area, span(cell.number().to_string(), number_ink));
        if view.is_choosing {
            canvas.targets.key_once(area, Key::digit(cell.number()));
        }
    }
}

/// Draws the pitch as a ball and the swing as a bat. A drift leaves a ring where it was aimed.
fn draw_pitch(canvas: &mut Canvas, layout: &StrikeZoneLayout, pitch: PitchView) {
    let words = canvas.words;
    let ball_ink = Ink::SIDES[!pitch.batter];
    let bat_ink = Ink::SIDES[pitch.batter];
    let legend = line([
        span(format!("● {}  ", words.throw()), ball_ink),
        span(format!("━━ {}", words.swing()), bat_ink),
    ]);
    canvas.line(layout.legend, legend.centered());

    if let Some(cell) = pitch.swing {
        let bat = layout.cell(cell).middle(layout.cell_width - 2, 1);
        canvas.line(bat, span("━".repeat(bat.width.into()), bat_ink).bold());
    }
    if let Some(cell) = pitch.aim {
        let mark = if pitch.drifted { "○" } else { "●" };
        canvas.line(layout.centre_of(cell), span(mark, ball_ink).bold());
    }
    if let Some(ball) = layout.ball_outside(pitch) {
        let ball = ball.intersection(layout.picture);
        canvas.line(ball, span("●", ball_ink).bold());
    }
}
