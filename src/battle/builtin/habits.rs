//! Predicting a zone opponent's next choice.
//!
//! Each theory says that the choice depends on one thing, its context: the count, the last choice,
//! a place in a cycle. It keeps a tally of the choices that it has seen in each context. One more
//! theory says that the opponent plays the equilibrium. The prediction is the theories' mean,
//! weighted by how well each has predicted so far.

use std::collections::HashMap;

use super::history::{PastPitches, TheoryContext};
use super::role::ByRole;
use crate::analysis::battle::equilibrium::Mix;
use crate::battle::call::{Relative, ZoneView};
use crate::game::battle::zone::CHOICES;

/// What is added to each number in a tally. It is small, so a fixed habit is believed after it has
/// been seen once.
const PRIOR: f64 = 0.05;
/// The share of the weight that is spread evenly again after each pitch, so that a change of habit
/// is noticed.
const RESPREAD: f64 = 1e-4;

/// How many times the opponent has made each of [`CHOICES`].
type Tally = [u32; CHOICES.len()];

/// What has been learnt of one opponent.
#[derive(Default)]
pub struct Habits {
    /// All the pitches, whoever threw them.
    history: PastPitches,
    theories: ByRole<Theories>,
}

impl Habits {
    /// Notes that a round has begun, since an opponent's cycle may begin again with it.
    pub fn begin_round(&mut self) {
        self.history.begin_round();
        self.theories.pitching.history.begin_round();
        self.theories.batting.history.begin_round();
    }

    /// Returns the chance of each choice of the opponent at the next pitch. `equilibrium` is what
    /// a perfect opponent would play.
    pub fn predict(&mut self, inning: u8, view: ZoneView, equilibrium: Mix) -> Mix {
        let theories = self.theories.in_view(view);
        let history_in_role = &theories.history;
        let contexts = &mut theories.contexts;
        contexts.clear();
        history_in_role.add_situation_contexts(inning, view, contexts);
        history_in_role.add_pattern_contexts(contexts);
        self.history.add_pattern_contexts(contexts);
        theories.predict(equilibrium)
    }

    /// Learns from the pitch that was last predicted. The choices are indexes into [`CHOICES`].
    pub fn observe(&mut self, view: ZoneView, choices: Relative<usize>) {
        let theories = self.theories.in_view(view);
        theories.reweigh(choices.opponent);
        theories.count(choices.opponent);
        theories.history.push(choices);
        self.history.push(choices);
    }
}

/// The theories of how the opponent plays one role.
///
/// Each list has an item for each theory, in the same order. The equilibrium needs no context and
/// no tallies, so it is only in `predictions` and `weights`, where it is last.
#[derive(Default)]
struct Theories {
    /// The pitches in this role alone.
    history: PastPitches,
    /// The contexts of the pitch that is being played.
    contexts: Vec<TheoryContext>,
    tallies: Vec<HashMap<TheoryContext, Tally>>,
    /// The predictions for the pitch that is being played.
    predictions: Vec<Mix>,
    /// How far each theory is believed. They sum to 1.
    weights: Vec<f64>,
}

impl Theories {
    /// Has each theory predict from its context, and returns the weighted mean.
    fn predict(&mut self, equilibrium: Mix) -> Mix {
        if self.weights.is_empty() {
            let theory_count = self.contexts.len() + 1;
            self.tallies = vec![HashMap::new(); self.contexts.len()];
            self.weights = vec![1.0 / theory_count as f64; theory_count];
        }

        self.predictions.clear();
        for (context, tallies) in self.contexts.iter().zip(&self.tallies) {
            let tally = tallies.get(context).copied().unwrap_or_default();
            self.predictions.push(chances_from(tally));
        }
        self.predictions.push(equilibrium);

        let mut mean = Mix::default();
        for (prediction, weight) in self.predictions.iter().zip(&self.weights) {
            for (sum, chance) in mean.iter_mut().zip(prediction) {
                *sum += chance * weight;
            }
        }
        mean
    }

    /// Moves weight to the theories that expected `choice`, by Bayes' rule.
    ///
    /// With `p` the chance that a theory gave to the choice, and `n` the number of theories:
    ///
    /// ```text
    /// weight' = (weight * p) / sum(weight * p) * (1 - RESPREAD) + RESPREAD / n
    /// ```
    fn reweigh(&mut self, choice: usize) {
        for (weight, prediction) in self.weights.iter_mut().zip(&self.predictions) {
            *weight *= prediction[choice];
        }
        let total: f64 = self.weights.iter().sum();
        let theory_count = self.weights.len() as f64;
        for weight in &mut self.weights {
            *weight = *weight / total * (1.0 - RESPREAD) + RESPREAD / theory_count;
        }
    }

    /// Adds `choice` to each theory's tally for its context.
    fn count(&mut self, choice: usize) {
        for (&context, tallies) in self.contexts.iter().zip(&mut self.tallies) {
            let tally = tallies.entry(context).or_default();
            tally[choice] += 1;
        }
    }
}

/// Returns the chance of each choice: its share of the tally, after [`PRIOR`] is added to each.
fn chances_from(tally: Tally) -> Mix {
    let seen: u32 = tally.iter().sum();
    let total = f64::from(seen) + CHOICES.len() as f64 * PRIOR;
    tally.map(|times| (f64::from(times) + PRIOR) / total)
}
