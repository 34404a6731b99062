//! How long a game is, and how it ends.

use std::fmt;
use std::num::NonZeroU8;
use std::str::FromStr;

use super::TurnResult;
use crate::game::{Half, Innings, Pair, Side};

/// What follows when the innings run out in a tie.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Extras {
    /// More innings, until one team leads.
    #[default]
    Plain,
    /// The same, and each half starts with the previous batter on second.
    Runner,
    /// No more than this many, and then the tie stands.
    AtMost(u8),
}

/// Reads `plain`, `runner`, or a number up to 99.
impl FromStr for Extras {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Extras, Self::Err> {
        match (text.to_ascii_lowercase().as_str(), text.parse()) {
            ("plain", _) => Ok(Extras::Plain),
            ("runner", _) => Ok(Extras::Runner),
            (_, Ok(innings @ 0..=Innings::LIMIT)) => Ok(Extras::AtMost(innings)),
            _ => Err("not plain, runner, or 0 to 99"),
        }
    }
}

impl fmt::Display for Extras {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Extras::Plain => formatter.write_str("plain"),
            Extras::Runner => formatter.write_str("runner"),
            Extras::AtMost(innings) => innings.fmt(formatter),
        }
    }
}

/// Home's runs less away's. Of the score, this is all that the rules and the manager ask about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Lead(pub i32);

impl Lead {
    pub const TIED: Lead = Lead(0);

    pub fn of_score(runs: Pair<u32>) -> Lead {
        Lead(runs[Side::Home] as i32 - runs[Side::Away] as i32)
    }

    /// Returns how many runs `side` is ahead by, which is negative if it is behind.
    pub fn of(self, side: Side) -> i32 {
        match side {
            Side::Away => -self.0,
            Side::Home => self.0,
        }
    }
}

/// An amateur league's limit on the runs of a half inning, which ends when they have scored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RunLimit {
    pub runs: NonZeroU8,
    /// Many leagues lift the limit from the last scheduled inning on, so that a team can catch up.
    pub is_lifted_at_the_end: bool,
}

/// The length of a game, its kind of extra innings, and any limit on runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Format {
    pub innings: Innings,
    pub extras: Extras,
    /// Only a game that a person scores has one. The model and the odds know nothing of it.
    pub run_limit: Option<RunLimit>,
}

impl Format {
    /// Nine innings, and plain extra ones.
    pub const STANDARD: Format = Format::new(Innings::FULL, Extras::Plain);
    /// Even two teams that cannot score must stop somewhere.
    const LAST_OF_ANY_GAME: u8 = 250;

    pub const fn new(innings: Innings, extras: Extras) -> Format {
        Format {
            innings,
            extras,
            run_limit: None,
        }
    }

    /// Returns the most runs that may score in `half`, if there is a limit.
    pub fn most_runs_in(self, half: Half) -> Option<u32> {
        let limit = self.run_limit?;
        let is_lifted = limit.is_lifted_at_the_end && half.inning >= self.innings.get();
        (!is_lifted).then_some(limit.runs.get().into())
    }

    /// Returns the inning after which a tie stands.
    pub fn last_possible_inning(self) -> u8 {
        match self.extras {
            Extras::Plain | Extras::Runner => Format::LAST_OF_ANY_GAME,
            Extras::AtMost(innings) => self.innings.get() + innings.min(Innings::LIMIT),
        }
    }

    /// Returns whether `half` begins with the previous batter on second.
    pub fn starts_with_runner(self, half: Half) -> bool {
        self.extras == Extras::Runner && half.inning > self.innings.get()
    }

    /// Returns how many more runs in `half` would end the game at once, or `None` if none would.
    pub fn runs_to_walk_off(self, half: Half, lead: Lead) -> Option<u32> {
        if half.batting == Side::Away || half.inning < self.innings.get() {
            return None;
        }
        Some((1 - lead.of(Side::Home)).max(0) as u32)
    }

    /// Returns how many of a play's `runs` count. The winning run is the last, except on a home run.
    pub fn runs_that_count(
        self,
        half: Half,
        lead: Lead,
        runs: u32,
        result: Option<TurnResult>,
    ) -> u32 {
        match self.runs_to_walk_off(half, lead) {
            Some(needed) if result != Some(TurnResult::HomeRun) => runs.min(needed),
            _ => runs,
        }
    }

    /// Returns whether the game is over when `half` ends with this `lead`.
    pub fn ends_after(self, half: Half, lead: Lead) -> bool {
        if half.inning < self.innings.get() {
            return false;
        }
        match half.batting {
            Side::Away => lead.of(Side::Home) > 0,
            Side::Home => lead != Lead::TIED || half.inning >= self.last_possible_inning(),
        }
    }
}
