//! A whole team, and the numbers by which a game knows its players.

use serde::{Deserialize, Serialize};

use super::{
    BattingStats, Hitter, League, NinthBatter, Pitcher, Player, Position, RosterPosition,
    TeamColours,
};
use crate::game::{Name, Pair, Team};

/// A team with everyone who plays for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Roster {
    pub name: Name,
    /// The regulars, in batting order, for a game with a designated hitter.
    pub batters: [Hitter; Team::BATTERS],
    /// The other hitters. There are at most [`Roster::MOST_ON_BENCH`].
    pub bench: Vec<Hitter>,
    /// The pitcher who starts a single game.
    pub starter: Pitcher,
    /// The rest of the rotation, and then the bullpen. With the starter there are at most
    /// [`Roster::MOST_PITCHERS`].
    pub other_pitchers: Vec<Pitcher>,
    /// What all the pitchers together did at the plate.
    pub pitchers_batting: BattingStats,
    pub league: Option<League>,
    pub colours: Option<TeamColours>,
}

/// A player's place on his roster, from 0: the batters, then the bench, then the pitchers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PlayerId(pub u8);

impl PlayerId {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl NinthBatter {
    /// Returns who bats when two teams meet. There is a designated hitter, unless both come from
    /// leagues that had none.
    pub fn between(rosters: Pair<&Roster>) -> NinthBatter {
        if rosters.iter().all(|roster| roster.pitchers_batted()) {
            NinthBatter::Pitcher
        } else {
            NinthBatter::DesignatedHitter
        }
    }
}

impl From<Team> for Roster {
    fn from(team: Team) -> Roster {
        Roster {
            name: team.name,
            batters: team.batters.map(Hitter::from),
            bench: Vec::new(),
            starter: Pitcher::named(team.pitcher),
            other_pitchers: Vec::new(),
            pitchers_batting: BattingStats::default(),
            league: None,
            colours: None,
        }
    }
}

impl Roster {
    /// The most players on a bench. With the pitchers, everyone then has a [`PlayerId`].
    pub const MOST_ON_BENCH: usize = 99;
    /// The most pitchers on a staff.
    pub const MOST_PITCHERS: usize = 99;

    /// Returns whether the team comes from a league that had no designated hitter.
    pub fn pitchers_batted(&self) -> bool {
        let league = self.league.as_ref();
        league.is_some_and(|league| league.ninth_batter == NinthBatter::Pitcher)
    }

    /// Returns the team as the classic rules know it.
    pub fn to_team(&self) -> Team {
        let batters = self.batters.each_ref().map(Hitter::to_batter);
        Team::new(self.name.clone(), batters, self.starter.name.clone())
    }

    /// Returns the regulars, and then the bench.
    pub fn hitters(&self) -> impl Iterator<Item = (PlayerId, &Hitter)> {
        let ids = (0..=u8::MAX).map(PlayerId);
        ids.zip(self.batters.iter().chain(&self.bench))
    }

    /// Returns the starter, and then the other pitchers.
    pub fn pitchers(&self) -> impl Iterator<Item = (PlayerId, &Pitcher)> {
        let ids = (self.starter_id().0..=u8::MAX).map(PlayerId);
        ids.zip([&self.starter].into_iter().chain(&self.other_pitchers))
    }

    /// Returns the regulars who bat, in order. One of the nine sits out when the pitcher bats.
    pub fn regulars(&self, ninth_batter: NinthBatter) -> Vec<PlayerId> {
        let mut regulars: Vec<PlayerId> = (0..Team::BATTERS as u8).map(PlayerId).collect();
        if ninth_batter == NinthBatter::Pitcher {
            let designated = Some(RosterPosition::At(Position::DesignatedHitter));
            let is_designated = |hitter: &Hitter| hitter.position == designated;
            let index = self.batters.iter().position(is_designated);
            regulars.remove(index.unwrap_or(Team::BATTERS - 1));
        }
        regulars
    }

    /// Returns the id under which `hitter` pitches, if he is on the staff too.
    pub fn as_pitcher(&self, hitter: PlayerId) -> Option<PlayerId> {
        let Player::Hitter(hitter) = self.player(hitter) else {
            return None;
        };
        let (id, _) = self
            .pitchers()
            .find(|(_, pitcher)| pitcher.name == hitter.name)?;
        Some(id)
    }

    /// Returns whether `id` is one of the pitchers'.
    pub fn is_pitcher(&self, id: PlayerId) -> bool {
        (self.starter_id().index()..self.player_count()).contains(&id.index())
    }

    pub fn starter_id(&self) -> PlayerId {
        PlayerId((Team::BATTERS + self.bench.len()) as u8)
    }

    /// Returns how many players there are. Every [`PlayerId`] below this is someone's.
    pub fn player_count(&self) -> usize {
        self.starter_id().index() + 1 + self.other_pitchers.len()
    }

    /// Returns the player with this id.
    ///
    /// # Panics
    ///
    /// If the id is not from this roster. A game checks each id as it comes in.
    pub fn player(&self, id: PlayerId) -> Player<'_> {
        let index = id.index();
        let starter = self.starter_id().index();
        if index < Team::BATTERS {
            Player::Hitter(&self.batters[index])
        } else if index < starter {
            Player::Hitter(&self.bench[index - Team::BATTERS])
        } else if index == starter {
            Player::Pitcher(&self.starter)
        } else {
            Player::Pitcher(&self.other_pitchers[index - starter - 1])
        }
    }
}
