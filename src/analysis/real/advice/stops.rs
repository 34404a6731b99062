//! Where autoplay and skips stop for the manager.

use super::{Adviser, PricedOrder};
use crate::game::real::{DecisionPoint, Managers};
use crate::game::roster::PlayerId;
use crate::game::{Half, Side};

/// One point of win chance.
const WORTH_A_STOP: f64 = 0.01;

/// Why the game waits for the manager.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stop {
    /// The plan is about to bring in this reliever.
    PitcherIsDueOut {
        reliever: PlayerId,
    },
    WorthAPoint(PricedOrder),
}

impl Stop {
    /// Returns the stop for a pitcher of one of the `managers`, if he is due out. This needs no odds.
    pub fn for_the_pitcher(point: &DecisionPoint, managers: Managers) -> Option<Stop> {
        let fielding = !point.state.situation().half().batting;
        let reliever = point.state.planned_reliever()?;
        managers
            .has(fielding)
            .then_some(Stop::PitcherIsDueOut { reliever })
    }
}

/// Returns whether the options at `point` are looked at unasked. They are before each batter and
/// when runners have moved, and at every pitch to a batter who is bunting.
pub(super) fn is_looked_at(point: &DecisionPoint) -> bool {
    !point.is_mid_turn || point.state.is_bunting()
}

/// Goes through the points of a game in order, and finds those at which to stop.
#[derive(Default)]
pub struct StopFinder {
    /// The substitutes who have been worth a stop, each with that half. One who stays on the bench
    /// may be worth a point before every batter, and once in a half is enough to be told.
    offered: Vec<(Half, Side, PlayerId)>,
}

impl StopFinder {
    /// Returns the stop at `point`, if there is one. It may take some tenths of a second.
    pub fn stop_at(&mut self, point: &DecisionPoint, adviser: &Adviser) -> Option<Stop> {
        if !is_looked_at(point) {
            return None;
        }
        let half = point.state.situation().half();
        let advice = adviser.advise(point);
        let offer = |option: &PricedOrder| Some((half, option.side, option.order.substitute()?));
        let is_news =
            |option: &PricedOrder| offer(option).is_none_or(|offer| !self.offered.contains(&offer));
        let best = advice.best(|option| option.gain >= WORTH_A_STOP && is_news(option));
        for option in &advice.options {
            if option.gain >= WORTH_A_STOP {
                self.offered.extend(offer(option));
            }
        }
        Stop::for_the_pitcher(point, adviser.managers()).or(best.map(Stop::WorthAPoint))
    }
}
