//! Elo ratings from a round robin, by fitting the Bradley-Terry model.

use crate::analysis::interval::Z_95;

/// Elo points in one unit of log odds.
pub const ELO_SCALE: f64 = 400.0 / std::f64::consts::LN_10;
const MEAN_RATING: f64 = 1500.0;
/// A normal prior on each strength, about 700 points wide. It keeps a perfect record finite.
const PRIOR_PRECISION: f64 = 1.0 / 16.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub elo: f64,
    /// Half the width of the 95% interval, relative to the mean of the field.
    pub error: f64,
}

/// `points[a][b]` is what `a` has taken from `b`: 1 for a win, and a half for a draw.
pub fn fit(points: &[Vec<f64>]) -> Vec<Rating> {
    let size = points.len();
    let (mut strengths, mut covariance) = (vec![0.0_f64; size], Vec::new());
    // Newton's method, with its steps held to 1 so that it cannot overshoot.
    for _ in 0..100 {
        let mut slope: Vec<f64> = strengths
            .iter()
            .map(|strength| -PRIOR_PRECISION * strength)
            .collect();
        let mut curvature: Vec<Vec<f64>> = (0..size)
            .map(|a| {
                (0..size)
                    .map(|b| PRIOR_PRECISION * f64::from(a == b))
                    .collect()
            })
            .collect();
        for (a, b) in (0..size).flat_map(|a| (0..size).map(move |b| (a, b))) {
            let (games, expected) = (
                points[a][b] + points[b][a],
                1.0 / (1.0 + (strengths[b] - strengths[a]).exp()),
            );
            slope[a] += points[a][b] - games * expected;
            curvature[a][a] += games * expected * (1.0 - expected);
            curvature[a][b] -= games * expected * (1.0 - expected);
        }
        covariance = inverse(curvature);
        let steps: Vec<f64> = covariance
            .iter()
            .map(|row| {
                row.iter()
                    .zip(&slope)
                    .map(|(entry, slope)| entry * slope)
                    .sum()
            })
            .collect();
        let longest = steps
            .iter()
            .fold(0.0, |longest: f64, step| longest.max(step.abs()));
        strengths
            .iter_mut()
            .zip(steps)
            .for_each(|(strength, step)| *strength += step / longest.max(1.0));
        if longest < 1e-9 {
            break;
        }
    }
    // No game says anything of the field's mean, so its variance, which is the prior's, is taken out.
    let of_the_mean = 1.0 / (PRIOR_PRECISION * size as f64);
    let rating = |a: usize| Rating {
        elo: MEAN_RATING + ELO_SCALE * strengths[a],
        error: Z_95 * ELO_SCALE * (covariance[a][a] - of_the_mean).max(0.0).sqrt(),
    };
    (0..size).map(rating).collect()
}

/// Gauss-Jordan in place. The matrix is positive definite, so no pivot is zero.
fn inverse(mut matrix: Vec<Vec<f64>>) -> Vec<Vec<f64>> {
    for index in 0..matrix.len() {
        let mut pivot = std::mem::take(&mut matrix[index]);
        let scale = std::mem::replace(&mut pivot[index], 1.0);
        pivot.iter_mut().for_each(|entry| *entry /= scale);
        for row in matrix.iter_mut().filter(|row| !row.is_empty()) {
            let factor = std::mem::take(&mut row[index]);
            row.iter_mut()
                .zip(&pivot)
                .for_each(|(entry, pivot)| *entry -= factor * pivot);
        }
        matrix[index] = pivot;
    }
    matrix
}

#[cfg(test)]
mod tests {
    use super::*;

    /// 400 log10(3) apart, and each half of 1.96 / sqrt(4000 x 3/16) in log odds from the mean.
    #[test]
    fn three_wins_in_four_are_191_points() {
        let ratings = fit(&[vec![0.0, 3000.0], vec![1000.0, 0.0]]);
        assert!(
            (ratings[0].elo - ratings[1].elo - 190.85).abs() < 0.05,
            "{ratings:?}"
        );
        assert!((ratings[0].error - 6.216).abs() < 0.01, "{ratings:?}");
    }

    #[test]
    fn perfect_records_are_finite_and_in_order() {
        let ratings = fit(&[vec![0.0, 1e5, 1e5], vec![0.0, 0.0, 1e5], vec![0.0; 3]]);
        assert!(
            ratings
                .iter()
                .all(|rating| (0.0..1000.0).contains(&rating.error)),
            "{ratings:?}"
        );
        assert!(
            ratings[0].elo > 2500.0 && (ratings[1].elo - 1500.0).abs() < 1e-3,
            "{ratings:?}"
        );
    }
}
