//! The half inning that the scoreboard game, batting practice and the zone battle all run on.

use super::{Count, Outcome, Pitch};

/// How many ways the bases can stand: with no runner, or with one, two or three.
const BASE_STATES: usize = HalfInning::BASES as usize + 1;

/// The state of a half inning between two pitches. The default is its start.
///
/// ```
/// use dugout::game::{HalfInning, Outcome, Pitch};
///
/// let mut state = HalfInning::default();
/// for _ in 0..3 {
///     state.apply(Pitch::Hit);
/// }
/// assert_eq!(state.runners(), 3);
///
/// let result = state.apply(Pitch::Hit);
/// assert_eq!(result.outcome, Outcome::Hit);
/// assert_eq!(result.runs, 1);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct HalfInning {
    count: Count,
    outs: u8,
    runners: u8,
    runs: u32,
}

/// What one pitch did to a [`HalfInning`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PitchResult {
    /// What the pitch meant for the batter.
    pub outcome: Outcome,
    /// The count before it clears, so that a third strike or a fourth ball can be shown.
    pub count: Count,
    /// The runs that scored on the pitch.
    pub runs: u32,
    /// The half inning as the pitch left it.
    pub after: HalfInning,
}

impl HalfInning {
    /// The outs that end a half inning.
    pub const OUTS: u8 = 3;
    /// The bases that runners can stand on.
    pub const BASES: u8 = 3;
    /// How many states there are before the third out, leaving the runs aside.
    pub(crate) const STATES: usize = HalfInning::OUTS as usize * BASE_STATES * Count::STATES;

    /// Returns the state with these outs, runners and count, and no runs.
    pub(crate) fn at(outs: u8, runners: u8, strikes: u8, balls: u8) -> HalfInning {
        HalfInning {
            count: Count::new(strikes, balls),
            outs,
            runners,
            runs: 0,
        }
    }

    /// Returns the count on the batter who is up.
    pub fn count(self) -> Count {
        self.count
    }

    /// Returns the outs, from 0 to 3.
    pub fn outs(self) -> u8 {
        self.outs
    }

    /// Returns how many runners are on base, from 0 to 3. Runners move up one base at a time, so
    /// the bases fill from first.
    pub fn runners(self) -> u8 {
        self.runners
    }

    /// Returns the runs scored in this half.
    pub fn runs(self) -> u32 {
        self.runs
    }

    /// Returns whether there are three outs.
    pub fn is_over(self) -> bool {
        self.outs >= HalfInning::OUTS
    }

    /// Plays one pitch. The caller starts a new half once this one [is over](HalfInning::is_over).
    pub fn apply(&mut self, pitch: Pitch) -> PitchResult {
        let (count, outcome) = self.count.result_of(pitch);
        let mut runs = 0;
        if outcome.reaches_base() {
            if self.runners == HalfInning::BASES {
                // The batter forces the runner on third home, and the bases stay loaded.
                runs = 1;
            } else {
                self.runners += 1;
            }
        }
        self.record(outcome, count, runs)
    }

    /// Returns what `pitch` would do, without playing it.
    pub(crate) fn result_of(mut self, pitch: Pitch) -> PitchResult {
        self.apply(pitch)
    }

    /// Plays a home run, on which the batter and every runner score.
    pub(crate) fn home_run(&mut self) -> PitchResult {
        let runs = u32::from(self.runners) + 1;
        self.runners = 0;
        self.record(Outcome::HomeRun, self.count, runs)
    }

    /// Updates the count, the outs and the runs, once the runners have moved.
    fn record(&mut self, outcome: Outcome, count: Count, runs: u32) -> PitchResult {
        self.count = if outcome.ends_at_bat() {
            Count::default()
        } else {
            count
        };
        if outcome.is_out() && !self.is_over() {
            self.outs += 1;
        }
        self.runs += runs;
        PitchResult {
            outcome,
            count,
            runs,
            after: *self,
        }
    }

    /// Returns the state's place in a table of all [`HalfInning::STATES`], which is ordered by
    /// outs, then by runners, and then by the count.
    pub(crate) fn index(self) -> usize {
        let outs_and_runners = usize::from(self.outs) * BASE_STATES + usize::from(self.runners);
        outs_and_runners * Count::STATES + self.count.index()
    }

    /// Returns every state before the third out, in the order of [`HalfInning::index`].
    pub(crate) fn all() -> impl DoubleEndedIterator<Item = HalfInning> {
        (0..HalfInning::STATES).map(HalfInning::from_index)
    }

    fn from_index(index: usize) -> HalfInning {
        let outs_and_runners = index / Count::STATES;
        HalfInning {
            count: Count::from_index(index % Count::STATES),
            outs: (outs_and_runners / BASE_STATES) as u8,
            runners: (outs_and_runners % BASE_STATES) as u8,
            runs: 0,
        }
    }
}

impl PitchResult {
    /// Returns the result under a limit on the runs in one half. A half that reaches the limit
    /// ends there, with three outs, and any runs beyond it do not count.
    pub(crate) fn capped(mut self, most_runs: u32) -> PitchResult {
        if self.after.runs >= most_runs {
            self.runs -= self.after.runs - most_runs;
            self.after.runs = most_runs;
            self.after.outs = HalfInning::OUTS;
        }
        self
    }
}

#[cfg(test)]
mod tests {
    use super::Pitch::{Ball, Hit, Out, Strike};
    use super::*;

    /// Plays `pitches` from the start of a half, and returns what the last one did.
    fn last_result(pitches: &[Pitch]) -> PitchResult {
        let (&last, earlier) = pitches.split_last().unwrap();
        let mut state = HalfInning::default();
        for &pitch in earlier {
            state.apply(pitch);
        }
        state.result_of(last)
    }

    #[test]
    fn the_third_strike_is_seen_before_the_count_clears() {
        let result = last_result(&[Strike, Ball, Strike, Strike]);
        assert_eq!(result.outcome, Outcome::Strikeout);
        assert_eq!(result.count.strikes(), 3);
        assert_eq!(result.count.balls(), 1);
        assert_eq!(result.after.count(), Count::default());
        assert_eq!(result.after.outs(), 1);
    }

    #[test]
    fn the_fourth_batter_on_base_scores_the_first_run() {
        assert_eq!(last_result(&[Hit; 3]).after.runs(), 0);

        let result = last_result(&[Hit, Hit, Hit, Ball, Ball, Ball, Ball]);
        assert_eq!(result.outcome, Outcome::Walk);
        assert_eq!(result.count.balls(), 4);
        assert_eq!(result.runs, 1);
        assert_eq!(result.after.runners(), 3);
    }

    #[test]
    fn three_outs_end_it() {
        assert!(!last_result(&[Out, Out]).after.is_over());
        assert!(
            last_result(&[Out, Out, Strike, Strike, Strike])
                .after
                .is_over()
        );
        assert_eq!(last_result(&[Out; 4]).after.outs(), 3);
    }

    #[test]
    fn the_144_states_are_listed_in_the_order_of_their_indices() {
        assert!(HalfInning::all().map(HalfInning::index).eq(0..144));
        assert_eq!(HalfInning::at(1, 2, 1, 3).index(), 48 + 2 * 12 + 4 + 3);
    }
}
