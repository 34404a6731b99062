//! Solving a zero-sum game in which both players choose at once, by the simplex method.

pub struct Solution<const N: usize> {
    pub value: f64,
    pub maximiser: [f64; N],
    pub minimiser: [f64; N],
}

/// `payoff[row][column]` is what the row's player gains. None of it may be negative.
pub fn solve<const N: usize>(payoff: &[[f64; N]; N]) -> Solution<N> {
    const ZERO: f64 = 1e-12;
    // With every payoff raised by 1: maximise the sum of y, where payoff · y ≤ 1 and y ≥ 0.
    // A row of the tableau is N columns for y, N for the slack, and the bound. The last row is the goal.
    let constraint = |row: usize| {
        (0..N)
            .map(move |column| payoff[row][column] + 1.0)
            .chain((0..N).map(move |slack| f64::from(slack == row)))
    };
    let mut tableau: Vec<Vec<f64>> = (0..N)
        .map(|row| constraint(row).chain([1.0]).collect())
        .collect();
    tableau.push((0..=2 * N).map(|column| -f64::from(column < N)).collect());
    let mut basis: [usize; N] = std::array::from_fn(|row| N + row);

    // Taking the first improving column, and the lowest variable among equal ratios, cannot cycle (Bland).
    while let Some(entering) = (0..2 * N).find(|&column| tableau[N][column] < -ZERO) {
        let ratio = |row: usize| tableau[row][2 * N] / tableau[row][entering];
        let limiting = || (0..N).filter(|&row| tableau[row][entering] > 1e-9);
        let tightest = limiting().map(ratio).fold(f64::INFINITY, f64::min);
        let Some(leaving) = limiting()
            .filter(|&row| ratio(row) <= tightest + ZERO)
            .min_by_key(|&row| basis[row])
        else {
            break;
        };
        let pivot: Vec<f64> = tableau[leaving]
            .iter()
            .map(|entry| entry / tableau[leaving][entering])
            .collect();
        for row in &mut tableau {
            let factor = row[entering];
            row.iter_mut()
                .zip(&pivot)
                .for_each(|(entry, pivot)| *entry -= factor * pivot);
        }
        (tableau[leaving], basis[leaving]) = (pivot, entering);
    }

    let total = tableau[N][2 * N];
    let amount = |column: usize| {
        basis
            .iter()
            .position(|&basic| basic == column)
            .map_or(0.0, |row| tableau[row][2 * N])
    };
    Solution {
        value: 1.0 / total - 1.0,
        maximiser: std::array::from_fn(|row| tableau[N][N + row].max(0.0) / total),
        minimiser: std::array::from_fn(|column| amount(column).max(0.0) / total),
    }
}
