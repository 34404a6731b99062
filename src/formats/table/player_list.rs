//! The players gathered from a table, with the rows of one player's season added up.

use std::collections::HashMap;

use super::player_row::PlayerRow;
use crate::formats::ImportNote;
use crate::game::Team;

/// One player's time with one team in one year.
#[derive(PartialEq, Eq, Hash)]
pub struct PlayerSeason {
    pub player_id: String,
    pub team: String,
    pub year: String,
}

/// The players read so far, in the table's order.
#[derive(Default)]
pub struct PlayerList {
    players: Vec<PlayerRow>,
    /// Where in `players` each season is being added up.
    index_of_season: HashMap<PlayerSeason, usize>,
}

impl PlayerList {
    /// Returns the number of players.
    pub fn count(&self) -> usize {
        self.players.len()
    }

    /// Returns whether there are more players than nine batters and a pitcher.
    pub fn is_more_than_a_roster(&self) -> bool {
        const WITH_PITCHER: usize = Team::BATTERS + 1;
        if self.count() == WITH_PITCHER {
            return !self.players.iter().any(|player| player.is_pitcher);
        }
        self.count() > WITH_PITCHER
    }

    /// Adds a player.
    pub fn add(&mut self, player: PlayerRow) {
        self.players.push(player);
    }

    /// Adds one stint of a season, to the player's earlier stints if there are any.
    ///
    /// A player who left a team and came back in the same year has a Lahman row for each stint.
    pub fn add_stint(&mut self, season: PlayerSeason, stint: PlayerRow) {
        if let Some(&index) = self.index_of_season.get(&season) {
            self.players[index].add_counts(&stint);
        } else {
            self.index_of_season.insert(season, self.players.len());
            self.players.push(stint);
        }
    }

    /// Returns the players, with averages worked out for those who have only counts.
    pub fn finish(mut self, notes: &mut Vec<ImportNote>) -> Vec<PlayerRow> {
        for player in &mut self.players {
            player.work_out_missing_average(notes);
        }
        self.players
    }
}
