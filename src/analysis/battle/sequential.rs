//! Is the new bot stronger? A sequential probability ratio test, on pairs of games.
//!
//! The two games of a pair share a seed, so they are not independent, and the pair is the observation.

use serde::Serialize;

use super::ratings::{ELO_SCALE, Rating};
use crate::analysis::interval::Z_95;

/// The test tells no gain from a gain of this many Elo points.
pub const GAIN: f64 = 30.0;
/// How often an equal bot may be called stronger, and one with that gain not stronger.
const FALSE_ALARMS: f64 = 0.025;
const MISSES: f64 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Stronger,
    #[serde(rename = "not stronger")]
    NotStronger,
    Undecided,
}

pub struct Trial {
    pairs: f64,
    sum: f64,
    sum_of_squares: f64,
}

/// It starts from one pair won and one lost, so that a run of equal results still has a variance.
impl Default for Trial {
    fn default() -> Trial {
        Trial {
            pairs: 2.0,
            sum: 1.0,
            sum_of_squares: 1.0,
        }
    }
}

impl Trial {
    /// The new bot's share of a pair's points, from 0 to 1.
    pub fn add(&mut self, share: f64) {
        self.pairs += 1.0;
        self.sum += share;
        self.sum_of_squares += share * share;
    }

    fn mean_and_its_variance(&self) -> (f64, f64) {
        let mean = self.sum / self.pairs;
        (
            mean,
            (self.sum_of_squares / self.pairs - mean * mean) / self.pairs,
        )
    }

    pub fn verdict(&self) -> Verdict {
        let (equal, stronger) = (0.5, 1.0 / (1.0 + (-GAIN / ELO_SCALE).exp()));
        let (mean, variance) = self.mean_and_its_variance();
        match (stronger - equal) * (2.0 * mean - equal - stronger) / (2.0 * variance) {
            log_ratio if log_ratio >= ((1.0 - MISSES) / FALSE_ALARMS).ln() => Verdict::Stronger,
            log_ratio if log_ratio <= (MISSES / (1.0 - FALSE_ALARMS)).ln() => Verdict::NotStronger,
            _ => Verdict::Undecided,
        }
    }

    /// New minus old.
    pub fn difference(&self) -> Rating {
        let (mean, variance) = self.mean_and_its_variance();
        Rating {
            elo: ELO_SCALE * (mean / (1.0 - mean)).ln(),
            error: Z_95 * ELO_SCALE * variance.sqrt() / (mean * (1.0 - mean)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Dice, Seed};

    fn verdict(mut pair: impl FnMut() -> f64) -> Verdict {
        let mut trial = Trial::default();
        while trial.verdict() == Verdict::Undecided && trial.pairs < 2000.0 {
            trial.add(pair());
        }
        assert!(trial.difference().elo.is_finite() && trial.difference().error.is_finite());
        trial.verdict()
    }

    fn called_stronger(wins_in_1000: u32) -> usize {
        let mut dice = Dice::new(Seed::new(2026));
        let mut game = || f64::from(dice.roll(1000) < wins_in_1000);
        (0..2000)
            .filter(|_| verdict(|| (game() + game()) / 2.0) == Verdict::Stronger)
            .count()
    }

    #[test]
    fn it_ends_on_all_wins_all_losses_and_all_draws() {
        assert_eq!(
            [1.0, 0.0, 0.5].map(|share| verdict(|| share)),
            [
                Verdict::Stronger,
                Verdict::NotStronger,
                Verdict::NotStronger
            ]
        );
    }

    #[test]
    fn equal_players_are_seldom_called_stronger_and_a_gain_of_30_seldom_missed() {
        assert!(called_stronger(500) <= 60, "{}", called_stronger(500));
        assert!(called_stronger(543) >= 1860, "{}", called_stronger(543));
    }
}
