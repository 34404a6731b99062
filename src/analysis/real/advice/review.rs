//! What a person's decisions were worth, and the best that he passed up.

use super::stops::is_looked_at;
use super::{Adviser, PricedOrder};
use crate::game::real::model::{GameState, Ratings, Selection};
use crate::game::real::{DecisionPoint, Game, Order, Source};
use crate::game::{Pair, Side};

/// An option at its point in the game.
#[derive(Clone, Debug)]
pub struct Choice {
    pub point: DecisionPoint,
    pub priced: PricedOrder,
}

/// How one manager did.
#[derive(Clone, Debug)]
pub struct Review {
    pub side: Side,
    /// What his changes before the game gained, if he made any.
    pub lineup_gain: Option<f64>,
    pub decisions: Vec<Choice>,
    /// The option that gained most, of those that were better than what he did there.
    pub best_passed_up: Option<Choice>,
}

impl Review {
    /// Returns a review for each person who managed `game`. It is `None` if the game's events do not
    /// follow from its instructions, or once `is_cancelled` says so.
    pub fn of_game(
        game: &Game,
        adviser: &Adviser,
        is_cancelled: &dyn Fn() -> bool,
    ) -> Option<Vec<Review>> {
        let points = game.decision_points()?;
        let mut reviews = Vec::new();
        for &side in adviser.managers().sides() {
            reviews.push(Review {
                side,
                lineup_gain: lineup_gain(game, side, adviser),
                decisions: Vec::new(),
                best_passed_up: None,
            });
        }
        for same_step in points.chunk_by(|one, next| one.step == next.step) {
            if is_cancelled() {
                return None;
            }
            let orders: Vec<Order> = same_step.iter().filter_map(|point| point.order).collect();
            if orders.is_empty() && !is_looked_at(&same_step[0]) {
                continue;
            }
            for review in &mut reviews {
                review.add(same_step, &orders, adviser);
            }
        }
        Some(reviews)
    }

    /// Returns the sum of all his gains and costs.
    pub fn total(&self) -> f64 {
        let orders: f64 = self.decisions.iter().map(|choice| choice.priced.gain).sum();
        orders + self.lineup_gain.unwrap_or(0.0)
    }

    /// Adds the `points` before one play, at which these `orders` were given.
    fn add(&mut self, points: &[DecisionPoint], orders: &[Order], adviser: &Adviser) {
        let mut has_decided = false;
        for point in points {
            let advice = adviser.advise(point);
            let choice = |priced| Choice {
                point: point.clone(),
                priced,
            };
            let given = point.order.and_then(|order| advice.price_of(order));
            if given.is_some_and(|given| given.side != self.side) {
                continue;
            }
            // After his own order, an option would be priced against that order and not against
            // playing on, which is the figure that he saw.
            if !has_decided {
                let taken = given.map_or(0.0, |given| given.gain.max(0.0));
                let so_far = self
                    .best_passed_up
                    .as_ref()
                    .map_or(0.0, |best| best.priced.gain);
                let best = advice.best(|option| {
                    option.side == self.side
                        && option.gain > taken.max(so_far)
                        && !orders.contains(&option.order)
                });
                if let Some(best) = best {
                    self.best_passed_up = Some(choice(best));
                }
            }
            if let Some(given) = given {
                self.decisions.push(choice(given));
                has_decided = true;
            }
        }
    }
}

fn lineup_gain(game: &Game, side: Side, adviser: &Adviser) -> Option<f64> {
    let Source::Dice {
        rosters,
        instructions,
        ..
    } = game.source()
    else {
        return None;
    };
    let mut without_changes = instructions.selections.clone();
    without_changes[side] = instructions.suggested.as_ref()?[side].clone();
    if without_changes == instructions.selections {
        return None;
    }
    let ratings = Ratings::of_teams(rosters.each_ref());
    let share = |selections: &Pair<Selection>| {
        adviser
            .chances(&GameState::new(ratings.clone(), selections, game.format()))
            .share(side)
    };
    Some(share(&instructions.selections) - share(&without_changes))
}
