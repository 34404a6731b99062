//! The tables for one side at bat: each batter against each pitcher, and each as a runner.

use super::quick_match_up::QuickMatchUp;
use super::running::Running;
use crate::game::real::Place;
use crate::game::real::model::Model;
use crate::game::roster::PlayerId;
use crate::game::{Side, Team};

/// How many different values a [`PlayerId`] can have.
const PLAYER_IDS: usize = 1 << u8::BITS;

/// One value for each [`Place`] in the order.
pub type ByPlace<T> = [T; Team::BATTERS];

/// All the tables that depend on who is at bat or on base.
pub struct Offence {
    /// For each pitcher whom the other side may call on.
    match_ups: Vec<ByPlace<QuickMatchUp>>,
    /// For each such pitcher's id, his index in `match_ups`.
    pitcher_indices: [u8; PLAYER_IDS],
    running: ByPlace<Running>,
}

impl Offence {
    pub fn new(model: &Model, batting: Side) -> Offence {
        let places: ByPlace<Place> = std::array::from_fn(|index| Place(index as u8));
        let pitchers = model.card(!batting).bullpen.pitchers();
        let mut match_ups = Vec::with_capacity(pitchers.len());
        let mut pitcher_indices = [0; PLAYER_IDS];
        for pitcher in pitchers {
            pitcher_indices[pitcher.index()] = match_ups.len() as u8;
            let against_him = |place| QuickMatchUp::new(&model.match_up(batting, place, pitcher));
            match_ups.push(places.map(against_him));
        }
        let card = model.card(batting);
        Offence {
            match_ups,
            pitcher_indices,
            running: places.map(|place| Running::new(card.batter(place).stealing)),
        }
    }

    /// Returns each batter against `pitcher`, who is in the other side's plan.
    #[inline]
    pub fn against(&self, pitcher: PlayerId) -> &ByPlace<QuickMatchUp> {
        &self.match_ups[usize::from(self.pitcher_indices[pitcher.index()])]
    }

    /// Returns the runners' tables, by the place of the runner on first.
    #[inline]
    pub fn running(&self) -> &ByPlace<Running> {
        &self.running
    }
}
