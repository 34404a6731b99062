//! The colours that each club is known by.

use super::Entry;
use crate::game::roster::{Rgb, TeamColours};

const TABLE: &str = include_str!("../../../assets/almanac/colours.txt");

impl Entry {
    /// Returns the club's usual colours, which are the same for all its years.
    pub fn colours(&self) -> Option<TeamColours> {
        let mut rows = TABLE.lines().filter_map(|line| line.split_once(": "));
        let (_, colours) = rows.find(|(words, _)| self.name.as_str().contains(words))?;
        let (primary, secondary) = colours.split_once(' ')?;
        Some(TeamColours {
            primary: Rgb::parse(primary)?,
            secondary: Rgb::parse(secondary),
        })
    }
}

#[cfg(test)]
mod tests {
    use crate::formats::almanac::teams;

    #[test]
    fn every_team_has_both_colours() {
        for team in teams() {
            let secondary = team.colours().and_then(|colours| colours.secondary);
            assert!(secondary.is_some(), "{}", team.name);
        }
    }
}
