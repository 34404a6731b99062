//! The middle of the board: the runners by name, the lamps and the call, and in the end the result.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::ui::canvas::Canvas;
use crate::ui::layout::RectExt;
use crate::ui::styled::{span, wrapped};
use crate::ui::theme::Ink;
use crate::ui::widgets::pixels::{LARGE, SMALL};
use crate::ui::widgets::{diamond, lamps, plate};
use crate::view::real::board::RealTeams;
use crate::view::{Base, BoardView, GameResult};

/// The width at which a ballpark fits, with the lamps in its corner.
pub const WIDTH_FOR_BALLPARK: u16 = 44;
/// The rows of the call in each font, with its caption.
const SMALL_CALL_HEIGHT: u16 = 4;
const LARGE_CALL_HEIGHT: u16 = 5;
const TALLEST_CALL_HEIGHT: u16 = 7;

/// Draws the field as `board` has it.
pub fn draw_field(canvas: &mut Canvas, area: Rect, board: &BoardView, teams: &RealTeams) {
    const HEIGHT_FOR_BALLPARK: u16 = diamond::LEAST_BALLPARK_HEIGHT + LARGE_CALL_HEIGHT;
    if let Some(result) = &board.result {
        return draw_result(canvas, area, result, teams);
    }
    let has_room = area.width >= WIDTH_FOR_BALLPARK && area.height >= HEIGHT_FOR_BALLPARK;
    let call = if has_room && canvas.theme.paints_pixels() {
        draw_ballpark(canvas, area, board, teams)
    } else {
        draw_diamond(canvas, area, board, teams)
    };
    plate::draw_call(canvas, call, board.field.call, board.idle_call);
}

/// Draws the ballpark with the lamps to its left. Returns the rows that are left for the call.
fn draw_ballpark(canvas: &mut Canvas, area: Rect, board: &BoardView, teams: &RealTeams) -> Rect {
    const HEIGHT_FOR_MARGIN: u16 = 18;
    const WIDTH_FOR_BIG_LAMPS: u16 = 66;
    let area = area.below(u16::from(area.height >= HEIGHT_FOR_MARGIN));
    let spare_rows = area.height - diamond::LEAST_BALLPARK_HEIGHT;
    let wants_tallest = canvas.words.is_korean() || area.height >= HEIGHT_FOR_MARGIN;
    let call_height = if wants_tallest && spare_rows >= TALLEST_CALL_HEIGHT {
        TALLEST_CALL_HEIGHT
    } else {
        (LARGE_CALL_HEIGHT + 1).min(spare_rows)
    };
    let [top, call] = Layout::vertical([Fill(1), Length(call_height)]).areas(area);

    // The park stands in the middle, so it leaves as much on its right as the lamps take on its left.
    let has_big_lamps = top.width >= WIDTH_FOR_BIG_LAMPS && top.height > lamps::BIG_HEIGHT;
    let corner = top.inset(1, 0);
    let park = if has_big_lamps {
        let lamps_area = Rect {
            width: lamps::BIG_WIDTH,
            height: lamps::BIG_HEIGHT,
            ..corner
        };
        lamps::draw_big(canvas, lamps_area, board.field.lamps);
        top.inset(lamps::BIG_WIDTH - 2, 0)
    } else {
        canvas.lines(corner, lamps::lines(board.field.lamps));
        top.inset(lamps::WIDTH, 0)
    };
    diamond::draw_with_names(canvas, park, top, runners(teams));
    call
}

/// Draws the bases as marks, over a row of lamps. Returns the rows that are left for the call.
fn draw_diamond(canvas: &mut Canvas, area: Rect, board: &BoardView, teams: &RealTeams) -> Rect {
    const LAMPS_WIDTH: u16 = 24;
    const TALLEST: u16 = 16;
    let area = area.middle(area.width, TALLEST);
    let spare_rows = area.height.saturating_sub(diamond::SMALL_HEIGHT + 1);
    let call_height = match spare_rows {
        ..SMALL_CALL_HEIGHT => 1,
        SMALL_CALL_HEIGHT..TALLEST_CALL_HEIGHT => SMALL_CALL_HEIGHT,
        TALLEST_CALL_HEIGHT.. => TALLEST_CALL_HEIGHT,
    };
    let [bases, lamps_row, call] =
        Layout::vertical([Fill(1), Length(1), Length(call_height)]).areas(area);
    if bases.height >= diamond::SMALLEST_HEIGHT {
        let marks = bases.middle(diamond::SMALL_WIDTH, bases.height);
        diamond::draw_with_names(canvas, marks, bases, runners(teams));
    }
    // The row starts at a fixed place, so that it stands still when a last lamp is added.
    let indent = lamps_row.width.saturating_sub(LAMPS_WIDTH) / 2;
    let [_, lamps_area] = Layout::horizontal([Length(indent), Fill(1)]).areas(lamps_row);
    canvas.line(lamps_area, lamps::in_a_row(board.field.lamps));
    call
}

fn runners(teams: &RealTeams) -> [Option<&str>; 3] {
    Base::ALL.map(|base| teams.runner_on(base))
}

/// Draws who won and the pitchers' decisions, under big letters if there is room for those.
fn draw_result(canvas: &mut Canvas, area: Rect, result: &GameResult, teams: &RealTeams) {
    const LETTERS_HEIGHT: u16 = 6;
    let words = canvas.words;
    let area = area.inset(1, 0);
    let sentence = result.in_words(words, area.width.into());
    let mut rows = wrapped(&sentence, result.tone().into(), area);
    rows = rows.into_iter().map(Stylize::bold).collect();
    rows.push(Line::default());
    for (side, decision) in teams.decisions(words) {
        rows.push(span(decision, Ink::SIDES[side]).into());
    }

    let text_height = rows.len() as u16;
    let area = area.middle(area.width, LETTERS_HEIGHT + text_height);
    let [letters, text] = Layout::vertical([Fill(1), Length(text_height)]).areas(area);
    let choices = [LARGE.render("FINAL"), SMALL.render("FINAL")];
    canvas.largest_fitting(letters, choices, Ink::Amber);
    canvas.lines(text, rows.into_iter().map(Line::centered));
}
