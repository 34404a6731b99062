//! All that is settled about a season before its first game.

use std::ops::RangeInclusive;

use super::schedule::{Pattern, schedule};
use super::team::leagues;
use super::{BestOf, Meeting, PlayoffPlan, SeasonTeam, TeamId, year};
use crate::game::real::{Extras, Format};
use crate::game::roster::Roster;
use crate::game::{Name, Pair, Seed, Side};

/// The games that each team plays in a regular season.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeasonLength(u32);

impl SeasonLength {
    pub const MOST: u32 = 300;

    pub fn new(games: u32) -> Option<SeasonLength> {
        (1..=SeasonLength::MOST)
            .contains(&games)
            .then_some(SeasonLength(games))
    }

    /// Returns the length nearest to 60 at which so many `teams` all meet equally often.
    pub fn usual_for(teams: usize) -> SeasonLength {
        const ABOUT: u32 = 60;
        let opponents = teams.saturating_sub(1).max(1) as u32;
        let meetings = (ABOUT + opponents / 2) / opponents;
        SeasonLength(meetings * opponents)
    }

    pub fn of_year(year: u16) -> SeasonLength {
        SeasonLength(year::games(year))
    }

    pub fn games(self) -> u32 {
        self.0
    }
}

/// Why some teams cannot make a season.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SetupError {
    /// There are this many teams, which is too few or too many.
    TeamCount(usize),
    Repeated(Name),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub teams: Vec<SeasonTeam>,
    /// The year of the almanac that is being replayed, if one is.
    pub year: Option<u16>,
    pub format: Format,
    pub seed: Seed,
    /// The regular season, in order. A series has none.
    pub schedule: Vec<Meeting>,
    pub playoffs: PlayoffPlan,
}

impl Setup {
    pub const TEAMS: RangeInclusive<usize> = 2..=32;

    /// Returns the season of `year` for its `teams`, which have their leagues and divisions.
    pub fn of_year(
        year: u16,
        teams: Vec<SeasonTeam>,
        length: Option<SeasonLength>,
        seed: Seed,
    ) -> Setup {
        let length = length.unwrap_or(SeasonLength::of_year(year));
        Setup {
            year: Some(year),
            format: year::format(year),
            seed,
            schedule: schedule(&leagues(&teams), year::pattern(year, length.games())),
            playoffs: year::playoffs(year),
            teams,
        }
    }

    /// Returns a season in which `teams` play as one league.
    pub fn of_teams(
        teams: Vec<SeasonTeam>,
        length: Option<SeasonLength>,
        seed: Seed,
    ) -> Result<Setup, SetupError> {
        Setup::check_teams(&teams)?;
        let games = length
            .unwrap_or(SeasonLength::usual_for(teams.len()))
            .games();
        let has_whole_visits = games.is_multiple_of(6 * (teams.len() as u32 - 1));
        let pattern = Pattern {
            games,
            games_in_a_visit: if has_whole_visits { 3 } else { 1 },
            interleague_every: None,
        };
        let (places, rounds) = match teams.len() {
            ..=5 => (2, vec![BestOf::Seven]),
            6..=15 => (4, vec![BestOf::Five, BestOf::Seven]),
            _ => (8, vec![BestOf::Five, BestOf::Seven, BestOf::Seven]),
        };
        Ok(Setup {
            year: None,
            format: Format::STANDARD,
            seed,
            schedule: schedule(&leagues(&teams), pattern),
            playoffs: PlayoffPlan { places, rounds },
            teams,
        })
    }

    /// Returns a series between `rosters`, which are by the [`Side`]s of its first game.
    pub fn of_series(rosters: Pair<Roster>, best_of: BestOf, format: Format, seed: Seed) -> Setup {
        // Of two teams that have not played, the first in the list is the top seed and the hosts.
        let Pair(teams) = rosters.swapped().map(SeasonTeam::from);
        Setup {
            teams: teams.into(),
            year: None,
            format,
            seed,
            schedule: Vec::new(),
            playoffs: PlayoffPlan {
                places: 2,
                rounds: vec![best_of],
            },
        }
    }

    /// Checks that there are so many teams as a season can have, and that no two share a name.
    fn check_teams(teams: &[SeasonTeam]) -> Result<(), SetupError> {
        if !Setup::TEAMS.contains(&teams.len()) {
            return Err(SetupError::TeamCount(teams.len()));
        }
        let mut keys = Vec::new();
        for SeasonTeam { roster, .. } in teams {
            if keys.contains(&roster.name.key()) {
                return Err(SetupError::Repeated(roster.name.clone()));
            }
            keys.push(roster.name.key());
        }
        Ok(())
    }

    pub fn is_series(&self) -> bool {
        self.schedule.is_empty()
    }

    /// Returns the games of the regular season that a team has. One team may have one fewer.
    pub fn games_for_each_team(&self) -> u32 {
        (2 * self.schedule.len()).div_ceil(self.teams.len()) as u32
    }

    /// Returns the days of the regular season.
    pub fn days(&self) -> u32 {
        self.schedule.last().map_or(0, |last| last.day.number())
    }

    pub fn team(&self, team: TeamId) -> &SeasonTeam {
        &self.teams[team.index()]
    }

    pub fn roster(&self, team: TeamId) -> &Roster {
        &self.team(team).roster
    }

    pub fn team_ids(&self) -> impl Iterator<Item = TeamId> + use<> {
        TeamId::all(self.teams.len())
    }

    /// Returns the teams of each league.
    pub fn leagues(&self) -> Vec<Vec<TeamId>> {
        leagues(&self.teams)
    }

    /// Returns the terms of a playoff game, which cannot be left a tie. As in the major leagues, a
    /// season's runner on second is for the regular season alone.
    pub fn playoff_format(&self) -> Format {
        let extras = match self.format.extras {
            Extras::Runner if self.is_series() => Extras::Runner,
            _ => Extras::Plain,
        };
        Format::new(self.format.innings, extras)
    }

    /// Returns, for each game of the schedule, how many each [`Side`] has had before it.
    pub(super) fn earlier_games(&self) -> Vec<Pair<u32>> {
        let mut counts = vec![0; self.teams.len()];
        let mut earlier = Vec::new();
        for Meeting { teams, .. } in &self.schedule {
            earlier.push(teams.map(|team| counts[team.index()]));
            for side in Side::BOTH {
                counts[teams[side].index()] += 1;
            }
        }
        earlier
    }
}
