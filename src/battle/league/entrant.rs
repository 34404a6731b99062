//! The bots in a league, and the names that tell them apart.

use super::entries::Entry;
use crate::battle::{Builtin, PlayerSpec};

/// A bot that takes part in a league.
#[derive(Clone)]
pub struct Entrant {
    /// The name or the path by which it was asked for.
    pub asked: String,
    /// Its name in the standings, which no other entrant has.
    pub name: String,
    pub player: PlayerSpec,
}

/// Gives each entry a name, and returns the entrants in the same order.
pub fn name_all(entries: Vec<Entry>) -> Vec<Entrant> {
    let labels: Vec<String> = entries
        .iter()
        .map(|entry| entry.player.label().to_string())
        .collect();
    let mut entrants = Vec::new();
    for (entry, label) in entries.into_iter().zip(&labels) {
        let name = unused_name(&wanted_name(label, &entry, &labels), &entrants);
        entrants.push(Entrant {
            asked: entry.asked,
            name,
            player: entry.player,
        });
    }
    entrants
}

/// Returns a bot's label. If it is another's too, it adds how this one was asked for, as in
/// `bot (old/bot.js)`, unless that would only repeat the label.
fn wanted_name(label: &str, entry: &Entry, all_labels: &[String]) -> String {
    if let Some(script) = entry.player.script()
        && Builtin::named(label).is_some()
    {
        // A script must not pass for a built-in opponent, even one that is not playing.
        return format!("{label} ({})", script.path);
    }
    let namesakes = all_labels.iter().filter(|other| *other == label).count();
    if namesakes > 1 && !entry.asked.eq_ignore_ascii_case(label) {
        format!("{label} ({})", entry.asked)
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
