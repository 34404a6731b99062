//! Solves a zero-sum game in which both players choose at once, by the simplex method.
//!
//! One player picks a row of the payoff matrix and wants the payoff high. The other picks a column
//! and wants it low. Let A be the matrix with 1 added to every entry, which makes its value
//! positive and changes neither player's best mix. Then solve the linear programme
//!
//! ```text
//! maximise the sum of y,  where A y ≤ 1 and y ≥ 0
//! ```
//!
//! If the greatest sum is S, the value of A is 1 / S and the column player's mix is y / S. The row
//! player's mix is the solution of the dual programme over S, which the same tableau gives.

/// What is added to every payoff.
const SHIFT: f64 = 1.0;
/// A difference smaller than this is taken for rounding.
const ROUNDING: f64 = 1e-12;
/// The smallest entry that is used as a pivot. Dividing by a smaller one would magnify rounding.
const SMALLEST_PIVOT: f64 = 1e-9;

/// The equilibrium of a game in which each player has `N` choices.
pub struct Solution<const N: usize> {
    /// The expected payoff when both play their mixes.
    pub value: f64,
    /// How often the row player should pick each row.
    pub maximiser: [f64; N],
    /// How often the column player should pick each column.
    pub minimiser: [f64; N],
}

/// Solves the game in which the row player gains `payoff[row][column]`. No payoff may be negative.
pub fn solve<const N: usize>(payoff: &[[f64; N]; N]) -> Solution<N> {
    let mut tableau = Tableau::new(payoff);
    // Taking the first improving column, and the lowest variable among equal ratios, is Bland's
    // rule. It ensures that the method never goes round in a cycle.
    while let Some(column) = tableau.entering_column()
        && let Some(row) = tableau.leaving_row(column)
    {
        tableau.pivot(row, column);
    }
    tableau.solution()
}

/// The state of the simplex method.
///
/// Each row has `N` columns for y, then `N` for the slack variables, then its right-hand side.
/// There are `N` rows for the constraints, and a last one for the objective.
struct Tableau<const N: usize> {
    rows: Vec<Vec<f64>>,
    /// For each constraint, the column of the variable that it is solved for. The others are 0.
    basis: [usize; N],
}

impl<const N: usize> Tableau<N> {
    /// The row of the objective.
    const OBJECTIVE: usize = N;
    /// The column of the first slack variable.
    const SLACK: usize = N;
    /// The column of the right-hand side, which follows all the variables.
    const RIGHT_SIDE: usize = 2 * N;

    /// Returns the tableau for y = 0, where each constraint is solved for its own slack variable.
    fn new(payoff: &[[f64; N]; N]) -> Self {
        let mut rows = vec![vec![0.0; Self::RIGHT_SIDE + 1]; N + 1];
        for (index, payoffs) in payoff.iter().enumerate() {
            let row = &mut rows[index];
            row[..N].copy_from_slice(&payoffs.map(|entry| entry + SHIFT));
            row[Self::SLACK + index] = 1.0;
            row[Self::RIGHT_SIDE] = 1.0;
        }
        rows[Self::OBJECTIVE][..N].fill(-1.0);
        Tableau {
            rows,
            basis: std::array::from_fn(|index| Self::SLACK + index),
        }
    }

    /// Returns the first variable that would raise the objective, or `None` at the optimum.
    fn entering_column(&self) -> Option<usize> {
        let objective = &self.rows[Self::OBJECTIVE];
        (0..Self::RIGHT_SIDE).find(|&column| objective[column] < -ROUNDING)
    }

    /// Returns the constraint that is the first to stop the variable in `column` from growing.
    fn leaving_row(&self, column: usize) -> Option<usize> {
        let limiting_rows = || (0..N).filter(|&row| self.rows[row][column] > SMALLEST_PIVOT);
        let limit = |row: usize| self.rows[row][Self::RIGHT_SIDE] / self.rows[row][column];

        let tightest = limiting_rows().map(limit).fold(f64::INFINITY, f64::min);
        limiting_rows()
            .filter(|&row| limit(row) <= tightest + ROUNDING)
            .min_by_key(|&row| self.basis[row])
    }

    /// Solves `row` for the variable in `column`, and takes that variable out of every other row.
    fn pivot(&mut self, row: usize, column: usize) {
        let mut pivot_row = std::mem::take(&mut self.rows[row]);
        let pivot = pivot_row[column];
        for entry in &mut pivot_row {
            *entry /= pivot;
        }
        for other_row in self.rows.iter_mut().filter(|other| !other.is_empty()) {
            let factor = other_row[column];
            for (entry, pivot_entry) in other_row.iter_mut().zip(&pivot_row) {
                *entry -= factor * pivot_entry;
            }
        }
        self.rows[row] = pivot_row;
        self.basis[row] = column;
    }

    /// Returns the present value of the variable in `column`.
    fn variable(&self, column: usize) -> f64 {
        match self.basis.iter().position(|&basic| basic == column) {
            Some(row) => self.rows[row][Self::RIGHT_SIDE],
            None => 0.0,
        }
    }

    /// Reads the equilibrium from an optimal tableau. The objective's slack columns hold the dual.
    fn solution(&self) -> Solution<N> {
        let objective = &self.rows[Self::OBJECTIVE];
        let sum = objective[Self::RIGHT_SIDE];
        // Rounding can leave an amount a hair below 0.
        let chance = |amount: f64| amount.max(0.0) / sum;
        Solution {
            value: 1.0 / sum - SHIFT,
            maximiser: std::array::from_fn(|row| chance(objective[Self::SLACK + row])),
            minimiser: std::array::from_fn(|column| chance(self.variable(column))),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each mix makes the opponent's two choices equally good: 3 × 1/4 + 1 × 3/4 = 2 × 3/4.
    #[test]
    fn a_small_game_has_the_solution_that_algebra_gives() {
        let solution = solve(&[[3.0, 0.0], [1.0, 2.0]]);
        assert!((solution.value - 1.5).abs() < 1e-12);
        assert!((solution.maximiser[0] - 0.25).abs() < 1e-12);
        assert!((solution.minimiser[0] - 0.5).abs() < 1e-12);
    }
}
