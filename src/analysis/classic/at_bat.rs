//! One batter's turn, summed over every way that it can go.
//!
//! A hit and a walk do the same, and so do an out and a strikeout. So all that matters of a turn at
//! the plate is the chance that the batter reaches base.

use crate::game::{Average, Count, Outcome, Pitch, Team};

/// A team as the mathematics sees it: nine averages in batting order.
pub type Averages = [Average; Team::BATTERS];

/// One figure for each batter, in batting order.
pub type ByBatter = [f64; Team::BATTERS];

/// Returns the chance that a batter who has this count goes on to reach base.
pub fn reaches_base(average: Average, count: Count) -> f64 {
    expected_times(average, count, Outcome::reaches_base)
}

/// Returns each batter's chance of reaching base, on coming to the plate.
pub fn each_reaches_base(averages: Averages) -> ByBatter {
    averages.map(|average| reaches_base(average, Count::default()))
}

/// Returns how many of the at-bat's remaining pitches are expected to have a wanted outcome. For an
/// outcome that ends the at-bat, that is its chance.
///
/// ```text
/// E(count) = Σ over the pitches: chance(pitch) × ((1 if wanted, else 0) + E(count after pitch))
/// ```
///
/// E is 0 once the at-bat is over. Each pitch ends it or raises the count, so the recursion ends.
fn expected_times(
    average: Average,
    count: Count,
    is_wanted: impl Fn(Outcome) -> bool + Copy,
) -> f64 {
    let mut expected = 0.0;
    for pitch in Pitch::ALL {
        let chance = f64::from(pitch.rolls(average)) / f64::from(Pitch::ROLLS);
        let (next_count, outcome) = count.result_of(pitch);
        let now = if is_wanted(outcome) { 1.0 } else { 0.0 };
        let later = if outcome.ends_at_bat() {
            0.0
        } else {
            expected_times(average, next_count, is_wanted)
        };
        expected += chance * (now + later);
    }
    expected
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn assert_close(found: f64, figure: f64) {
        assert!((found - figure).abs() < 1e-9, "{found} is not {figure}");
    }

    #[test]
    fn a_batter_has_the_figures_of_the_rules() {
        let start = Count::default();
        let is_strikeout = |outcome| outcome == Outcome::Strikeout;
        for (thousandths, reach, strikeout, pitches) in [
            (101, 0.434_091_554, 0.241_887_736, 3.240_207_095),
            (250, 0.652_600_066, 0.101_337_698, 2.460_622_363),
            (300, 0.701_4, 0.073_17, 2.254_3),
            (499, 0.820_735_604, 0.015_502_111, 1.637_622_852),
        ] {
            let average = Average::new(thousandths).unwrap();
            assert_close(reaches_base(average, start), reach);
            assert_close(expected_times(average, start, is_strikeout), strikeout);
            assert_close(expected_times(average, start, |_| true), pitches);
        }
    }
}
