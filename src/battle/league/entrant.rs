//! The bots in a league, and the names that tell them apart.

use crate::battle::{BattleError, GameRunner, PlayerSpec, Setup};
use crate::store::Store;

/// A bot that takes part in a league.
#[derive(Clone)]
pub struct Entrant {
    /// The name or the path by which it was asked for.
    pub asked: String,
    /// Its name in the standings, which no other entrant has.
    pub name: String,
    pub player: PlayerSpec,
}

/// Loads each bot that is asked for, and returns the entrants in the same order.
pub fn admit_all(
    store: &Store,
    setup: Setup,
    asked_bots: &[String],
) -> Result<Vec<Entrant>, BattleError> {
    let mut players = Vec::new();
    for asked in asked_bots {
        players.push(GameRunner::default().admit(store, setup, asked)?);
    }
    let labels: Vec<String> = players
        .iter()
        .map(|player| player.label().to_string())
        .collect();

    let mut entrants = Vec::new();
    for (index, player) in players.into_iter().enumerate() {
        let asked = asked_bots[index].clone();
        let wanted = wanted_name(&labels[index], &asked, &labels);
        let name = unused_name(&wanted, &entrants);
        entrants.push(Entrant {
            asked,
            name,
            player,
        });
    }
    Ok(entrants)
}

/// Returns a bot's label. If several bots have that label, it adds how this one was asked for, as
/// in `bot (old/bot.js)`, unless that would only repeat the label.
fn wanted_name(label: &str, asked: &str, all_labels: &[String]) -> String {
    let namesakes = all_labels.iter().filter(|other| *other == label).count();
    if namesakes > 1 && !asked.eq_ignore_ascii_case(label) {
        format!("{label} ({asked})")
    } else {
        label.to_owned()
    }
}

/// Returns the first of `wanted`, `wanted #2`, `wanted #3` and so on that no entrant has.
fn unused_name(wanted: &str, entrants: &[Entrant]) -> String {
    let mut name = wanted.to_owned();
    let mut copy = 1;
    while entrants.iter().any(|entrant| entrant.name == name) {
        copy += 1;
        name = format!("{wanted} #{copy}");
    }
    name
}
