//! Every point of a game of dice at which an order could be given.

use super::model::{GameState, Ratings};
use super::{Entry, Event, Game, Lineup, Order, Source};
use crate::game::Side;

/// The game after some steps and some orders.
#[derive(Clone, Debug)]
pub struct DecisionPoint {
    pub step: usize,
    /// How many orders have been given in the whole game so far.
    pub orders_before: usize,
    pub state: GameState,
    /// The order that was given here. `None` if the game went on to its next step.
    pub order: Option<Order>,
    /// Whether the last play changed only the count.
    pub is_mid_turn: bool,
}

impl Game {
    /// Returns the point after so many `steps`, and after any orders that were given there.
    pub fn decision_point(&self, steps: usize) -> Option<DecisionPoint> {
        self.decision_points()?
            .into_iter()
            .rfind(|point| point.step == steps)
    }

    /// Returns the point before each order, the point before each play, and the end of the game.
    /// It is `None` unless this is a game of dice whose events follow from its instructions.
    pub fn decision_points(&self) -> Option<Vec<DecisionPoint>> {
        let Source::Dice {
            rosters,
            instructions,
            ..
        } = self.source()
        else {
            return None;
        };
        let ratings = Ratings::of_teams(rosters.each_ref());
        let mut point = DecisionPoint {
            step: 0,
            orders_before: 0,
            state: GameState::new(ratings, &instructions.selections, self.format()),
            order: None,
            is_mid_turn: false,
        };
        let mut points = Vec::new();
        let mut orders = instructions.orders.iter().peekable();
        for entry in self.book().entries() {
            let play = match &entry.event {
                Event::Play(play) => play,
                Event::Substitution(_) => continue,
                Event::Adjustment(_) | Event::HalfCalled | Event::GameCalled => return None,
            };
            while let Some(given) = orders.next_if(|given| given.step == point.step) {
                let order = Some(given.order);
                points.push(DecisionPoint {
                    order,
                    ..point.clone()
                });
                point.state.give(given.order).ok()?;
                point.orders_before += 1;
            }
            points.push(point.clone());

            point.state.take_the_field();
            if !has_the_players_of(&point.state, entry) {
                return None;
            }
            point.state.apply(play).ok()?;
            point.step += 1;
            point.is_mid_turn = play.moves.is_empty();
        }
        points.push(point);
        orders.next().is_none().then_some(points)
    }
}

fn has_the_players_of(state: &GameState, entry: &Entry) -> bool {
    let batters =
        |lineup: &Lineup| -> Vec<_> { lineup.order.iter().map(|row| row.player).collect() };
    let has_the_order =
        |side: Side| batters(&state.model().card(side).lineup) == batters(&entry.lineups[side]);
    state.pitcher() == entry.pitcher() && Side::BOTH.into_iter().all(has_the_order)
}
