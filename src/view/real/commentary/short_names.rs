//! What an announcer and a newspaper call each player.

use crate::game::real::Squad;
use crate::game::roster::PlayerId;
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
    squads: &'a Pair<Squad>,
}

impl<'a> ShortNames<'a> {
    pub fn new(squads: &'a Pair<Squad>) -> ShortNames<'a> {
        ShortNames { squads }
    }

    /// Returns a player's surname, or his whole name if someone on either roster shares it.
    pub fn of(&self, side: Side, player: PlayerId) -> &'a str {
        let whole = self.squads[side].member(player).name.as_str();
        let short = surname(whole);
        // The same whole name twice is one man who both bats and pitches, or else is past helping.
        let is_namesake =
            |other: &str| other.ends_with(short) && other != whole && surname(other) == short;
        for squad in self.squads.iter() {
            if squad
                .members
                .iter()
                .any(|other| is_namesake(other.name.as_str()))
            {
                return whole;
            }
        }
        short
    }
}

/// Returns the end of `name` from its surname on, or all of it if it does not end in one.
pub fn surname(name: &str) -> &str {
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
    // The first word is never a particle, because Van and Del are also first names.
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Name;
    use crate::game::real::testing;

    #[test]
    fn a_surname_keeps_its_particles_and_its_suffix() {
        let cases = [
            ("Lou Gehrig", "Gehrig"),
            ("Andy Van Slyke", "Van Slyke"),
            ("Elly De La Cruz", "De La Cruz"),
            ("Ken Griffey Jr.", "Griffey Jr."),
            ("Ken Griffey, Jr.", "Griffey, Jr."),
            ("Travis d'Arnaud", "d'Arnaud"),
            ("Isiah Kiner-Falefa", "Kiner-Falefa"),
            ("J. D. Drew", "Drew"),
            ("Del Rice", "Rice"),
            ("José Ábrego", "Ábrego"),
        ];
        for (name, expected) in cases {
            assert_eq!(surname(name), expected);
        }
    }

    #[test]
    fn a_name_that_does_not_end_in_a_surname_stays_whole() {
        let names = [
            "Ichiro",
            "이정후",
            "베이브 루스",
            "大谷 翔平",
            "Kim Ha-seong",
            "Player 1",
            "Batter A",
            "Ruth, Babe",
            "Griffey Jr.",
            "the new kid",
            "Sam (left)",
        ];
        for name in names {
            assert_eq!(surname(name), name);
        }
    }

    #[test]
    fn players_who_share_a_surname_keep_their_whole_names() {
        let mut rosters = Pair::new(testing::bare("A", 250), testing::bare("B", 250));
        let name = |text| Name::new(text).unwrap();
        rosters[Side::Away].batters[0].name = name("Paul Waner");
        rosters[Side::Home].starter.name = name("Lloyd Waner");
        rosters[Side::Away].batters[1].name = name("Babe Ruth");
        rosters[Side::Away].starter.name = name("Babe Ruth");
        rosters[Side::Away].batters[2].name = name("Al Cruz");
        rosters[Side::Home].batters[2].name = name("Elly De La Cruz");

        let squads = rosters.each_ref().map(Squad::from);
        let names = ShortNames::new(&squads);
        let away = [0, 1, 2].map(|index| names.of(Side::Away, PlayerId(index)));
        assert_eq!(away, ["Paul Waner", "Ruth", "Cruz"]);
    }
}
