//! Colours and symbols, applied once to the finished frame.
//!
//! Widgets paint with an [`Ink`], which is a role and not a colour, and with Unicode. The last step
//! of each frame turns inks into what the terminal can show, and symbols into ASCII if that is
//! asked for. So no widget can forget a theme.

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier};

use super::team_colour;
use crate::game::roster::Rgb;
use crate::game::{Pair, Side};
use crate::store::Colours;
use crate::view::{SideColours, Tone, ascii_stand_in};

/// The role of a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    /// The background of the whole screen.
    Panel,
    /// The darker background of figures and fields.
    Well,
    /// The background of whatever is chosen.
    Selected,
    Border,
    Faint,
    Dim,
    Text,
    Amber,
    /// The numerals on the board's tiles.
    Figure,
    Yellow,
    Green,
    Red,
    Blue,
    /// The away team, or player 1. A team that has colours of its own is shown in those.
    Away,
    Home,
    Grass,
    /// The lighter stripes of the grass.
    Mown,
    Dirt,
    /// The foul lines and the bases.
    Chalk,
    Fence,
    Stands,
    Skin,
    Sky,
    /// The sky just above the stands.
    Horizon,
}

/// One colour, as each kind of terminal shows it.
#[derive(Clone, Copy)]
struct Shade {
    rgb: u32,
    /// The nearest that works among 256 colours.
    indexed: u8,
    /// The nearest that works among 16. Only the first eight can be backgrounds there.
    basic: Color,
}

fn shade(rgb: u32, indexed: u8, basic: Color) -> Shade {
    Shade {
        rgb,
        indexed,
        basic,
    }
}

impl Ink {
    /// The inks of away and home, or of player 1 and player 2.
    pub const SIDES: Pair<Ink> = Pair::new(Ink::Away, Ink::Home);

    /// Every ink, in the order of declaration.
    const ALL: [Ink; 24] = [
        Ink::Panel,
        Ink::Well,
        Ink::Selected,
        Ink::Border,
        Ink::Faint,
        Ink::Dim,
        Ink::Text,
        Ink::Amber,
        Ink::Figure,
        Ink::Yellow,
        Ink::Green,
        Ink::Red,
        Ink::Blue,
        Ink::Away,
        Ink::Home,
        Ink::Grass,
        Ink::Mown,
        Ink::Dirt,
        Ink::Chalk,
        Ink::Fence,
        Ink::Stands,
        Ink::Skin,
        Ink::Sky,
        Ink::Horizon,
    ];

    /// An electronic board, with amber figures on a dark panel.
    fn at_night(self) -> Shade {
        match self {
            Ink::Panel => shade(0x10151c, 234, Color::Black),
            Ink::Well => shade(0x05070a, 16, Color::Black),
            Ink::Selected => shade(0x3b2f14, 237, Color::Blue),
            Ink::Border => shade(0x3a4757, 240, Color::DarkGray),
            Ink::Faint => shade(0x66758a, 243, Color::DarkGray),
            Ink::Dim => shade(0x9aa7b8, 248, Color::Gray),
            Ink::Text => shade(0xe4e8ee, 254, Color::White),
            Ink::Amber | Ink::Figure => shade(0xffb022, 214, Color::Yellow),
            Ink::Yellow => shade(0xffe14d, 226, Color::LightYellow),
            Ink::Green => shade(0x45dc7c, 77, Color::LightGreen),
            Ink::Red => shade(0xff5a52, 203, Color::LightRed),
            Ink::Blue | Ink::Away => shade(0x5cc2ff, 75, Color::LightCyan),
            Ink::Home => shade(0xff8fb8, 211, Color::LightMagenta),
            Ink::Grass => shade(0x174a2c, 22, Color::Green),
            Ink::Mown => shade(0x1b5532, 22, Color::Green),
            Ink::Dirt => shade(0x6b4528, 94, Color::Red),
            Ink::Chalk => shade(0x8e9a8c, 246, Color::Gray),
            Ink::Fence => shade(0x2c4d78, 24, Color::Blue),
            Ink::Stands => shade(0x1e2633, 235, Color::Black),
            Ink::Skin => shade(0xe8b98c, 180, Color::Yellow),
            Ink::Sky => shade(0x080c1c, 232, Color::Black),
            Ink::Horizon => shade(0x131b38, 233, Color::Black),
        }
    }

    /// A green board that is turned by hand, with white numerals. The green of 16 colours is too
    /// bright to read on, so there the board is grey.
    fn by_day(self) -> Shade {
        match self {
            Ink::Panel => shade(0x1b4535, 22, Color::Gray),
            Ink::Well => shade(0x0f2c21, 234, Color::Gray),
            Ink::Selected => shade(0x2f6b52, 29, Color::Cyan),
            Ink::Border => shade(0x4c7d68, 65, Color::DarkGray),
            Ink::Faint => shade(0x7fa894, 108, Color::DarkGray),
            Ink::Dim => shade(0xb5d0c2, 151, Color::DarkGray),
            Ink::Text | Ink::Figure => shade(0xfbfbf4, 231, Color::Black),
            Ink::Amber => shade(0xffd45e, 221, Color::Red),
            Ink::Yellow => shade(0xfff06a, 227, Color::Yellow),
            Ink::Green => shade(0x7df59b, 120, Color::Green),
            Ink::Red => shade(0xff8072, 210, Color::Red),
            Ink::Blue | Ink::Away => shade(0x8fd6ff, 117, Color::Blue),
            Ink::Home => shade(0xffabc9, 218, Color::Magenta),
            Ink::Grass => shade(0x2f7d3c, 28, Color::Green),
            Ink::Mown => shade(0x378a44, 28, Color::Green),
            Ink::Dirt => shade(0x99623a, 130, Color::Red),
            Ink::Chalk => shade(0xcfdcc4, 252, Color::White),
            Ink::Fence => shade(0x0f2c21, 234, Color::Black),
            Ink::Stands => shade(0x55636b, 240, Color::DarkGray),
            Ink::Skin => shade(0xf4cba2, 223, Color::Yellow),
            Ink::Sky => shade(0x2f74bd, 25, Color::Blue),
            Ink::Horizon => shade(0x4f94d4, 32, Color::Cyan),
        }
    }

    /// Returns the ink that a widget gave a cell, if it gave one.
    fn in_cell(colour: Color) -> Option<Ink> {
        match colour {
            Color::Indexed(index) => Ink::ALL.get(usize::from(index)).copied(),
            _ => None,
        }
    }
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

/// How many colours the terminal can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColourDepth {
    TrueColour,
    Indexed256,
    /// The Linux console. It would round other colours itself, and turn grey text into its
    /// background.
    Basic16,
}

/// How the screen is to look.
#[derive(Clone, Copy, Debug)]
pub struct Theme {
    pub colours: Colours,
    pub depth: ColourDepth,
    pub ascii: bool,
}

impl Theme {
    /// Returns whether pictures made of coloured half blocks will show.
    pub fn paints_pixels(self) -> bool {
        !self.ascii && self.colours != Colours::None && self.depth != ColourDepth::Basic16
    }

    /// ASCII has no half blocks, so there each pixel of a letter takes a whole row.
    pub fn half_rows_per_pixel(self) -> u16 {
        if self.ascii { 2 } else { 1 }
    }

    /// Turns the inks and symbols of a finished frame into the terminal's.
    pub fn apply(self, buffer: &mut Buffer, teams: SideColours) {
        let mut palette = Ink::ALL.map(|ink| self.colour_of(ink));
        if let Some(worn) = self.colours_worn(teams) {
            for side in Side::BOTH {
                let Rgb { red, green, blue } = worn[side];
                if let Some(colour) = self.team_colour(Color::Rgb(red, green, blue)) {
                    palette[Ink::SIDES[side] as usize] = colour;
                }
            }
        }
        for cell in &mut buffer.content {
            let foreground = Ink::in_cell(cell.fg).unwrap_or(Ink::Text);
            let background = Ink::in_cell(cell.bg).unwrap_or(Ink::Panel);
            cell.fg = self
                .team_colour(cell.fg)
                .unwrap_or(palette[foreground as usize]);
            cell.bg = self
                .team_colour(cell.bg)
                .unwrap_or(palette[background as usize]);
            if self.colours == Colours::None {
                cell.modifier |= emphasis_without_colour(foreground, background);
            }
            if self.ascii
                && let Some(stand_in) = cell.symbol().chars().next().and_then(ascii_stand_in)
            {
                cell.set_char(stand_in);
            }
        }
    }

    /// Returns the colour of each side, if the teams' own colours make them differ from the usual.
    fn colours_worn(self, teams: SideColours) -> Option<Pair<Rgb>> {
        if self.depth == ColourDepth::Basic16 || teams == SideColours::default() {
            return None;
        }
        let (usual, least_brightness) = match self.colours {
            Colours::Night => (Ink::SIDES.map(Ink::at_night), 125),
            Colours::Day => (Ink::SIDES.map(Ink::by_day), 170),
            Colours::None => return None,
        };
        let usual = usual.map(|shade| Rgb::of_number(shade.rgb));
        Some(team_colour::to_wear(teams, usual, least_brightness))
    }

    /// Returns how to show a colour that a widget gave as red, green and blue. Only a team's own
    /// colours are given so.
    fn team_colour(self, colour: Color) -> Option<Color> {
        let Color::Rgb(red, green, blue) = colour else {
            return None;
        };
        match (self.colours, self.depth) {
            (Colours::None, _) => None,
            (_, ColourDepth::TrueColour) => Some(colour),
            (_, ColourDepth::Indexed256) => Some(team_colour::nearest_of_256([red, green, blue])),
            (_, ColourDepth::Basic16) => Some(team_colour::nearest_of_8([red, green, blue])),
        }
    }

    fn colour_of(self, ink: Ink) -> Color {
        let shade = match self.colours {
            Colours::Night => ink.at_night(),
            Colours::Day => ink.by_day(),
            Colours::None => return Color::Reset,
        };
        match self.depth {
            ColourDepth::TrueColour => Color::from_u32(shade.rgb),
            ColourDepth::Indexed256 => Color::Indexed(shade.indexed),
            ColourDepth::Basic16 => shade.basic,
        }
    }
}

fn emphasis_without_colour(foreground: Ink, background: Ink) -> Modifier {
    match (foreground, background) {
        (_, Ink::Selected | Ink::Amber) => Modifier::REVERSED,
        (Ink::Faint | Ink::Border, _) => Modifier::DIM,
        _ => Modifier::empty(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_ink_comes_back_from_a_cell_as_itself() {
        for ink in Ink::ALL {
            assert_eq!(Ink::in_cell(ink.into()), Some(ink));
        }
    }
}
