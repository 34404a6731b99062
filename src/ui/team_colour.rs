//! A colour that a user has chosen, as terminals with few colours can show it.

use ratatui::style::Color;

/// Returns the nearest of the 216 colours in the cube of a terminal with 256.
pub fn nearest_of_256(channels: [u8; 3]) -> Color {
    const CUBE_START: u8 = 16;
    /// The points halfway between the cube's six levels, which are 0, 95, 135, 175, 215 and 255.
    const MIDPOINTS: [u8; 5] = [48, 115, 155, 195, 235];
    let level = |channel: u8| MIDPOINTS.iter().filter(|&&point| channel >= point).count() as u8;
    let [red, green, blue] = channels.map(level);
    Color::Indexed(CUBE_START + 36 * red + 6 * green + blue)
}

/// Returns the nearest of the eight colours that any terminal can use as a background.
pub fn nearest_of_8(channels: [u8; 3]) -> Color {
    const DARKEST_LIT: u8 = 48;
    // A channel is measured against the brightest, so that navy is blue and not black.
    let brightest = channels.into_iter().max().unwrap_or(0);
    match channels.map(|channel| channel >= DARKEST_LIT && channel > brightest / 5 * 3) {
        [false, false, false] => Color::Black,
        [true, false, false] => Color::Red,
        [false, true, false] => Color::Green,
        [true, true, false] => Color::Yellow,
        [false, false, true] => Color::Blue,
        [true, false, true] => Color::Magenta,
        [false, true, true] => Color::Cyan,
        [true, true, true] => Color::Gray,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn navy_and_gold_stay_themselves_with_fewer_colours() {
        let navy = [0x14, 0x28, 0x6b];
        let gold = [0xff, 0xc7, 0x2c];
        assert_eq!(nearest_of_256(navy), Color::Indexed(17));
        assert_eq!(nearest_of_256(gold), Color::Indexed(220));
        assert_eq!(nearest_of_8(navy), Color::Blue);
        assert_eq!(nearest_of_8(gold), Color::Yellow);
    }
}
