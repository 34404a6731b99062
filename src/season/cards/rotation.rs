//! Who pitches each game.

use std::cmp::Reverse;

use super::bullpens::bullpens;
use crate::game::real::model::{Face, Ratings};
use crate::game::roster::{PlayerId, Roster};

/// The starters that a team uses in a series, and in a season if nobody's starts are known.
const STARTERS: usize = 4;

pub struct Rotation {
    /// A whole season's starters, each as often as he really started and as evenly spaced as can be.
    season: Vec<PlayerId>,
    /// The relievers behind each of those.
    bullpens: Vec<Vec<PlayerId>>,
    series: Vec<PlayerId>,
}

impl Rotation {
    pub fn new(roster: &Roster, ratings: &Ratings) -> Rotation {
        /// More starts than this for one pitcher are scaled down, so that the list stays short.
        const MOST_STARTS: u32 = 60;
        /// A shorter list is repeated, since it takes about so many games to share out the relief.
        const FEWEST_GAMES: usize = 50;
        let starts = starts_of(roster);
        let most = starts.iter().map(|&(_, starts)| starts).max().unwrap_or(1);

        let mut timed_starts = Vec::new();
        for (index, &(pitcher, count)) in starts.iter().enumerate() {
            let count = count.div_ceil(most.div_ceil(MOST_STARTS));
            // Pitchers who have equally many starts are set apart, or their turns would fall together.
            let first = (index as f64 + 0.5) / starts.len() as f64;
            for start in 0..count {
                timed_starts.push(((f64::from(start) + first) / f64::from(count), pitcher));
            }
        }
        timed_starts.sort_by(|a, b| a.0.total_cmp(&b.0));

        let mut regular_starters = starts;
        regular_starters.retain(|&(pitcher, count)| {
            pitcher != roster.starter_id() && count >= most.div_ceil(3)
        });
        regular_starters.sort_by_key(|&(_, count)| Reverse(count));
        let mut series = vec![roster.starter_id()];
        series.extend(regular_starters.iter().map(|&(pitcher, _)| pitcher));
        series.truncate(STARTERS);

        let season: Vec<PlayerId> = timed_starts
            .into_iter()
            .map(|(_, pitcher)| pitcher)
            .collect();
        let season = season.repeat(FEWEST_GAMES.div_ceil(season.len()));
        Rotation {
            bullpens: bullpens(roster, ratings, &season),
            season,
            series,
        }
    }

    /// Returns the starter and the relievers of a game of the regular season.
    pub fn in_season(&self, opening: Face, earlier_games: u32) -> (PlayerId, &[PlayerId]) {
        let index = (opening.0 + earlier_games) as usize % self.season.len();
        (self.season[index], &self.bullpens[index])
    }

    pub fn in_series(&self, earlier_games: usize) -> PlayerId {
        self.series[earlier_games % self.series.len()]
    }
}

/// Returns everyone who starts, with how often. There is always someone.
fn starts_of(roster: &Roster) -> Vec<(PlayerId, u32)> {
    let mut starts = Vec::new();
    let mut unknown = Vec::new();
    for (id, pitcher) in roster.pitchers() {
        match pitcher.stats.likely_starts() {
            Some(0) => {}
            Some(count) => starts.push((id, count)),
            None => unknown.push(id),
        }
    }
    let most = starts.iter().map(|&(_, count)| count).max();
    if let Some(most) = most {
        // The team has named him its starter, so he is not left out for having no counts.
        if unknown.contains(&roster.starter_id()) {
            starts.insert(0, (roster.starter_id(), most));
        }
        return starts;
    }
    // Up to half of a staff that is only a list of names takes turns, from the top.
    unknown.retain(|&id| id != roster.starter_id());
    unknown.insert(0, roster.starter_id());
    unknown.truncate(unknown.len().div_ceil(2).min(STARTERS));
    unknown.into_iter().map(|id| (id, 1)).collect()
}
