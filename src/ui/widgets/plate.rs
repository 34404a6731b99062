//! The middle of the board: the lamps, the bases, and the last call in big letters.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::pixels::{HANGUL, LARGE, SMALL};
use super::{diamond, lamps};
use crate::ui::canvas::Canvas;
use crate::ui::layout::RectExt;
use crate::ui::styled::span;
use crate::ui::theme::Ink;
use crate::view::{FieldView, UmpireCall};

/// From this width on, the lamps and the bases can be pictures.
pub const WIDE: u16 = 40;
/// The height that the pictures need, with the call beneath them.
const HEIGHT_FOR_PICTURES: u16 = 13;
const HEIGHT_FOR_HANGUL: u16 = 14;
/// One row for each kind of lamp.
const SMALL_LAMPS_HEIGHT: u16 = 3;

/// How large the lamps and the bases are drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Size {
    Small,
    Large,
}

/// Returns the part of `area` that the field fills. Any taller, and its parts would drift apart.
pub fn limit_height(area: Rect) -> Rect {
    const TALLEST_WIDE: u16 = 22;
    const TALLEST_NARROW: u16 = 9;
    let height = if area.width >= WIDE {
        TALLEST_WIDE
    } else {
        TALLEST_NARROW
    };
    area.middle(area.width, height)
}

/// Draws the lamps and the bases over the call. While there is no call, it says `idle_call`.
pub fn draw(canvas: &mut Canvas, area: Rect, field: FieldView, idle_call: &str) {
    let is_large = area.width >= WIDE && area.height >= HEIGHT_FOR_PICTURES;
    let size = if is_large { Size::Large } else { Size::Small };
    let [top, bottom] =
        Layout::vertical([Fill(1), Length(call_height(canvas, area, size))]).areas(area);
    draw_lamps_and_bases(canvas, top, field, size);
    draw_call(canvas, bottom, field.call, idle_call);
}

/// Returns the rows for the call's letters and their caption.
fn call_height(canvas: &Canvas, area: Rect, size: Size) -> u16 {
    const IN_SMALL_FONT: u16 = 4;
    const IN_LARGE_FONT: u16 = 6;
    const IN_HANGUL: u16 = 7;
    let room = area.height.saturating_sub(SMALL_LAMPS_HEIGHT);
    if canvas.theme.ascii {
        // In ASCII a pixel takes a whole row, so the small font is as tall as the large one.
        IN_LARGE_FONT.min(room)
    } else if size == Size::Small {
        IN_SMALL_FONT.min(room)
    } else if canvas.words.is_korean() && area.height >= HEIGHT_FOR_HANGUL {
        IN_HANGUL
    } else {
        IN_LARGE_FONT
    }
}

/// Draws the lamps, with the bases to their right.
pub fn draw_lamps_and_bases(canvas: &mut Canvas, area: Rect, field: FieldView, size: Size) {
    if size == Size::Large && canvas.theme.paints_pixels() {
        // A ballpark is about three columns wide for each row of its height.
        let park_width = area.height * 3 + 1;
        let area = area
            .middle(lamps::BIG_WIDTH + park_width + 3, area.height)
            .inset(1, 0);
        let [_, lamps_area, park] =
            Layout::horizontal([Length(1), Length(lamps::BIG_WIDTH), Fill(1)]).areas(area);
        lamps::draw_big(
            canvas,
            lamps_area.middle(lamps_area.width, lamps::BIG_HEIGHT),
            field.lamps,
        );
        diamond::draw(canvas, park, field.bases);
        return;
    }
    let height = match size {
        Size::Large => diamond::SMALL_HEIGHT,
        Size::Small => SMALL_LAMPS_HEIGHT,
    };
    let lamps_and_gap = lamps::WIDTH + 1;
    let area = area.middle(lamps_and_gap + diamond::SMALL_WIDTH, height);
    let [lamps_area, bases] = Layout::horizontal([Length(lamps_and_gap), Fill(1)]).areas(area);
    canvas.lines(
        lamps_area.middle(lamps_area.width, SMALL_LAMPS_HEIGHT),
        lamps::lines(field.lamps),
    );
    diamond::draw(canvas, bases, field.bases);
}

/// Draws the call in the largest letters that fit, over the same in words.
pub fn draw_call(canvas: &mut Canvas, area: Rect, call: Option<UmpireCall>, idle_call: &str) {
    let Some(call) = call else {
        let idle = Line::from(span(idle_call, Ink::Amber).bold());
        return canvas.line(area.middle(area.width, 2), idle.centered());
    };
    let ink = Ink::from(call.tone);
    let [letters, caption] = Layout::vertical([Fill(1), Length(1)]).areas(area);
    let hangul = if canvas.words.is_korean() {
        HANGUL.render(call.name)
    } else {
        None
    };
    let choices = [hangul, LARGE.render(call.banner), SMALL.render(call.banner)];
    if canvas.largest_fitting(letters, choices, ink) {
        canvas.line(
            caption,
            Line::from(span(call.caption(), ink).bold()).centered(),
        );
    } else {
        let banner = span(format!("  {}  ", call.caption().to_uppercase()), ink)
            .bold()
            .reversed();
        canvas.line(area.middle(area.width, 1), Line::from(banner).centered());
    }
}
