//! How the major leagues ran their season in a given year.

use super::schedule::Pattern;
use super::{BestOf, PlayoffPlan};
use crate::game::Innings;
use crate::game::real::{Extras, Format};

pub fn format(year: u16) -> Format {
    let extras = if year >= 2020 {
        Extras::Runner
    } else {
        Extras::Plain
    };
    Format::new(Innings::FULL, extras)
}

/// Returns the games that each team had. A year that a strike cut short has about as many as were
/// played.
pub fn games(year: u16) -> u32 {
    match year {
        1901..=1903 | 1919 => 140,
        1918 => 126,
        1904..=1960 | 1972 => 154,
        1981 => 107,
        1994 => 114,
        1995 => 144,
        2020 => 60,
        _ => 162,
    }
}

pub fn pattern(year: u16, games: u32) -> Pattern {
    /// A short season has too few visits for each to be three games.
    const GAMES_FOR_LONG_VISITS: u32 = 100;
    Pattern {
        games,
        games_in_a_visit: if games >= GAMES_FOR_LONG_VISITS { 3 } else { 1 },
        // While only one league had a designated hitter, a game between the two would have one, and
        // so too many runs. From 2013 one game of each day is between them anyway, since each has
        // fifteen teams.
        interleague_every: match year {
            ..=2021 => None,
            2022 => Some(18),
            2023.. => Some(4),
        },
    }
}

/// The years that had no World Series get one.
pub fn playoffs(year: u16) -> PlayoffPlan {
    use BestOf::{Five, Nine, One, Seven, Three};
    let (places, rounds): (u8, &[BestOf]) = match year {
        1903 | 1919..=1921 => (1, &[Nine]),
        ..=1968 => (1, &[Seven]),
        1969..=1984 => (2, &[Five, Seven]),
        1985..=1993 => (2, &[Seven, Seven]),
        1994..=2011 => (4, &[Five, Seven, Seven]),
        2020 => (8, &[Three, Five, Seven, Seven]),
        2012..=2021 => (5, &[One, Five, Seven, Seven]),
        2022.. => (6, &[Three, Five, Seven, Seven]),
    };
    PlayoffPlan {
        places,
        rounds: rounds.to_vec(),
    }
}
