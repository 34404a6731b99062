//! The short form of a built-in team's name.

use crate::formats::almanac;
use crate::game::{Name, Pair, Side};
use crate::words::Words;

/// The places whose names are two words. Every other club's place is one.
const PLACES_OF_TWO_WORDS: [&str; 7] = [
    "Kansas City ",
    "Los Angeles ",
    "New York ",
    "San Diego ",
    "San Francisco ",
    "St. Louis ",
    "Tampa Bay ",
];

/// Returns the name of a team in the almanac without its place, such as `1927 Yankees`. Any other
/// name comes back whole, since only its owner knows which part of it matters.
pub fn short_team_name(name: &Name) -> String {
    if almanac::named(name).is_some()
        && let Some((year, club)) = name.as_str().split_once(' ')
    {
        return format!("{year} {}", nickname(club));
    }
    name.to_string()
}

/// Returns what two teams can be called, from their whole names down to their nicknames. A form
/// that does not tell them apart is left out.
pub fn team_name_forms(names: Pair<&Name>) -> Vec<Pair<String>> {
    let nickname_of = |name: &Name| match (almanac::named(name), name.as_str().split_once(' ')) {
        (Some(_), Some((_year, club))) => nickname(club).to_owned(),
        _ => name.to_string(),
    };
    let mut forms = vec![names.map(Name::to_string), names.map(short_team_name)];
    let nicknames = names.map(nickname_of);
    if nicknames[Side::Away] != nicknames[Side::Home] {
        forms.push(nicknames);
    }
    forms.dedup();
    forms
}

/// Returns the name for a user's copy of a built-in team. It differs from the team's own, so that
/// either can be asked for.
pub fn name_of_own_copy(built_in: &Name, words: Words) -> Name {
    Name::salvaged(&words.my_team(&short_team_name(built_in)))
}

/// Returns a club's name without its place.
pub(super) fn nickname(club: &str) -> &str {
    let club = club.trim_end_matches(" of Anaheim");
    for place in PLACES_OF_TWO_WORDS {
        if let Some(nickname) = club.strip_prefix(place) {
            return nickname;
        }
    }
    club.split_once(' ').map_or(club, |(_, nickname)| nickname)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_team_of_the_almanac_loses_its_place() {
        let short = |name| short_team_name(&Name::new(name).unwrap());
        assert_eq!(short("1927 New York Yankees"), "1927 Yankees");
        assert_eq!(short("2004 Boston Red Sox"), "2004 Red Sox");
        assert_eq!(short("1998 Tampa Bay Devil Rays"), "1998 Devil Rays");
        assert_eq!(short("1927 New York Dreamers"), "1927 New York Dreamers");
        assert_eq!(short("Harbor Gulls"), "Harbor Gulls");
    }

    #[test]
    fn no_club_keeps_a_word_of_its_place() {
        let mut long_nicknames = std::collections::BTreeSet::new();
        for team in almanac::teams() {
            let (_, club) = team.name.as_str().split_once(' ').unwrap();
            if nickname(club).contains(' ') {
                long_nicknames.insert(nickname(club));
            }
        }
        assert_eq!(
            Vec::from_iter(long_nicknames),
            [
                "Blue Jays",
                "Colt .45's",
                "Devil Rays",
                "Red Sox",
                "White Sox"
            ]
        );
    }
}
