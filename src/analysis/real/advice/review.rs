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
    /// The option that gained most over what he did there, if any gained.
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
            for point in same_step {
                if !orders.is_empty() || is_looked_at(point) {
                    for review in &mut reviews {
                        review.add(point, &orders, adviser);
                    }
                }
            }
        }
        Some(reviews)
    }

    /// Returns the sum of all his gains and costs.
    pub fn total(&self) -> f64 {
        let orders: f64 = self.decisions.iter().map(|choice| choice.priced.gain).sum();
        orders + self.lineup_gain.unwrap_or(0.0)
    }

    /// Adds `point`. The `orders` are all that were given before its next play.
    fn add(&mut self, point: &DecisionPoint, orders: &[Order], adviser: &Adviser) {
        let advice = adviser.advise(point);
        let choice = |priced| Choice {
            point: point.clone(),
            priced,
        };
        let mut taken = 0.0;
        if let Some(given) = point.order.and_then(|order| advice.price_of(order)) {
            if given.side != self.side {
                return;
            }
            self.decisions.push(choice(given));
            taken = given.gain.max(0.0);
        }

        let Some(mut best) =
            advice.best(|option| option.side == self.side && !orders.contains(&option.order))
        else {
            return;
        };
        best.gain -= taken;
        let best_so_far = self
            .best_passed_up
            .as_ref()
            .map_or(0.0, |choice| choice.priced.gain);
        if best.gain > best_so_far {
            self.best_passed_up = Some(choice(best));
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
    let share = |selections: &Pair<Selection>| {
        let ratings = Ratings::of_teams(rosters.each_ref());
        adviser
            .chances(&GameState::new(ratings, selections, game.format()))
            .share(side)
    };
    Some(share(&instructions.selections) - share(&without_changes))
}
