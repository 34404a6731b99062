//! The rates that a line's counts come to, by which a slip among them can be seen.

use crate::game::roster::BattingStats;
use crate::store::{Owner, RosterFields};
use crate::view::BattingAverage;
use crate::words::Words;

/// Returns a hitter's or a league's average, on-base and slugging as far as they are known, or a
/// pitcher's ERA.
pub fn summary(owner: Owner, fields: &RosterFields, words: Words) -> String {
    if let Owner::Pitcher(_) = owner {
        let era = fields.pitching(owner).era();
        return era.map_or(String::new(), |era| format!("{} {era}", words.sheet_era()));
    }
    let stats = fields.batting(owner);
    let rates = [
        (words.average_heading(), average(&stats)),
        (words.on_base_heading(), on_base(&stats)),
        (words.slugging_heading(), slugging(&stats)),
    ];
    let mut known = Vec::new();
    for (heading, rate) in rates {
        if let Some(rate) = rate {
            known.push(format!("{heading} {rate}"));
        }
    }
    known.join("  ")
}

fn average(stats: &BattingStats) -> Option<BattingAverage> {
    BattingAverage::of(stats.hits?, stats.at_bats?)
}

/// Many tables leave out the two rare counts, so they are taken as none.
fn on_base(stats: &BattingStats) -> Option<BattingAverage> {
    let free_bases = stats.walks? + stats.hit_by_pitch.unwrap_or(0);
    let chances = stats.at_bats? + free_bases + stats.sacrifice_flies.unwrap_or(0);
    BattingAverage::of(stats.hits? + free_bases, chances)
}

fn slugging(stats: &BattingStats) -> Option<BattingAverage> {
    let bases = stats.hits? + stats.doubles? + 2 * stats.triples? + 3 * stats.home_runs?;
    BattingAverage::of(bases, stats.at_bats?)
}
