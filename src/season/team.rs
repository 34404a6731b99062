//! A team in a season.

use serde::{Deserialize, Serialize};

use crate::game::roster::Roster;
use crate::game::{Name, Pair, Side};

/// A team's place in its season's list, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct TeamId(pub u8);

impl TeamId {
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// Returns its side among two `teams` that meet. A team that is not away is taken to be at home.
    pub fn side_in(self, teams: Pair<TeamId>) -> Side {
        if teams[Side::Away] == self {
            Side::Away
        } else {
            Side::Home
        }
    }

    /// Returns the ids of so many `teams`.
    pub fn all(teams: usize) -> impl Iterator<Item = TeamId> {
        (0..teams as u8).map(TeamId)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Division {
    East,
    Central,
    West,
}

/// A season's own copy of a team.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeasonTeam {
    pub roster: Roster,
    /// The almanac's code for it, such as `NYA`.
    pub code: Option<Name>,
    /// The league that it plays in here, such as `AL`. `None` if all the teams play as one.
    pub league: Option<Name>,
    pub division: Option<Division>,
}

impl From<Roster> for SeasonTeam {
    fn from(roster: Roster) -> SeasonTeam {
        SeasonTeam {
            roster,
            code: None,
            league: None,
            division: None,
        }
    }
}

/// Returns the teams of each league, in the order of their list.
pub fn leagues(teams: &[SeasonTeam]) -> Vec<Vec<TeamId>> {
    let mut leagues: Vec<Vec<TeamId>> = Vec::new();
    for (id, team) in TeamId::all(teams.len()).zip(teams) {
        let is_its_league =
            |league: &&mut Vec<TeamId>| teams[league[0].index()].league == team.league;
        match leagues.iter_mut().find(is_its_league) {
            Some(league) => league.push(id),
            None => leagues.push(vec![id]),
        }
    }
    leagues
}
