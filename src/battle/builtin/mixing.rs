//! Choosing among things that each have a chance or a worth.

use crate::game::Dice;

/// Returns an index, with the chance that `chances` gives it. They must sum to 1.
pub fn draw(chances: &[f64], dice: &mut Dice) -> usize {
    let mut remaining = dice.fraction();
    for (index, chance) in chances.iter().enumerate() {
        remaining -= chance;
        if remaining < 0.0 {
            return index;
        }
    }
    // Rounding can leave the sum of the chances a little under 1.
    index_of_largest(chances)
}

/// Returns the index of the largest value. Of equal values it is the last.
pub fn index_of_largest(values: &[f64]) -> usize {
    (0..values.len())
        .max_by(|&left, &right| values[left].total_cmp(&values[right]))
        .unwrap_or(0)
}
