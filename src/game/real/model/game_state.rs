//! A game of dice between two plays, and the orders that can be given there.

use std::sync::Arc;

use super::called_plays::{called_plays, runner_who_can_steal};
use super::{Dugout, Model, Ratings, Selection, Table};
use crate::game::real::{Base, Format, IllegalEvent, Order, Play, Runner, Situation, Substitution};
use crate::game::roster::PlayerId;
use crate::game::{Pair, Side};

/// All that decides how a game goes on, if no more orders are given.
///
/// The dice and the odds both ask it, so an order's price is what playing it out gives.
#[derive(Clone, Debug)]
pub struct GameState {
    model: Model,
    situation: Situation,
    dugouts: Pair<Dugout>,
    /// Whether it is settled who begins this half on the mound.
    is_pitcher_chosen: bool,
    /// The order that decides the next play.
    called_play: Option<Order>,
}

/// An order that cannot be given at that point of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ImpossibleOrder;

impl GameState {
    /// Returns the state before the first pitch. Each of the `selections` fits its roster.
    pub fn new(
        ratings: Pair<Arc<Ratings>>,
        selections: &Pair<Selection>,
        format: Format,
    ) -> GameState {
        let model = Model::of_selections(ratings, selections, format);
        GameState {
            situation: model.start(),
            dugouts: Pair::by_side(|side| Dugout::new(side, model.card(side), &selections[side])),
            is_pitcher_chosen: false,
            called_play: None,
            model,
        }
    }

    pub fn situation(&self) -> &Situation {
        &self.situation
    }

    pub fn dugout(&self, side: Side) -> &Dugout {
        &self.dugouts[side]
    }

    /// Returns the model of the rest of this half.
    pub fn model(&self) -> &Model {
        &self.model
    }

    /// Returns the model of the halves after this one. It lacks what holds for this half alone: a
    /// tired pitcher, and someone who stands in for a pitcher in the order.
    pub fn later_model(&self) -> Model {
        let mut model = self.model.clone();
        for side in Side::BOTH {
            let card = model.card_mut(side);
            card.tired_innings = 0;
            self.dugouts[side].restore_pitchers_place(card);
        }
        model
    }

    /// Returns whether this half has something that the [`GameState::later_model`] lacks.
    pub fn is_unlike_later_halves(&self) -> bool {
        let batting = self.situation.half().batting;
        self.model.card(!batting).tired_innings > 0
            || self.dugouts[batting].has_lost_its_pitcher(self.model.card(batting))
    }

    /// Returns who is on the mound. Before a half begins, it is whoever pitched last.
    pub fn pitcher(&self) -> PlayerId {
        self.model.card(self.fielding()).lineup.pitcher
    }

    /// Returns the reliever whom the plan is about to bring in, if the pitcher is due out.
    pub fn planned_reliever(&self) -> Option<PlayerId> {
        let now = &self.situation;
        if self.is_pitcher_chosen || now.is_over() {
            return None;
        }
        let turns = now.turns(now.half().batting);
        let wanted = self.model.pitcher_for(now.half(), now.lead(), turns);
        (wanted != self.pitcher()).then_some(wanted)
    }

    pub fn is_bunting(&self) -> bool {
        self.called_play == Some(Order::Bunt)
    }

    /// Returns the table of the next play, if an order has called for one.
    pub fn called_plays(&self) -> Option<Table<Play>> {
        called_plays(self.called_play?, &self.model, &self.situation)
    }

    /// Returns every order that `side` can give now.
    pub fn options(&self, side: Side) -> Vec<Order> {
        let is_play_under_way = self.called_play.is_some() && !self.is_bunting();
        if self.situation.is_over() || is_play_under_way {
            Vec::new()
        } else if side == self.fielding() {
            self.options_in_the_field()
        } else {
            self.options_at_bat()
        }
    }

    fn options_at_bat(&self) -> Vec<Order> {
        let batting = self.situation.half().batting;
        let state = self.situation.half_inning();
        let mut options = Vec::new();
        for base in [Base::Second, Base::Third] {
            if runner_who_can_steal(base, state.runners).is_some() {
                options.push(Order::Steal(base));
            }
        }
        let has_runner_to_move =
            state.runners.has(Runner::OnFirst) || state.runners.has(Runner::OnSecond);
        if self.is_bunting() {
            options.push(Order::SwingAway);
        } else if has_runner_to_move && state.outs < 2 {
            options.push(Order::Bunt);
        }

        let dugout = &self.dugouts[batting];
        if dugout.can_replace(self.situation.due_up(batting)) {
            options.extend(dugout.bench.iter().copied().map(Order::PinchHitter));
        }
        for base in [Base::First, Base::Second, Base::Third] {
            if state
                .runners
                .on(base)
                .is_some_and(|place| dugout.can_replace(place))
            {
                let bench = dugout.bench.iter();
                options.extend(bench.map(|&player| Order::PinchRunner(base, player)));
            }
        }
        options
    }

    fn options_in_the_field(&self) -> Vec<Order> {
        let dugout = &self.dugouts[self.fielding()];
        let mut options = Vec::new();
        let can_stay = !dugout.has_lost_its_pitcher(self.model.card(self.fielding()));
        if self.planned_reliever().is_some() && can_stay {
            options.push(Order::LeaveHimIn);
        }
        options.push(Order::IntentionalWalk);
        for &reliever in &dugout.relievers {
            // The one who is about to come in needs no order.
            if Some(reliever) != self.planned_reliever() {
                options.push(Order::NewPitcher(reliever));
            }
        }
        options
    }

    /// Carries out `order`, and returns the substitution if it is one. An order that is refused
    /// changes nothing.
    pub fn give(&mut self, order: Order) -> Result<Option<Substitution>, ImpossibleOrder> {
        let now = self.situation;
        let side = order.side(now.half());
        if !self.options(side).contains(&order) {
            return Err(ImpossibleOrder);
        }
        let (dugout, card) = (&mut self.dugouts[side], self.model.card_mut(side));
        let mut substitution = None;
        match order {
            Order::Steal(_) | Order::Bunt | Order::IntentionalWalk => {
                self.called_play = Some(order)
            }
            Order::SwingAway => self.called_play = None,
            Order::PinchHitter(player) => {
                substitution = Some(dugout.send_in(card, player, now.due_up(side), &now));
                self.called_play = None;
            }
            Order::PinchRunner(base, player) => {
                let place = now.half_inning().runners.on(base).ok_or(ImpossibleOrder)?;
                substitution = Some(dugout.send_in(card, player, place, &now));
            }
            Order::NewPitcher(pitcher) => {
                substitution = Some(dugout.bring_in(card, pitcher, &now));
                dugout.plan_afresh(card, &now);
                self.is_pitcher_chosen = true;
            }
            Order::LeaveHimIn => {
                card.tired_innings = dugout.outing.begin_inning(now.turns(!side));
                self.is_pitcher_chosen = true;
            }
        }
        Ok(substitution)
    }

    /// Makes the automatic manager's changes before the first play of a half, and returns them.
    pub fn take_the_field(&mut self) -> Vec<Substitution> {
        let now = self.situation;
        if now.half_has_begun() || now.is_over() {
            return Vec::new();
        }
        let (side, reliever) = (self.fielding(), self.planned_reliever());
        let (dugout, card) = (&mut self.dugouts[side], self.model.card_mut(side));
        let mut changes = dugout.fill_positions(card);
        if let Some(reliever) = reliever {
            changes.push(dugout.bring_in(card, reliever, &now));
        } else if !self.is_pitcher_chosen {
            // Whom the plan keeps in does not tire, but the inning counts if he is left in later.
            dugout.outing.begin_inning(now.turns(!side));
        }
        self.is_pitcher_chosen = true;
        changes
    }

    /// Checks `play` and moves on past it.
    pub fn apply(&mut self, play: &Play) -> Result<(), IllegalEvent> {
        let (half, fielding) = (self.situation.half(), self.fielding());
        let result = self.situation.apply(play)?;
        if result.ends_turn || !self.is_bunting() {
            self.called_play = None;
        }
        if self.situation.half() != half {
            self.model.card_mut(fielding).tired_innings = 0;
            self.is_pitcher_chosen = false;
        }
        Ok(())
    }

    fn fielding(&self) -> Side {
        !self.situation.half().batting
    }
}
