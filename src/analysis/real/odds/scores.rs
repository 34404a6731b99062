//! The chance of each score between two halves, together with each side's turns.
//!
//! To list every score with every pair of turns would be slow. But the two sides would score
//! independently if the choice of a pitcher never depended on the lead, and it seldom does. So the
//! chances are kept as a product and a correction:
//!
//! ```text
//! chance(score, turns) = away(runs, turns) × home(runs, turns) + correction(score, turns)
//! ```
//!
//! In the product, every half is pitched by the usual man, who would pitch in a rout. Where the
//! lead calls for someone else, the correction takes the usual man's half away and adds the other's.

use std::collections::BTreeMap;
use std::ops::Range;

use super::corrections::Corrections;
use super::half::HalfEnd;
use super::offence::Offence;
use super::series::{Series, within};
use super::turns::Turns;
use crate::analysis::real::NEGLIGIBLE;
use crate::game::real::Lead;
use crate::game::real::model::Model;
use crate::game::{Half, Pair, Side};

/// There are so many scores that one of them must be far less than negligible to be left out.
const TINY: f64 = NEGLIGIBLE * 1e-4;

/// The chances of the scores in games that are not over yet.
pub struct Scores {
    /// For each side, the chances of its runs, by the case of its turns.
    factors: Pair<BTreeMap<u32, Series>>,
    corrections: Corrections,
}

impl Scores {
    pub fn before_the_game() -> Scores {
        Scores {
            factors: Pair::by_side(|_| BTreeMap::from([(0, Series::single(0, 1.0))])),
            corrections: Corrections::default(),
        }
    }

    /// Returns room for games that have one of these `leads` when `half` ends, with none in it yet.
    pub fn blank(model: &Model, half: Half, leads: Range<i32>) -> Scores {
        let cases = Pair::by_side(|side| Turns::after(model, half, side).cases());
        Scores {
            factors: Pair::default(),
            corrections: Corrections::new(leads, cases),
        }
    }

    /// Returns the leads that may have a chance.
    pub fn leads(&self) -> Range<i32> {
        let most_runs = |side: Side| {
            let ends = self.factors[side].values().map(|runs| runs.span().end);
            ends.max().unwrap_or(0)
        };
        let mut leads = -most_runs(Side::Away)..most_runs(Side::Home);
        for Lead(lead) in self.corrections.leads() {
            leads = leads.start.min(lead)..leads.end.max(lead + 1);
        }
        leads
    }

    /// Returns whether every game is over, but for a negligible chance.
    pub fn is_empty(&self) -> bool {
        self.leads().is_empty()
    }

    /// Returns the chance of this `lead` and these cases of `turns`, by away's runs.
    pub fn chances(&self, lead: Lead, turns: Pair<u32>) -> Series {
        let mut chances = self.product(lead, turns);
        if let Some(correction) = self.corrections.get(lead, turns) {
            chances.add(correction, 0, 1.0);
        }
        chances
    }

    /// Adds `factor` times `chances`, by away's runs, to those of this `lead` and these `turns`.
    pub fn add(&mut self, lead: Lead, turns: Pair<u32>, chances: &Series, shift: i32, factor: f64) {
        let correction = self.corrections.get_mut(lead, turns);
        correction.add(chances, shift, factor);
    }

    /// Drops the chances that are too small to matter.
    pub fn trim(&mut self) {
        self.corrections.trim(TINY);
    }

    /// Returns the scores once `offence` has batted in `half`, which is sure to have three outs.
    pub fn after(self, model: &Model, offence: &Offence, half: Half) -> Scores {
        const ROUT: Lead = Lead(1000);
        let batting = half.batting;
        let cases = Turns::after(model, half, batting);
        let ends_at = |lead: Lead, turns: u32| {
            offence.whole_half(half, model.pitcher_for(half, lead, turns), turns)
        };
        let leads = self.leads();
        let most_runs = offence.most_runs() as i32;
        let mut after = Scores::blank(model, half, leads.start - most_runs..leads.end + most_runs);
        let mut play = |lead: Lead, turns: Pair<u32>, chances: &Series, ends: &[HalfEnd]| {
            let largest = chances.largest();
            for end in ends.iter().filter(|end| end.chance.abs() * largest > TINY) {
                let mut turns = turns;
                turns[batting] = cases.case_of(turns[batting] + end.turns);
                let away_runs = if batting == Side::Away { end.runs } else { 0 };
                let lead = end.lead_after(lead, batting);
                after.add(lead, turns, chances, away_runs as i32, end.chance);
            }
        };

        for (lead, turns, correction) in self.corrections.all() {
            play(lead, turns, correction, ends_at(lead, turns[batting]));
        }
        for &batting_turns in self.factors[batting].keys() {
            let pitcher_at = |lead: Lead| model.pitcher_for(half, lead, batting_turns);
            let is_unusual = |&lead: &Lead| pitcher_at(lead) != pitcher_at(ROUT);
            for lead in leads.clone().map(Lead).filter(is_unusual) {
                let ends = difference(ends_at(lead, batting_turns), ends_at(ROUT, batting_turns));
                for &fielding_turns in self.factors[!batting].keys() {
                    let mut turns = Pair::new(fielding_turns, fielding_turns);
                    turns[batting] = batting_turns;
                    play(lead, turns, &self.product(lead, turns), &ends);
                }
            }
        }

        after.factors = self.factors;
        for (turns, runs) in std::mem::take(&mut after.factors[batting]) {
            for end in ends_at(ROUT, turns) {
                let factor = after.factors[batting].entry(cases.case_of(turns + end.turns));
                factor.or_default().add(&runs, end.runs as i32, end.chance);
            }
        }
        for runs in after.factors[batting].values_mut() {
            runs.trim(0.0, TINY);
        }
        after.trim();
        after
    }

    /// Returns the chances without their correction, by away's runs.
    fn product(&self, Lead(lead): Lead, turns: Pair<u32>) -> Series {
        let factors = Pair::by_side(|side| self.factors[side].get(&turns[side]));
        let Pair([Some(away), Some(home)]) = factors else {
            return Series::default();
        };
        let runs = within(&away.span(), &(home.first - lead..home.span().end - lead));
        if runs.is_empty() {
            return Series::default();
        }
        let home = home.part(runs.start + lead..runs.end + lead);
        let both = away.part(runs.clone()).iter().zip(home);
        let mut product = Series {
            first: runs.start,
            values: both.map(|(away, home)| away * home).collect(),
        };
        product.trim(0.0, TINY);
        product
    }
}

/// Returns how much likelier each end is among `ends` than among the `usual` ones.
fn difference(ends: &[HalfEnd], usual: &[HalfEnd]) -> Vec<HalfEnd> {
    let mut chances = BTreeMap::new();
    for (ends, sign) in [(ends, 1.0), (usual, -1.0)] {
        for end in ends {
            *chances.entry((end.turns, end.runs)).or_default() += sign * end.chance;
        }
    }
    let end = |((turns, runs), chance)| HalfEnd {
        runs,
        turns,
        chance,
    };
    chances.into_iter().map(end).collect()
}
