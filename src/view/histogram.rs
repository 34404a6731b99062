//! Both teams' distributions of runs, as rows of block characters on one scale.

use crate::game::Pair;

pub struct Plot {
    /// Top row first.
    pub bars: Pair<Vec<String>>,
    pub axis: String,
}

impl Plot {
    /// `weights` are by number of runs, from 0. `height` is in rows for each team.
    pub fn new(weights: &Pair<Vec<f64>>, width: usize, height: usize) -> Plot {
        let tallest = weights
            .iter()
            .flatten()
            .copied()
            .fold(f64::MIN_POSITIVE, f64::max);
        let visible = || {
            weights
                .iter()
                .flat_map(|side| (0..side.len()).filter(|&runs| side[runs] > tallest / 100.0))
        };
        let first = visible().min().unwrap_or(0) / 10 * 10;
        let span = (visible().max().unwrap_or(0) + 1 - first).max(10);
        // A column shows the mean of the totals that it covers, which may be only part of one.
        let column = |side: &[f64], index: usize| {
            let start = index * span / width;
            let count = ((index + 1) * span / width - start).max(1);
            side.iter().skip(first + start).take(count).sum::<f64>() / count as f64
        };
        let row = |side: &[f64], level: usize| -> String {
            let eighths = |index| {
                ((column(side, index) / tallest * 8.0 * height as f64).round() as usize)
                    .saturating_sub(8 * level)
            };
            (0..width)
                .map(|index| [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'][eighths(index).min(8)])
                .collect()
        };
        let step = [1, 2, 5, 10, 20, 50, 100]
            .into_iter()
            .find(|step| step * width >= 6 * span)
            .unwrap_or(500);
        let mut axis = String::new();
        for runs in (first.next_multiple_of(step)..first + span).step_by(step) {
            let (column, label) = (((runs - first) * width).div_ceil(span), runs.to_string());
            if column + label.len() <= width {
                axis = format!("{axis:column$}{label}");
            }
        }
        Plot {
            bars: weights
                .each_ref()
                .map(|side| (0..height).rev().map(|level| row(side, level)).collect()),
            axis,
        }
    }
}
