//! Puts a team's pitchers in order: the ace, the rest of the rotation, and then the bullpen.

use std::cmp::Reverse;

use super::player_season::PlayerSeason;
use crate::game::roster::{Era, Pitcher, PitchingStats};

/// A hitter who got fewer outs than this pitched only to spare the bullpen.
const MOP_UP_OUTS: u32 = 60;
/// The ERA of a pitcher whom any team could find, as a multiple of the league's.
const REPLACEMENT_ERA: f64 = 1.35;

/// The groups of a staff, in the order in which they are listed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Role {
    Rotation { starts: Reverse<u32> },
    Bullpen { saves: Reverse<u32> },
    MopUp,
}

/// Returns the ace and then everyone else who pitched, or `None` if nobody did.
pub fn arrange(players: &[PlayerSeason], league_era: Era) -> Option<(Pitcher, Vec<Pitcher>)> {
    let all_stats = players.iter().filter_map(|player| player.pitching.as_ref());
    let most_starts = all_stats.map(starts).max()?;

    let mut staff = Vec::new();
    for player in players {
        if let Some(stats) = player.pitching {
            let name = player.name.clone();
            let pitcher = Pitcher {
                stats,
                ..Pitcher::named(name)
            };
            staff.push((role(player, &stats, most_starts), pitcher));
        }
    }
    staff.sort_by_key(|(role, pitcher)| (*role, Reverse(pitcher.stats.outs)));
    let mut pitchers: Vec<Pitcher> = staff.into_iter().map(|(_, pitcher)| pitcher).collect();

    let worth = |index: &usize| runs_saved(&pitchers[*index].stats, league_era);
    let ace = (0..pitchers.len())
        .filter(|&index| has_full_share(&pitchers[index].stats, most_starts))
        .max_by(|a, b| worth(a).total_cmp(&worth(b)))?;
    Some((pitchers.remove(ace), pitchers))
}

fn role(player: &PlayerSeason, stats: &PitchingStats, most_starts: u32) -> Role {
    let mostly_started = starts(stats) >= stats.relief_games().unwrap_or(0);
    if player.is_hitter() && stats.outs.unwrap_or(0) < MOP_UP_OUTS {
        Role::MopUp
    } else if mostly_started || has_full_share(stats, most_starts) {
        Role::Rotation {
            starts: Reverse(starts(stats)),
        }
    } else {
        Role::Bullpen {
            saves: Reverse(stats.saves.unwrap_or(0)),
        }
    }
}

fn starts(stats: &PitchingStats) -> u32 {
    stats.starts.unwrap_or(0)
}

/// Returns whether he made at least three fifths as many starts as the team's busiest starter.
fn has_full_share(stats: &PitchingStats, most_starts: u32) -> bool {
    5 * starts(stats) >= 3 * most_starts
}

/// Returns how many more earned runs a replacement would have allowed in the same innings.
fn runs_saved(stats: &PitchingStats, league_era: Era) -> f64 {
    let league_runs_an_out = f64::from(league_era.hundredths) / 100.0 / 27.0;
    let outs = f64::from(stats.outs.unwrap_or(0));
    REPLACEMENT_ERA * league_runs_an_out * outs - f64::from(stats.earned_runs.unwrap_or(0))
}
