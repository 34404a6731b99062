//! The short name that each count has in our files, such as `ab`.

use crate::game::roster::{BattingCount, PitchingCount};

/// Returns the key of one of a batter's counts.
pub fn batting_key(count: BattingCount) -> &'static str {
    match count {
        BattingCount::Games => "g",
        BattingCount::PlateAppearances => "pa",
        BattingCount::AtBats => "ab",
        BattingCount::Runs => "r",
        BattingCount::Hits => "h",
        BattingCount::Doubles => "2b",
        BattingCount::Triples => "3b",
        BattingCount::HomeRuns => "hr",
        BattingCount::RunsBattedIn => "rbi",
        BattingCount::Walks => "bb",
        BattingCount::HitByPitch => "hbp",
        BattingCount::Strikeouts => "so",
        BattingCount::Steals => "sb",
        BattingCount::CaughtStealing => "cs",
        BattingCount::SacrificeFlies => "sf",
        BattingCount::SacrificeBunts => "sh",
    }
}

/// Returns the key of one of a pitcher's counts.
pub fn pitching_key(count: PitchingCount) -> &'static str {
    match count {
        PitchingCount::Games => "g",
        PitchingCount::Starts => "gs",
        PitchingCount::Wins => "w",
        PitchingCount::Losses => "l",
        PitchingCount::Saves => "sv",
        PitchingCount::Outs => "outs",
        PitchingCount::BattersFaced => "bf",
        PitchingCount::Hits => "h",
        PitchingCount::EarnedRuns => "er",
        PitchingCount::HomeRuns => "hr",
        PitchingCount::Walks => "bb",
        PitchingCount::HitByPitch => "hbp",
        PitchingCount::Strikeouts => "so",
    }
}
