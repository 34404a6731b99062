//! Tests of the almanac as it is built in.

mod finding;
mod rosters;

use super::{Entry, Found, find};

/// Returns the one team that `text` names.
fn one(text: &str) -> &'static Entry {
    match find(text) {
        Found::One(team) => team,
        Found::Several(teams) => panic!("{text} names {:?}", names(&teams)),
        Found::None { .. } => panic!("{text} names no team"),
    }
}

fn names(teams: &[&'static Entry]) -> Vec<&'static str> {
    teams.iter().map(|team| team.name.as_str()).collect()
}
