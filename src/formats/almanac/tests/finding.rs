//! Finding teams by what people type.

use proptest::prelude::*;

use super::{names, one};
use crate::formats::almanac::club::alias_table;
use crate::formats::almanac::nicknames::NICKNAMES;
use crate::formats::almanac::{Found, Honour, MajorLeague, famous_match_ups, find, search, teams};
use crate::testing::seeded;

fn suggestions(text: &str) -> Vec<&'static str> {
    match find(text) {
        Found::None { nearest } => names(&nearest),
        _ => panic!("{text} names a team"),
    }
}

#[test]
fn every_team_is_found_by_its_name_and_by_its_code_and_year() {
    assert_eq!(teams().len(), 2706);
    for team in teams() {
        assert_eq!(one(team.name.as_str()), team);
        assert_eq!(one(&format!("{} {}", team.code, team.year)), team);
    }
}

#[test]
fn an_entry_has_the_teams_record() {
    let yankees = one("1927 Yankees");
    assert_eq!((yankees.year, yankees.code.as_str()), (1927, "NYA"));
    assert_eq!((yankees.wins, yankees.losses), (110, 44));
    assert_eq!(yankees.league, MajorLeague::American);
    assert_eq!(yankees.honour, Some(Honour::WorldSeries));
    assert_eq!(one("1927 Pirates").honour, Some(Honour::Pennant));
    assert_eq!(one("2001 Mariners").honour, None);
}

#[test]
fn a_team_is_found_however_it_is_written() {
    for text in [
        "yankees 1927",
        "1927 NYY",
        "nya1927",
        "the '27 Yanks",
        "yank 27",
        "1927 ny yankees",
        "1927-new-york-yankees",
        "1927 양키스",
        "1927년 뉴욕 양키스",
        "27년도 뉴욕양키스",
        "27양키스",
        "yankees27",
        "1927시즌 양키스",
        "the 1927 Yankees team",
        "1927 Bronx Bombers",
        "Murderers' Row",
        "살인 타선",
    ] {
        assert_eq!(one(text).name.as_str(), "1927 New York Yankees", "{text}");
    }
}

#[test]
fn whole_words_codes_and_aliases_beat_prefixes() {
    for (text, name) in [
        ("1975 Reds", "1975 Cincinnati Reds"),
        ("1975 Red Sox", "1975 Boston Red Sox"),
        ("1975 redsox", "1975 Boston Red Sox"),
        ("2004 보스턴 레드삭스", "2004 Boston Red Sox"),
        ("1956 Reds", "1956 Cincinnati Redlegs"),
        ("2001 SEA", "2001 Seattle Mariners"),
        ("2002 A’s", "2002 Oakland Athletics"),
        ("2001 D-backs", "2001 Arizona Diamondbacks"),
        ("2019 Nats", "2019 Washington Nationals"),
        ("’94 Montréal", "1994 Montreal Expos"),
        ("1920 Dodgers", "1920 Brooklyn Robins"),
        ("2024 LA다저스", "2024 Los Angeles Dodgers"),
        ("1962 Colt 45", "1962 Houston Colt .45's"),
        ("1914 ATL", "1914 Boston Braves"),
        ("1901 BAL", "1901 Baltimore Orioles"),
        ("2021 Anaheim Angels", "2021 Los Angeles Angels"),
        ("the Big Red Machine", "1975 Cincinnati Reds"),
        ("1976 Big Red Machine", "1976 Cincinnati Reds"),
    ] {
        assert_eq!(one(text).name.as_str(), name, "{text}");
    }
}

#[test]
fn the_names_that_the_database_has_wrong_are_corrected() {
    for (text, name) in [
        ("2015 Angels", "2015 Los Angeles Angels of Anaheim"),
        ("2016 Angels", "2016 Los Angeles Angels"),
        ("1943 PHI", "1943 Philadelphia Phillies"),
    ] {
        assert_eq!(one(text).name.as_str(), name, "{text}");
    }
}

#[test]
fn a_code_is_not_read_as_two_words() {
    assert_eq!(names(&search("1927 NYY")), ["1927 New York Yankees"]);
    assert_eq!(names(&search("2024 LAA")), ["2024 Los Angeles Angels"]);
}

#[test]
fn a_decade_or_a_league_narrows_a_search() {
    for text in ["1990s Braves", "braves '90s", "90년대 애틀랜타"] {
        assert_eq!(search(text), search("199 braves"), "{text}");
    }
    assert_eq!(search("00s Braves"), search("200 braves"));
    assert_eq!(search("1927 AL").len(), 8);
    assert_eq!(search("1927 American League"), search("1927 AL"));
    assert_eq!(one("1927 New York NL"), one("1927 Giants"));
}

#[test]
fn a_name_from_another_time_suggests_the_club_as_it_was_called_that_year() {
    for (text, name) in [
        ("1995 Guardians", "1995 Cleveland Indians"),
        ("2003 Miami Marlins", "2003 Florida Marlins"),
        ("1955 LA Dodgers", "1955 Brooklyn Dodgers"),
        ("2025 Oakland A's", "2025 Athletics"),
    ] {
        assert_eq!(suggestions(text)[0], name, "{text}");
    }
}

#[test]
fn none_is_picked_from_teams_that_fit_equally() {
    for text in ["1927 New York", "1927 뉴욕"] {
        let both = vec![one("1927 Yankees"), one("1927 Giants")];
        assert_eq!(find(text), Found::Several(both));
    }
}

#[test]
fn a_search_lists_the_best_matches_first() {
    assert_eq!(search("").len(), 2706);
    assert_eq!(search("1927년").len(), 16);
    assert_eq!(search("192 yank").len(), 10);
    assert_eq!(names(&search("'86 mets")), ["1986 New York Mets"]);
    assert_eq!(
        names(&search("1975 reds")),
        ["1975 Cincinnati Reds", "1975 Boston Red Sox"]
    );
    assert_eq!(
        names(&search("yankees 19")[..3]),
        [2019, 1919, 1999].map(|year| format!("{year} New York Yankees"))
    );
}

#[test]
fn a_half_typed_korean_syllable_already_matches() {
    assert_eq!(names(&search("1927 양ㅋ")), ["1927 New York Yankees"]);
}

#[test]
fn a_slip_or_the_wrong_year_suggests_the_nearest_teams() {
    assert_eq!(
        suggestions("1927 Yankes"),
        [1927, 1928, 1926].map(|year| format!("{year} New York Yankees"))
    );
    assert_eq!(
        suggestions("1927 Mariners"),
        [1977, 1978, 1979].map(|year| format!("{year} Seattle Mariners"))
    );
    assert_eq!(suggestions("86 Mtes")[0], "1986 New York Mets");
    assert_eq!(
        suggestions("1927 Boston Yankees")[0],
        "1927 New York Yankees"
    );
}

#[test]
fn rubbish_suggests_nothing() {
    let huge = "yankees ".repeat(100_000);
    for text in ["", "?!", "qwzx", "1927 qwzx", "1850", "Sea Gulls", &huge] {
        assert_eq!(suggestions(text), [""; 0]);
    }
    assert!(search(&huge).is_empty());
}

#[test]
fn every_alias_is_some_clubs_and_every_club_has_a_korean_name() {
    for (part_of_name, _) in alias_table() {
        let is_used = teams()
            .iter()
            .any(|team| team.name.as_str().contains(part_of_name));
        assert!(is_used, "{part_of_name}");
    }
    for team in teams() {
        assert!(
            team.club.words().any(|word| !word.is_ascii()),
            "{}",
            team.name
        );
    }
}

#[test]
fn every_nickname_names_one_team() {
    for (year, code, nicknames) in NICKNAMES {
        for nickname in nicknames {
            assert_eq!(one(nickname), one(&format!("{year} {code}")));
        }
    }
}

#[test]
fn all_the_famous_match_ups_are_in_the_almanac() {
    let match_ups = famous_match_ups();
    assert_eq!(match_ups.len(), 12);
    assert_eq!(match_ups[0].0, [one("1927 NYA"), one("2001 SEA")]);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn whatever_is_found_leads_the_search(text in "\\PC{0,12}|[0-9]{0,5} ?[a-z'년]{0,4}") {
        let results = search(&text);
        match find(&text) {
            Found::One(team) => prop_assert_eq!(results[0], team),
            Found::Several(teams) => prop_assert!(teams.len() > 1 && results.starts_with(&teams)),
            Found::None { nearest } => prop_assert!(results.is_empty() || nearest.is_empty()),
        }
    }
}
