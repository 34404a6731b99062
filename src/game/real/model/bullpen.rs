//! The automatic manager's plan for his pitchers.

use std::cmp::Reverse;

use super::{Line, pitcher_line};
use crate::game::Innings;
use crate::game::roster::{Pitcher, PitchingStats, PlayerId};

/// A pitcher with his id.
pub type StaffMember<'a> = (PlayerId, &'a Pitcher);

/// Who begins each inning. Pitchers change only between innings.
///
/// Each reliever has one inning or one run of innings, so nobody is ever asked to come back. That
/// is why the choice needs no list of who has pitched, and why the odds can be exact.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bullpen {
    starter: PlayerId,
    /// The starter begins an inning only if he has faced fewer batters than this.
    starter_limit: u32,
    /// In order of their first innings.
    stints: Vec<Stint>,
}

/// The relievers for the innings from `first_inning` until the next stint's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Stint {
    first_inning: u8,
    usual: PlayerId,
    /// Who pitches instead when the team is tied, or ahead by up to three.
    when_close: PlayerId,
}

impl Bullpen {
    /// Returns the plan for a game of `innings`, for a staff whose league has the rates `league`.
    pub(super) fn new(
        starter: StaffMember,
        others: &[StaffMember],
        innings: Innings,
        league: Line,
    ) -> Bullpen {
        let stints = stints(relievers(others), innings.get());
        Bullpen {
            starter: starter.0,
            starter_limit: if stints.is_empty() {
                0
            } else {
                starter_limit(&starter.1.stats, league)
            },
            stints,
        }
    }

    /// Returns who begins `inning`, when his team is `ahead_by` so many runs (or behind, if that is
    /// negative) and the other team has had so many `turns` at bat.
    pub fn pitcher(&self, inning: u8, ahead_by: i32, turns: u32) -> PlayerId {
        const CLOSE: std::ops::RangeInclusive<i32> = 0..=3;
        if turns < self.starter_limit {
            return self.starter;
        }
        let mut latest_first = self.stints.iter().rev();
        match latest_first.find(|stint| stint.first_inning <= inning) {
            Some(stint) if CLOSE.contains(&ahead_by) => stint.when_close,
            Some(stint) => stint.usual,
            // A team with one pitcher keeps him in.
            None => self.starter,
        }
    }

    /// Returns the number of turns from which more turns no longer change [`Bullpen::pitcher`].
    pub fn starter_limit(&self) -> u32 {
        self.starter_limit
    }

    /// Returns the inning from which a later inning no longer changes [`Bullpen::pitcher`].
    pub fn last_change(&self) -> u8 {
        self.stints.last().map_or(1, |stint| stint.first_inning)
    }

    /// Returns everyone whom the plan may call on, the starter first.
    pub fn pitchers(&self) -> Vec<PlayerId> {
        let mut pitchers = vec![self.starter];
        for stint in &self.stints {
            for pitcher in [stint.usual, stint.when_close] {
                if !pitchers.contains(&pitcher) {
                    pitchers.push(pitcher);
                }
            }
        }
        pitchers
    }
}

/// Returns a limit at which the starter faces about as many batters as he really did in a start.
fn starter_limit(stats: &PitchingStats, league: Line) -> u32 {
    const USUAL: u32 = 20;
    const BATTERS_IN_A_RELIEF_GAME: f64 = 6.0;
    /// He finishes the inning in which he reaches the limit, which takes about this many more.
    const BATTERS_PAST_THE_LIMIT: f64 = 2.0;
    let (Some(batters), Some(starts @ 1..)) = (
        pitcher_line::batters_faced(stats, league),
        stats.likely_starts(),
    ) else {
        return USUAL;
    };
    let in_relief = BATTERS_IN_A_RELIEF_GAME * f64::from(stats.relief_games().unwrap_or(0));
    let in_a_start = (batters - in_relief) / f64::from(starts);
    (in_a_start - BATTERS_PAST_THE_LIMIT)
        .round()
        .clamp(3.0, 40.0) as u32
}

/// Returns the relievers whom the team used most: the closer, and then the others, the best first.
fn relievers(staff: &[StaffMember]) -> Vec<PlayerId> {
    const MOST_RELIEVERS: usize = 8;
    /// Someone who relieved less than a fifth as often as the busiest is not one of the bullpen.
    const BUSIEST_TO_LEAST_BUSY: u32 = 5;

    let mut staff = staff.to_vec();
    // A pitcher whose games are not known is on the roster to pitch, so he is taken first.
    let relief_games = |(_, pitcher): &StaffMember| pitcher.stats.relief_games();
    staff.sort_by_key(|member| Reverse(relief_games(member).unwrap_or(u32::MAX)));
    let busiest = staff.iter().filter_map(relief_games).max().unwrap_or(0);
    let least_games = busiest.div_ceil(BUSIEST_TO_LEAST_BUSY);
    staff.retain(|member| relief_games(member).is_none_or(|games| games >= least_games));
    staff.truncate(MOST_RELIEVERS);

    staff.sort_by_key(|(_, pitcher)| pitcher.stats.era().map_or(u32::MAX, |era| era.hundredths));
    let saves = |index: &usize| Reverse(staff[*index].1.stats.saves.unwrap_or(0));
    if let Some(closer) = (0..staff.len()).min_by_key(saves) {
        staff[..=closer].rotate_right(1);
    }
    staff.into_iter().map(|(id, _)| id).collect()
}

/// Gives each of `relievers` his innings, in a game whose last scheduled inning is `last`. The jobs
/// are named as in a game of nine.
fn stints(relievers: Vec<PlayerId>, last: u8) -> Vec<Stint> {
    let mut relievers = relievers.into_iter();
    let Some(closer) = relievers.next() else {
        return Vec::new();
    };
    let long_man = relievers.next_back().unwrap_or(closer);
    // There is a set-up man only if there is a late man too, or the long man might have to return
    // for the ninth.
    let late_man = relievers.next_back().unwrap_or(long_man);
    let set_up_man = relievers.next().unwrap_or(late_man);
    let seventh = relievers.next().unwrap_or(long_man);
    let sixth = relievers.next().unwrap_or(long_man);
    let tenth = relievers.next().unwrap_or(closer);
    let twelfth = relievers.next().unwrap_or(tenth);

    let jobs = [
        (0, long_man, long_man),
        (last.saturating_sub(3), sixth, sixth),
        (last.saturating_sub(2), seventh, seventh),
        (last - 1, late_man, set_up_man),
        (last, late_man, closer),
        (last + 1, tenth, tenth),
        (last + 3, twelfth, twelfth),
    ];
    let stints = jobs.map(|(first_inning, usual, when_close)| Stint {
        first_inning,
        usual,
        when_close,
    });
    stints.into()
}
