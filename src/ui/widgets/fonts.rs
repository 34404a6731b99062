//! Pixel fonts, and the choice of the largest letters that fit.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::LazyLock;

use unicode_normalization::char::decompose_canonical;

use crate::game::Pair;

type Glyphs = HashMap<char, Vec<&'static str>>;

static FIVE_PIXELS: LazyLock<Glyphs> =
    LazyLock::new(|| parse(include_str!("../../../assets/fonts/small.txt")));
static SEVEN_PIXELS: LazyLock<Glyphs> =
    LazyLock::new(|| parse(include_str!("../../../assets/fonts/large.txt")));
const HANGUL_OF_SEVEN: &[u8] = include_bytes!("../../../assets/fonts/hangul-7.bin");
const HANGUL_OF_NINE: &[u8] = include_bytes!("../../../assets/fonts/hangul-9.bin");
const HANGUL_OF_ELEVEN: &[u8] = include_bytes!("../../../assets/fonts/hangul-11.bin");

/// Reads a font's file. After a block of comments, each block is a line of characters, and then
/// their rows side by side.
fn parse(source: &'static str) -> Glyphs {
    let mut glyphs = Glyphs::new();
    for block in source.split("\n\n").skip(1) {
        let (first_line, rows) = block.split_once('\n').unwrap_or_default();
        let characters = first_line.replace(' ', "");
        for row in rows.lines() {
            for (character, pixels) in characters.chars().zip(row.split(' ')) {
                glyphs.entry(character).or_default().push(pixels);
            }
        }
    }
    glyphs
}

/// Every font writes capitals only, and drops accents.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Font {
    /// Five pixels tall, which is too few for Hangul.
    Small,
    /// Seven pixels tall.
    Large,
    /// Nine pixels tall. Here and in the next, only Hangul is larger than in [`Font::Large`].
    MediumHangul,
    /// Eleven pixels tall.
    LargeHangul,
}

/// A font, with each of its pixels drawn `scale` times as wide and as tall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LetterSize {
    pub font: Font,
    pub scale: u16,
}

/// A text in pixels.
pub struct Lettering {
    /// The columns from left to right. In each, the lowest bit is the top pixel.
    columns: Vec<u16>,
    size: LetterSize,
}

impl Font {
    pub const fn times(self, scale: u16) -> LetterSize {
        LetterSize { font: self, scale }
    }

    /// Returns the largest size of this font at which each of `texts` fits in so many pixels.
    pub fn largest(self, texts: &[&str], width: u16, height: u16) -> Option<LetterSize> {
        let mut scale = height / self.height();
        for text in texts {
            scale = scale.min(width / self.times(1).render(text)?.width());
        }
        (scale > 0).then_some(self.times(scale))
    }

    fn height(self) -> u16 {
        match self {
            Font::Small => 5,
            Font::Large => 7,
            Font::MediumHangul => 9,
            Font::LargeHangul => 11,
        }
    }

    /// Returns the columns of one character, or `None` if the font lacks it.
    fn glyph(self, character: char) -> Option<Vec<u16>> {
        if is_hangul(character) {
            return self.syllable(character);
        }
        let (glyphs, drop) = match self {
            Font::Small => (&*FIVE_PIXELS, 0),
            Font::Large => (&*SEVEN_PIXELS, 0),
            Font::MediumHangul => (&*SEVEN_PIXELS, 1),
            Font::LargeHangul => (&*SEVEN_PIXELS, 2),
        };
        if character == ' ' {
            return Some(vec![0; usize::from(self.height()) / 3]);
        }
        let mut base_letter = None;
        decompose_canonical(character, |part| {
            base_letter.get_or_insert(part);
        });
        let rows = glyphs.get(&base_letter?.to_ascii_uppercase())?;
        let mut columns = vec![0; rows[0].len()];
        for (y, row) in rows.iter().enumerate() {
            for (x, _) in row.match_indices('#') {
                columns[x] |= 1 << (y + drop);
            }
        }
        Some(columns)
    }

    fn syllable(self, character: char) -> Option<Vec<u16>> {
        let packed = match self {
            Font::Small => return None,
            Font::Large => HANGUL_OF_SEVEN,
            Font::MediumHangul => HANGUL_OF_NINE,
            Font::LargeHangul => HANGUL_OF_ELEVEN,
        };
        let side = usize::from(self.height());
        let bytes_in_a_row = side.div_ceil(8);
        let start = (character as usize - '가' as usize) * side * bytes_in_a_row;
        let mut columns = vec![0; side];
        for (y, row) in packed[start..]
            .chunks(bytes_in_a_row)
            .take(side)
            .enumerate()
        {
            for (x, column) in columns.iter_mut().enumerate() {
                if row[x / 8] & (0x80 >> (x % 8)) != 0 {
                    *column |= 1 << y;
                }
            }
        }
        Some(columns)
    }
}

pub fn has_hangul(text: &str) -> bool {
    text.chars().any(is_hangul)
}

fn is_hangul(character: char) -> bool {
    ('가'..='힣').contains(&character)
}

impl LetterSize {
    /// Returns the largest size at which each of `texts` fits in so many pixels.
    pub fn largest(texts: &[&str], width: u16, height: u16) -> Option<LetterSize> {
        let fonts: &[Font] = if texts.iter().any(|text| has_hangul(text)) {
            &[Font::Large, Font::MediumHangul, Font::LargeHangul]
        } else {
            &[Font::Small, Font::Large]
        };
        // A finer font looks better, so it is taken even when it is a little lower.
        let sizes = fonts
            .iter()
            .filter_map(|&font| font.largest(texts, width, height));
        sizes.reduce(|coarse, fine| {
            if 3 * coarse.height() > 4 * fine.height() {
                coarse
            } else {
                fine
            }
        })
    }

    /// Returns the one of `forms` whose two texts can be written largest, and that size. Of equals
    /// it is the first.
    pub fn largest_form(
        forms: Vec<Pair<String>>,
        width: u16,
        height: u16,
    ) -> Option<(Pair<String>, LetterSize)> {
        let sized = forms.into_iter().filter_map(|form| {
            let size = LetterSize::largest(&form.each_ref().map(String::as_str).0, width, height)?;
            Some((form, size))
        });
        sized.min_by_key(|(_, size)| Reverse(size.height()))
    }

    pub fn height(self) -> u16 {
        self.font.height() * self.scale
    }

    /// Returns `text` at this size, or `None` if it is empty or the font lacks a character.
    pub fn render(self, text: &str) -> Option<Lettering> {
        let mut columns = Vec::new();
        for character in text.chars() {
            columns.extend(self.font.glyph(character)?);
            columns.push(0);
        }
        // No gap follows the last character.
        columns.pop()?;
        Some(Lettering {
            columns,
            size: self,
        })
    }

    /// Returns the width of `count` digits.
    pub fn width_of_digits(self, count: usize) -> u16 {
        let zeros = self.render(&"0".repeat(count));
        zeros.map_or(0, |zeros| zeros.width())
    }
}

impl Lettering {
    pub fn width(&self) -> u16 {
        let columns = u16::try_from(self.columns.len()).unwrap_or(u16::MAX);
        columns.saturating_mul(self.size.scale)
    }

    pub fn height(&self) -> u16 {
        self.size.height()
    }

    /// Returns whether a pixel is lit. Any pixel outside the text is dark.
    pub fn is_lit(&self, x: i32, y: i32) -> bool {
        if x < 0 || !(0..self.height().into()).contains(&y) {
            return false;
        }
        let scale = i32::from(self.size.scale);
        let column = self.columns.get((x / scale) as usize);
        column.is_some_and(|column| column & (1 << (y / scale)) != 0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rows(text: &str, font: Font) -> Vec<String> {
        let lettering = font.times(1).render(text).unwrap();
        let pixel = |x, y| if lettering.is_lit(x, y) { '#' } else { '.' };
        (0..lettering.height().into())
            .map(|y| (0..lettering.width().into()).map(|x| pixel(x, y)).collect())
            .collect()
    }

    #[test]
    fn a_syllable_is_unpacked_the_right_way_round() {
        let han = [
            ".#...#.", "######.", "#..#.##", ".##..#.", ".....#.", ".#.....", ".#####.",
        ];
        assert_eq!(rows("한", Font::Large), han);
    }

    #[test]
    fn every_syllable_has_pixels_at_each_size() {
        for syllable in '가'..='힣' {
            for font in [Font::Large, Font::MediumHangul, Font::LargeHangul] {
                let columns = font.glyph(syllable).unwrap();
                assert!(columns.iter().any(|&column| column != 0), "{syllable}");
            }
        }
    }

    #[test]
    fn a_name_loses_its_accents_and_other_scripts_have_no_letters() {
        assert_eq!(rows("Acuña", Font::Small), rows("ACUNA", Font::Small));
        assert!(LetterSize::largest(&["大谷"], 100, 100).is_none());
        assert!(LetterSize::largest(&[""], 100, 100).is_none());
    }

    #[test]
    fn the_largest_size_fits_every_text() {
        let largest = LetterSize::largest;
        assert_eq!(largest(&["7"], 100, 21), Some(Font::Large.times(3)));
        assert_eq!(largest(&["7", "12"], 22, 21), Some(Font::Large.times(2)));
        assert_eq!(largest(&["12"], 7, 6), Some(Font::Small.times(1)));
        assert_eq!(
            largest(&["한화", "LG"], 60, 14),
            Some(Font::LargeHangul.times(1))
        );
        assert_eq!(largest(&["한화"], 60, 6), None);
    }
}
