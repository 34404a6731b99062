//! Cells that hold several facts at once.

use super::{numbers, positions};
use crate::game::roster::{RosterPosition, ShirtNumber};

/// A name as the box scores of Korean amateur leagues write it: `1 중 한바다(4)`.
#[derive(Debug, PartialEq, Eq)]
pub struct BoxScoreName<'a> {
    pub batting_order: u32,
    pub position: Option<RosterPosition>,
    pub name: &'a str,
    pub number: Option<ShirtNumber>,
}

impl BoxScoreName<'_> {
    pub fn parse(cell: &str) -> Option<BoxScoreName<'_>> {
        const SUBSTITUTES: [&str; 6] = ["대타", "대주", "대주자", "대", "타", "주"];

        let (batting_order, rest) = cell.trim().split_once(char::is_whitespace)?;
        let (role, name) = rest.trim_start().split_once(char::is_whitespace)?;
        let position = positions::position(role);
        if position.is_none() && !SUBSTITUTES.contains(&role) {
            return None;
        }
        let (name, number) = match numbered_name(name) {
            Some((name, number)) => (name, Some(number)),
            None => (name, None),
        };
        Some(BoxScoreName {
            batting_order: numbers::count(batting_order)?,
            position,
            name: name.trim(),
            number,
        })
    }
}

/// Returns the name and the number in `한바다(4)`.
pub fn numbered_name(cell: &str) -> Option<(&str, ShirtNumber)> {
    let (name, digits) = cell.trim().strip_suffix(')')?.rsplit_once('(')?;
    Some((name.trim_end(), ShirtNumber::parse(digits)?))
}

/// A team as Statiz writes it: `31달SS` is the shortstop of 달 in 2031.
#[derive(Debug, PartialEq, Eq)]
pub struct TeamCode<'a> {
    /// The last two digits of the year.
    pub year: &'a str,
    /// It is empty if the team was a picture, which a paste leaves behind.
    pub team: &'a str,
    /// It is empty if the code ends with the team.
    pub position: &'a str,
}

impl TeamCode<'_> {
    pub fn parse(cell: &str) -> Option<TeamCode<'_>> {
        const POSITIONS: [&str; 12] = [
            "1B", "2B", "3B", "SS", "LF", "CF", "RF", "DH", "SP", "RP", "C", "P",
        ];
        /// Without a position, anything longer is a name that begins with digits, like "49ers".
        const LONGEST_BARE_TEAM: usize = 2;

        let (year, rest) = cell.trim().split_at_checked(2)?;
        let rest = rest.trim_start_matches('+').trim_start();
        let is_year = year.bytes().all(|byte| byte.is_ascii_digit());
        if is_year && POSITIONS.contains(&rest) {
            return Some(TeamCode {
                year,
                team: "",
                position: rest,
            });
        }
        if !is_year || !rest.starts_with(char::is_alphabetic) {
            return None;
        }
        for position in POSITIONS {
            if let Some(team) = rest.strip_suffix(position) {
                let team = team.trim_end();
                return Some(TeamCode {
                    year,
                    team,
                    position,
                });
            }
        }
        // Youth teams are called "12U" or "14U".
        let is_bare_team = rest.chars().count() <= LONGEST_BARE_TEAM && !matches!(rest, "U" | "u");
        is_bare_team.then_some(TeamCode {
            year,
            team: rest,
            position: "",
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_gives_the_year_the_team_and_the_position() {
        let parts = |cell| TeamCode::parse(cell).map(|code| [code.year, code.team, code.position]);
        assert_eq!(parts("31달1B"), Some(["31", "달", "1B"]));
        assert_eq!(parts("23SSS"), Some(["23", "S", "SS"]));
        assert_eq!(parts("23+ kt CF"), Some(["23", "kt", "CF"]));
        assert_eq!(parts("31달"), Some(["31", "달", ""]));
        assert_eq!(parts("251B"), Some(["25", "", "1B"]));
        assert_eq!(parts("25 SS"), Some(["25", "", "SS"]));
        for name in ["49ers", "12U", "4101", "Gulls", "달"] {
            assert_eq!(parts(name), None, "{name}");
        }
    }
}
