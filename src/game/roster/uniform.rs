//! What a team wears: its colours, and each player's number.

use std::fmt;

/// The number on a player's shirt. `0`, `00` and `07` are all different.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ShirtNumber {
    value: u16,
    digits: u8,
}

impl ShirtNumber {
    /// Clubs in Korea and Japan give their development players numbers of three digits.
    pub const MOST_DIGITS: usize = 3;

    /// Reads one to three digits, which may follow a `#`.
    pub fn parse(text: &str) -> Option<ShirtNumber> {
        let text = text.trim();
        let digits = text.strip_prefix('#').unwrap_or(text);
        if digits.len() > Self::MOST_DIGITS || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        Some(ShirtNumber {
            value: digits.parse().ok()?,
            digits: digits.len() as u8,
        })
    }

    /// Returns the number as an integer, unless that would lose a leading zero.
    pub fn as_integer(self) -> Option<u16> {
        let has_leading_zero = self.value.to_string().len() < usize::from(self.digits);
        (!has_leading_zero).then_some(self.value)
    }
}

impl fmt::Display for ShirtNumber {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let digits = usize::from(self.digits);
        write!(formatter, "{:0digits$}", self.value)
    }
}

/// A team's main colour, and the one that goes with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TeamColours {
    pub primary: Rgb,
    pub secondary: Option<Rgb>,
}

/// A colour by its red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgb {
    pub red: u8,
    pub green: u8,
    pub blue: u8,
}

impl Rgb {
    /// Reads six hexadecimal digits, which may follow a `#`.
    pub fn parse(text: &str) -> Option<Rgb> {
        let text = text.trim();
        let digits = text.strip_prefix('#').unwrap_or(text);
        if digits.len() != 6 || !digits.bytes().all(|byte| byte.is_ascii_hexdigit()) {
            return None;
        }
        u32::from_str_radix(digits, 16).ok().map(Rgb::of_number)
    }

    /// Returns the colour of a number such as `0x0c2340`.
    pub fn of_number(number: u32) -> Rgb {
        let [_, red, green, blue] = number.to_be_bytes();
        Rgb { red, green, blue }
    }

    /// Returns how bright it looks, from 0 to 255. The eye is most sensitive to green, and least to
    /// blue.
    pub fn brightness(self) -> u32 {
        (3 * u32::from(self.red) + 6 * u32::from(self.green) + u32::from(self.blue)) / 10
    }
}

/// Writes the colour as a web page does: `#0c2340`.
impl fmt::Display for Rgb {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Rgb { red, green, blue } = self;
        write!(formatter, "#{red:02x}{green:02x}{blue:02x}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_keeps_its_leading_zeros() {
        for (text, integer) in [
            ("0", Some(0)),
            ("00", None),
            ("07", None),
            ("104", Some(104)),
        ] {
            let number = ShirtNumber::parse(text).unwrap();
            assert_eq!(number.to_string(), text);
            assert_eq!(number.as_integer(), integer);
        }
        assert_eq!(ShirtNumber::parse(" #7"), ShirtNumber::parse("7"));
        for text in ["", "#", "1000", "+7", "7.5", "七"] {
            assert_eq!(ShirtNumber::parse(text), None, "{text}");
        }
    }

    #[test]
    fn a_colour_is_six_hexadecimal_digits() {
        assert_eq!(Rgb::parse("0C2340").unwrap().to_string(), "#0c2340");
        for text in ["", "#0c234", "#0c23400", "+c2340", "남색"] {
            assert_eq!(Rgb::parse(text), None, "{text}");
        }
    }
}
