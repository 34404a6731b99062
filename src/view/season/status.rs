//! How far a season or a series has come.

use super::TeamNames;
use crate::season::{ScheduledGame, Season, Stage};
use crate::words::Words;

/// Returns the day that is next, or else the champion.
pub fn status(season: &Season, words: Words) -> String {
    if let Some(game) = season.next_game() {
        return day_in_words(season, game, words);
    }
    let champion = season
        .champion()
        .map(|team| TeamNames(season.setup()).short(team));
    words.champions_are(&champion.unwrap_or_default())
}

/// Returns the day of `game`, such as `Day 12 of 162` or `Final · Game 3`.
pub fn day_in_words(season: &Season, game: &ScheduledGame, words: Words) -> String {
    let setup = season.setup();
    match game.stage {
        Stage::Regular { .. } => words.day_of(game.day.number(), setup.days()),
        Stage::Playoff { game, .. } if setup.is_series() => words.game_number(game + 1),
        Stage::Playoff { round, game, .. } => {
            format!(
                "{} · {}",
                round_name(season, round, words),
                words.game_number(game + 1)
            )
        }
    }
}

pub(super) fn round_name(season: &Season, round: usize, words: Words) -> &'static str {
    let setup = season.setup();
    let later_rounds = setup.playoffs.rounds.len().saturating_sub(round + 1);
    match setup.year {
        Some(_) => words.major_league_round(later_rounds),
        None => words.playoff_round(later_rounds),
    }
}
