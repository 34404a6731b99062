//! Painting on the canvas, two pixels to a cell.

use ratatui::buffer::Cell;
use ratatui::layout::{Alignment, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::fonts::{Font, LetterSize, Lettering};
use crate::game::Pair;
use crate::store::Colours;
use crate::ui::canvas::Canvas;
use crate::ui::layout::RectExt;
use crate::ui::styled::span;
use crate::ui::theme::{Ink, Theme};
use crate::words::text;

impl Canvas<'_> {
    /// Fills `area` with the ink that `ink_at` gives for each pixel. `x` counts columns, and `y`
    /// counts half rows. A pixel with no ink is left as it was.
    pub fn pixels(&mut self, area: Rect, ink_at: impl Fn(i32, i32) -> Option<Ink>) {
        for position in area.positions() {
            let x = i32::from(position.x - area.x);
            let y = i32::from(position.y - area.y) * 2;
            if let Some(cell) = self.buffer.cell_mut(position) {
                paint_cell(cell, ink_at(x, y), ink_at(x, y + 1), self.theme);
            }
        }
    }

    /// Returns the largest size at which each of `texts` fits in `area`.
    pub fn largest_size(&self, texts: &[&str], area: Rect) -> Option<LetterSize> {
        LetterSize::largest(texts, area.width, self.height_in_pixels(area))
    }

    /// Returns the largest size of one `font` at which `text` fits in `area`.
    pub fn largest_in(&self, font: Font, text: &str, area: Rect) -> Option<LetterSize> {
        font.largest(&[text], area.width, self.height_in_pixels(area))
    }

    /// Returns the largest size at which so many digits fit on a tile in `area`.
    pub fn largest_digits(&self, count: usize, area: Rect) -> Option<LetterSize> {
        let height = self.height_in_pixels(area);
        let margin = if self.theme.paints_pixels() {
            3 + height / 16
        } else {
            1
        };
        LetterSize::largest(
            &[&"0".repeat(count)],
            area.width,
            height.saturating_sub(margin),
        )
    }

    /// Returns the one of `forms` whose texts can be written largest in `area`, and that size. If
    /// none can, it is the first that fits in ordinary characters, or else the last.
    pub fn largest_form(
        &self,
        forms: Vec<Pair<String>>,
        area: Rect,
    ) -> (Pair<String>, Option<LetterSize>) {
        let fits = |form: &&Pair<String>| {
            form.iter()
                .all(|name| text::width(name) <= area.width.into())
        };
        let plain = forms
            .iter()
            .find(fits)
            .or(forms.last())
            .cloned()
            .unwrap_or_default();
        match LetterSize::largest_form(forms, area.width, self.height_in_pixels(area)) {
            Some((form, size)) => (form, Some(size)),
            None => (plain, None),
        }
    }

    fn height_in_pixels(&self, area: Rect) -> u16 {
        area.height.saturating_mul(2) / self.theme.half_rows_per_pixel()
    }

    /// Draws `text` in the middle of `area`, in the largest letters that fit. Returns whether any
    /// did.
    pub fn big_text(&mut self, area: Rect, text: &str, ink: Ink) -> bool {
        let size = self.largest_size(&[text], area);
        let Some(lettering) = size.and_then(|size| size.render(text)) else {
            return false;
        };
        self.lettering(area, &lettering, Alignment::Center, ink);
        true
    }

    /// Does the same, and falls back on ordinary characters.
    pub fn largest_text(&mut self, area: Rect, text: &str, ink: Ink) {
        let size = self.largest_size(&[text], area);
        self.sized_text(area, text, size, Alignment::Center, ink);
    }

    /// Draws `content` halfway down `area`, at `size` or else in ordinary characters.
    pub fn sized_text(
        &mut self,
        area: Rect,
        content: &str,
        size: Option<LetterSize>,
        alignment: Alignment,
        ink: Ink,
    ) {
        match size.and_then(|size| size.render(content)) {
            Some(lettering) => self.lettering(area, &lettering, alignment, ink),
            None => {
                let content = span(text::cut(content, area.width.into()), ink).bold();
                let row = area.row(area.height / 2);
                self.line(row, Line::from(content).alignment(alignment));
            }
        }
    }

    /// Draws some texts side by side in the middle of `area`, each in its own ink.
    pub fn words_in_inks(&mut self, area: Rect, parts: &[(&str, Ink)], size: LetterSize, gap: u16) {
        let parts: Vec<_> = parts
            .iter()
            .filter_map(|&(text, ink)| Some((size.render(text)?, ink)))
            .collect();
        let with_gaps: u16 = parts
            .iter()
            .map(|(lettering, _)| lettering.width() + gap)
            .sum();
        let mut rest = area.middle(with_gaps.saturating_sub(gap), area.height);
        for (lettering, ink) in parts {
            self.lettering(
                rest.first_columns(lettering.width()),
                &lettering,
                Alignment::Left,
                ink,
            );
            rest = rest.after(lettering.width() + gap);
        }
    }

    /// Returns the row nearest above `y`, or `y` itself, whose top edge cuts no block letter.
    pub fn row_between_letters(&self, mut y: u16) -> u16 {
        let cut_by = |y| {
            let mut areas = self.block_letters.iter();
            areas.find(|area| area.top() < y && y < area.bottom())
        };
        while let Some(letters) = cut_by(y) {
            y = letters.top();
        }
        y
    }

    fn lettering(&mut self, area: Rect, lettering: &Lettering, alignment: Alignment, ink: Ink) {
        self.block_letters.push(area);
        let half_rows_per_pixel = i32::from(self.theme.half_rows_per_pixel());
        let spare_width = i32::from(area.width) - i32::from(lettering.width());
        let left = match alignment {
            Alignment::Left => 0,
            Alignment::Center => spare_width / 2,
            Alignment::Right => spare_width,
        };
        // An odd half row goes above, so that small letters stand on a row's foot.
        let spare_height =
            2 * i32::from(area.height) - i32::from(lettering.height()) * half_rows_per_pixel;
        let top = (spare_height + 1) / 2 / half_rows_per_pixel * half_rows_per_pixel;
        self.pixels(area, |x, y| {
            let y = (y - top).div_euclid(half_rows_per_pixel);
            lettering.is_lit(x - left, y).then_some(ink)
        });
    }

    /// Paints `area` as a tile. Its top pixels are left out, which parts it from the tile above.
    pub fn tile(&mut self, area: Rect, ink: Ink) {
        if self.theme.paints_pixels() {
            self.pixels(area, |_, y| (y > 0).then_some(ink));
        }
    }
}

fn paint_cell(cell: &mut Cell, top: Option<Ink>, bottom: Option<Ink>, theme: Theme) {
    if top.is_none() && bottom.is_none() {
        return;
    }
    let (painted_top, painted_bottom) = match cell.symbol() {
        "█" => (Some(cell.fg), Some(cell.fg)),
        "▀" => (Some(cell.fg), None),
        "▄" => (None, Some(cell.fg)),
        _ => (None, None),
    };
    // A half that is still `None` shows the cell's background.
    let top = top.map(Into::into).or(painted_top);
    let bottom = bottom.map(Into::into).or(painted_bottom);
    match (top, bottom) {
        (None, None) => {}
        (Some(top), None) => {
            cell.set_char('▀').set_fg(top);
        }
        (None, Some(bottom)) => {
            cell.set_char('▄').set_fg(bottom);
        }
        (Some(top), Some(bottom)) if top == bottom => {
            cell.set_char('█').set_fg(top);
            // A background of the same colour leaves no seam between rows, whatever the font.
            if theme.colours != Colours::None {
                cell.set_bg(top);
            }
        }
        (Some(top), Some(bottom)) => {
            cell.set_char('▄').set_fg(bottom).set_bg(top);
        }
    }
}
