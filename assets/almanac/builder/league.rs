//! Sums each league's season, and decides which of its counts were really kept.

use crate::counts::{BATTING, Columns, Counts, PITCHING};
use crate::source::Team;

/// One season of one league.
pub struct League {
    pub year: u32,
    pub code: String,
    pub errors: Option<u32>,
    pub batting: Counts,
    pub pitching: Counts,
}

/// Returns every league's totals, and makes the players' counts that cannot be trusted unknown.
pub fn settle_all(teams: &mut [Team]) -> Vec<League> {
    teams.sort_by_key(|team| (team.year, team.league.clone()));
    let leagues = teams.chunk_by_mut(|a, b| a.year == b.year && a.league == b.league);
    leagues.map(settle).collect()
}

fn settle(teams: &mut [Team]) -> League {
    let mut batters = Vec::new();
    let mut pitchers = Vec::new();
    for player in teams.iter_mut().flat_map(|team| team.players.values_mut()) {
        batters.extend(&mut player.batting);
        pitchers.extend(&mut player.pitching);
    }
    for pitcher in &mut pitchers {
        forget_unlikely_batters_faced(pitcher);
    }

    let mut batting = settle_columns(&mut batters, BATTING, "AB");
    let pitching = settle_columns(&mut pitchers, PITCHING, "IPouts");
    // The pitchers' side counts the same events, and some editions have only that side.
    for column in ["SO", "HBP"] {
        batting.set(column, batting.get(column).or(pitching.get(column)));
    }
    League {
        year: teams[0].year,
        code: teams[0].league.clone(),
        errors: teams.iter().map(|team| team.errors).sum(),
        batting,
        pitching,
    }
}

/// Returns the players' totals, and makes each column that was not kept unknown for all of them.
///
/// A column was not kept if it is zero for everyone, or known for less than half of the play,
/// which the column `playing_time` measures.
fn settle_columns(players: &mut [&mut Counts], columns: Columns, playing_time: &str) -> Counts {
    let mut totals = Counts::unknown(columns);
    for column in columns {
        let mut total = 0;
        let mut time_known = 0;
        let mut time_unknown = 0;
        for player in players.iter() {
            let time = player.get(playing_time).unwrap_or(0);
            match player.get(column) {
                Some(count) => {
                    total += count;
                    time_known += time;
                }
                None => time_unknown += time,
            }
        }

        if total > 0 && time_known >= time_unknown {
            totals.set(column, Some(total));
        } else {
            for player in players.iter_mut() {
                player.set(column, None);
            }
        }
    }
    totals
}

/// Drops a count of batters faced that the pitcher's other counts contradict.
fn forget_unlikely_batters_faced(pitcher: &mut Counts) {
    let expected = pitcher.sum_of(&["IPouts", "H", "BB", "HBP"]);
    // Errors and outs on the bases explain a small difference.
    let allowed_difference = 5 + expected / 5;
    if let Some(faced) = pitcher.get("BFP")
        && (faced.abs_diff(expected) > allowed_difference
            || faced < pitcher.sum_of(&["SO", "H", "BB", "HBP"]))
    {
        pitcher.set("BFP", None);
    }
}
