//! Puts the regulars in the kind of order that their manager used.
//!
//! The source has no batting orders, but a player's counts hint at his place: those at the top get
//! more turns in a game, and those in the middle drive in more runs. The weights here are not
//! measured. They are set so that well-known teams look like themselves.

use super::player_season::PlayerSeason;
use super::regulars::Regular;
use crate::game::roster::NinthBatter;

/// Returns the regulars in batting order. They come with the designated hitter last.
pub fn arrange(mut regulars: Vec<Regular>, ninth_batter: NinthBatter) -> Option<Vec<Regular>> {
    // Where the pitcher batted, the eight fielders' order must stand without the spare hitter.
    let spare_hitter = match ninth_batter {
        NinthBatter::Pitcher => regulars.pop(),
        NinthBatter::DesignatedHitter => None,
    };

    sort_best_first(&mut regulars, as_run_producer);
    let (third_and_fourth, others) = regulars.split_at_mut_checked(2)?;
    sort_best_first(third_and_fourth, as_third_hitter);

    sort_best_first(others, as_leadoff_hitter);
    let (first_and_second, rest) = others.split_at_mut_checked(2)?;

    let mut fifth_to_ninth = rest.to_vec();
    fifth_to_ninth.extend(spare_hitter);
    sort_best_first(&mut fifth_to_ninth, as_run_producer);

    Some([first_and_second, third_and_fourth, &mut fifth_to_ninth].concat())
}

fn sort_best_first(regulars: &mut [Regular], merit: fn(&PlayerSeason) -> f64) {
    regulars.sort_by(|a, b| merit(b.player).total_cmp(&merit(a.player)));
}

/// Rates a player for the middle of the order. A great base stealer is saved for the top.
fn as_run_producer(player: &PlayerSeason) -> f64 {
    let stats = &player.batting;
    player.on_base_plus_slugging() + 2.0 * player.rate(stats.runs_batted_in)
        - 0.7 * player.rate(stats.steals)
}

/// Rates one of the two best hitters for batting ahead of the other.
fn as_third_hitter(player: &PlayerSeason) -> f64 {
    let stats = &player.batting;
    player.on_base() + player.rate(stats.runs) - player.rate(stats.runs_batted_in)
        + player.rate(stats.steals)
}

fn as_leadoff_hitter(player: &PlayerSeason) -> f64 {
    const POOR_ON_BASE: f64 = 0.290;

    let stats = &player.batting;
    let turns_a_game = f64::from(player.turns()) / f64::from(stats.games.unwrap_or(0).max(1));
    // Fewer than four is a sign of games off the bench, and not of a low place in the order.
    let turns_a_game = turns_a_game.max(4.0);
    // No number of steals makes up for seldom reaching base.
    let shortfall = (POOR_ON_BASE - player.on_base()).max(0.0);
    0.8 * player.on_base() - shortfall + player.rate(stats.steals) + 0.5 * player.rate(stats.runs)
        - player.rate(stats.runs_batted_in)
        + 0.15 * turns_a_game
}
