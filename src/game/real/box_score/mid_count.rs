//! Whose turn it was, when the batter or the pitcher is replaced in the middle of it.

use crate::game::real::{Count, Entry, Play, TurnResult};
use crate::game::roster::PlayerId;

/// The two players on whose lines a turn goes.
#[derive(Clone, Copy)]
pub struct Opponents {
    pub batter: PlayerId,
    pub pitcher: PlayerId,
}

/// The changes of player in the turn that is going on.
#[derive(Default)]
pub struct MidCount {
    last_noted: Option<Opponents>,
    left_with_two_strikes: Option<PlayerId>,
    left_behind_in_the_count: Option<PlayerId>,
}

impl MidCount {
    /// Notes who faces whom at `entry`, which may change the count, and returns them.
    pub fn note_opponents(&mut self, entry: &Entry) -> Opponents {
        let count = entry.before.half_inning().count;
        let now = Opponents {
            batter: entry.batter(),
            pitcher: entry.pitcher(),
        };
        if let Some(last) = self.last_noted.replace(now) {
            if last.batter != now.batter && count.strikes() == 2 {
                self.left_with_two_strikes.get_or_insert(last.batter);
            }
            if last.pitcher != now.pitcher && favours_the_batter(count) {
                self.left_behind_in_the_count.get_or_insert(last.pitcher);
            }
        }
        now
    }

    /// Notes that the wrong batter was up. The right one takes the count and the whole turn
    /// (rule 6.03b).
    pub fn change_place(&mut self) {
        self.last_noted = None;
        self.left_with_two_strikes = None;
    }

    /// Moves on past `play`, and returns on whose lines its result goes.
    ///
    /// A batter who leaves with two strikes still owns a strikeout (rule 9.15b), and a pitcher who
    /// leaves behind in the count still owns a walk (rule 9.16h).
    pub fn add(&mut self, entry: &Entry, play: &Play) -> Opponents {
        let mut now = self.note_opponents(entry);
        let Some(result) = play.result else {
            return now;
        };
        if result == TurnResult::Strikeout {
            now.batter = self.left_with_two_strikes.unwrap_or(now.batter);
        } else if matches!(result, TurnResult::Walk | TurnResult::IntentionalWalk) {
            now.pitcher = self.left_behind_in_the_count.unwrap_or(now.pitcher);
        }
        *self = MidCount::default();
        now
    }
}

/// Returns whether the count is 2-0, 2-1, 3-0, 3-1 or 3-2.
fn favours_the_batter(count: Count) -> bool {
    count.balls() >= 2 && count.balls() > count.strikes()
}
