//! Both teams' distributions of runs, as rows of block characters on one scale.

use crate::game::Pair;

/// A cell of a bar, by how many eighths of it are filled.
const BLOCKS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
pub(super) const EIGHTHS_IN_A_ROW: usize = 8;

/// A total is left off the ends of the plot if the tallest is this many times its weight.
const NEGLIGIBLE_RATIO: f64 = 100.0;

/// The plot starts at a multiple of this many runs, and covers at least as many.
const ROUND_RUNS: usize = 10;

/// The runs from one label of the axis to the next. The first that leaves room is used.
const LABEL_STEPS: [usize; 7] = [1, 2, 5, 10, 20, 50, 100];
const LARGEST_LABEL_STEP: usize = 500;
const COLUMNS_FOR_A_LABEL: usize = 6;

/// Two histograms, and the axis that they share.
pub struct Plot {
    /// Each team's rows, the top one first.
    pub bars: Pair<Vec<String>>,
    /// Numbers of runs, each starting under its column.
    pub axis: String,
}

impl Plot {
    /// Plots `weights`, which are indexed by the number of runs. Each team gets `height` rows of
    /// `width` columns.
    pub fn new(weights: &Pair<Vec<f64>>, width: usize, height: usize) -> Plot {
        let scale = Scale::new(weights, width, height);
        Plot {
            bars: weights.each_ref().map(|weights| scale.bars(weights)),
            axis: scale.axis(),
        }
    }
}

/// Returns the cell of a bar that has `rows_below` rows under it. The whole bar is `eighths` high.
pub(super) fn cell_of_bar(eighths: usize, rows_below: usize) -> char {
    let reaching_here = eighths.saturating_sub(EIGHTHS_IN_A_ROW * rows_below);
    BLOCKS[reaching_here.min(EIGHTHS_IN_A_ROW)]
}

/// How runs map to columns, and weights to rows.
struct Scale {
    width: usize,
    height: usize,
    /// The runs at the left edge.
    first_total: usize,
    /// How many totals the width covers.
    span: usize,
    /// The weight that fills the height.
    tallest: f64,
}

impl Scale {
    fn new(weights: &Pair<Vec<f64>>, width: usize, height: usize) -> Scale {
        // It starts above zero, since it is a divisor.
        let mut tallest = f64::MIN_POSITIVE;
        for &weight in weights.iter().flatten() {
            tallest = tallest.max(weight);
        }

        let mut visible_totals = Vec::new();
        for team_weights in weights.iter() {
            for (runs, &weight) in team_weights.iter().enumerate() {
                if weight > tallest / NEGLIGIBLE_RATIO {
                    visible_totals.push(runs);
                }
            }
        }
        let fewest = visible_totals.iter().copied().min().unwrap_or(0);
        let most = visible_totals.iter().copied().max().unwrap_or(0);
        let first_total = fewest - fewest % ROUND_RUNS;

        Scale {
            width,
            height,
            first_total,
            span: (most + 1 - first_total).max(ROUND_RUNS),
            tallest,
        }
    }

    /// Returns one team's rows, the top one first.
    fn bars(&self, weights: &[f64]) -> Vec<String> {
        let bar_heights: Vec<usize> = (0..self.width)
            .map(|column| self.eighths_in(column, weights))
            .collect();

        let mut rows = Vec::new();
        for rows_below in (0..self.height).rev() {
            let mut row = String::new();
            for &eighths in &bar_heights {
                row.push(cell_of_bar(eighths, rows_below));
            }
            rows.push(row);
        }
        rows
    }

    /// Returns the height of a column's bar, in eighths of a row.
    ///
    /// A column shows the mean of the totals that it covers, which may be only part of one.
    fn eighths_in(&self, column: usize, weights: &[f64]) -> usize {
        let start = column * self.span / self.width;
        let end = (column + 1) * self.span / self.width;
        let totals = (end - start).max(1);
        let covered = weights.iter().skip(self.first_total + start).take(totals);
        let mean = covered.sum::<f64>() / totals as f64;
        (mean / self.tallest * EIGHTHS_IN_A_ROW as f64 * self.height as f64).round() as usize
    }

    fn axis(&self) -> String {
        let step = LABEL_STEPS
            .into_iter()
            .find(|step| step * self.width >= COLUMNS_FOR_A_LABEL * self.span)
            .unwrap_or(LARGEST_LABEL_STEP);
        let first_label = self.first_total.next_multiple_of(step);

        let mut axis = String::new();
        for runs in (first_label..self.first_total + self.span).step_by(step) {
            let column = ((runs - self.first_total) * self.width).div_ceil(self.span);
            let label = runs.to_string();
            if column + label.len() <= self.width {
                axis = format!("{axis:column$}{label}");
            }
        }
        axis
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Side;

    #[test]
    fn both_teams_are_drawn_on_the_scale_of_the_tallest_bar() {
        let weights = Pair::new(vec![0.0, 4.0, 1.0], vec![3.0, 0.0, 0.0, 2.0]);
        let plot = Plot::new(&weights, 10, 2);
        assert_eq!(plot.bars[Side::Away], [" █        ", " █▄       "]);
        assert_eq!(plot.bars[Side::Home], ["▄         ", "█  █      "]);
        assert_eq!(plot.axis, "0");
    }
}
