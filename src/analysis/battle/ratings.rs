//! Elo ratings from a round robin, by fitting the Bradley-Terry model.
//!
//! Each player has a strength s, in log odds. The share of the points that a is expected to take
//! from b is
//!
//! ```text
//! 1 / (1 + exp(s(b) − s(a)))
//! ```
//!
//! The fit finds the strengths that are most probable given the results and a weak prior, by
//! Newton's method. The inverse of the curvature at that point is the strengths' covariance.

use crate::analysis::interval::Z_95;

/// The Elo points in one unit of log odds.
pub const ELO_SCALE: f64 = 400.0 / std::f64::consts::LN_10;
/// The rating of a player whose strength is the mean of the field.
const MEAN_RATING: f64 = 1500.0;
/// One over the variance of the normal prior on each strength. Its standard deviation is about 700
/// Elo points, and it keeps the rating of a perfect record finite.
const PRIOR_PRECISION: f64 = 1.0 / 16.0;

/// The most steps that Newton's method takes.
const MOST_STEPS: usize = 100;
/// The most that one step changes a strength by, so that it cannot overshoot.
const LONGEST_STEP: f64 = 1.0;
/// The fit stops after a step that changes no strength by this much.
const CONVERGED: f64 = 1e-9;

/// A square matrix, as a list of its rows.
type Matrix = Vec<Vec<f64>>;

/// A rating, or a difference of ratings, with its uncertainty.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    /// The estimate, in Elo points.
    pub elo: f64,
    /// Half the width of the 95% interval, relative to the mean of the field.
    pub error: f64,
}

/// Returns each player's rating. `points[a][b]` is what player `a` has taken from player `b`: 1 for
/// each win, and a half for each draw.
pub fn fit(points: &[Vec<f64>]) -> Vec<Rating> {
    let players = points.len();
    let mut strengths = vec![0.0; players];
    let mut covariance = Matrix::new();
    for _ in 0..MOST_STEPS {
        let derivatives = Derivatives::at(&strengths, points);
        covariance = inverse(derivatives.curvature);
        let step = multiply(&covariance, &derivatives.slope);

        let length = step.iter().map(|change| change.abs()).fold(0.0, f64::max);
        let shortening = (length / LONGEST_STEP).max(1.0);
        for (strength, change) in strengths.iter_mut().zip(step) {
            *strength += change / shortening;
        }
        if length < CONVERGED {
            break;
        }
    }

    // No game says anything of the field's mean. Its variance is the prior's, and is taken out.
    let variance_of_the_mean = 1.0 / (PRIOR_PRECISION * players as f64);
    let rating = |player: usize| {
        let variance = (covariance[player][player] - variance_of_the_mean).max(0.0);
        Rating {
            elo: MEAN_RATING + ELO_SCALE * strengths[player],
            error: Z_95 * ELO_SCALE * variance.sqrt(),
        }
    };
    (0..players).map(rating).collect()
}

/// How the log probability of the strengths changes as they do.
struct Derivatives {
    /// The first derivative by each strength.
    slope: Vec<f64>,
    /// The second derivatives by each two strengths, negated.
    curvature: Matrix,
}

impl Derivatives {
    fn at(strengths: &[f64], points: &[Vec<f64>]) -> Derivatives {
        let players = strengths.len();
        let mut slope = vec![0.0; players];
        let mut curvature = vec![vec![0.0; players]; players];
        for a in 0..players {
            // The prior pulls each strength towards 0.
            slope[a] = -PRIOR_PRECISION * strengths[a];
            curvature[a][a] = PRIOR_PRECISION;

            // Each opponent pulls it up by the points taken beyond those expected.
            for b in 0..players {
                let games = points[a][b] + points[b][a];
                let expected_share = 1.0 / (1.0 + (strengths[b] - strengths[a]).exp());
                let variance = games * expected_share * (1.0 - expected_share);
                slope[a] += points[a][b] - games * expected_share;
                curvature[a][a] += variance;
                curvature[a][b] -= variance;
            }
        }
        Derivatives { slope, curvature }
    }
}

/// Returns the product of a matrix and a vector.
fn multiply(matrix: &Matrix, vector: &[f64]) -> Vec<f64> {
    let times_vector = |row: &Vec<f64>| row.iter().zip(vector).map(|(a, b)| a * b).sum();
    matrix.iter().map(times_vector).collect()
}

/// Returns the inverse of a positive definite matrix, in which no pivot can be zero.
///
/// This is Gauss-Jordan elimination in place. Clearing a column leaves nothing in it worth keeping,
/// so the identity matrix's column is written there first, and ends as that of the inverse.
fn inverse(mut matrix: Matrix) -> Matrix {
    for column in 0..matrix.len() {
        let mut pivot_row = matrix[column].clone();
        let pivot = pivot_row[column];
        pivot_row[column] = 1.0;
        for entry in &mut pivot_row {
            *entry /= pivot;
        }

        for row in &mut matrix {
            let factor = row[column];
            row[column] = 0.0;
            for (entry, pivot_entry) in row.iter_mut().zip(&pivot_row) {
                *entry -= factor * pivot_entry;
            }
        }
        matrix[column] = pivot_row;
    }
    matrix
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The two are 400 × log10(3) apart. Each one's error is half of 1.96 / √(4000 × 3/16), in log
    /// odds.
    #[test]
    fn three_wins_in_four_are_191_points() {
        let ratings = fit(&[vec![0.0, 3000.0], vec![1000.0, 0.0]]);
        let gap = ratings[0].elo - ratings[1].elo;
        assert!((gap - 190.85).abs() < 0.05, "{ratings:?}");
        assert!((ratings[0].error - 6.216).abs() < 0.01, "{ratings:?}");
    }

    #[test]
    fn perfect_records_are_finite_and_in_order() {
        let ratings = fit(&[vec![0.0, 1e5, 1e5], vec![0.0, 0.0, 1e5], vec![0.0; 3]]);
        for rating in &ratings {
            assert!((0.0..1000.0).contains(&rating.error), "{ratings:?}");
        }
        assert!(ratings[0].elo > 2500.0, "{ratings:?}");
        assert!((ratings[1].elo - 1500.0).abs() < 1e-3, "{ratings:?}");
    }
}
