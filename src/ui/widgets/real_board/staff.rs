//! The pitchers whom a team has used so far, with their lines.

use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::ui::canvas::Canvas;
use crate::ui::layout::RectExt;
use crate::ui::styled::span;
use crate::ui::theme::Ink;
use crate::view::figures::or_unknown;
use crate::view::real::board::PitcherView;
use crate::words::text;

const LEAST_NAME_WIDTH: usize = 10;
/// The width of each of a pitcher's [`figures`].
const FIGURE_WIDTHS: [usize; 6] = [4, 2, 2, 2, 2, 3];
const WIDTH_FOR_SPACING: u16 = 54;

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

    let mut name_width = usize::from(area.width);
    let mut widths = Vec::new();
    let mut headings = String::new();
    let spacing = if area.width >= WIDTH_FOR_SPACING {
        2
    } else {
        1
    };
    for (heading, digits) in words.staff_columns().into_iter().zip(FIGURE_WIDTHS) {
        let width = text::width(heading).max(digits) + spacing;
        if name_width < LEAST_NAME_WIDTH + width {
            break;
        }
        name_width -= width;
        widths.push(width);
        headings += &text::right(heading, width);
    }
    let top = text::fit(words.staff_column(), name_width) + &headings;
    canvas.line(area, span(top, Ink::Dim));

    let shown = &pitchers[pitchers.len().saturating_sub(room)..];
    let fits = |pitcher: &PitcherView| text::width(pitcher.name.full.as_str()) <= name_width;
    let whole_names_fit = shown.iter().all(fits);
    for (row, pitcher) in area.below(1).rows().zip(shown) {
        let is_in_the_game = pitchers.last() == Some(pitcher);
        let ink = if is_in_the_game { Ink::Text } else { Ink::Dim };
        let name = if whole_names_fit {
            pitcher.name.full.as_str()
        } else {
            &pitcher.name.short
        };
        let mut line = Line::from(span(text::fit(name, name_width), ink));
        for (figure, &width) in figures(pitcher).iter().zip(&widths) {
            line.push_span(span(text::right(figure, width), ink));
        }
        canvas.line(row, line);
    }
}

/// Returns the figures in the order of `Words::staff_columns`.
fn figures(pitcher: &PitcherView) -> Vec<String> {
    let day = pitcher.day;
    let counts = [day.hits, day.runs, day.walks, day.strikeouts];
    let mut figures = vec![pitcher.innings()];
    figures.extend(counts.map(|count| count.to_string()));
    figures.push(or_unknown(pitcher.pitches()));
    figures
}
