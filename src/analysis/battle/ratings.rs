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
//! Newton's method. If games were independent and never drawn, the inverse of the curvature at that
//! point would be the strengths' covariance. But all the games on one seed share their dice. So the
//! error is measured from how much the seeds disagree, and the curvature fills in while they are few.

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

/// The curvature's variance counts for as much as the evidence of this many seeds.
const SEEDS_OF_THE_MODEL: f64 = 1.0;
/// A player who nearly always wins or loses gives little evidence of its spread, however many seeds
/// there are. This many seeds are counted at most for each unit of its games' variance.
const SEEDS_PER_VARIANCE: f64 = 1.0;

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

/// The result of one game.
#[derive(Clone, Copy)]
pub struct RatedGame {
    /// Which of the league's seeds it was played on, from 0.
    pub seed_number: usize,
    /// The indices of the players.
    pub players: [usize; 2],
    /// What the first of them took: 1 for a win, and a half for a draw.
    pub points: f64,
}

/// Returns the rating of each of `players` players.
pub fn fit(players: usize, games: impl Iterator<Item = RatedGame> + Clone) -> Vec<Rating> {
    let mut points = vec![vec![0.0; players]; players];
    for game in games.clone() {
        let [a, b] = game.players;
        points[a][b] += game.points;
        points[b][a] += 1.0 - game.points;
    }
    let strengths = most_probable_strengths(&points);
    let curvature = Derivatives::at(&strengths, &points).curvature;
    let covariance = inverse(curvature.clone());
    let pulls = pulls_by_seed(&strengths, &covariance, games);

    // No game says anything of the field's mean. Its variance is the prior's, and is taken out.
    let variance_of_the_mean = 1.0 / (PRIOR_PRECISION * players as f64);
    let mut ratings = Vec::new();
    for player in 0..players {
        let model_variance = (covariance[player][player] - variance_of_the_mean).max(0.0);
        let variance_of_games = curvature[player][player] - PRIOR_PRECISION;
        let own_pulls: Vec<f64> = pulls.iter().map(|pull| pull[player]).collect();
        ratings.push(Rating {
            elo: MEAN_RATING + ELO_SCALE * strengths[player],
            error: ELO_SCALE * half_width(&own_pulls, model_variance, variance_of_games),
        });
    }
    ratings
}

/// Returns, for each seed, how far its games' surprises move each strength.
fn pulls_by_seed(
    strengths: &[f64],
    covariance: &Matrix,
    games: impl Iterator<Item = RatedGame>,
) -> Vec<Vec<f64>> {
    let shares_of = |&own: &f64| {
        strengths
            .iter()
            .map(|&other| expected_share(own, other))
            .collect()
    };
    let expected: Matrix = strengths.iter().map(shares_of).collect();
    let mut surprises: Vec<Vec<f64>> = Vec::new();
    for game in games {
        if surprises.len() <= game.seed_number {
            surprises.resize(game.seed_number + 1, vec![0.0; strengths.len()]);
        }
        let [a, b] = game.players;
        let surprise = game.points - expected[a][b];
        surprises[game.seed_number][a] += surprise;
        surprises[game.seed_number][b] -= surprise;
    }
    surprises
        .iter()
        .map(|of_seed| multiply(covariance, of_seed))
        .collect()
}

/// Returns half the width of a strength's 95% interval, from each seed's pull on it.
fn half_width(pulls: &[f64], model_variance: f64, variance_of_games: f64) -> f64 {
    let seeds = pulls.len() as f64;
    let evidence = (seeds - 1.0).min(SEEDS_PER_VARIANCE * variance_of_games);
    if evidence <= 0.0 {
        return Z_95 * model_variance.sqrt();
    }
    let mean = pulls.iter().sum::<f64>() / seeds;
    let squares: f64 = pulls.iter().map(|pull| (pull - mean) * (pull - mean)).sum();
    let measured_variance = squares * seeds / (seeds - 1.0);

    let weight = evidence / (evidence + SEEDS_OF_THE_MODEL);
    let variance = weight * measured_variance + (1.0 - weight) * model_variance;
    // Only the measured part is itself uncertain (Satterthwaite's degrees of freedom).
    student_95((seeds - 1.0) / (weight * weight)) * variance.sqrt()
}

/// Returns how many standard errors a 95% interval reaches when they are themselves estimated, by
/// the first terms of the series for Student's t.
fn student_95(degrees_of_freedom: f64) -> f64 {
    let z_squared = Z_95 * Z_95;
    let first = (z_squared + 1.0) / 4.0;
    let second = (5.0 * z_squared * z_squared + 16.0 * z_squared + 3.0) / 96.0;
    Z_95 * (1.0 + (first + second / degrees_of_freedom) / degrees_of_freedom)
}

fn expected_share(own_strength: f64, other_strength: f64) -> f64 {
    1.0 / (1.0 + (other_strength - own_strength).exp())
}

/// `points[a][b]` is what player `a` has taken from player `b`.
fn most_probable_strengths(points: &[Vec<f64>]) -> Vec<f64> {
    let players = points.len();
    let mut strengths = vec![0.0; players];
    for _ in 0..MOST_STEPS {
        let derivatives = Derivatives::at(&strengths, points);
        let step = multiply(&inverse(derivatives.curvature), &derivatives.slope);

        let length = step.iter().map(|change| change.abs()).fold(0.0, f64::max);
        let shortening = (length / LONGEST_STEP).max(1.0);
        for (strength, change) in strengths.iter_mut().zip(step) {
            *strength += change / shortening;
        }
        if length < CONVERGED {
            break;
        }
    }
    strengths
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
                let expected_share = expected_share(strengths[a], strengths[b]);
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
mod tests;
