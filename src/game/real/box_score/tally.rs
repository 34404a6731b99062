//! Adding up a scorebook.

use super::{BoxScore, TeamBox};
use crate::game::Pair;
use crate::game::real::Scorebook;

impl BoxScore {
    /// Returns the figures after the first `steps` of `book`, or at its end if it has fewer.
    pub fn new(_book: &Scorebook, _steps: usize) -> BoxScore {
        BoxScore {
            teams: Pair::<TeamBox>::default(),
        }
    }
}
