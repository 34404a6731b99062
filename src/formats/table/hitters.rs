//! Making hitters of the chosen rows, and saying what is odd in their figures.

use super::sample::is_most;
use super::select::Candidate;
use crate::formats::{HeldAverage, ImportNote, possible_counts};
use crate::game::roster::{BattingStats, Hitter};
use crate::game::{Average, Name};

/// Returns a hitter for each of the `candidates`, in the same order.
pub fn of(candidates: &[Candidate], notes: &mut Vec<ImportNote>) -> Vec<Hitter> {
    let has_counts_of_one_game = has_counts_of_one_game(candidates);
    if has_counts_of_one_game {
        notes.push(ImportNote::CountsOfOneGame);
    }

    let mut hitters: Vec<Hitter> = Vec::new();
    let mut held = Vec::new();
    let mut disagreeing = Vec::new();
    let mut namesakes: Vec<Name> = Vec::new();
    for Candidate { row, batter } in candidates {
        let name = &batter.name;
        let mut stats = row.stats;
        if has_counts_of_one_game {
            stats = BattingStats::default();
        } else if let Err(error) = possible_counts::check_batter(&stats) {
            stats = BattingStats::default();
            let (name, line) = (name.clone(), row.line);
            notes.push(ImportNote::ImpossibleCounts { name, line, error });
        } else if !row.stated_average_agrees() {
            disagreeing.push(name.clone());
        } else if let Some((hits, at_bats)) = row.record()
            && Average::from_record(hits, at_bats).is_err()
        {
            let name = name.clone();
            held.push(HeldAverage {
                name,
                hits,
                at_bats,
            });
        }
        if hitters.iter().any(|hitter| hitter.name == *name) && !namesakes.contains(name) {
            namesakes.push(name.clone());
        }
        hitters.push(Hitter {
            position: row.position,
            number: row.number,
            stats,
            ..Hitter::from(batter.clone())
        });
    }

    if !held.is_empty() {
        notes.push(ImportNote::Held(held));
    }
    if !disagreeing.is_empty() {
        notes.push(ImportNote::AveragesDisagree(disagreeing));
    }
    if !namesakes.is_empty() {
        notes.push(ImportNote::Namesakes(namesakes));
    }
    hitters
}

/// Returns whether the table is a box score, which has one game's counts beside a season's averages.
fn has_counts_of_one_game(candidates: &[Candidate]) -> bool {
    let rows = candidates.iter().map(|candidate| candidate.row);
    !rows.clone().any(|row| row.is_longer_than_a_game())
        && is_most(rows.map(|row| !row.stated_average_agrees()))
}
