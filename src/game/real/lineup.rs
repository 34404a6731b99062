//! Who is in the game for one team.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{IllegalEvent, Place, Substitution};
use crate::game::roster::{PlayerId, Position};

/// A batting order and a pitcher. Where there is no designated hitter, he is in the order too.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lineup {
    pub order: Vec<LineupRow>,
    pub pitcher: PlayerId,
}

/// One place in the batting order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LineupRow {
    pub player: PlayerId,
    pub position: Option<Position>,
}

impl Lineup {
    /// How many may bat. Amateur teams play one short, or let everyone bat.
    pub const BATTERS: RangeInclusive<usize> = 8..=20;

    /// Returns who bats in `place`, which is a place in this order.
    pub fn batter(&self, place: Place) -> PlayerId {
        self.order[place.index()].player
    }

    /// Returns where `player` bats, if he does.
    pub fn place_of(&self, player: PlayerId) -> Option<Place> {
        let index = self.order.iter().position(|row| row.player == player)?;
        Some(Place(index as u8))
    }

    /// Returns who plays `position`, if that is known.
    pub fn fielder(&self, position: Position) -> Option<PlayerId> {
        if position == Position::Pitcher {
            return Some(self.pitcher);
        }
        let row = self
            .order
            .iter()
            .find(|row| row.position == Some(position))?;
        Some(row.player)
    }

    /// Checks that this is a lineup of a team that has so many `players`.
    pub(super) fn check(&self, players: usize) -> Result<(), IllegalEvent> {
        if !Lineup::BATTERS.contains(&self.order.len()) {
            return Err(IllegalEvent::OrderLength);
        }
        if self.pitcher.index() >= players {
            return Err(IllegalEvent::NoSuchPlayer);
        }
        for (index, row) in self.order.iter().enumerate() {
            if row.player.index() >= players {
                return Err(IllegalEvent::NoSuchPlayer);
            }
            if self.place_of(row.player) != Some(Place(index as u8)) {
                return Err(IllegalEvent::AlreadyBatting);
            }
        }
        Ok(())
    }

    /// Returns the lineup after `change`. A player may come back, as amateur rules allow.
    pub(super) fn after(&self, change: Substitution) -> Result<Lineup, IllegalEvent> {
        let mut lineup = self.clone();
        let pitches = change.position == Some(Position::Pitcher);
        if pitches {
            lineup.pitcher = change.player;
        }
        let row = LineupRow {
            player: change.player,
            position: change.position,
        };
        let length = self.order.len();
        match change.place.map(Place::index) {
            Some(index) if index < length => lineup.order[index] = row,
            Some(index) if index == length => {
                if length == *Lineup::BATTERS.end() {
                    return Err(IllegalEvent::OrderLength);
                }
                lineup.order.push(row);
            }
            None if pitches => {}
            _ => return Err(IllegalEvent::NoSuchPlace),
        }
        Ok(lineup)
    }
}
