//! Choosing nine batters from a table's players. The others are the bench.

use std::cmp::Reverse;

use super::player_row::PlayerRow;
use crate::formats::{ChosenBy, CountError, ImportNote, LeftOut, LeftOutReason};
use crate::game::{Batter, Name, Team};

/// A player who could bat, having a valid name and average.
pub struct Candidate<'a> {
    pub row: &'a PlayerRow,
    pub batter: Batter,
}

/// A table's players, sorted into those who start, the others who can bat, and those who cannot.
pub struct Selection<'a> {
    /// They are in batting order. There are nine, unless the table has too few.
    pub regulars: Vec<Candidate<'a>>,
    /// Those who played most come first.
    pub reserves: Vec<Candidate<'a>>,
    pub left_out: Vec<LeftOut>,
    pub chosen_by: ChosenBy,
}

impl<'a> Selection<'a> {
    /// The regulars are those with the most at-bats, or else the most plate appearances, or else
    /// the first nine. A pitcher bats only if there are not nine others. They bat in the table's
    /// order, unless a column numbers them.
    pub fn new(rows: &'a [PlayerRow], notes: &mut Vec<ImportNote>) -> Selection<'a> {
        let mut candidates = Vec::new();
        let mut left_out = Vec::new();
        for row in rows {
            match batter(row) {
                Ok(batter) => candidates.push(Candidate { row, batter }),
                Err(reason) => left_out.push(leave_out(row, reason)),
            }
        }

        let chosen_by = best_measure(&candidates);
        // Pitchers go last. The sort is stable, so of two who played as much, the upper row stays.
        candidates.sort_by_key(|Candidate { row, .. }| {
            (row.is_pitcher, Reverse(playing_time(row, chosen_by)))
        });
        let reserves = candidates.split_off(candidates.len().min(Team::BATTERS));
        let played = |candidate: &Candidate| playing_time(candidate.row, chosen_by);
        let least_of_a_regular = candidates.iter().map(played).min().flatten();
        for reserve in &reserves {
            if played(reserve) > least_of_a_regular {
                notes.push(ImportNote::PitcherDoesNotStart(reserve.batter.name.clone()));
            }
        }
        put_in_batting_order(&mut candidates, notes);
        Selection {
            regulars: candidates,
            reserves,
            left_out,
            chosen_by,
        }
    }
}

/// Returns the batter in a row, or why the player cannot bat.
fn batter(row: &PlayerRow) -> Result<Batter, LeftOutReason> {
    let average = row.average.map_err(|error| {
        if row.stats.at_bats == Some(0) {
            return LeftOutReason::NoAtBats;
        }
        if row.stats.at_bats.is_some() && row.stats.hits > row.stats.at_bats {
            return LeftOutReason::Counts(CountError::HitsOverAtBats);
        }
        let text = row.average_text.clone();
        LeftOutReason::Average { text, error }
    })?;
    let name = Name::new(&row.name).map_err(LeftOutReason::Name)?;
    Ok(Batter { name, average })
}

pub fn leave_out(row: &PlayerRow, reason: LeftOutReason) -> LeftOut {
    LeftOut {
        line: row.line,
        name: row.name.clone(),
        reason,
    }
}

/// Returns the best that the table knows of how much the candidates played.
fn best_measure(candidates: &[Candidate]) -> ChosenBy {
    for measure in [ChosenBy::AtBats, ChosenBy::PlateAppearances] {
        let is_known = |candidate: &Candidate| playing_time(candidate.row, measure).is_some();
        if candidates.iter().any(is_known) {
            return measure;
        }
    }
    ChosenBy::Place
}

fn playing_time(row: &PlayerRow, measure: ChosenBy) -> Option<u32> {
    match measure {
        ChosenBy::AtBats => row.stats.at_bats,
        ChosenBy::PlateAppearances => row.stats.plate_appearances,
        ChosenBy::Place => None,
    }
}

/// Sorts the batters as the table lists them, or by their numbers if those are exactly 1 to 9.
fn put_in_batting_order(batters: &mut [Candidate], notes: &mut Vec<ImportNote>) {
    batters.sort_by_key(|batter| batter.row.line);

    let places: Vec<Option<u32>> = batters
        .iter()
        .map(|batter| batter.row.batting_order)
        .collect();
    let has_every_place = (1..=Team::BATTERS as u32).all(|place| places.contains(&Some(place)));
    if has_every_place && !places.is_sorted() {
        batters.sort_by_key(|batter| batter.row.batting_order);
        notes.push(ImportNote::Reordered);
    }
}
