//! Both teams' distributions of runs, as rows of block characters on one scale.

use super::text;
use crate::game::Pair;

pub struct Plot {
    /// Top row first.
    pub bars: Pair<Vec<String>>,
    pub axis: String,
}

impl Plot {
    /// `weights` are by number of runs, from 0. `height` is in rows for each team.
    pub fn new(weights: &Pair<Vec<f64>>, width: usize, height: usize) -> Plot {
        let tallest = weights.0.iter().flatten().copied().fold(0.0, f64::max);
        let visible =
            || weights.0.iter().flat_map(|side| (0..side.len()).filter(|&runs| side[runs] > tallest / 100.0));
        let (first, last) = (visible().min().unwrap_or(0) / 10 * 10, visible().max().unwrap_or(0));
        // A column holds several totals, or a total takes several columns, and always a whole number.
        let runs_a_bar = (last + 1 - first).div_ceil(width.max(1));
        let count = (last + 1 - first).div_ceil(runs_a_bar);
        let bar_width = (width / count).clamp(1, 4);
        let bar = |side: &[f64], index: usize| {
            side.iter().skip(first + index * runs_a_bar).take(runs_a_bar).sum::<f64>()
        };
        let sums =
            weights.each_ref().map(|side| (0..count).map(|index| bar(side, index)).collect::<Vec<_>>());
        let tallest = sums.0.iter().flatten().copied().fold(f64::MIN_POSITIVE, f64::max);
        let row = |sums: &[f64], level: usize| -> String {
            let eighths = |sum: &f64| {
                ((sum / tallest * 8.0 * height as f64).round() as usize).saturating_sub(8 * level).min(8)
            };
            sums.iter()
                .flat_map(|sum| {
                    [[' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'][eighths(sum)]].repeat(bar_width)
                })
                .collect()
        };
        let bars_a_label = if bar_width > 1 { 5 } else { 10 };
        let label =
            |index: usize| text::fit(&(first + index * runs_a_bar).to_string(), bars_a_label * bar_width);
        let axis: String = (0..count.saturating_sub(2).max(1)).step_by(bars_a_label).map(label).collect();
        Plot {
            bars: sums.map(|sums| (0..height).rev().map(|level| row(&sums, level)).collect()),
            axis: axis.trim_end().into(),
        }
    }
}
