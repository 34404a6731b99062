//! Everyone who can come into one game, for one team.

use crate::game::roster::{BattingStats, Hitter, Pitcher, PitchingStats, PlayerId, Roster};
use crate::game::{Average, Name};

/// A team as a game knows it. Unlike a [`Roster`] it has no fixed shape, so it can hold the players
/// of an event file, or grow while a game is being scored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Squad {
    pub name: Name,
    /// In the order of their [`PlayerId`]s.
    pub members: Vec<Member>,
}

/// One player, with as much of his season as is known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    pub name: Name,
    /// What his event file calls him, if he comes from one.
    pub retrosheet_id: Option<String>,
    /// The average that his roster states.
    pub average: Option<Average>,
    pub batting: BattingStats,
    pub pitching: PitchingStats,
}

impl Squad {
    /// The most members, each of whom needs a [`PlayerId`].
    pub const MOST_MEMBERS: usize = 250;

    /// Returns the player with this id.
    ///
    /// # Panics
    ///
    /// If the id is not from this squad. A game checks each id as it comes in.
    pub fn member(&self, id: PlayerId) -> &Member {
        &self.members[id.index()]
    }
}

/// Keeps the roster's own [`PlayerId`]s.
impl From<&Roster> for Squad {
    fn from(roster: &Roster) -> Squad {
        let hitters = roster.hitters().map(|(_, hitter)| Member::from(hitter));
        let pitchers = roster.pitchers().map(|(_, pitcher)| Member::from(pitcher));
        Squad {
            name: roster.name.clone(),
            members: hitters.chain(pitchers).collect(),
        }
    }
}

impl Member {
    /// Returns a player of whom nothing else is known.
    pub fn named(name: Name) -> Member {
        Member {
            name,
            retrosheet_id: None,
            average: None,
            batting: BattingStats::default(),
            pitching: PitchingStats::default(),
        }
    }
}

impl From<&Hitter> for Member {
    fn from(hitter: &Hitter) -> Member {
        Member {
            average: Some(hitter.average),
            batting: hitter.stats,
            ..Member::named(hitter.name.clone())
        }
    }
}

impl From<&Pitcher> for Member {
    fn from(pitcher: &Pitcher) -> Member {
        Member {
            pitching: pitcher.stats,
            ..Member::named(pitcher.name.clone())
        }
    }
}
