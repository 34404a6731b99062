//! Chooses a team's regular at each position, and its designated hitter.

use super::player_season::{POSITIONS, PlayerSeason};
use crate::game::roster::{NinthBatter, Position};

/// With fewer games than this at a position, a player only filled in there.
const SETTLED_GAMES: u32 = 10;
/// The games that each turn at bat adds to a claim, for a hitter with an OPS of 1.000.
const GAMES_FOR_A_TURN: f64 = 0.2;

#[derive(Clone, Copy)]
pub struct Regular<'a> {
    pub player: &'a PlayerSeason,
    pub position: Position,
}

/// Returns the nine regulars with the designated hitter last, or `None` if there are too few.
pub fn choose<'a>(
    hitters: &[&'a PlayerSeason],
    ninth_batter: NinthBatter,
) -> Option<Vec<Regular<'a>>> {
    let mut candidates = hitters.to_vec();
    candidates.retain(|player| !player.mostly_pitched());

    match ninth_batter {
        NinthBatter::DesignatedHitter => assign(&candidates, POSITIONS.len()),
        NinthBatter::Pitcher => {
            let mut regulars = assign(&candidates, POSITIONS.len() - 1)?;
            candidates.retain(|player| !is_regular(player, &regulars));
            regulars.push(Regular {
                player: best_spare_hitter(&candidates)?,
                position: Position::DesignatedHitter,
            });
            Some(regulars)
        }
    }
}

pub fn is_regular(player: &PlayerSeason, regulars: &[Regular]) -> bool {
    let mut names = regulars.iter().map(|regular| &regular.player.name);
    names.any(|name| *name == player.name)
}

/// Some of the positions, each filled by a different player.
#[derive(Clone, Copy, Default)]
struct Assignment<'a> {
    total_claim: u32,
    players: [Option<&'a PlayerSeason>; POSITIONS.len()],
}

/// Fills the first `count` of [`POSITIONS`] so that the players' claims sum to the most.
///
/// Taking the leader at each position would not do, since one player often leads at two.
fn assign<'a>(candidates: &[&'a PlayerSeason], count: usize) -> Option<Vec<Regular<'a>>> {
    // The index is a set of positions, with a bit for each. Its entry is the best way to fill
    // those positions from the candidates so far.
    let mut best: Vec<Option<Assignment>> = vec![None; 1 << count];
    best[0] = Some(Assignment::default());

    for &player in candidates {
        let claims = player.games_at.map(|games| claim(player, games));
        // Going downwards, a set that has just gained this player is not visited again.
        for filled in (0..best.len()).rev() {
            let Some(without_him) = best[filled] else {
                continue;
            };
            for place in (0..count).filter(|place| filled & (1 << place) == 0) {
                let total_claim = without_him.total_claim + claims[place];
                let with_him = &mut best[filled | (1 << place)];
                if with_him.is_none_or(|rival| total_claim > rival.total_claim) {
                    let mut players = without_him.players;
                    players[place] = Some(player);
                    *with_him = Some(Assignment {
                        total_claim,
                        players,
                    });
                }
            }
        }
    }

    let all_filled = (*best.last()?)?;
    let players = all_filled.players.into_iter().flatten();
    let regulars = players.zip(POSITIONS);
    Some(
        regulars
            .map(|(player, position)| Regular { player, position })
            .collect(),
    )
}

/// Returns how strong a player's claim is to a position where he played this many games.
///
/// His hitting counts as well as his games, so that a star who moved about is not left out.
fn claim(player: &PlayerSeason, games: u32) -> u32 {
    if games >= SETTLED_GAMES {
        let hitting = f64::from(player.turns()) * player.on_base_plus_slugging();
        games + (GAMES_FOR_A_TURN * hitting) as u32
    } else {
        games
    }
}

/// Returns the best hitter among those with at least half the turns of the busiest.
fn best_spare_hitter<'a>(spare: &[&'a PlayerSeason]) -> Option<&'a PlayerSeason> {
    let most_turns = spare.iter().map(|player| player.turns()).max()?;
    let busy = spare
        .iter()
        .filter(|player| 2 * player.turns() >= most_turns);
    busy.copied()
        .max_by(|a, b| f64::total_cmp(&a.on_base_plus_slugging(), &b.on_base_plus_slugging()))
}
