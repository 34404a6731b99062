//! One batter against one pitcher, in the form that is quickest to pick from.

use super::groups::{Groups, search};
use super::quick_table::QuickTable;
use crate::game::real::model::{BattedBall, Face, MatchUp, Table, lets_runners_go};
use crate::game::real::{Count, Ending, Pitch};

/// How many [`Groups`] of faces each table has. This many measured quickest.
const GROUPS: usize = 128;

/// Where a turn stands: a [`Count::index`], or past those, one of the [`Stage::ENDINGS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stage(u32);

impl Stage {
    pub const FIRST_PITCH: Stage = Stage(0);
    /// They are in the order of the enum, so `as` gives an ending's index.
    const ENDINGS: [Ending; 4] = [
        Ending::Strikeout,
        Ending::Walk,
        Ending::HitByPitch,
        Ending::InPlay,
    ];

    fn after(count: Count, pitch: Pitch) -> Stage {
        match count.after(pitch) {
            (next, None) => Stage(next.index() as u32),
            (_, Some(ending)) => Stage(Count::STATES as u32 + ending as u32),
        }
    }

    /// Returns how the turn has ended, or `None` if it goes on.
    #[inline]
    pub fn ending(self) -> Option<Ending> {
        let index = (self.0 as usize).checked_sub(Count::STATES)?;
        Some(Stage::ENDINGS[index])
    }
}

/// For one group of faces, the stage that follows each of the twelve counts.
///
/// They are packed into one number so that it can be fetched before the count is known. The
/// processor then fetches those of several pitches at once, and does not wait for each in turn.
#[derive(Clone, Copy)]
struct NextStages(u64);

impl NextStages {
    const BITS_EACH: u32 = 5;
    /// All of a count's bits are set until its stage is known. No stage has so high a number.
    const UNKNOWN: u64 = (1 << NextStages::BITS_EACH) - 1;
    const ALL_UNKNOWN: NextStages = NextStages(u64::MAX);

    fn set(&mut self, count: Count, next: Stage) {
        let shift = count.index() as u32 * NextStages::BITS_EACH;
        self.0 &= !(NextStages::UNKNOWN << shift);
        self.0 |= u64::from(next.0) << shift;
    }

    #[inline]
    fn get(self, now: Stage) -> Option<Stage> {
        let bits = (self.0 >> (now.0 * NextStages::BITS_EACH)) & NextStages::UNKNOWN;
        (bits != NextStages::UNKNOWN).then_some(Stage(bits as u32))
    }
}

/// A [`MatchUp`] that is quicker to pick from, and picks the same.
///
/// A method that is given a [`Stage`] needs one at which the turn goes on.
pub struct QuickMatchUp {
    by_group: [NextStages; GROUPS],
    batted_balls: QuickTable<BattedBall, GROUPS>,
    /// By [`Count::index`], for the groups whose next stage is not known.
    next_stages: [Table<Stage>; Count::STATES],
    /// By [`Count::index`].
    lets_runners_go: [Table<bool>; Count::STATES],
}

impl QuickMatchUp {
    pub fn new(match_up: &MatchUp) -> QuickMatchUp {
        let counts = Count::all();
        let next_stages = counts.map(|count| {
            let pitches = match_up.pitches(count);
            pitches.map(|&pitch| Stage::after(count, pitch))
        });
        let lets_runners_go = counts.map(|count| {
            let pitches = match_up.pitches(count);
            pitches.map(|&pitch| lets_runners_go(pitch))
        });
        let mut by_group = [NextStages::ALL_UNKNOWN; GROUPS];
        for count in counts {
            for (next, groups) in Groups::<GROUPS>::within_rows(&next_stages[count.index()]) {
                for stages in &mut by_group[groups] {
                    stages.set(count, next);
                }
            }
        }
        QuickMatchUp {
            by_group,
            batted_balls: QuickTable::new(match_up.batted_balls().clone()),
            next_stages,
            lets_runners_go,
        }
    }

    /// Returns where the turn stands after the pitch that `face` picks.
    #[inline]
    pub fn next_stage(&self, now: Stage, face: Face) -> Stage {
        match self.by_group[Groups::<GROUPS>::index_of(face)].get(now) {
            Some(next) => next,
            None => search(&self.next_stages[now.0 as usize], face),
        }
    }

    /// Returns whether runners may move on the pitch that `face` picks.
    #[inline]
    pub fn lets_runners_go(&self, now: Stage, face: Face) -> bool {
        search(&self.lets_runners_go[now.0 as usize], face)
    }

    /// Returns the ball in play that `face` picks.
    #[inline]
    pub fn batted_ball(&self, face: Face) -> BattedBall {
        self.batted_balls.pick(face)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::real::model::against_an_average_pitcher;
    use crate::game::real::testing;

    #[test]
    fn a_face_in_any_count_leads_where_the_rules_say() {
        let [(match_up, _), ..] = against_an_average_pitcher(&testing::average("Nine"));
        let quick = QuickMatchUp::new(&match_up);
        for count in Count::all() {
            let now = Stage(count.index() as u32);
            let pitches = match_up.pitches(count);
            let mut faces: Vec<u32> = (0..Face::COUNT).step_by(101).collect();
            for (_, Face(end)) in pitches.ends() {
                faces.extend([end - 1, end % Face::COUNT]);
            }
            for face in faces.into_iter().map(Face) {
                let (after, ending) = count.after(*pitches.pick(face));
                let next = quick.next_stage(now, face);
                assert_eq!(next.ending(), ending);
                assert!(ending.is_some() || next.0 as usize == after.index());
            }
        }
    }
}
