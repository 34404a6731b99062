//! Predicting a zone opponent's next choice.
//!
//! Each theory says that the choice depends on one thing: the count, the last move, a place in a cycle.
//! It keeps a tally for each value of that thing. The prediction is the theories' mean, weighted by how
//! well each has predicted so far. One more theory says that the opponent plays the equilibrium.

use std::collections::HashMap;

use crate::analysis::battle::equilibrium::Mix;
use crate::battle::call::ZoneView;

/// Cycles up to this long are followed by counting. Longer ones show in the last few moves.
const LONGEST_CYCLE: u64 = 12;
/// A small prior believes a fixed habit after seeing it once.
const PRIOR: f64 = 0.05;
/// A share of the weight is spread again after each pitch, so that a change of habit is noticed.
const RESPREAD: f64 = 1e-4;

/// Moves as decimal digits, the latest in the units.
#[derive(Clone, Copy, Default)]
struct Trail {
    mine: u64,
    theirs: u64,
    length: u64,
    length_in_round: u64,
}

impl Trail {
    fn push(&mut self, mine: usize, theirs: usize) {
        self.mine = self.mine % 100_000 * 10 + mine as u64;
        self.theirs = self.theirs % 100_000 * 10 + theirs as u64;
        self.length += 1;
        self.length_in_round += 1;
    }

    fn contexts(self) -> impl Iterator<Item = u64> {
        let Trail {
            mine,
            theirs,
            length,
            length_in_round,
        } = self;
        let recent = [
            theirs % 10,
            theirs % 100,
            theirs % 1000,
            theirs,
            mine % 10,
            mine / 10 % 10,
            mine % 100,
            mine % 10 * 10 + theirs % 10,
        ];
        let cycles = (LONGEST_CYCLE / 2 + 1..=LONGEST_CYCLE)
            .flat_map(move |period| [length % period, length_in_round % period]);
        recent.into_iter().chain(cycles)
    }
}

#[derive(Default)]
struct Role {
    trail: Trail,
    tallies: Vec<HashMap<u64, [u32; 10]>>,
    weights: Vec<f64>,
}

#[derive(Default)]
pub struct Habits {
    trail: Trail,
    /// While we pitch, and while we bat.
    roles: [Role; 2],
    batting: bool,
    /// Of the pitch in hand: each theory's context, and each one's prediction with the equilibrium last.
    contexts: Vec<u64>,
    predictions: Vec<Mix>,
}

impl Habits {
    pub fn begin_round(&mut self) {
        self.trail.length_in_round = 0;
        self.roles
            .iter_mut()
            .for_each(|role| role.trail.length_in_round = 0);
    }

    pub fn predict(&mut self, inning: u8, view: ZoneView, equilibrium: Mix) -> Mix {
        self.batting = view.is_offence;
        let role = &mut self.roles[usize::from(view.is_offence)];
        let (state, lead) = (
            view.half_inning().index() as u64,
            view.score[0].cmp(&view.score[1]) as i64 + 1,
        );
        let count = state % 12;
        let situation = [
            0,
            count,
            state,
            u64::from(inning) * 12 + count,
            lead as u64 * 12 + count,
            role.trail.theirs % 10 * 12 + count,
        ];
        self.contexts.clear();
        self.contexts.extend(
            situation
                .into_iter()
                .chain(role.trail.contexts())
                .chain(self.trail.contexts()),
        );
        role.tallies.resize_with(self.contexts.len(), HashMap::new);
        role.weights.resize(
            self.contexts.len() + 1,
            1.0 / (self.contexts.len() + 1) as f64,
        );

        let from_tally = |(context, tallies): (&u64, &HashMap<u64, [u32; 10]>)| {
            let tally = tallies.get(context).copied().unwrap_or_default();
            let total = f64::from(tally.iter().sum::<u32>()) + 10.0 * PRIOR;
            tally.map(|times| (f64::from(times) + PRIOR) / total)
        };
        self.predictions.clear();
        self.predictions.extend(
            self.contexts
                .iter()
                .zip(&role.tallies)
                .map(from_tally)
                .chain([equilibrium]),
        );
        std::array::from_fn(|choice| {
            self.predictions
                .iter()
                .zip(&role.weights)
                .map(|(mix, weight)| mix[choice] * weight)
                .sum()
        })
    }

    /// The choices that followed the last prediction.
    pub fn observe(&mut self, mine: usize, theirs: usize) {
        let role = &mut self.roles[usize::from(self.batting)];
        role.weights
            .iter_mut()
            .zip(&self.predictions)
            .for_each(|(weight, mix)| *weight *= mix[theirs]);
        let (total, theories) = (role.weights.iter().sum::<f64>(), role.weights.len() as f64);
        role.weights
            .iter_mut()
            .for_each(|weight| *weight = *weight / total * (1.0 - RESPREAD) + RESPREAD / theories);
        for (&context, tallies) in self.contexts.iter().zip(&mut role.tallies) {
            tallies.entry(context).or_default()[theirs] += 1;
        }
        role.trail.push(mine, theirs);
        self.trail.push(mine, theirs);
    }
}
