//! Pictures and big letters, two pixels to a cell.

use std::collections::HashMap;
use std::sync::LazyLock;

use ratatui::layout::Rect;

use super::paint::Cut;
use crate::store::Colours;
use crate::ui::screen::Canvas;
use crate::ui::theme::Ink;

pub static SMALL: LazyLock<Font> =
    LazyLock::new(|| Font::parse(include_str!("../../../assets/fonts/small.txt")));
pub static LARGE: LazyLock<Font> =
    LazyLock::new(|| Font::parse(include_str!("../../../assets/fonts/large.txt")));
pub static HANGUL: LazyLock<Font> =
    LazyLock::new(|| Font::parse(include_str!("../../../assets/fonts/hangul.txt")));

pub struct Font(HashMap<char, Vec<&'static str>>);

impl Font {
    fn parse(source: &'static str) -> Font {
        let mut glyphs: HashMap<char, Vec<&str>> = HashMap::new();
        for block in source.split("\n\n").skip(1) {
            let (characters, rows) = block.split_once('\n').unwrap_or_default();
            for row in rows.lines() {
                for (character, pixels) in
                    characters.chars().filter(|&c| c != ' ').zip(row.split(' '))
                {
                    glyphs.entry(character).or_default().push(pixels);
                }
            }
        }
        Font(glyphs)
    }

    /// `None` if the font lacks one of the characters.
    pub fn render(&self, text: &str) -> Option<Lettering> {
        let glyphs = text
            .chars()
            .map(|character| self.0.get(&character))
            .collect::<Option<Vec<_>>>()?;
        let row = |y: usize| {
            glyphs
                .iter()
                .map(|glyph| glyph[y])
                .collect::<Vec<_>>()
                .join(".")
        };
        Some(Lettering((0..glyphs.first()?.len()).map(row).collect()))
    }
}

/// A text in pixels: rows of `#` and `.`.
pub struct Lettering(Vec<String>);

impl Lettering {
    pub fn width(&self) -> u16 {
        self.0.first().map_or(0, |row| row.len() as u16)
    }

    pub fn height(&self) -> u16 {
        self.0.len() as u16
    }

    pub fn is_lit(&self, x: i32, y: i32) -> bool {
        let row = usize::try_from(y).ok().and_then(|y| self.0.get(y));
        row.zip(usize::try_from(x).ok())
            .is_some_and(|(row, x)| row.as_bytes().get(x) == Some(&b'#'))
    }

    /// Twice as wide and as tall.
    pub fn doubled(&self) -> Lettering {
        let wide = self
            .0
            .iter()
            .map(|row| row.chars().flat_map(|pixel| [pixel; 2]).collect::<String>());
        Lettering(wide.flat_map(|row| [row.clone(), row]).collect())
    }
}

impl Canvas<'_> {
    /// Fills `area` from a function of x and y, where y counts half cells.
    pub fn pixels(&mut self, area: Rect, ink_at: impl Fn(i32, i32) -> Option<Ink>) {
        for position in area.positions() {
            let (x, y) = (
                i32::from(position.x - area.x),
                i32::from(position.y - area.y) * 2,
            );
            let Some(cell) = self.buffer.cell_mut(position) else {
                continue;
            };
            match (ink_at(x, y), ink_at(x, y + 1)) {
                (None, None) => continue,
                // A background leaves no seam between rows, whatever the font.
                (Some(top), Some(bottom))
                    if top == bottom && self.theme.colours != Colours::None =>
                {
                    cell.set_char('█').set_fg(top.into()).set_bg(top.into())
                }
                (Some(top), Some(bottom)) if top == bottom => cell.set_char('█').set_fg(top.into()),
                (Some(top), Some(bottom)) => {
                    cell.set_char('▄').set_fg(bottom.into()).set_bg(top.into())
                }
                (Some(top), None) => cell.set_char('▀').set_fg(top.into()),
                (None, Some(bottom)) => cell.set_char('▄').set_fg(bottom.into()),
            };
        }
    }

    /// Centres the first of `choices` that fits, and says whether one did. In ASCII a pixel is a whole cell.
    pub fn largest_fitting(
        &mut self,
        area: Rect,
        choices: impl IntoIterator<Item = Option<Lettering>>,
        ink: Ink,
    ) -> bool {
        let stretch = 1 + u16::from(self.theme.ascii);
        let fits = |text: &Lettering| {
            text.width() <= area.width && text.height() * stretch <= area.height * 2
        };
        let Some(text) = choices.into_iter().flatten().find(fits) else {
            return false;
        };
        let place = area.middle(text.width(), (text.height() * stretch).div_ceil(2));
        let drop = i32::from(text.height() * stretch % 2);
        self.pixels(place, |x, y| {
            text.is_lit(x, (y - drop).div_euclid(stretch.into()))
                .then_some(ink)
        });
        true
    }
}
