//! Colours and symbols, applied once to the finished frame.
//!
//! Widgets paint with an [`Ink`], a role rather than a colour, and with Unicode. The last step of each
//! frame turns inks into what the terminal can show, and symbols into ASCII if asked. So no widget can
//! forget a theme.

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier};

use crate::game::Pair;
use crate::store::Colours;
use crate::view::{Tone, ascii_stand_in};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Panel,
    /// A recess in the panel, behind figures and fields.
    Well,
    Selected,
    Border,
    Faint,
    Dim,
    Text,
    Amber,
    Yellow,
    Green,
    Red,
    Blue,
    Pink,
    Grass,
    Mown,
    Dirt,
}

/// Each ink at night and by day, as RGB and as the nearest that works among 256 colours.
const PALETTE: [(Ink, [(u32, u8); 2]); 16] = [
    (Ink::Panel, [(0x10151c, 234), (0xf7f3e8, 255)]),
    (Ink::Well, [(0x05070a, 16), (0xe8e1cd, 253)]),
    (Ink::Selected, [(0x3b2f14, 237), (0xffdf94, 222)]),
    (Ink::Border, [(0x3a4757, 240), (0xa9a28e, 247)]),
    (Ink::Faint, [(0x556274, 242), (0x958f7e, 245)]),
    (Ink::Dim, [(0x8b98a9, 246), (0x625e54, 241)]),
    (Ink::Text, [(0xe4e8ee, 254), (0x1f242b, 235)]),
    (Ink::Amber, [(0xffb022, 214), (0xa34f00, 130)]),
    (Ink::Yellow, [(0xffe14d, 226), (0x9a7700, 136)]),
    (Ink::Green, [(0x45dc7c, 77), (0x14793a, 28)]),
    (Ink::Red, [(0xff5a52, 203), (0xc2231b, 160)]),
    (Ink::Blue, [(0x5cc2ff, 75), (0x0b62b0, 25)]),
    (Ink::Pink, [(0xff8fb8, 211), (0xb02a6b, 125)]),
    (Ink::Grass, [(0x174a2c, 22), (0x8fc98a, 114)]),
    (Ink::Mown, [(0x1c5934, 22), (0xa1d49b, 114)]),
    (Ink::Dirt, [(0x6b4528, 94), (0xdcb98a, 180)]),
];

impl Ink {
    /// Away and home, or player 1 and player 2.
    pub const SIDES: Pair<Ink> = Pair::new(Ink::Blue, Ink::Pink);
}

impl From<Tone> for Ink {
    fn from(tone: Tone) -> Ink {
        match tone {
            Tone::Plain => Ink::Text,
            Tone::Quiet => Ink::Dim,
            Tone::Faint => Ink::Faint,
            Tone::Highlight => Ink::Amber,
            // Strikes are yellow, balls green and outs red, as in Korean parks.
            Tone::Strike | Tone::Warning => Ink::Yellow,
            Tone::Ball | Tone::Hint => Ink::Green,
            Tone::Out | Tone::Problem => Ink::Red,
            Tone::Side(side) => Ink::SIDES[side],
            Tone::Seat(seat) => Ink::SIDES[seat],
        }
    }
}

/// Until the theme is applied, an ink travels through ratatui as an indexed colour.
impl From<Ink> for Color {
    fn from(ink: Ink) -> Color {
        Color::Indexed(ink as u8)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Theme {
    pub colours: Colours,
    pub true_colour: bool,
    pub ascii: bool,
}

impl Theme {
    /// Whether pictures made of coloured half blocks will show.
    pub fn paints_pixels(self) -> bool {
        !self.ascii && self.colours != Colours::None
    }

    pub fn apply(self, buffer: &mut Buffer) {
        let ink = |colour, unset: Ink| match colour {
            Color::Indexed(index) => PALETTE[usize::from(index) % PALETTE.len()],
            _ => PALETTE[unset as usize],
        };
        for cell in &mut buffer.content {
            let (fore, back) = (ink(cell.fg, Ink::Text), ink(cell.bg, Ink::Panel));
            (cell.fg, cell.bg) = (self.colour(fore.1), self.colour(back.1));
            if self.colours == Colours::None {
                cell.modifier |= emphasis(fore.0, back.0);
            }
            if let Some(plain) = cell
                .symbol()
                .chars()
                .next()
                .filter(|_| self.ascii)
                .and_then(ascii_stand_in)
            {
                cell.set_char(plain);
            }
        }
    }

    fn colour(self, shades: [(u32, u8); 2]) -> Color {
        let (rgb, indexed) = match self.colours {
            Colours::Night => shades[0],
            Colours::Day => shades[1],
            Colours::None => return Color::Reset,
        };
        if self.true_colour {
            Color::from_u32(rgb)
        } else {
            Color::Indexed(indexed)
        }
    }
}

fn emphasis(fore: Ink, back: Ink) -> Modifier {
    match (fore, back) {
        (_, Ink::Selected | Ink::Amber) => Modifier::REVERSED,
        (Ink::Faint | Ink::Border, _) => Modifier::DIM,
        _ => Modifier::empty(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_palette_is_in_the_order_of_the_inks() {
        assert!(
            PALETTE
                .iter()
                .enumerate()
                .all(|(index, (ink, _))| *ink as usize == index)
        );
    }
}
