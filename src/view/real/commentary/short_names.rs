//! What an announcer and a newspaper call each player.

use crate::game::roster::{PlayerId, Roster};
use crate::game::{Pair, Side};

/// Words that belong to the surname that follows them, as in `De La Cruz`.
const PARTICLES: [&str; 21] = [
    "da", "das", "de", "del", "dela", "della", "den", "der", "des", "di", "dos", "du", "la", "las",
    "le", "lo", "los", "st.", "van", "vander", "von",
];
/// Words that follow a surname, as in `Griffey Jr.`.
const SUFFIXES: [&str; 7] = ["Jr.", "Jr", "Sr.", "Sr", "II", "III", "IV"];

/// The short names of a game's players. Each is worked out when it is asked for.
#[derive(Clone, Copy, Debug)]
pub struct ShortNames<'a> {
    rosters: &'a Pair<Roster>,
}

impl<'a> ShortNames<'a> {
    pub fn new(rosters: &'a Pair<Roster>) -> ShortNames<'a> {
        ShortNames { rosters }
    }

    /// Returns a player's surname, or his whole name if someone on either roster shares it.
    pub fn of(&self, side: Side, player: PlayerId) -> &'a str {
        let whole = self.rosters[side].player(player).name().as_str();
        let short = surname(whole);
        // The same whole name twice is one man who both bats and pitches, or else is past helping.
        let is_namesake =
            |other: &str| other.ends_with(short) && other != whole && surname(other) == short;
        for roster in self.rosters.iter() {
            let hitters = roster.hitters().map(|(_, hitter)| hitter.name.as_str());
            let pitchers = roster.pitchers().map(|(_, pitcher)| pitcher.name.as_str());
            if hitters.chain(pitchers).any(is_namesake) {
                return whole;
            }
        }
        short
    }
}

/// Returns the end of `name` from its surname on, or all of it if it does not end in one.
fn surname(name: &str) -> &str {
    let Some((mut before, mut last)) = name.rsplit_once(' ') else {
        return name;
    };
    if SUFFIXES.contains(&last) {
        let Some(split) = before.rsplit_once(' ') else {
            return name;
        };
        (before, last) = split;
    }
    // `Ruth, Babe` has its surname first.
    if !looks_like_a_surname(last) || before.contains(',') {
        return name;
    }
    // The first word is never a particle, so that Van Lingle and Del Rice keep their first names.
    while let Some((earlier, word)) = before.rsplit_once(' ')
        && PARTICLES.iter().any(|it| it.eq_ignore_ascii_case(word))
    {
        before = earlier;
    }
    &name[before.len() + 1..]
}

/// Korean, Japanese and Chinese have no capital letters, so a name in those scripts stays whole.
/// So do `Player 1`, `Batter A`, and `Kim Ha-seong`, which ends in a given name.
fn looks_like_a_surname(word: &str) -> bool {
    let is_given_name = word
        .split_once('-')
        .is_some_and(|(_, second)| second.starts_with(char::is_lowercase));
    word.starts_with(char::is_alphabetic)
        && word.contains(char::is_uppercase)
        && !word.contains(char::is_numeric)
        && word.chars().filter(|it| it.is_alphabetic()).count() > 1
        && !is_given_name
}
