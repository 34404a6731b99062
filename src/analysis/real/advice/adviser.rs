//! The change in the win chance that each option makes.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use rayon::prelude::*;

use crate::analysis::Chances;
use crate::analysis::real::odds::PointOdds;
use crate::game::Side;
use crate::game::real::model::GameState;
use crate::game::real::{DecisionPoint, Managers, Order};

/// An option, and what it is worth.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PricedOrder {
    pub order: Order,
    pub side: Side,
    /// What it adds to that side's chance. A tie counts as half a win.
    pub gain: f64,
}

/// Every option that the people who manage have at one point.
#[derive(Debug)]
pub struct Advice {
    /// The chances if no order is given.
    pub chances: Chances,
    pub options: Vec<PricedOrder>,
}

impl Advice {
    pub fn price_of(&self, order: Order) -> Option<PricedOrder> {
        self.options
            .iter()
            .copied()
            .find(|option| option.order == order)
    }

    /// Returns the option that gains most among those that `is_wanted`, if any of them gains.
    pub fn best(&self, is_wanted: impl Fn(&PricedOrder) -> bool) -> Option<PricedOrder> {
        /// A smaller gain would be shown as none.
        const LEAST_GAIN: f64 = 0.0005;
        let mut best: Option<PricedOrder> = None;
        for option in &self.options {
            if is_wanted(option) && option.gain > best.map_or(LEAST_GAIN, |best| best.gain) {
                best = Some(*option);
            }
        }
        best
    }
}

/// Prices the options of one game, and remembers them. Several threads may ask at once.
pub struct Adviser {
    managers: Managers,
    odds: PointOdds,
    /// By the step and the number of orders before it. No order is ever taken back, so those two
    /// tell the points of one game apart.
    known: Mutex<HashMap<(usize, usize), Arc<Advice>>>,
}

impl Adviser {
    pub fn new(managers: Managers) -> Adviser {
        Adviser {
            managers,
            odds: PointOdds::default(),
            known: Mutex::default(),
        }
    }

    pub fn managers(&self) -> Managers {
        self.managers
    }

    /// Returns the chances in `state`, if no more orders are given.
    pub fn chances(&self, state: &GameState) -> Chances {
        self.odds.at(state)
    }

    /// Returns the advice at `point`. This may take some tenths of a second.
    pub fn advise(&self, point: &DecisionPoint) -> Arc<Advice> {
        let key = (point.step, point.orders_before);
        let known = || self.known.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(advice) = known().get(&key) {
            return Arc::clone(advice);
        }
        let advice = Arc::new(self.price_options(&point.state));
        known().insert(key, Arc::clone(&advice));
        advice
    }

    fn price_options(&self, state: &GameState) -> Advice {
        let chances = self.chances(state);
        let price = |order: Order| {
            let side = order.side(state.situation().half());
            let mut after = state.clone();
            after.give(order).ok()?;
            let gain = self.chances(&after).share(side) - chances.share(side);
            Some(PricedOrder { order, side, gain })
        };
        let sides = self.managers.sides().iter();
        let orders: Vec<Order> = sides.flat_map(|&side| state.options(side)).collect();
        Advice {
            chances,
            options: orders.into_par_iter().filter_map(price).collect(),
        }
    }
}
