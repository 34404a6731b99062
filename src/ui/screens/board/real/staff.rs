//! The pitchers whom a team has used so far, with their lines.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::ui::canvas::Canvas;
use crate::ui::layout::RectExt;
use crate::ui::styled::span;
use crate::ui::theme::Ink;
use crate::view::real::board::PitcherView;
use crate::words::text;

const LEAST_NAME_WIDTH: usize = 10;
const FIGURE_WIDTH: usize = 5;

/// Draws as many of the latest pitchers as fit beneath a row of headings.
pub fn draw(canvas: &mut Canvas, area: Rect, pitchers: &[PitcherView]) {
    const HEIGHT_FOR_A_GAP: u16 = 4;
    let words = canvas.words;
    let gap = u16::from(area.height >= HEIGHT_FOR_A_GAP);
    let area = area.below(gap).inset(1, 0);
    let room = usize::from(area.height).saturating_sub(1);
    if room == 0 {
        return;
    }

    let width = usize::from(area.width);
    let mut headings = words.staff_columns().to_vec();
    headings.truncate(width.saturating_sub(LEAST_NAME_WIDTH) / FIGURE_WIDTH);
    let name_width = width - headings.len() * FIGURE_WIDTH;
    let mut top = text::fit(words.staff_column(), name_width);
    for heading in &headings {
        top += &text::right(heading, FIGURE_WIDTH);
    }
    canvas.line(area, span(top, Ink::Faint));

    let shown = &pitchers[pitchers.len().saturating_sub(room)..];
    for (row, pitcher) in area.below(1).rows().zip(shown) {
        let is_in_the_game = pitchers.last() == Some(pitcher);
        let ink = if is_in_the_game { Ink::Text } else { Ink::Dim };
        let name = text::fit(pitcher.name.within(name_width), name_width);
        let mut line = Line::from(span(name, ink));
        for figure in figures(pitcher).iter().take(headings.len()) {
            line.push_span(span(text::right(figure, FIGURE_WIDTH), ink));
        }
        canvas.line(row, line);
    }
}

/// Returns the figures in the order of `Words::staff_columns`.
fn figures(pitcher: &PitcherView) -> Vec<String> {
    let day = pitcher.day;
    let counts = [day.hits, day.runs, day.walks, day.strikeouts, day.pitches];
    let mut figures = vec![pitcher.innings()];
    figures.extend(counts.map(|count| count.to_string()));
    figures
}
