//! Games that fans have always argued about.

use super::entry::Entry;
use super::index::teams;
use crate::game::Pair;

/// The away team and the home team, each as its year and code.
const MATCH_UPS: [[(u16, &str); 2]; 12] = [
    [(1927, "NYA"), (2001, "SEA")],
    [(1975, "CIN"), (1998, "NYA")],
    [(1906, "CHN"), (2016, "CHN")],
    [(1955, "BRO"), (2024, "LAN")],
    [(1986, "NYN"), (2004, "BOS")],
    [(1929, "PHA"), (1989, "OAK")],
    [(1939, "NYA"), (1961, "NYA")],
    [(1970, "BAL"), (1995, "ATL")],
    [(1954, "CLE"), (1984, "DET")],
    [(1909, "PIT"), (1942, "SLN")],
    [(1994, "MON"), (2019, "HOU")],
    [(1962, "NYN"), (2024, "CHA")],
];

/// Returns the famous match-ups, each as the away team and the home team.
pub fn famous_match_ups() -> Vec<Pair<&'static Entry>> {
    let team = |(year, code): (u16, &str)| {
        let mut entries = teams().iter();
        entries.find(|entry| entry.year == year && entry.code == code)
    };
    let match_up = |[away, home]: [_; 2]| Some(Pair::new(team(away)?, team(home)?));
    MATCH_UPS.into_iter().filter_map(match_up).collect()
}
