//! The pitches of a `play` line, such as `CB1>B.FX`.
//!
//! When a steal or a substitution breaks into a turn, each later line repeats its earlier pitches.

use super::spelling::pitch_of;
use crate::game::real::{Pitch, TurnResult};

/// The pitches of a line that no earlier line has given.
pub struct NewPitches {
    pub pitches: Vec<Pitch>,
    /// Whether the play came on the last of them, and not on a later throw to a base.
    pub end_with_the_play: bool,
}

/// How many pitches of the turn in progress have been read.
#[derive(Default)]
pub struct PitchesRead(usize);

impl PitchesRead {
    pub fn is_empty(&self) -> bool {
        self.0 == 0
    }

    /// Returns what is new in `field`, for a play that has this `result`.
    pub fn take_new(&mut self, field: &str, result: Option<TurnResult>) -> NewPitches {
        let all: Vec<Pitch> = field.chars().filter_map(pitch_of).collect();
        let mut pitches = all.get(self.0..).unwrap_or_default().to_vec();
        self.0 = self.0.max(all.len());
        // Since 2017 an intentional walk is written as four balls that nobody threw.
        if result == Some(TurnResult::IntentionalWalk) {
            pitches.retain(|&pitch| pitch != Pitch::AutomaticBall);
        }
        let last = field.trim_end_matches(['.', '>', '*']).chars().next_back();
        NewPitches {
            pitches,
            end_with_the_play: result.is_some() || last.and_then(pitch_of).is_some(),
        }
    }
}
