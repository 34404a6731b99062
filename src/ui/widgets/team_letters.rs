//! Two teams' names in the largest letters that fit, on one line or on two.

use ratatui::layout::{Alignment, Rect};

use super::fonts::{LetterSize, has_hangul};
use crate::game::Pair;
use crate::ui::canvas::Canvas;
use crate::ui::layout::RectExt;
use crate::ui::theme::Ink;

/// One name, as it is to be written.
pub struct TeamLetters {
    lines: Vec<String>,
    /// `None` for ordinary characters.
    size: Option<LetterSize>,
}

impl TeamLetters {
    /// Returns the one of `forms` that can be written largest in `area`.
    pub fn largest(canvas: &Canvas, forms: Vec<Pair<String>>, area: Rect) -> Pair<TeamLetters> {
        let shortest = forms.last().cloned().unwrap_or_default();
        let (names, size) = canvas.largest_form(forms, area);
        let Pair([away, home]) = &shortest;
        // Hangul has sizes of its own, and a name that cannot be drawn must not hold the other back.
        if has_hangul(away) != has_hangul(home) || size.is_none() {
            return shortest.map(|name| {
                let [alone] = TeamLetters::alike(canvas, [name], area);
                alone
            });
        }
        let broken = Pair(TeamLetters::alike(canvas, shortest.0, area));
        if broken
            .iter()
            .all(|name| name.size.map(LetterSize::height) > size.map(LetterSize::height))
        {
            return broken;
        }
        names.map(|name| TeamLetters {
            lines: vec![name],
            size,
        })
    }

    /// Returns `names` at one size. They are broken into two lines if that makes them larger.
    fn alike<const N: usize>(canvas: &Canvas, names: [String; N], area: Rect) -> [TeamLetters; N] {
        let whole = canvas.largest_size(&names.each_ref().map(String::as_str), area);
        let halves = names.each_ref().map(|name| halves_of(name));
        let lines: Vec<&str> = halves.iter().flatten().map(String::as_str).collect();
        let broken = canvas.largest_size(&lines, line_of(area, 0));
        if broken.map(LetterSize::height) > whole.map(LetterSize::height) {
            halves.map(|lines| TeamLetters {
                lines,
                size: broken,
            })
        } else {
            names.map(|name| TeamLetters {
                lines: vec![name],
                size: whole,
            })
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, ink: Ink) {
        for (index, text) in (0..).zip(&self.lines) {
            let place = if self.lines.len() == 1 {
                area
            } else {
                line_of(area, index)
            };
            canvas.sized_text(place, text, self.size, Alignment::Left, ink);
        }
    }
}

/// Returns the first or the second of two lines in `area`, which have a row between them.
fn line_of(area: Rect, index: u16) -> Rect {
    let height = area.height.saturating_sub(1) / 2;
    area.below(index * (height + 1)).first_rows(height)
}

/// Breaks `name` at the space that is nearest to its middle, if it has one.
fn halves_of(name: &str) -> Vec<String> {
    let spaces = name.match_indices(' ').map(|(index, _)| index);
    match spaces.min_by_key(|index| index.abs_diff(name.len() / 2)) {
        Some(space) => vec![name[..space].to_owned(), name[space + 1..].to_owned()],
        None => vec![name.to_owned()],
    }
}
