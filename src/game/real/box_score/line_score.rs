//! The cells of the line score.

use super::BoxScore;
use crate::game::real::Situation;
use crate::game::{Cell, Half, Side};

impl BoxScore {
    pub(super) fn has_begun(&self, half: Half) -> bool {
        let cell = self.teams[half.batting].cells.get(cell_index(half));
        cell.is_some_and(|&cell| cell != Cell::Empty)
    }

    /// Adds `runs`, which may be none, to the cell of `half`. That half has now begun.
    pub(super) fn add_runs(&mut self, half: Half, runs: u32) {
        for side in Side::BOTH {
            let cells = &mut self.teams[side].cells;
            if cells.len() <= cell_index(half) {
                cells.resize(cell_index(half) + 1, Cell::Empty);
            }
        }
        let cell = &mut self.teams[half.batting].cells[cell_index(half)];
        *cell = Cell::Runs(cell.runs().unwrap_or(0) + runs);
    }

    /// Writes the `X` if home has won without batting in the last inning that was begun.
    pub(super) fn mark_half_not_needed(&mut self, now: Situation) {
        let bottom = Half::bottom(now.half().inning);
        let top = Half {
            batting: Side::Away,
            ..bottom
        };
        let home_has_won = now.is_over() && now.lead().of(Side::Home) > 0;
        if home_has_won && self.has_begun(top) && !self.has_begun(bottom) {
            self.teams[Side::Home].cells[cell_index(bottom)] = Cell::NotNeeded;
        }
    }
}

fn cell_index(half: Half) -> usize {
    usize::from(half.inning) - 1
}
