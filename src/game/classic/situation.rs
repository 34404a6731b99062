//! The scoreboard game between two pitches: whose turn it is, and when the game ends.

use super::{HalfInning, Pitch, PitchResult};
use crate::game::{Half, Innings, Pair, Side, Slot};

/// Everything that the rest of a game depends on, apart from the teams' averages.
///
/// ```
/// use dugout::game::{Half, Innings, Pitch, Side, Situation};
///
/// let mut situation = Situation::new(Innings::STANDARD);
/// for _ in 0..3 {
///     situation.apply(Pitch::Out);
/// }
/// assert_eq!(situation.half(), Half::bottom(1));
/// assert_eq!(situation.due_up(Side::Away).number(), 4);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Situation {
    innings: Innings,
    half: Half,
    state: HalfInning,
    /// The batter who is up or up next, by [`Side`].
    due_up: Pair<Slot>,
    /// The score, by [`Side`].
    runs: Pair<u32>,
    is_over: bool,
}

impl Situation {
    /// Returns the situation before the first pitch.
    pub fn new(innings: Innings) -> Situation {
        Situation {
            innings,
            half: Half::FIRST,
            state: HalfInning::default(),
            due_up: Pair::default(),
            runs: Pair::new(0, 0),
            is_over: false,
        }
    }

    /// Returns the length of the game.
    pub fn innings(&self) -> Innings {
        self.innings
    }

    /// Returns the half of the next pitch or, once the game is over, of the last one.
    pub fn half(&self) -> Half {
        self.half
    }

    /// Returns the count, the outs and the runners.
    pub fn half_inning(&self) -> HalfInning {
        self.state
    }

    /// Returns who is batting for `side`, or will lead off its next inning.
    pub fn due_up(&self, side: Side) -> Slot {
        self.due_up[side]
    }

    /// Returns the score, by [`Side`].
    pub fn runs(&self) -> Pair<u32> {
        self.runs
    }

    /// Returns whether the last out has been made.
    pub fn is_over(&self) -> bool {
        self.is_over
    }

    /// Plays the next pitch, and changes sides after a third out.
    ///
    /// Once the game is over, this changes nothing and returns `None`.
    pub fn apply(&mut self, pitch: Pitch) -> Option<PitchResult> {
        if self.is_over {
            return None;
        }
        let side = self.half.batting;
        let result = self.state.apply(pitch);
        self.runs[side] += result.runs;
        if result.outcome.ends_at_bat() {
            self.due_up[side] = self.due_up[side].next();
        }
        if self.state.is_over() {
            self.end_half();
        }
        Some(result)
    }

    /// Plays a whole half at once, given the runs that it scored and the batter who leads off the
    /// same side's next inning. This is for the simulation, which follows the pitches by itself.
    #[inline]
    pub(crate) fn finish_half(&mut self, runs: u32, due_up: Slot) {
        let side = self.half.batting;
        self.runs[side] += runs;
        self.due_up[side] = due_up;
        self.end_half();
    }

    /// Starts the next half, or ends the game if there is none.
    fn end_half(&mut self) {
        if self.is_last_half() {
            self.is_over = true;
        } else {
            self.half = self.half.next();
            self.state = HalfInning::default();
        }
    }

    /// Returns whether the game ends with this half. Home does not bat in the last inning if it
    /// already leads, and there are no extra innings.
    fn is_last_half(&self) -> bool {
        let is_last_inning = self.half.inning == self.innings.get();
        let home_leads = self.runs[Side::Home] > self.runs[Side::Away];
        is_last_inning && (self.half.batting == Side::Home || home_leads)
    }
}
