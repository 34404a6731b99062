//! The automatic manager's plan for his pitchers.

use crate::game::Innings;
use crate::game::roster::PlayerId;

/// Who begins each inning. Pitchers change only between innings.
///
/// Each reliever has one inning or one run of innings, so nobody is ever asked to come back. That
/// is why the choice needs no list of who has pitched, and why the odds can be exact.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bullpen {
    starter: PlayerId,
    /// The starter begins an inning only if the other team has had fewer turns than this.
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
    /// Returns the plan for a game of `innings`. The `starter` may be someone who has been sent in
    /// since it began.
    pub fn new(
        starter: PlayerId,
        starter_limit: u32,
        relievers: &[PlayerId],
        innings: Innings,
    ) -> Bullpen {
        let stints = stints(relievers, innings.get());
        Bullpen {
            starter,
            starter_limit: if stints.is_empty() { 0 } else { starter_limit },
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

    /// Returns whether the score may change who begins `inning`.
    pub fn depends_on_the_score(&self, inning: u8) -> bool {
        let stint = self
            .stints
            .iter()
            .rfind(|stint| stint.first_inning <= inning);
        stint.is_some_and(|stint| stint.usual != stint.when_close)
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

/// Gives each of `relievers` his innings, in a game whose last scheduled inning is `last`. The jobs
/// are named as in a game of nine.
fn stints(relievers: &[PlayerId], last: u8) -> Vec<Stint> {
    let mut relievers = relievers.iter().copied();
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
