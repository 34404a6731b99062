//! What both rule sets ask of a distribution of runs.

/// Returns the mean of a distribution, whose `chances` are indexed by the number of runs.
pub fn mean_runs(chances: &[f64]) -> f64 {
    let by_runs = chances.iter().enumerate();
    by_runs.map(|(runs, chance)| runs as f64 * chance).sum()
}
