//! The win chance as a bar.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

use crate::analysis::Chances;
use crate::game::Side;
use crate::ui::canvas::Canvas;
use crate::ui::layout::RectExt;
use crate::ui::styled::span;
use crate::ui::theme::Ink;
use crate::view::Basis;
use crate::words::text;

/// The width of a figure such as `100%`.
const PERCENT_WIDTH: u16 = 4;

/// Draws one bar for the three results, between the two sides' figures.
pub fn draw_track(canvas: &mut Canvas, row: Rect, chances: Chances) {
    let words = canvas.words;
    let [away, track, home] =
        Layout::horizontal([Length(PERCENT_WIDTH), Fill(1), Length(PERCENT_WIDTH)])
            .spacing(1)
            .areas(row);
    let figure = |side| span(words.percent(chances.win[side]), Ink::SIDES[side]).bold();
    canvas.line_right(away, figure(Side::Away));
    canvas.line(home, figure(Side::Home));
    draw_bar(canvas, track, chances);
}

/// Draws only the bar.
pub fn draw_bar(canvas: &mut Canvas, track: Rect, chances: Chances) {
    let paints_pixels = canvas.theme.paints_pixels();
    let mut bar = Line::default();
    for column in 0..track.width {
        let along = (f64::from(column) + 0.5) / f64::from(track.width);
        // Without colour the parts must differ by shade.
        let (ink, shade) = if along < chances.win[Side::Away] {
            (Ink::SIDES[Side::Away], "▇")
        } else if along < chances.win[Side::Away] + chances.tie {
            (Ink::Dim, "▃")
        } else {
            (Ink::SIDES[Side::Home], "░")
        };
        bar.push_span(if paints_pixels {
            span("█", ink).bg(ink)
        } else {
            span(shade, ink)
        });
    }
    canvas.line(track, bar);
}

/// Draws the bar into a divider, with a few words on it that say what it is.
pub fn draw_in_divider(canvas: &mut Canvas, divider: Rect, now: Chances, basis: Basis) {
    const WIDEST: u16 = 64;
    /// A smaller chance of a tie would be written as 0%.
    const TIE_WORTH_A_WORD: f64 = 0.005;
    let words = canvas.words;
    let row = divider.middle(WIDEST, 1);
    canvas.clear(row);
    draw_track(canvas, row, now);

    let track = row.inset(PERCENT_WIDTH + 1, 0);
    let mut captions = Vec::from_iter(basis.in_words(words));
    if now.tie >= TIE_WORTH_A_WORD {
        let tie = words.percent(now.tie);
        captions.extend([words.tie_chance(&tie), words.tie_chance_in_brief(&tie)]);
    }
    captions.push(words.win_chance_without_tie().to_owned());
    let Some(caption) = captions
        .iter()
        .find(|caption| text::width(caption) <= track.width.into())
    else {
        return;
    };
    if canvas.theme.paints_pixels() {
        // Each cell of the bar has its colour as its background too, so the words stand on it.
        canvas.line(track, Line::from(span(caption, Ink::Well)).centered());
    }
}
