//! What the board needs for a game that a person manages: where to stop for him, and his orders.
//!
//! Unless he gives an order, the rest of the game is known. So a job looks ahead for the stops, and a
//! skip waits only if it would pass what that job has not reached.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};

use crate::analysis::real::advice::{Adviser, Stop};
use crate::game::Side;
use crate::game::real::{DecisionPoint, Managers, Order};
use crate::ui::context::Context;
use crate::ui::screen::Effect;
use crate::ui::screens::confirm::Confirm;
use crate::ui::screens::managing::{ChosenOrder, Dugout, ReviewScreen};
use crate::view::Playback;
use crate::view::managing::{Advising, before_the_change, stop_in_words, stops_after};
use crate::words::Words;

pub struct Managing {
    adviser: Arc<Adviser>,
    look_ahead: Option<LookAhead>,
    /// Where a move would lead, while it is not known whether there is a stop on its way.
    waiting_move: Option<Playback>,
    /// What the board shows while his pitcher is due out.
    pub before_the_change: Option<Playback>,
    chosen_order: ChosenOrder,
    /// Where the question leaves a yes to finishing the game.
    wants_to_finish: Rc<Cell<bool>>,
}

struct LookAhead {
    advising: Advising,
    /// The job ends when this is dropped.
    news: Receiver<(usize, Option<Stop>)>,
    stops: Vec<(usize, Stop)>,
    /// The last step that has been looked at.
    reached: usize,
}

/// A move that may now be made.
pub struct AllowedMove {
    pub to: Playback,
    /// What to tell the manager, if the move has stopped for him.
    pub stop: Option<String>,
}

impl LookAhead {
    fn start(playback: &Playback, adviser: &Arc<Adviser>, context: &Context) -> Option<LookAhead> {
        let (game, from) = (playback.managed_game()?.clone(), playback.furthest());
        let advising = Advising::if_wanted(context.settings.advice);
        let (adviser, waker) = (Arc::clone(adviser), context.waker.clone());
        let (sender, news) = channel();
        context.waker.spawn(move || {
            let stops = stops_after(&game, from, &adviser, advising);
            // The last item says that there is nothing more, even in a game that cannot be followed.
            for news in stops.chain([(usize::MAX, None)]) {
                if sender.send(news).is_err() {
                    return;
                }
                waker.wake();
            }
        });
        Some(LookAhead {
            advising,
            news,
            stops: Vec::new(),
            reached: from,
        })
    }

    fn collect(&mut self) {
        for (step, stop) in self.news.try_iter() {
            self.reached = step;
            self.stops.extend(stop.map(|stop| (step, stop)));
        }
    }

    fn first_stop_after(&self, step: usize) -> Option<(usize, Stop)> {
        self.stops
            .iter()
            .copied()
            .find(|&(stop_step, _)| stop_step > step)
    }
}

impl Managing {
    pub fn new(managers: Managers) -> Managing {
        Managing {
            adviser: Arc::new(Adviser::new(managers)),
            look_ahead: None,
            waiting_move: None,
            before_the_change: None,
            chosen_order: ChosenOrder::default(),
            wants_to_finish: Rc::default(),
        }
    }

    /// Keeps the job that looks ahead going, for the game and the setting as they are now.
    pub fn look_ahead(&mut self, playback: &Playback, context: &Context) {
        let advising = Advising::if_wanted(context.settings.advice);
        match &mut self.look_ahead {
            Some(look_ahead) if look_ahead.advising == advising => look_ahead.collect(),
            _ => self.look_ahead = LookAhead::start(playback, &self.adviser, context),
        }
    }

    /// Returns the order that the dugout has just left. What was known of the rest no longer holds.
    pub fn take_order(&mut self) -> Option<Order> {
        let order = self.chosen_order.take()?;
        self.look_ahead = None;
        Some(order)
    }

    pub fn ask_to_finish(&self, words: Words) -> Effect {
        let wants_to_finish = Rc::clone(&self.wants_to_finish);
        Confirm::ask(words.finish_without_me_question(), move |_| {
            wants_to_finish.set(true);
            Ok(Effect::Stay)
        })
    }

    pub fn take_wish_to_finish(&self) -> bool {
        self.wants_to_finish.take()
    }

    pub fn is_waiting(&self) -> bool {
        self.waiting_move.is_some()
    }

    /// Asks for a move that stops for the manager, in place of any that is waiting.
    pub fn ask_to_move(&mut self, to: Playback) {
        self.waiting_move = Some(to);
    }

    pub fn drop_waiting_move(&mut self) {
        self.waiting_move = None;
    }

    /// Returns the waiting move from `now`, cut short at its first stop, once that is known.
    pub fn allowed_move(&mut self, now: &Playback, context: &Context) -> Option<AllowedMove> {
        let words = context.words;
        let (target, furthest) = (self.waiting_move.as_ref()?.position(), now.furthest());
        let look_ahead = self.look_ahead.as_ref()?;
        let next_stop = look_ahead
            .first_stop_after(furthest)
            .filter(|&(step, _)| step <= target);
        let is_looking_back = now.position() < furthest;
        if !is_looking_back && next_stop.is_none() && look_ahead.reached < target {
            return None;
        }

        let mut to = self.waiting_move.take()?;
        let mut stop = None;
        if is_looking_back {
            if target >= furthest && furthest < to.game().steps() {
                to.stop_at(furthest);
                stop = Some(words.back_at_the_present().to_owned());
            }
        } else if let Some((step, why)) = next_stop {
            to.stop_at(step);
            stop = stop_in_words(why, &to, words).map(|why| words.then_open_the_dugout(&why));
        }
        Some(AllowedMove { to, stop })
    }

    /// Notes the new place, and returns what to say if the manager's pitcher is due out there.
    pub fn arrive(&mut self, playback: &Playback, context: &Context) -> Option<String> {
        self.before_the_change = None;
        let step = playback.seen().last()?;
        if !step.ends_half || playback.position() < playback.furthest() {
            return None;
        }
        let point = playback.decision_point()?;
        let stop = Stop::for_the_pitcher(&point, self.adviser.managers())?;
        self.before_the_change = before_the_change(playback);
        let why = stop_in_words(stop, playback, context.words)?;
        Some(context.words.then_open_the_dugout(&why))
    }

    /// Returns the effect of the manager's key: the dugout, or at the end the review.
    pub fn open(&self, playback: &Playback, context: &mut Context) -> Effect {
        let Some(game) = playback.managed_game() else {
            return Effect::Stay;
        };
        let adviser = Arc::clone(&self.adviser);
        if playback.furthest() == game.book().steps() {
            return Effect::open(ReviewScreen::new(game, adviser, context));
        }
        if playback.position() < playback.furthest() {
            context.warn(context.words.looking_back());
            return Effect::Stay;
        }
        let Some(point) = playback.decision_point() else {
            context.warn(context.words.cannot_order());
            return Effect::Stay;
        };
        let side = self.side_to_ask(&point);
        Effect::open(Dugout::new(
            game.clone(),
            point,
            side,
            adviser,
            Rc::clone(&self.chosen_order),
        ))
    }

    /// Of two managers, it is the one whom the game has stopped for, or else the one at bat.
    fn side_to_ask(&self, point: &DecisionPoint) -> Side {
        let (managers, batting) = (
            self.adviser.managers(),
            point.state.situation().half().batting,
        );
        if let &[side] = managers.sides() {
            return side;
        }
        let known = self
            .look_ahead
            .iter()
            .flat_map(|look_ahead| &look_ahead.stops);
        let stop_here = known.copied().find(|&(step, _)| step == point.step);
        match Stop::for_the_pitcher(point, managers).or(stop_here.map(|(_, stop)| stop)) {
            Some(Stop::PitcherIsDueOut { .. }) => !batting,
            Some(Stop::WorthAPoint(priced)) => priced.side,
            None => batting,
        }
    }
}
