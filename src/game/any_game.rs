//! A game under either set of rules, for the parts of the app that treat them alike.

use serde::{Deserialize, Serialize};

use super::real::{Origin, Source};
use super::roster::Roster;
use super::{Game, Innings, Name, Pair, Seed, Team, real};

/// The two sets of rules that the scoreboard plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Rules {
    #[default]
    Classic,
    Real,
}

impl Rules {
    pub const BOTH: [Rules; 2] = [Rules::Classic, Rules::Real];

    /// Returns what the command line and JSON call these rules.
    pub fn name(self) -> &'static str {
        match self {
            Rules::Classic => "classic",
            Rules::Real => "real",
        }
    }

    /// Returns the length of a game for which none is asked.
    pub fn usual_innings(self) -> Innings {
        match self {
            Rules::Classic => Innings::STANDARD,
            Rules::Real => Innings::FULL,
        }
    }
}

/// A game that is arranged and not yet played. It lacks only a seed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fixture {
    Classic(Box<Pair<Team>>, Innings),
    Real(Box<Pair<Roster>>, real::Format),
}

impl Fixture {
    /// Returns the game of `rosters` under `rules`. The classic rules have no extra innings.
    pub fn new(rules: Rules, rosters: Pair<Roster>, format: real::Format) -> Fixture {
        match rules {
            Rules::Classic => {
                let teams = rosters.each_ref().map(Roster::to_team);
                Fixture::Classic(Box::new(teams), format.innings)
            }
            Rules::Real => Fixture::Real(Box::new(rosters), format),
        }
    }

    /// Returns the teams' names, by [`Side`](super::Side).
    pub fn names(&self) -> Pair<&Name> {
        match self {
            Fixture::Classic(teams, _) => teams.each_ref().map(|team| &team.name),
            Fixture::Real(rosters, _) => rosters.each_ref().map(|roster| &roster.name),
        }
    }

    pub fn rules(&self) -> Rules {
        match self {
            Fixture::Classic(..) => Rules::Classic,
            Fixture::Real(..) => Rules::Real,
        }
    }

    /// Returns the innings that are scheduled.
    pub fn innings(&self) -> Innings {
        match self {
            Fixture::Classic(_, innings) => *innings,
            Fixture::Real(_, format) => format.innings,
        }
    }

    pub fn play(self, seed: Seed) -> AnyGame {
        match self {
            Fixture::Classic(teams, innings) => Game::play(*teams, innings, seed).into(),
            Fixture::Real(rosters, format) => real::Game::play(*rosters, format, seed).into(),
        }
    }
}

/// A game that has been played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnyGame {
    Classic(Box<Game>),
    Real(Box<real::Game>),
}

impl From<Game> for AnyGame {
    fn from(game: Game) -> AnyGame {
        AnyGame::Classic(Box::new(game))
    }
}

impl From<real::Game> for AnyGame {
    fn from(game: real::Game) -> AnyGame {
        AnyGame::Real(Box::new(game))
    }
}

impl AnyGame {
    pub fn rules(&self) -> Rules {
        match self {
            AnyGame::Classic(_) => Rules::Classic,
            AnyGame::Real(_) => Rules::Real,
        }
    }

    pub fn origin(&self) -> Origin {
        match self {
            AnyGame::Classic(game) => Origin::Dice(game.seed()),
            AnyGame::Real(game) => game.source().origin(),
        }
    }

    /// Returns whether it has been played to its end, as all have but one that is being scored.
    pub fn is_over(&self) -> bool {
        match self {
            AnyGame::Classic(_) => true,
            AnyGame::Real(game) => game.is_over(),
        }
    }

    /// Returns the innings that were scheduled.
    pub fn innings(&self) -> Innings {
        match self {
            AnyGame::Classic(game) => game.innings(),
            AnyGame::Real(game) => game.format().innings,
        }
    }

    /// Returns the teams' names, by [`Side`](super::Side).
    pub fn names(&self) -> Pair<&Name> {
        match self {
            AnyGame::Classic(game) => game.teams().each_ref().map(|team| &team.name),
            AnyGame::Real(game) => game.names(),
        }
    }

    /// Returns how many steps it takes to watch. A step is one pitch, as a rule.
    pub fn steps(&self) -> usize {
        match self {
            AnyGame::Classic(game) => game.plays().len(),
            AnyGame::Real(game) => game.book().steps(),
        }
    }

    /// Returns the same teams and terms, to be played again. Only a game of dice has them.
    pub fn fixture(&self) -> Option<Fixture> {
        match self {
            AnyGame::Classic(game) => Some(Fixture::Classic(
                Box::new(game.teams().clone()),
                game.innings(),
            )),
            AnyGame::Real(game) => match game.source() {
                Source::Dice { rosters, .. } => Some(Fixture::Real(rosters.clone(), game.format())),
                Source::Scorer { .. } | Source::Retrosheet(_) => None,
            },
        }
    }
}
