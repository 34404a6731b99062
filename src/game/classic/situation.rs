//! The scoreboard game between two pitches: whose turn it is, and when it ends.

use super::{HalfInning, Pitch, PitchResult};
use crate::game::{Half, Innings, Pair, Side, Slot};

/// Everything that the rest of a game depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Situation {
    innings: Innings,
    half: Half,
    state: HalfInning,
    due_up: Pair<Slot>,
    runs: Pair<u32>,
    over: bool,
}

impl Situation {
    /// Before the first pitch.
    pub fn new(innings: Innings) -> Situation {
        let (state, due_up, runs, over) = Default::default();
        Situation {
            innings,
            half: Half::FIRST,
            state,
            due_up,
            runs,
            over,
        }
    }

    /// The length of the game.
    pub fn innings(&self) -> Innings {
        self.innings
    }

    /// The half of the next pitch; once the game is over, of the last one.
    pub fn half(&self) -> Half {
        self.half
    }

    /// The count, outs and runners.
    pub fn half_inning(&self) -> HalfInning {
        self.state
    }

    /// Who is batting for `side`, or will lead off its next inning.
    pub fn due_up(&self, side: Side) -> Slot {
        self.due_up[side]
    }

    /// The score.
    pub fn runs(&self) -> Pair<u32> {
        self.runs
    }

    /// Whether the last out is made.
    pub fn is_over(&self) -> bool {
        self.over
    }

    /// Applies the next pitch, and changes sides after a third out. `None` once the game is over.
    pub fn apply(&mut self, pitch: Pitch) -> Option<PitchResult> {
        if self.over {
            return None;
        }
        let side = self.half.batting;
        let fact = self.state.apply(pitch);
        self.runs[side] += fact.runs;
        if fact.outcome.ends_at_bat() {
            self.due_up[side] = self.due_up[side].next();
        }
        if self.state.is_over() {
            self.change_sides();
        }
        Some(fact)
    }

    /// A whole half at once, for those who know only its runs and who is due up after it.
    #[inline]
    pub(crate) fn finish_half(&mut self, runs: u32, due_up: Slot) {
        self.runs[self.half.batting] += runs;
        self.due_up[self.half.batting] = due_up;
        self.change_sides();
    }

    fn change_sides(&mut self) {
        let home_leads = Side::ahead(self.runs) == Some(Side::Home);
        self.over = self.half.inning == self.innings.get()
            && (self.half.batting == Side::Home || home_leads);
        if !self.over {
            (self.half, self.state) = (self.half.next(), HalfInning::default());
        }
    }
}
