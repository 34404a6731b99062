//! A lineup card: who is playing for a team, and how good each is.

use std::sync::Arc;

use super::{Bullpen, Line, RatedBatter, Ratings, Selection};
use crate::game::Innings;
use crate::game::real::{Lineup, Place};
use crate::game::roster::PlayerId;

/// Nine batters, a pitcher, and a plan for the bullpen.
#[derive(Clone, Debug)]
pub struct Card {
    pub lineup: Lineup,
    pub bullpen: Bullpen,
    /// How many innings the pitcher has begun past his limit, while he is left in against the plan.
    pub(super) tired_innings: u8,
    pub(super) ratings: Arc<Ratings>,
}

impl Card {
    /// Returns the card before the first pitch. The `selection` fits the roster of the `ratings`.
    pub(super) fn new(ratings: Arc<Ratings>, selection: &Selection, innings: Innings) -> Card {
        let starter = selection.lineup.pitcher;
        let limit = ratings.pitcher(starter).starter_limit;
        Card {
            lineup: selection.lineup.clone(),
            bullpen: Bullpen::new(starter, limit, &selection.relievers, innings),
            tired_innings: 0,
            ratings,
        }
    }

    /// Returns who bats in `place`, which is one of the nine.
    pub fn batter(&self, place: Place) -> &RatedBatter {
        self.ratings.batter(self.lineup.batter(place))
    }

    /// Returns a pitcher's rates as multiples of his league's.
    pub(super) fn pitcher(&self, pitcher: PlayerId) -> Line {
        /// What each inning past his limit adds to every way of reaching base.
        const TIRING: f64 = 0.1;
        let line = self.ratings.pitcher(pitcher).line;
        if pitcher != self.lineup.pitcher || self.tired_innings == 0 {
            return line;
        }
        line.with_reaching_base_times(1.0 + TIRING * f64::from(self.tired_innings))
    }
}
