//! What each player has done, over many games.

use serde::{Deserialize, Serialize};

use crate::game::real::{BattingLine, Decision, PitchingLine, TeamBox};
use crate::game::roster::PlayerId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BatterTotals {
    pub player: PlayerId,
    pub games: u32,
    pub line: BattingLine,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PitcherTotals {
    pub player: PlayerId,
    pub games: u32,
    pub starts: u32,
    pub wins: u32,
    pub losses: u32,
    pub saves: u32,
    pub line: PitchingLine,
}

/// Everyone who has played for one team, in the order of their ids.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TeamTotals {
    pub batters: Vec<BatterTotals>,
    pub pitchers: Vec<PitcherTotals>,
}

impl BatterTotals {
    pub fn none(player: PlayerId) -> BatterTotals {
        BatterTotals {
            player,
            games: 0,
            line: BattingLine::default(),
        }
    }
}

impl PitcherTotals {
    pub fn none(player: PlayerId) -> PitcherTotals {
        PitcherTotals {
            player,
            games: 0,
            starts: 0,
            wins: 0,
            losses: 0,
            saves: 0,
            line: PitchingLine::default(),
        }
    }
}

impl TeamTotals {
    /// Adds one game.
    pub fn add(&mut self, game: &TeamBox) {
        for row in &game.batters {
            let index = self
                .batters
                .partition_point(|batter| batter.player < row.player);
            if self.batter(row.player).is_none() {
                self.batters.insert(index, BatterTotals::none(row.player));
            }
            let batter = &mut self.batters[index];
            batter.games += 1;
            batter.line.add(row.line);
        }
        for (order, row) in game.pitchers.iter().enumerate() {
            let index = self
                .pitchers
                .partition_point(|pitcher| pitcher.player < row.player);
            if self.pitcher(row.player).is_none() {
                self.pitchers.insert(index, PitcherTotals::none(row.player));
            }
            let pitcher = &mut self.pitchers[index];
            pitcher.games += 1;
            pitcher.starts += u32::from(order == 0);
            match row.decision {
                Some(Decision::Win) => pitcher.wins += 1,
                Some(Decision::Loss) => pitcher.losses += 1,
                Some(Decision::Save) => pitcher.saves += 1,
                None => {}
            }
            pitcher.line.add(row.line);
        }
    }

    pub fn batter(&self, player: PlayerId) -> Option<&BatterTotals> {
        self.batters.iter().find(|batter| batter.player == player)
    }

    pub fn pitcher(&self, player: PlayerId) -> Option<&PitcherTotals> {
        self.pitchers
            .iter()
            .find(|pitcher| pitcher.player == player)
    }
}
