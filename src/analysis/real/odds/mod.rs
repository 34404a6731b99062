//! The exact chance of each result, from any pitch.
//!
//! The odds are built in three steps. A `half` inning is followed turn by turn, which gives the
//! chance of each number of runs and turns, and an `offence` holds these for every pitcher whom it
//! may face. The `outlook` at the end of each half is then worked out from the next one's, back to
//! the first. At a pitch, it remains to follow the rest of that half and look up each way it can end.
//!
//! The `runs` that each side ends with are a separate and slower sum, forwards over the `scores`.

mod cards;
mod corrections;
mod half;
mod offence;
mod outlook;
mod runs;
mod scores;
mod series;
mod table;
#[cfg(test)]
mod tests;
mod turns;

use std::collections::BTreeMap;
use std::sync::Arc;

use self::half::HalfEnd;
use self::offence::Offence;
use self::outlook::Outlook;
pub use self::runs::Runs;
use self::table::Question;
use crate::analysis::Chances;
use crate::game::real::model::Model;
use crate::game::real::{Game, Lead, Situation, Source};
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
        let outlook = self.outlook(situation.half());
        chances_at(&self.model, &self.offences, &outlook, situation, pitcher)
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

    /// Returns the chances before the first step of `game` and after each, or `None` if it does not
    /// follow the lineup cards that the model gives its teams.
    pub fn through(game: &Game) -> Option<Vec<Chances>> {
        let Source::Dice { rosters, .. } = game.source() else {
            return None;
        };
        let model = Model::new(rosters, game.format());
        let book = game.book();
        if !cards::are_followed(&model, book) {
            return None;
        }
        let offences = Pair::by_side(|side| Offence::new(&model, side));

        // The steps are taken from last to first, as the outlooks come, so that none need be kept.
        let mut steps = (0..=book.steps()).rev().peekable();
        let mut chances = Vec::new();
        for (half, outlook) in Outlook::backwards(&model, &offences) {
            while let Some(step) = steps.next_if(|&step| book.situation(step).half() == half) {
                let pitcher = book.lineups(step)[!half.batting].pitcher;
                let situation = book.situation(step);
                chances.push(chances_at(&model, &offences, &outlook, &situation, pitcher));
            }
        }
        chances.reverse();
        Some(chances)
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

/// Returns the chances in `situation`, given the `outlook` at the end of its half.
fn chances_at(
    model: &Model,
    offences: &Pair<Offence>,
    outlook: &Outlook,
    situation: &Situation,
    pitcher: PlayerId,
) -> Chances {
    let (half, lead) = (situation.half(), situation.lead());
    if situation.is_over() {
        return chances_of(|question| question.at_the_end(lead));
    }
    let ends = offences[half.batting].rest_of_half(model, situation, pitcher);
    let turns = Pair::by_side(|side| situation.turns(side));
    mean_over(&ends, outlook, half, lead, turns)
}

/// Returns the mean of the `outlook` over the `ends` of `half`, from this `lead` and these `turns`.
fn mean_over(
    ends: &[HalfEnd],
    outlook: &Outlook,
    half: Half,
    lead: Lead,
    turns: Pair<u32>,
) -> Chances {
    chances_of(|question| {
        let mut mean = 0.0;
        for end in ends {
            let mut turns = turns;
            turns[half.batting] += end.turns;
            let lead = end.lead_after(lead, half.batting);
            mean += end.chance * outlook.chance(question, lead, turns);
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
