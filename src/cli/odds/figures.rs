//! How chances and runs are printed.

use crate::game::{Name, Pair, Side};
use crate::view::histogram::Plot;

const PLOT_WIDTH: usize = 72;
const PLOT_HEIGHT: usize = 4;

/// Returns a chance as a percentage with two decimals.
pub fn percent(chance: f64) -> String {
    format!("{:.2}%", 100.0 * chance)
}

/// Returns a number of expected runs with three decimals.
pub fn mean_runs(runs: f64) -> String {
    format!("{runs:.3}")
}

/// Returns the lines of each team's histogram of runs, under a blank line and the team's name.
pub fn histograms(names: Pair<&Name>, weights: &Pair<Vec<f64>>) -> Vec<String> {
    let plot = Plot::new(weights, PLOT_WIDTH, PLOT_HEIGHT);
    let mut lines = Vec::new();
    for side in Side::BOTH {
        lines.push(String::new());
        lines.push(names[side].to_string());
        for row in &plot.bars[side] {
            lines.push(row.trim_end().to_owned());
        }
        lines.push(plot.axis.clone());
    }
    lines
}
