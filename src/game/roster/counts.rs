//! The counts of a player's line by name, for code that treats them all alike.

use super::{BattingStats, PitchingStats};

/// One of the counts in [`BattingStats`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BattingCount {
    Games,
    PlateAppearances,
    AtBats,
    Runs,
    Hits,
    Doubles,
    Triples,
    HomeRuns,
    RunsBattedIn,
    Walks,
    HitByPitch,
    Strikeouts,
    Steals,
    CaughtStealing,
    SacrificeFlies,
    SacrificeBunts,
}

impl BattingCount {
    /// Every count, in the order in which a line is written.
    pub const ALL: [BattingCount; 16] = [
        BattingCount::Games,
        BattingCount::PlateAppearances,
        BattingCount::AtBats,
        BattingCount::Runs,
        BattingCount::Hits,
        BattingCount::Doubles,
        BattingCount::Triples,
        BattingCount::HomeRuns,
        BattingCount::RunsBattedIn,
        BattingCount::Walks,
        BattingCount::HitByPitch,
        BattingCount::Strikeouts,
        BattingCount::Steals,
        BattingCount::CaughtStealing,
        BattingCount::SacrificeFlies,
        BattingCount::SacrificeBunts,
    ];
}

impl BattingStats {
    pub fn count(mut self, count: BattingCount) -> Option<u32> {
        *self.count_mut(count)
    }

    pub fn count_mut(&mut self, count: BattingCount) -> &mut Option<u32> {
        match count {
            BattingCount::Games => &mut self.games,
            BattingCount::PlateAppearances => &mut self.plate_appearances,
            BattingCount::AtBats => &mut self.at_bats,
            BattingCount::Runs => &mut self.runs,
            BattingCount::Hits => &mut self.hits,
            BattingCount::Doubles => &mut self.doubles,
            BattingCount::Triples => &mut self.triples,
            BattingCount::HomeRuns => &mut self.home_runs,
            BattingCount::RunsBattedIn => &mut self.runs_batted_in,
            BattingCount::Walks => &mut self.walks,
            BattingCount::HitByPitch => &mut self.hit_by_pitch,
            BattingCount::Strikeouts => &mut self.strikeouts,
            BattingCount::Steals => &mut self.steals,
            BattingCount::CaughtStealing => &mut self.caught_stealing,
            BattingCount::SacrificeFlies => &mut self.sacrifice_flies,
            BattingCount::SacrificeBunts => &mut self.sacrifice_bunts,
        }
    }

    /// Adds another line to this one. A count stays unknown only if it is unknown in both.
    pub fn add(&mut self, other: &BattingStats) {
        for count in BattingCount::ALL {
            add_known(self.count_mut(count), other.count(count));
        }
    }
}

/// One of the counts in [`PitchingStats`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PitchingCount {
    Games,
    Starts,
    Wins,
    Losses,
    Saves,
    Outs,
    BattersFaced,
    Hits,
    EarnedRuns,
    HomeRuns,
    Walks,
    HitByPitch,
    Strikeouts,
}

impl PitchingCount {
    /// Every count, in the order in which a line is written.
    pub const ALL: [PitchingCount; 13] = [
        PitchingCount::Games,
        PitchingCount::Starts,
        PitchingCount::Wins,
        PitchingCount::Losses,
        PitchingCount::Saves,
        PitchingCount::Outs,
        PitchingCount::BattersFaced,
        PitchingCount::Hits,
        PitchingCount::EarnedRuns,
        PitchingCount::HomeRuns,
        PitchingCount::Walks,
        PitchingCount::HitByPitch,
        PitchingCount::Strikeouts,
    ];
}

impl PitchingStats {
    pub fn count(mut self, count: PitchingCount) -> Option<u32> {
        *self.count_mut(count)
    }

    pub fn count_mut(&mut self, count: PitchingCount) -> &mut Option<u32> {
        match count {
            PitchingCount::Games => &mut self.games,
            PitchingCount::Starts => &mut self.starts,
            PitchingCount::Wins => &mut self.wins,
            PitchingCount::Losses => &mut self.losses,
            PitchingCount::Saves => &mut self.saves,
            PitchingCount::Outs => &mut self.outs,
            PitchingCount::BattersFaced => &mut self.batters_faced,
            PitchingCount::Hits => &mut self.hits,
            PitchingCount::EarnedRuns => &mut self.earned_runs,
            PitchingCount::HomeRuns => &mut self.home_runs,
            PitchingCount::Walks => &mut self.walks,
            PitchingCount::HitByPitch => &mut self.hit_by_pitch,
            PitchingCount::Strikeouts => &mut self.strikeouts,
        }
    }

    /// Adds another line to this one. A count stays unknown only if it is unknown in both.
    ///
    /// A stated ERA was that of one of the lines alone, so it is dropped.
    pub fn add(&mut self, other: &PitchingStats) {
        for count in PitchingCount::ALL {
            add_known(self.count_mut(count), other.count(count));
        }
        self.stated_era = None;
    }
}

fn add_known(sum: &mut Option<u32>, more: Option<u32>) {
    if let Some(more) = more {
        *sum = Some(sum.unwrap_or(0).saturating_add(more));
    }
}
