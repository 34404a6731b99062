//! Decides whether a new bot is stronger than an old one, by a sequential probability ratio test.
//!
//! Games are played in pairs, one from each seat. The two games of a pair share a seed, so they are
//! not independent, and the pair is the observation.

use serde::Serialize;

use super::ratings::{ELO_SCALE, Rating};
use crate::analysis::interval::Z_95;

/// The gain in Elo points that the test tells apart from no gain.
pub const GAIN: f64 = 30.0;
/// How often an equal bot may be called stronger.
const FALSE_ALARMS: f64 = 0.025;
/// How often a bot that has gained [`GAIN`] may be called not stronger.
const MISSES: f64 = 0.05;

/// What the games so far say about the new bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// It is stronger than the old one.
    Stronger,
    /// It has not gained as much as [`GAIN`].
    #[serde(rename = "not stronger")]
    NotStronger,
    /// More games are needed.
    Undecided,
}

/// The running sums of the new bot's share of the points in each pair of games.
pub struct Trial {
    pairs: f64,
    sum: f64,
    sum_of_squares: f64,
}

impl Default for Trial {
    /// Starts from one pair won and one lost, so that a run of equal results still has a variance.
    fn default() -> Trial {
        Trial {
            pairs: 2.0,
            sum: 1.0,
            sum_of_squares: 1.0,
        }
    }
}

impl Trial {
    /// Adds a pair of games, given the new bot's share of its points, from 0 to 1.
    pub fn add(&mut self, share: f64) {
        self.pairs += 1.0;
        self.sum += share;
        self.sum_of_squares += share * share;
    }

    /// Returns what the pairs so far say, by Wald's bounds on the likelihood ratio.
    pub fn verdict(&self) -> Verdict {
        let upper_bound = ((1.0 - MISSES) / FALSE_ALARMS).ln();
        let lower_bound = (MISSES / (1.0 - FALSE_ALARMS)).ln();
        let log_ratio = self.log_likelihood_ratio();
        if log_ratio >= upper_bound {
            Verdict::Stronger
        } else if log_ratio <= lower_bound {
            Verdict::NotStronger
        } else {
            Verdict::Undecided
        }
    }

    /// Returns the new bot's rating minus the old one's.
    pub fn difference(&self) -> Rating {
        let mean = self.mean();
        let standard_error = self.variance_of_the_mean().sqrt();
        Rating {
            elo: ELO_SCALE * (mean / (1.0 - mean)).ln(),
            // The log odds change by 1 / (mean × (1 − mean)) for each unit of the mean.
            error: Z_95 * ELO_SCALE * standard_error / (mean * (1.0 - mean)),
        }
    }

    /// Returns the logarithm of how much likelier the results are with a gain than with none.
    ///
    /// The mean share m is taken to be normal with variance v, about either the share of an equal
    /// bot or that of a stronger one:
    ///
    /// ```text
    /// ((m − equal)² − (m − stronger)²) / 2v  =  (stronger − equal)(2m − equal − stronger) / 2v
    /// ```
    fn log_likelihood_ratio(&self) -> f64 {
        let equal = 0.5;
        let stronger = 1.0 / (1.0 + (-GAIN / ELO_SCALE).exp());
        let evidence = (stronger - equal) * (2.0 * self.mean() - equal - stronger);
        evidence / (2.0 * self.variance_of_the_mean())
    }

    fn mean(&self) -> f64 {
        self.sum / self.pairs
    }

    fn variance_of_the_mean(&self) -> f64 {
        let variance = self.sum_of_squares / self.pairs - self.mean() * self.mean();
        variance / self.pairs
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Dice, Seed};

    /// Adds the share of one pair after another until there is a verdict, or 2,000 pairs.
    fn run_trial(mut next_share: impl FnMut() -> f64) -> Verdict {
        let mut trial = Trial::default();
        while trial.verdict() == Verdict::Undecided && trial.pairs < 2000.0 {
            trial.add(next_share());
        }
        assert!(trial.difference().elo.is_finite());
        assert!(trial.difference().error.is_finite());
        trial.verdict()
    }

    /// Returns in how many of 2,000 trials a bot that wins this often is called stronger.
    fn times_called_stronger(wins_in_1000: u32) -> usize {
        let mut dice = Dice::new(Seed::new(2026));
        let mut points = || {
            if dice.roll(1000) < wins_in_1000 {
                1.0
            } else {
                0.0
            }
        };
        let mut times = 0;
        for _ in 0..2000 {
            if run_trial(|| (points() + points()) / 2.0) == Verdict::Stronger {
                times += 1;
            }
        }
        times
    }

    #[test]
    fn it_ends_on_all_wins_all_losses_and_all_draws() {
        assert_eq!(run_trial(|| 1.0), Verdict::Stronger);
        assert_eq!(run_trial(|| 0.0), Verdict::NotStronger);
        assert_eq!(run_trial(|| 0.5), Verdict::NotStronger);
    }

    #[test]
    fn an_equal_bot_is_seldom_called_stronger() {
        let times = times_called_stronger(500);
        assert!(times <= 60, "{times}");
    }

    /// A gain of 30 Elo points is 543 wins in 1,000.
    #[test]
    fn a_gain_of_30_is_seldom_missed() {
        let times = times_called_stronger(543);
        assert!(times >= 1860, "{times}");
    }
}
