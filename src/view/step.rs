//! What moving through a game needs to know of each step, whatever the rules.

use super::TimelineEvent;
use crate::game::Half;

/// One step of a game, which as a rule is one pitch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub half: Half,
    pub ends_at_bat: bool,
    pub ends_half: bool,
}

impl Step {
    /// Returns the half of the step that follows, if the game goes on.
    pub(super) fn next_half(self) -> Half {
        if self.ends_half {
            self.half.next()
        } else {
            self.half
        }
    }
}

impl TimelineEvent for Step {
    fn ends_at_bat(&self) -> bool {
        self.ends_at_bat
    }

    fn ended_half(&self) -> Option<Half> {
        self.ends_half.then_some(self.half)
    }
}

/// Returns each inning that `steps` reach, with the number of steps that come before it.
pub fn inning_starts(steps: &[Step]) -> Vec<(u8, usize)> {
    let mut innings = Vec::new();
    let mut start = 0;
    for inning in steps.chunk_by(|a, b| a.half.inning == b.half.inning) {
        innings.push((inning[0].half.inning, start));
        start += inning.len();
    }
    innings
}

/// A place in a game, from which a rule set fills in the board.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    /// How many steps have been seen.
    pub steps: usize,
    /// Whether the lamps show the last of them. They do not before the first pitch, or once the
    /// board has moved on from a third out.
    pub shows_last_step: bool,
    /// The half on the board. `None` once the game is over.
    pub half: Option<Half>,
}
