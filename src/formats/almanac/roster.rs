//! Makes a roster from the rows of a team's players.

use std::cmp::Reverse;

use super::player_season::PlayerSeason;
use super::{batting_order, regulars, staff};
use crate::game::Name;
use crate::game::roster::{BattingStats, League, Roster};

/// Returns the roster, or `None` if the rows are damaged or do not make a team.
pub fn from_rows(name: Name, rows: &str, league: League) -> Option<Roster> {
    let players = rows.lines().map(PlayerSeason::from_row);
    let mut players: Vec<PlayerSeason> = players.collect::<Option<_>>()?;
    players.sort_by_key(|player| Reverse(player.turns()));
    let (hitters, only_pitchers): (Vec<_>, Vec<_>) =
        players.iter().partition(|player| player.is_hitter());

    let regulars = regulars::choose(&hitters, league.ninth_batter)?;
    let mut bench = Vec::new();
    for player in hitters {
        if !regulars::is_regular(player, &regulars) {
            bench.push(player.to_hitter(player.usual_position())?);
        }
    }
    let mut batters = Vec::new();
    for regular in batting_order::arrange(regulars, league.ninth_batter)? {
        batters.push(regular.player.to_hitter(Some(regular.position))?);
    }

    let (starter, other_pitchers) = staff::arrange(&players, league.era?)?;
    Some(Roster {
        name,
        batters: batters.try_into().ok()?,
        bench,
        starter,
        other_pitchers,
        pitchers_batting: total_batting(&only_pitchers),
        league: Some(league),
    })
}

/// Returns the sum of the players' batting. A count is unknown only if it is for all of them.
fn total_batting(players: &[&PlayerSeason]) -> BattingStats {
    let total = |count: fn(&BattingStats) -> Option<u32>| {
        let known = players.iter().filter_map(|player| count(&player.batting));
        known.reduce(|sum, count| sum + count)
    };
    BattingStats {
        games: total(|stats| stats.games),
        at_bats: total(|stats| stats.at_bats),
        runs: total(|stats| stats.runs),
        hits: total(|stats| stats.hits),
        doubles: total(|stats| stats.doubles),
        triples: total(|stats| stats.triples),
        home_runs: total(|stats| stats.home_runs),
        runs_batted_in: total(|stats| stats.runs_batted_in),
        walks: total(|stats| stats.walks),
        hit_by_pitch: total(|stats| stats.hit_by_pitch),
        strikeouts: total(|stats| stats.strikeouts),
        steals: total(|stats| stats.steals),
        caught_stealing: total(|stats| stats.caught_stealing),
        sacrifice_flies: total(|stats| stats.sacrifice_flies),
        sacrifice_bunts: total(|stats| stats.sacrifice_bunts),
    }
}
