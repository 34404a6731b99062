//! A player's counts for a season. Each is `None` where it is not known, which is not the same as 0.

use std::fmt;

/// What a batter has done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BattingStats {
    pub games: Option<u32>,
    pub plate_appearances: Option<u32>,
    pub at_bats: Option<u32>,
    pub runs: Option<u32>,
    pub hits: Option<u32>,
    pub doubles: Option<u32>,
    pub triples: Option<u32>,
    pub home_runs: Option<u32>,
    pub runs_batted_in: Option<u32>,
    pub walks: Option<u32>,
    pub hit_by_pitch: Option<u32>,
    pub strikeouts: Option<u32>,
    pub steals: Option<u32>,
    pub caught_stealing: Option<u32>,
    pub sacrifice_flies: Option<u32>,
    pub sacrifice_bunts: Option<u32>,
}

/// What a pitcher has done, and allowed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PitchingStats {
    pub games: Option<u32>,
    pub starts: Option<u32>,
    pub wins: Option<u32>,
    pub losses: Option<u32>,
    pub saves: Option<u32>,
    pub outs: Option<u32>,
    pub batters_faced: Option<u32>,
    pub hits: Option<u32>,
    pub earned_runs: Option<u32>,
    pub home_runs: Option<u32>,
    pub walks: Option<u32>,
    pub hit_by_pitch: Option<u32>,
    pub strikeouts: Option<u32>,
    /// An ERA that was given without the counts behind it. Read it through [`PitchingStats::era`].
    pub stated_era: Option<Era>,
}

impl PitchingStats {
    /// Returns the ERA that the counts give, or else the one that was stated.
    pub fn era(&self) -> Option<Era> {
        let counted = match (self.earned_runs, self.outs) {
            (Some(earned_runs), Some(outs)) => Era::of(earned_runs, outs),
            _ => None,
        };
        counted.or(self.stated_era)
    }

    /// Returns his starts. If they are not known, they are judged by his innings in a game.
    pub fn likely_starts(&self) -> Option<u32> {
        const OUTS_IN_A_START: f64 = 16.0;
        const OUTS_IN_RELIEF: f64 = 3.3;
        /// Even a long reliever averages fewer outs than this.
        const FEWEST_OUTS_OF_A_STARTER: f64 = 6.0;

        if self.starts.is_some() {
            return self.starts;
        }
        let (games, outs) = (f64::from(self.games?), f64::from(self.outs?));
        if outs < FEWEST_OUTS_OF_A_STARTER * games {
            return Some(0);
        }
        let starts = (outs - OUTS_IN_RELIEF * games) / (OUTS_IN_A_START - OUTS_IN_RELIEF);
        Some(starts.min(games).round() as u32)
    }

    /// Returns the games that he did not start, if that is known or can be judged.
    pub fn relief_games(&self) -> Option<u32> {
        Some(self.games?.saturating_sub(self.likely_starts()?))
    }

    /// Returns about how many batters he put out. Double plays and outs on the bases make a few more
    /// outs than that.
    pub(crate) fn batters_retired(&self) -> Option<f64> {
        const BATTERS_FOR_AN_OUT: f64 = 0.970;
        Some(BATTERS_FOR_AN_OUT * f64::from(self.outs?))
    }
}

/// Earned runs for each nine innings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Era {
    pub hundredths: u32,
}

impl Era {
    /// Returns the ERA of these counts, rounded halves up, or `None` if there are no outs.
    pub fn of(earned_runs: u32, outs: u32) -> Option<Era> {
        const OUTS_IN_NINE_INNINGS: u64 = 27;
        let outs = u64::from(outs);
        let scaled_runs = 100 * OUTS_IN_NINE_INNINGS * u64::from(earned_runs);
        let hundredths = (scaled_runs + outs / 2).checked_div(outs)?;
        Some(Era {
            hundredths: hundredths.try_into().unwrap_or(u32::MAX),
        })
    }
}

/// Writes the ERA as a box score does: `2.63`.
impl fmt::Display for Era {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Era { hundredths } = self;
        write!(formatter, "{}.{:02}", hundredths / 100, hundredths % 100)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_era_comes_from_the_counts_before_a_stated_one() {
        let mut stats = PitchingStats {
            stated_era: Some(Era { hundredths: 405 }),
            earned_runs: Some(75),
            outs: Some(0),
            ..PitchingStats::default()
        };
        assert_eq!(stats.era().unwrap().to_string(), "4.05");
        stats.outs = Some(769);
        assert_eq!(stats.era().unwrap().to_string(), "2.63");
    }
}
