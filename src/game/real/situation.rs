//! Where a game stands: the half, the score, and who is due up.

use super::{Base, Format, HalfInning, IllegalEvent, Lead, Place, Play, PlayResult};
use crate::game::{Half, Pair, Side};

/// All that decides how a game goes on, apart from who is playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Situation {
    format: Format,
    /// The length of each [`Side`]'s batting order.
    batters: Pair<u8>,
    half: Half,
    half_inning: HalfInning,
    runs: Pair<u32>,
    turns: Pair<u32>,
    is_over: bool,
}

impl Situation {
    /// Returns the situation before the first pitch, for orders of so many `batters`.
    pub(super) fn new(format: Format, batters: Pair<u8>) -> Situation {
        Situation {
            format,
            batters,
            half: Half::FIRST,
            half_inning: HalfInning::default(),
            runs: Pair::new(0, 0),
            turns: Pair::new(0, 0),
            is_over: false,
        }
    }

    pub fn format(&self) -> Format {
        self.format
    }

    /// Returns the half of the next pitch, or of the last one if the game is over.
    pub fn half(&self) -> Half {
        self.half
    }

    pub fn half_inning(&self) -> HalfInning {
        self.half_inning
    }

    /// Returns the score, by [`Side`].
    pub fn runs(&self) -> Pair<u32> {
        self.runs
    }

    pub fn lead(&self) -> Lead {
        Lead::of_score(self.runs)
    }

    /// Returns how many turns at bat `side` has finished.
    pub fn turns(&self, side: Side) -> u32 {
        self.turns[side]
    }

    /// Returns who gets `side`'s next pitch. A batter whose turn is cut short by the third out on
    /// the bases is still due up.
    pub fn due_up(&self, side: Side) -> Place {
        self.batter_of_turn(side, self.turns[side])
    }

    pub fn is_over(&self) -> bool {
        self.is_over
    }

    /// Checks `play` and moves on past it. A play that is refused changes nothing.
    pub fn apply(&mut self, play: &Play) -> Result<PlayResult, IllegalEvent> {
        if self.is_over {
            return Err(IllegalEvent::GameIsOver);
        }
        let Situation { format, half, .. } = *self;
        let batting = half.batting;
        let mut result = self.half_inning.apply(self.due_up(batting), play)?;
        let runs = format.runs_that_count(half, self.lead(), result.runs(), play.result);
        result.scorers.truncate(runs as usize);

        self.half_inning = result.after;
        self.runs[batting] += runs;
        self.turns[batting] += u32::from(result.ends_turn);
        if format.runs_to_walk_off(half, self.lead()) == Some(0) {
            self.end_game();
        } else if result.after.is_over() {
            self.end_half();
        }
        Ok(result)
    }

    /// Changes sides, or ends the game if that half was its last.
    pub(super) fn end_half(&mut self) {
        if self.format.ends_after(self.half, self.lead()) {
            self.end_game();
            return;
        }
        self.half = self.half.next();
        self.half_inning = HalfInning::default();
        if self.format.starts_with_runner(self.half) {
            let batting = self.half.batting;
            // Going nearly all the way round the order is going back one, even from the first turn.
            let previous_turn = self.turns[batting] + u32::from(self.batters[batting]) - 1;
            let runner = self.batter_of_turn(batting, previous_turn);
            self.half_inning.runners = self.half_inning.runners.with(Base::Second, runner);
        }
    }

    pub(super) fn end_game(&mut self) {
        self.is_over = true;
    }

    fn batter_of_turn(&self, side: Side, turn: u32) -> Place {
        Place((turn % u32::from(self.batters[side])) as u8)
    }
}
