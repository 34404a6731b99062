//! The inning machine that the scoreboard game, batting practice and the zone battle all run on.

use super::Pitch;

/// Strikes and balls on the batter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Count {
    strikes: u8,
    balls: u8,
}

impl Count {
    /// 0 to 2, or 3 in the [`PitchResult`] of a strikeout.
    pub fn strikes(self) -> u8 {
        self.strikes
    }

    /// 0 to 3, or 4 in the [`PitchResult`] of a walk.
    pub fn balls(self) -> u8 {
        self.balls
    }

    /// 0 to 11. A pitch that does not end the at-bat always leads to a higher one.
    pub(crate) fn index(self) -> usize {
        usize::from(self.strikes * 4 + self.balls)
    }

    /// The count with `pitch` on it, and what that means for the batter.
    pub(crate) fn after(self, pitch: Pitch) -> (Count, Outcome) {
        let strikes = self.strikes + u8::from(pitch == Pitch::Strike);
        let balls = self.balls + u8::from(pitch == Pitch::Ball);
        let outcome = match pitch {
            Pitch::Hit => Outcome::Hit,
            Pitch::Out => Outcome::Out,
            Pitch::Strike if strikes == 3 => Outcome::Strikeout,
            Pitch::Strike => Outcome::Strike,
            Pitch::Ball if balls == 4 => Outcome::Walk,
            Pitch::Ball => Outcome::Ball,
        };
        (Count { strikes, balls }, outcome)
    }
}

/// What a pitch meant for the batter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Outcome {
    /// A first or second strike.
    Strike,
    /// A first, second or third ball.
    Ball,
    /// A single.
    Hit,
    /// The fourth ball.
    Walk,
    /// Only in the zone battle.
    HomeRun,
    /// An out on a ball in play.
    Out,
    /// The third strike.
    Strikeout,
}

impl Outcome {
    /// Whether the batter got on base. The scoreboard counts all of these as hits.
    pub fn reaches_base(self) -> bool {
        matches!(self, Outcome::Hit | Outcome::Walk | Outcome::HomeRun)
    }

    /// Whether the batter is out.
    pub fn is_out(self) -> bool {
        matches!(self, Outcome::Out | Outcome::Strikeout)
    }

    /// Whether the next batter comes up.
    pub fn ends_at_bat(self) -> bool {
        self.reaches_base() || self.is_out()
    }

    /// The pitch behind it: a third strike is still a strike, and a fourth ball a ball.
    pub fn pitch(self) -> Pitch {
        match self {
            Outcome::Strike | Outcome::Strikeout => Pitch::Strike,
            Outcome::Ball | Outcome::Walk => Pitch::Ball,
            Outcome::Hit | Outcome::HomeRun => Pitch::Hit,
            Outcome::Out => Pitch::Out,
        }
    }
}

/// What one pitch did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PitchResult {
    /// What it meant for the batter.
    pub outcome: Outcome,
    /// The count before it clears, so a third strike or a fourth ball can be shown.
    pub count: Count,
    /// Runs that scored on it.
    pub runs: u32,
    /// The half inning once it was over.
    pub after: HalfInning,
}

impl PitchResult {
    /// As if the half ended, with three outs, on reaching `most` runs.
    pub(crate) fn capped(mut self, most: u32) -> PitchResult {
        if let Some(excess) = self.after.runs.checked_sub(most) {
            self.runs -= excess;
            (self.after.runs, self.after.outs) = (most, HalfInning::OUTS);
        }
        self
    }
}

/// The state of a half inning between pitches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct HalfInning {
    count: Count,
    outs: u8,
    runners: u8,
    runs: u32,
}

impl HalfInning {
    /// The outs that end a half inning.
    pub const OUTS: u8 = 3;
    /// The bases that runners can stand on.
    pub const BASES: u8 = 3;

    /// The count on the batter who is up.
    pub fn count(self) -> Count {
        self.count
    }

    /// 0 to 3.
    pub fn outs(self) -> u8 {
        self.outs
    }

    /// 0 to 3. Runners move up one base at a time, so the bases fill from first.
    pub fn runners(self) -> u8 {
        self.runners
    }

    /// Runs scored in this half.
    pub fn runs(self) -> u32 {
        self.runs
    }

    /// Whether there are three outs.
    pub fn is_over(self) -> bool {
        self.outs >= HalfInning::OUTS
    }

    /// Applies one pitch. The caller starts a new half once this one [is over](HalfInning::is_over).
    pub fn apply(&mut self, pitch: Pitch) -> PitchResult {
        let (count, outcome) = self.count.after(pitch);
        let forced_home = outcome.reaches_base() && self.runners == HalfInning::BASES;
        self.runners += u8::from(outcome.reaches_base() && !forced_home);
        self.settle(outcome, count, forced_home.into())
    }

    pub(crate) fn home_run(&mut self) -> PitchResult {
        let runs = u32::from(std::mem::take(&mut self.runners)) + 1;
        self.settle(Outcome::HomeRun, self.count, runs)
    }

    /// How many states there are before the third out, leaving the runs aside.
    pub(crate) const STATES: usize = 144;

    /// Each of them, in the order of [`HalfInning::index`].
    pub(crate) fn all() -> impl DoubleEndedIterator<Item = HalfInning> {
        (0..HalfInning::STATES as u8)
            .map(|index| HalfInning::at(index / 48, index / 12 % 4, index / 4 % 3, index % 4))
    }

    pub(crate) fn at(outs: u8, runners: u8, strikes: u8, balls: u8) -> HalfInning {
        HalfInning {
            count: Count { strikes, balls },
            outs,
            runners,
            runs: 0,
        }
    }

    pub(crate) fn index(self) -> usize {
        usize::from(self.outs * 48 + self.runners * 12) + self.count.index()
    }

    fn settle(&mut self, outcome: Outcome, count: Count, runs: u32) -> PitchResult {
        self.count = if outcome.ends_at_bat() {
            Count::default()
        } else {
            count
        };
        self.outs = HalfInning::OUTS.min(self.outs + u8::from(outcome.is_out()));
        self.runs += runs;
        PitchResult {
            outcome,
            count,
            runs,
            after: *self,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Pitch::*;
    use super::*;

    fn last_of(pitches: &[Pitch]) -> PitchResult {
        let mut half = HalfInning::default();
        pitches
            .iter()
            .map(|&pitch| half.apply(pitch))
            .collect::<Vec<_>>()
            .pop()
            .unwrap()
    }

    #[test]
    fn the_third_strike_is_seen_before_the_count_clears() {
        let fact = last_of(&[Strike, Ball, Strike, Strike]);
        assert_eq!(
            (fact.outcome, fact.count.strikes(), fact.count.balls()),
            (Outcome::Strikeout, 3, 1)
        );
        assert_eq!(
            (fact.after.count(), fact.after.outs()),
            (Count::default(), 1)
        );
    }

    #[test]
    fn the_fourth_batter_on_base_scores_the_first_run() {
        assert_eq!(last_of(&[Hit; 3]).after.runs(), 0);
        let fact = last_of(&[Hit, Hit, Hit, Ball, Ball, Ball, Ball]);
        assert_eq!(
            (
                fact.outcome,
                fact.count.balls(),
                fact.runs,
                fact.after.runners()
            ),
            (Outcome::Walk, 4, 1, 3)
        );
    }

    #[test]
    fn three_outs_end_it() {
        assert!(!last_of(&[Out, Out]).after.is_over());
        assert!(last_of(&[Out, Out, Strike, Strike, Strike]).after.is_over());
    }
}
