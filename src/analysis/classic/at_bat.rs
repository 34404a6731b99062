//! One batter's turn, summed over every way that it can go.

use super::Averages;
use crate::game::{Average, Count, Outcome, Pitch, Team};

/// The expected sum of `worth` over the pitches that are left, from `count`.
fn expect(average: Average, count: Count, worth: &impl Fn(Outcome) -> f64) -> f64 {
    let of_pitch = |pitch: Pitch| {
        let (next, outcome) = count.after(pitch);
        let later = if outcome.ends_at_bat() {
            0.0
        } else {
            expect(average, next, worth)
        };
        f64::from(pitch.rolls(average)) / f64::from(Pitch::ROLLS) * (worth(outcome) + later)
    };
    Pitch::ALL.into_iter().map(of_pitch).sum()
}

pub fn reaches_base(average: Average, count: Count) -> f64 {
    expect(average, count, &|outcome| outcome.reaches_base().into())
}

/// For each batter of an order, coming to the plate.
pub fn each_reaches_base(averages: Averages) -> [f64; Team::BATTERS] {
    averages.map(|average| reaches_base(average, Count::default()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_batter_has_the_figures_of_the_rules() {
        for (thousandths, figures) in [
            (101, [0.434_091_554, 0.241_887_736, 3.240_207_095]),
            (250, [0.652_600_066, 0.101_337_698, 2.460_622_363]),
            (300, [0.701_4, 0.073_17, 2.254_3]),
            (499, [0.820_735_604, 0.015_502_111, 1.637_622_852]),
        ] {
            let (average, count) = (Average::new(thousandths).unwrap(), Count::default());
            let strikes_out = expect(average, count, &|outcome| {
                (outcome == Outcome::Strikeout).into()
            });
            let found = [
                reaches_base(average, count),
                strikes_out,
                expect(average, count, &|_| 1.0),
            ];
            assert!(
                found
                    .iter()
                    .zip(figures)
                    .all(|(found, figure)| (found - figure).abs() < 1e-9),
                "{found:?}"
            );
        }
    }
}
