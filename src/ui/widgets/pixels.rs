//! Pictures and big letters, two pixels to a cell.

use std::collections::HashMap;
use std::sync::LazyLock;

use ratatui::buffer::Cell;
use ratatui::layout::Rect;

use crate::store::Colours;
use crate::ui::canvas::Canvas;
use crate::ui::layout::RectExt;
use crate::ui::theme::{Ink, Theme};

pub static SMALL: LazyLock<Font> =
    LazyLock::new(|| Font::parse(include_str!("../../../assets/fonts/small.txt")));
pub static LARGE: LazyLock<Font> =
    LazyLock::new(|| Font::parse(include_str!("../../../assets/fonts/large.txt")));
pub static HANGUL: LazyLock<Font> =
    LazyLock::new(|| Font::parse(include_str!("../../../assets/fonts/hangul.txt")));

/// The rows of pixels of each character, with `#` for a lit one.
pub struct Font {
    glyphs: HashMap<char, Vec<&'static str>>,
}

impl Font {
    /// Reads a font's file. After a block of comments, each block is a line of characters, and then
    /// their rows side by side.
    fn parse(source: &'static str) -> Font {
        let mut glyphs: HashMap<char, Vec<&str>> = HashMap::new();
        for block in source.split("\n\n").skip(1) {
            let (first_line, rows) = block.split_once('\n').unwrap_or_default();
            let characters = first_line.replace(' ', "");
            for row in rows.lines() {
                for (character, pixels) in characters.chars().zip(row.split(' ')) {
                    glyphs.entry(character).or_default().push(pixels);
                }
            }
        }
        Font { glyphs }
    }

    /// Returns `text` in this font, or `None` if it is empty or the font lacks a character.
    pub fn render(&self, text: &str) -> Option<Lettering> {
        let mut glyphs = Vec::new();
        for character in text.chars() {
            glyphs.push(self.glyphs.get(&character)?);
        }
        let mut rows = Vec::new();
        for y in 0..glyphs.first()?.len() {
            let pieces: Vec<&str> = glyphs.iter().map(|glyph| glyph[y]).collect();
            rows.push(pieces.join("."));
        }
        Some(Lettering { rows })
    }
}

/// A text in pixels.
pub struct Lettering {
    /// Each has `#` for a lit pixel and `.` for a dark one.
    rows: Vec<String>,
}

impl Lettering {
    pub fn width(&self) -> u16 {
        self.rows.first().map_or(0, |row| row.len() as u16)
    }

    pub fn height(&self) -> u16 {
        self.rows.len() as u16
    }

    /// Returns whether a pixel is lit. Any pixel outside the text is dark.
    pub fn is_lit(&self, x: i32, y: i32) -> bool {
        let (Ok(x), Ok(y)) = (usize::try_from(x), usize::try_from(y)) else {
            return false;
        };
        self.rows
            .get(y)
            .is_some_and(|row| row.as_bytes().get(x) == Some(&b'#'))
    }

    /// Returns the text twice as wide and twice as tall.
    pub fn doubled(&self) -> Lettering {
        let mut rows = Vec::new();
        for row in &self.rows {
            let wide: String = row.chars().flat_map(|pixel| [pixel, pixel]).collect();
            rows.push(wide.clone());
            rows.push(wide);
        }
        Lettering { rows }
    }
}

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

    /// Draws the first of `choices` that fits in the middle of `area`. Returns whether one did.
    pub fn largest_fitting(
        &mut self,
        area: Rect,
        choices: impl IntoIterator<Item = Option<Lettering>>,
        ink: Ink,
    ) -> bool {
        // ASCII has no half blocks, so there each pixel of a letter takes a whole row.
        let half_rows_per_pixel = if self.theme.ascii { 2 } else { 1 };
        for lettering in choices.into_iter().flatten() {
            let half_rows = lettering.height() * half_rows_per_pixel;
            if lettering.width() > area.width || half_rows > area.height * 2 {
                continue;
            }
            // An odd height starts half a row down, so that the letters stand on a row's foot.
            let top = i32::from(half_rows % 2);
            let place = area.middle(lettering.width(), half_rows.div_ceil(2));
            self.pixels(place, |x, y| {
                let y = (y - top).div_euclid(half_rows_per_pixel.into());
                lettering.is_lit(x, y).then_some(ink)
            });
            return true;
        }
        false
    }
}

fn paint_cell(cell: &mut Cell, top: Option<Ink>, bottom: Option<Ink>, theme: Theme) {
    match (top, bottom) {
        (None, None) => {}
        (Some(top), None) => {
            cell.set_char('▀').set_fg(top.into());
        }
        (None, Some(bottom)) => {
            cell.set_char('▄').set_fg(bottom.into());
        }
        (Some(top), Some(bottom)) if top == bottom => {
            cell.set_char('█').set_fg(top.into());
            // A background of the same colour leaves no seam between rows, whatever the font.
            if theme.colours != Colours::None {
                cell.set_bg(top.into());
            }
        }
        (Some(top), Some(bottom)) => {
            cell.set_char('▄').set_fg(bottom.into()).set_bg(top.into());
        }
    }
}
