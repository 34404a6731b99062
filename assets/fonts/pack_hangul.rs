//! Packs the Hangul syllables of a BDF font into the file that the app embeds. README.md in this
//! folder has the command and the format.

use std::error::Error;
use std::{env, fs};

const FIRST_SYLLABLE: usize = 0xac00;
const SYLLABLES: usize = 11_172;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [font, size, output] = &arguments[..] else {
        return Err("usage: pack-hangul FONT.bdf SIZE OUTPUT".into());
    };
    let size: usize = size.parse()?;
    let bytes_in_a_row = size.div_ceil(8);
    let mut packed = vec![0; SYLLABLES * size * bytes_in_a_row];

    for glyph in fs::read_to_string(font)?.split("STARTCHAR").skip(1) {
        let code: usize = field(glyph, "ENCODING ")?.parse().unwrap_or(0);
        if !(FIRST_SYLLABLE..FIRST_SYLLABLE + SYLLABLES).contains(&code) {
            continue;
        }
        // The box is a width, a height, and how far it stands from the left and from the baseline.
        let bounds: Vec<&str> = field(glyph, "BBX ")?.split(' ').collect();
        let [_, height, "0", raised] = bounds[..] else {
            return Err(format!("U+{code:X} does not start at the left edge").into());
        };
        let (height, raised): (usize, usize) = (height.parse()?, raised.parse()?);
        let top = size
            .checked_sub(height + raised)
            .ok_or("the font is taller than SIZE")?;

        let rows = glyph.lines().skip_while(|&line| line != "BITMAP").skip(1);
        for (y, row) in rows.take(height).enumerate() {
            let start = ((code - FIRST_SYLLABLE) * size + top + y) * bytes_in_a_row;
            for byte in 0..bytes_in_a_row.min(row.len() / 2) {
                packed[start + byte] = u8::from_str_radix(&row[2 * byte..][..2], 16)?;
            }
        }
    }
    Ok(fs::write(output, packed)?)
}

/// Returns the rest of the line of `glyph` that starts with `name`.
fn field<'a>(glyph: &'a str, name: &str) -> Result<&'a str, String> {
    let value = glyph.lines().find_map(|line| line.strip_prefix(name));
    value.ok_or(format!("a glyph has no {name}"))
}
