//! The exact chance of each result, from any pitch.
//!
//! The odds are built in three steps. A `half` inning is followed turn by turn, which gives the
//! chance of each number of runs and turns, and an `offence` holds these for every pitcher whom it
//! may face. The `outlook` at the end of each half is then worked out from the next one's, back to
//! the first. At a pitch, it remains to follow the rest of that half and look up each way it can end.
//!
//! The `runs` that each side ends with are a separate and slower sum, forwards over the `scores`.
//!
//! A manager's order changes `this_half`, and often the cards of the later ones too. Its price is
//! then worked out `forwards`, from the `whole_halves` of the new cards.

mod corrections;
mod forwards;
mod half;
mod offence;
mod outlook;
mod runs;
mod scores;
mod series;
mod table;
#[cfg(test)]
mod tests;
mod this_half;
mod turns;
mod whole_halves;

use std::collections::BTreeMap;
use std::sync::Arc;

use self::half::HalfEnd;
use self::offence::Offence;
use self::outlook::Outlook;
pub use self::runs::Runs;
use self::table::Question;
use self::whole_halves::KnownHalves;
use crate::analysis::Chances;
use crate::game::real::model::{GameState, Model};
use crate::game::real::{DecisionPoint, Game, Situation};
use crate::game::roster::PlayerId;
use crate::game::{Half, Pair};

/// The exact odds of a game between two lineup cards, with the automatic manager.
///
/// [`Odds::new`] does nearly all the work, so keep one to ask about many situations.
pub struct Odds {
    model: Model,
    /// Each team's batting, by side.
    offences: Pair<Offence>,
    /// The outlook at the end of each half. A game that is very long and high-scoring has gaps here.
    outlooks: BTreeMap<Half, Arc<Outlook>>,
}

impl Odds {
    /// How many chances are kept for the scheduled innings before gaps are left, which is 16 MB.
    const ROOM: usize = 2_000_000;
    /// Past that, the outlook is kept once in so many innings.
    const INNINGS_IN_A_GAP: u8 = 5;

    pub fn new(model: &Model) -> Odds {
        let offences = Pair::by_side(|side| Offence::new(model, side));
        let mut outlooks = BTreeMap::new();
        let mut size = 0;
        for (half, outlook) in Outlook::backwards(model, &offences) {
            if half.inning <= model.format().innings.get() {
                size += outlook.size();
            }
            let ends_gap =
                half == Half::bottom(half.inning.next_multiple_of(Odds::INNINGS_IN_A_GAP));
            if size <= Odds::ROOM || ends_gap || half == Half::FIRST {
                outlooks.insert(half, outlook);
            }
        }
        Odds {
            model: model.clone(),
            offences,
            outlooks,
        }
    }

    /// Returns the chances before the first pitch.
    pub fn before_the_game(&self) -> Chances {
        let start = self.model.start();
        self.at(
            &start,
            self.model.card(!start.half().batting).lineup.pitcher,
        )
    }

    /// Returns the chances in `situation`, which is taken to be in a game of the model's format.
    /// The `pitcher` finishes the half, and the plan for the bullpen is followed from then on.
    pub fn at(&self, situation: &Situation, pitcher: PlayerId) -> Chances {
        let offence = &self.offences[situation.half().batting];
        let ends = || offence.rest_of_half(&self.model, situation, pitcher);
        chances_at(situation, ends, &self.outlook(situation.half()))
    }

    /// Returns the chances in a `situation` of any game in the model's format, as if the model's own
    /// starters were playing it.
    pub fn with_the_starters_at(&self, situation: &Situation) -> Chances {
        let pitcher = self.model.card(!situation.half().batting).lineup.pitcher;
        self.at(&situation.with_nine_batters(), pitcher)
    }

    /// Works out how many runs each side scores. This takes longer than [`Odds::new`] did.
    pub fn runs(&self) -> Runs {
        Runs::new(&self.model, &self.offences)
    }

    /// Returns the chances before the first step of `game` and after each, with the orders that were
    /// given there. It is `None` unless the game's events follow from its instructions.
    pub fn through(game: &Game) -> Option<Vec<Chances>> {
        Odds::from_step(game, 0)
    }

    /// Returns only the part of [`Odds::through`] from after so many `steps`.
    pub fn from_step(game: &Game, steps: usize) -> Option<Vec<Chances>> {
        let mut points = game.decision_points()?;
        points.retain(|point| point.order.is_none() && point.step >= steps);
        let have_one_model =
            |one: &DecisionPoint, next: &DecisionPoint| one.orders_before == next.orders_before;
        Some(
            points
                .chunk_by(have_one_model)
                .flat_map(chances_between_orders)
                .collect(),
        )
    }

    /// Returns the outlook at the end of `half`. One that was not kept is worked out again.
    fn outlook(&self, half: Half) -> Arc<Outlook> {
        let half = half.min(Half::bottom(self.model.format().last_possible_inning()));
        if let Some(outlook) = self.outlooks.get(&half) {
            return Arc::clone(outlook);
        }
        let next = self.outlook(half.next());
        Arc::new(next.earlier(&self.model, &self.offences, half))
    }
}

/// The chances at single points of one game, for cards that keep changing. It keeps what can be used
/// again, and several threads may ask at once.
#[derive(Default)]
pub struct PointOdds(KnownHalves);

impl PointOdds {
    /// Returns the chances in `state`, if no more orders are given.
    pub fn at(&self, state: &GameState) -> Chances {
        let situation = state.situation();
        if situation.is_over() {
            return chances_of(|question| question.at_the_end(situation.lead()));
        }
        let model = state.later_model();
        let halves = Pair::by_side(|side| self.0.of(&model, side));
        forwards::chances(&model, &halves, situation, &this_half::ends(state, None))
    }
}

/// Returns the chances at `points`, which follow each other with no order between them.
fn chances_between_orders(points: &[DecisionPoint]) -> Vec<Chances> {
    let model = points[0].state.later_model();
    let offences = Pair::by_side(|side| Offence::new(&model, side));

    // The points are taken from last to first, as the outlooks come, so that none need be kept.
    let mut states = points.iter().rev().map(|point| &point.state).peekable();
    let mut chances = Vec::new();
    for (half, outlook) in Outlook::backwards(&model, &offences) {
        while let Some(state) = states.next_if(|state| state.situation().half() == half) {
            let ends = || this_half::ends(state, Some(&offences[half.batting]));
            chances.push(chances_at(state.situation(), ends, &outlook));
        }
        if states.peek().is_none() {
            break;
        }
    }
    chances.reverse();
    chances
}

/// Returns the chances in `situation`, given the `ends` of its half and the `outlook` there.
fn chances_at(
    situation: &Situation,
    ends: impl FnOnce() -> Vec<HalfEnd>,
    outlook: &Outlook,
) -> Chances {
    let (batting, lead) = (situation.half().batting, situation.lead());
    if situation.is_over() {
        return chances_of(|question| question.at_the_end(lead));
    }
    let ends = ends();
    chances_of(|question| {
        let mut mean = 0.0;
        for end in &ends {
            let mut turns = Pair::by_side(|side| situation.turns(side));
            turns[batting] += end.turns;
            mean += end.chance * outlook.chance(question, end.lead_after(lead, batting), turns);
        }
        mean
    })
}

fn chances_of(answer: impl Fn(Question) -> f64) -> Chances {
    const LEAST_TIE: f64 = 1e-12;
    let home = answer(Question::HomeWins).min(1.0);
    let tie = answer(Question::Tie);
    let tie = if tie < LEAST_TIE { 0.0 } else { tie };
    let away = (1.0 - home - tie).max(0.0);
    Chances {
        win: Pair::new(away, home),
        tie,
    }
}
