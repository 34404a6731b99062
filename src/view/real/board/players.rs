//! A player on the board of a real game: his season, and his day so far.

use crate::formats::table::innings_text;
use crate::game::Name;
use crate::game::real::{BattingLine, Decision, Member, PitchingLine};
use crate::game::roster::{PitchingStats, Position};
use crate::view::{BatterStatus, BattingAverage};
use crate::words::{Words, text};

/// A player's name at both of its lengths.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerName {
    pub full: Name,
    /// His surname, as a rule.
    pub short: String,
}

impl PlayerName {
    /// Returns the whole name if it fits in `columns`, and otherwise the short one.
    pub fn within(&self, columns: usize) -> &str {
        if text::width(self.full.as_str()) <= columns {
            self.full.as_str()
        } else {
            &self.short
        }
    }
}

/// One row of a batting order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HitterView {
    /// The place in the order, from 1.
    pub number: u8,
    pub position: Option<Position>,
    pub name: PlayerName,
    pub season: BattingSeason,
    pub day: BattingLine,
    pub status: BatterStatus,
}

/// What a board says of a batter's season. Each figure is `None` where it is not known.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BattingSeason {
    pub average: Option<BattingAverage>,
    pub home_runs: Option<u32>,
    pub runs_batted_in: Option<u32>,
}

impl BattingSeason {
    /// Returns the season of `player`. A roster knows how its pitchers batted only all together, so
    /// a pitcher has no figures.
    pub(super) fn of(player: &Member) -> BattingSeason {
        BattingSeason {
            average: BattingAverage::of_member(player),
            home_runs: player.batting.home_runs,
            runs_batted_in: player.batting.runs_batted_in,
        }
    }

    /// Returns the figures that are known, such as `.356`, `60 HR` and `165 RBI`.
    pub fn in_words(self, words: Words) -> Vec<String> {
        let figures = [
            self.average.map(|average| average.to_string()),
            self.home_runs.map(|count| words.season_home_runs(count)),
            self.runs_batted_in.map(|count| words.season_rbi(count)),
        ];
        figures.into_iter().flatten().collect()
    }
}

impl HitterView {
    /// Returns his day in as many words as fit in `columns`, such as `2-for-3, HR, 2 RBI`.
    pub fn day_in_words(&self, words: Words, columns: usize) -> String {
        let mut parts = words.batter_feats(self.day);
        if self.day.at_bats > 0 {
            parts.insert(0, words.batter_day(self.day.hits, self.day.at_bats));
        }
        if parts.is_empty() {
            return words.first_time_up().to_owned();
        }
        as_many_as_fit(parts, words.between_feats(), columns)
    }

    /// Returns the same without the hits and at-bats, such as `HR, 2 RBI`.
    pub fn feats_in_words(&self, words: Words, columns: usize) -> String {
        as_many_as_fit(words.batter_feats(self.day), words.between_feats(), columns)
    }
}

fn as_many_as_fit(mut parts: Vec<String>, separator: &str, columns: usize) -> String {
    while parts.len() > 1 && text::width(&parts.join(separator)) > columns {
        parts.pop();
    }
    parts.join(separator)
}

/// A pitcher who has come into the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PitcherView {
    pub name: PlayerName,
    pub season: PitchingStats,
    pub day: PitchingLine,
    pub decision: Option<Decision>,
}

impl PitcherView {
    /// Returns his season's ERA, such as `3.05 ERA`, if it is known.
    pub fn era_in_words(&self, words: Words) -> Option<String> {
        self.season.era().map(|era| words.season_era(era))
    }

    /// Returns what is known of his season, such as `3.05 ERA`, `18-6` and `163 K`.
    pub fn season_in_words(&self, words: Words) -> Vec<String> {
        let season = self.season;
        let record = season.wins.zip(season.losses);
        let saves = season.saves.filter(|&saves| saves > 0);
        let figures = [
            self.era_in_words(words),
            record.map(|(wins, losses)| words.season_record(wins, losses)),
            saves.map(|saves| words.season_saves(saves)),
        ];
        figures.into_iter().flatten().collect()
    }

    /// Returns the innings that he has pitched. The figure after the point counts outs: `5.1`.
    pub fn innings(&self) -> String {
        innings_text(self.day.outs)
    }

    /// Returns `None` if he has faced batters and nobody wrote down the pitches.
    pub fn pitches(&self) -> Option<u32> {
        if self.day.batters_faced > 0 && self.day.pitches == 0 {
            return None;
        }
        Some(self.day.pitches)
    }

    /// Returns his innings, any pitches, and his hits, runs, walks and strikeouts, each with its unit.
    pub fn day_in_words(&self, words: Words) -> Vec<String> {
        let mut figures = vec![words.day_innings(&self.innings())];
        figures.extend(self.pitches().map(|pitches| words.day_pitches(pitches)));
        figures.extend([
            words.day_hits_allowed(self.day.hits),
            words.day_runs_allowed(self.day.runs),
            words.day_walks(self.day.walks),
            words.day_strikeouts(self.day.strikeouts),
        ]);
        figures
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::real::testing;
    use crate::store::Language;

    #[test]
    fn an_average_comes_from_the_counts_and_a_pitcher_has_none() {
        let mut roster = testing::bare("Ants", 101);
        let average = |player| BattingSeason::of(&player).average;
        let stated = average(Member::from(&roster.batters[0]));
        assert_eq!(stated, Some(BattingAverage(101)));
        assert_eq!(average(Member::from(&roster.starter)), None);

        let hitter = &mut roster.batters[0];
        hitter.stats.hits = Some(2);
        hitter.stats.at_bats = Some(30);
        let season = BattingSeason::of(&Member::from(&*hitter));
        assert_eq!(season.in_words(Words(Language::En)), [".067"]);
    }

    #[test]
    fn a_day_keeps_its_best_parts_when_room_is_short() {
        let hitter = HitterView {
            number: 3,
            position: None,
            name: PlayerName {
                full: Name::new("Long Shanks").unwrap(),
                short: "Shanks".into(),
            },
            season: BattingSeason::default(),
            day: BattingLine {
                at_bats: 3,
                hits: 2,
                home_runs: 1,
                runs_batted_in: 2,
                strikeouts: 1,
                ..BattingLine::default()
            },
            status: BatterStatus::AtBat,
        };
        let day = |language, columns| hitter.day_in_words(Words(language), columns);
        assert_eq!(day(Language::En, 40), "2-for-3, HR, 2 RBI, K");
        assert_eq!(day(Language::En, 15), "2-for-3, HR");
        assert_eq!(day(Language::Ko, 24), "3타수 2안타 1홈런 2타점");
    }
}
