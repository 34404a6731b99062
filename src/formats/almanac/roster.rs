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
            bench.push(player.to_hitter(player.usual_position()));
        }
    }
    let mut batters = Vec::new();
    for regular in batting_order::arrange(regulars, league.ninth_batter)? {
        batters.push(regular.player.to_hitter(Some(regular.position)));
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
        colours: None,
    })
}

fn total_batting(players: &[&PlayerSeason]) -> BattingStats {
    let mut total = BattingStats::default();
    for player in players {
        total.add(&player.batting);
    }
    total
}
