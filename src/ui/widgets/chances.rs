//! The win chance: as a bar, and as a chart through a game.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::paint::{Cut, span};
use crate::analysis::Chances;
use crate::game::{Name, Pair, Play, Side};
use crate::ui::screen::Canvas;
use crate::ui::theme::Ink;
use crate::words::text;

/// Two rows: a caption with the tie's chance, and the bar between the two sides' figures.
pub fn bar(canvas: &mut Canvas, area: Rect, chances: Chances) {
    let words = canvas.words;
    canvas.centred(
        area,
        &words.tie_chance(&words.percent(chances.tie)),
        Ink::Faint,
    );
    let (away, rest) = area.row(1).cut_left(5);
    let (track, home) = rest.cut_right(5);
    let figure = |side: Side| span(words.percent(chances.win[side]), Ink::SIDES[side]).bold();
    canvas.line_right(away.cut_right(1).0, figure(Side::Away));
    canvas.line(home.cut_left(1).1, figure(Side::Home));
    // Without colour the parts differ by shade.
    let home_part = if canvas.theme.paints_pixels() {
        "▇"
    } else {
        "░"
    };
    let part = |column: u16| match (f64::from(column) + 0.5) / f64::from(track.width) {
        along if along < chances.win[Side::Away] => span("▇", Ink::SIDES[Side::Away]),
        along if along < chances.win[Side::Away] + chances.tie => span("▃", Ink::Dim),
        _ => span(home_part, Ink::SIDES[Side::Home]),
    };
    canvas.line(track, (0..track.width).map(part).collect::<Line>());
}

/// Away's lead rises from the middle, and home's falls. `chances` has one entry more than `plays`.
pub fn chart(
    canvas: &mut Canvas,
    area: Rect,
    chances: &[Chances],
    plays: &[Play],
    names: Pair<&Name>,
) {
    let (scale, plot) = area.cut_left(5);
    let (plot, axis) = plot.cut_right(1).0.cut_bottom(1);
    let scale = scale.cut_top(plot.height).0.cut_right(1).0;
    canvas.line_right(scale.middle(scale.width, 1), span("50%", Ink::Faint));
    canvas.line_right(scale, span("100%", Ink::SIDES[Side::Away]));
    canvas.line_right(scale.cut_bottom(1).1, span("100%", Ink::SIDES[Side::Home]));
    // The scale depends only on what has been seen, or it would give away the length of the game.
    let (columns, half_height) = (usize::from(plot.width).max(1), f64::from(plot.height));
    let pitches_across = chances.len().max(columns);
    canvas.shade(plot, Ink::Well);
    canvas.pixels(plot, |x, y| {
        let lead = 2.0
            * chances
                .get((x as usize + 1) * pitches_across / columns - 1)?
                .share(Side::Away)
            - 1.0;
        let height = half_height - f64::from(y) - 0.5;
        let is_filled =
            (height > 0.0) == (lead > 0.0) && height.abs() <= (lead.abs() * half_height).max(0.5);
        is_filled.then_some(Ink::SIDES[if lead > 0.0 { Side::Away } else { Side::Home }])
    });
    // A game starts near even, so the left corners are free.
    for (side, corner) in Side::BOTH
        .into_iter()
        .zip([plot.row(0), plot.cut_bottom(1).1])
    {
        let label = corner
            .cut_left(1)
            .1
            .cut_left((text::width(names[side].as_str()) as u16).min(plot.width / 3))
            .0;
        canvas.shade(label, Ink::Well);
        canvas.truncated(label, names[side].as_str(), Ink::SIDES[side]);
    }
    let (mut pitches, mut free_from) = (0, 0);
    for inning in plays.chunk_by(|a, b| a.half.inning == b.half.inning) {
        let (column, label) = (
            (pitches * columns / pitches_across) as u16,
            inning[0].half.inning.to_string(),
        );
        if column >= free_from {
            free_from = column + label.len() as u16 + 1;
            canvas.line(axis.cut_left(column).1, span(label, Ink::Faint));
        }
        pitches += inning.len();
    }
}
