//! A team's colours, as the board and the terminal can show them.

use ratatui::style::Color;

use crate::game::roster::Rgb;
use crate::game::{Pair, Side};
use crate::view::SideColours;

/// Returns a colour for each side that can be read on the board, and told from the other's.
///
/// Home wears its first choice, and away the first that differs enough from that. The `usual`
/// colours come after a team's own.
pub fn to_wear(teams: SideColours, usual: Pair<Rgb>, least_brightness: u32) -> Pair<Rgb> {
    const LEAST_DIFFERENCE: u32 = 130;
    let choices = |side: Side| {
        let mut own = Vec::new();
        if let Some(colours) = teams[side] {
            own.push(colours.primary);
            own.extend(colours.secondary);
        }
        let mut choices: Vec<Rgb> = own
            .into_iter()
            .map(|colour| brightened(colour, least_brightness))
            .collect();
        choices.extend([usual[side], usual[!side]]);
        choices
    };
    let home = choices(Side::Home)[0];
    let away = choices(Side::Away)
        .into_iter()
        .find(|&away| difference(away, home) >= LEAST_DIFFERENCE);
    Pair::new(away.unwrap_or(usual[Side::Away]), home)
}

/// Returns `colour` at full strength, and then with as much white as it takes to be so bright.
fn brightened(colour: Rgb, least_brightness: u32) -> Rgb {
    const FULL_STRENGTH: u32 = 225;
    const WHITE: u32 = 255;
    let change = |colour: Rgb, level: &dyn Fn(u32) -> u32| Rgb {
        red: level(colour.red.into()) as u8,
        green: level(colour.green.into()) as u8,
        blue: level(colour.blue.into()) as u8,
    };
    let strongest = u32::from(colour.red.max(colour.green).max(colour.blue));
    let strong = change(colour, &|level| {
        (level + 1) * FULL_STRENGTH.max(strongest) / (strongest + 1)
    });
    let Some(missing) = least_brightness.checked_sub(strong.brightness()) else {
        return strong;
    };
    let room = WHITE - strong.brightness();
    change(strong, &|level| level + (WHITE - level) * missing / room)
}

fn difference(a: Rgb, b: Rgb) -> u32 {
    let channels = [(a.red, b.red), (a.green, b.green), (a.blue, b.blue)];
    channels
        .into_iter()
        .map(|(a, b)| u32::from(a.abs_diff(b)))
        .sum()
}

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
    use crate::game::roster::TeamColours;

    const NAVY: u32 = 0x0c2340;
    const ORANGE: u32 = 0xfa4616;

    fn worn(away: [u32; 2], home: [u32; 2]) -> Pair<Rgb> {
        let teams = Pair::new(away, home).map(|[primary, secondary]| {
            Some(TeamColours {
                primary: Rgb::of_number(primary),
                secondary: Some(Rgb::of_number(secondary)),
            })
        });
        to_wear(
            teams,
            Pair::new(0x5cc2ff, 0xff8fb8).map(Rgb::of_number),
            125,
        )
    }

    #[test]
    fn a_dark_colour_is_brightened_and_keeps_its_hue() {
        for dark in [NAVY, 0x000000, 0x000080, 0x33006f] {
            let home = worn([ORANGE; 2], [dark; 2])[Side::Home];
            assert!(home.brightness() >= 123, "{home}");
            assert!(home.blue >= home.red, "{home}");
        }
    }

    #[test]
    fn away_changes_when_both_teams_wear_the_same() {
        let Pair([away, home]) = worn([NAVY, ORANGE], [NAVY, ORANGE]);
        assert!(
            away.red > away.blue && home.blue > home.red,
            "{away} {home}"
        );

        let Pair([away, _]) = worn([NAVY; 2], [NAVY; 2]);
        assert!(difference(away, home) >= 130, "{away}");
    }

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
