//! Choosing nine batters and a pitcher from a table's players.

use std::cmp::Reverse;

use super::player_row::PlayerRow;
use crate::formats::{ImportNote, LeftOut, LeftOutReason, TableError};
use crate::game::{Batter, Name, Team};

/// Returns the team's pitcher, who is the first in the table.
pub fn pitcher(rows: &[PlayerRow]) -> Option<&PlayerRow> {
    rows.iter().find(|row| row.is_pitcher)
}

/// Returns the nine batters, and adds to `notes` who was left out and why.
///
/// They are those with the most at-bats, or else the most plate appearances, or else the first
/// nine. A pitcher bats only if there are not nine others. They bat in the table's order, unless a
/// column numbers them.
pub fn lineup(
    rows: &[PlayerRow],
    notes: &mut Vec<ImportNote>,
) -> Result<[Batter; Team::BATTERS], TableError> {
    let mut candidates = Vec::new();
    let mut left_out = Vec::new();
    for row in rows {
        match batter(row) {
            Ok(batter) => candidates.push(Candidate { row, batter }),
            Err(reason) => left_out.push(leave_out(row, reason)),
        }
    }
    keep_the_regulars(&mut candidates, &mut left_out);
    put_in_batting_order(&mut candidates, notes);

    // The team's pitcher is on the roster even without batting.
    if let Some(pitcher) = pitcher(rows) {
        left_out.retain(|player| player.line != pitcher.line);
    }
    left_out.sort_by_key(|player| player.line);

    let usable = candidates.len();
    let batters: Vec<Batter> = candidates.into_iter().map(|chosen| chosen.batter).collect();
    let Ok(lineup) = batters.try_into() else {
        return Err(TableError::TooFewBatters { usable, left_out });
    };
    if !left_out.is_empty() {
        notes.push(ImportNote::LeftOut(left_out));
    }
    Ok(lineup)
}

/// A player who could bat, having a valid name and average.
struct Candidate<'a> {
    row: &'a PlayerRow,
    batter: Batter,
}

/// Returns the batter in a row, or why the player cannot bat.
fn batter(row: &PlayerRow) -> Result<Batter, LeftOutReason> {
    let average = row.average.map_err(|error| LeftOutReason::Average {
        text: row.average_text.clone(),
        error,
    })?;
    let name = Name::new(&row.name).map_err(LeftOutReason::Name)?;
    Ok(Batter { name, average })
}

fn leave_out(row: &PlayerRow, reason: LeftOutReason) -> LeftOut {
    LeftOut {
        line: row.line,
        name: row.name.clone(),
        reason,
    }
}

/// Keeps the nine candidates who played most, and moves the others to `left_out`.
fn keep_the_regulars(candidates: &mut Vec<Candidate>, left_out: &mut Vec<LeftOut>) {
    if candidates.len() <= Team::BATTERS {
        return;
    }
    let playing_time = PlayingTime::best_known(candidates);

    // Pitchers go last. The sort is stable, so of two who played as much, the upper row stays.
    candidates.sort_by_key(|candidate| {
        let row = candidate.row;
        (row.is_pitcher, Reverse(playing_time.of(row)))
    });
    for reserve in candidates.split_off(Team::BATTERS) {
        let reason = playing_time.reason_to_leave_out(reserve.row);
        left_out.push(leave_out(reserve.row, reason));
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

/// The count that tells how much each player played.
#[derive(Clone, Copy)]
enum PlayingTime {
    AtBats,
    PlateAppearances,
}

impl PlayingTime {
    /// Returns at-bats if any candidate has them, and otherwise plate appearances.
    fn best_known(candidates: &[Candidate]) -> PlayingTime {
        let has_at_bats = |candidate: &Candidate| candidate.row.stats.at_bats.is_some();
        if candidates.iter().any(has_at_bats) {
            PlayingTime::AtBats
        } else {
            PlayingTime::PlateAppearances
        }
    }

    /// Returns a player's count, if the table gives it.
    fn of(self, row: &PlayerRow) -> Option<u32> {
        match self {
            PlayingTime::AtBats => row.stats.at_bats,
            PlayingTime::PlateAppearances => row.stats.plate_appearances,
        }
    }

    /// Returns why a player who could bat is not among the nine.
    fn reason_to_leave_out(self, row: &PlayerRow) -> LeftOutReason {
        if row.is_pitcher {
            return LeftOutReason::Pitcher;
        }
        let Some(count) = self.of(row) else {
            return LeftOutReason::AfterTheFirstNine;
        };
        match self {
            PlayingTime::AtBats => LeftOutReason::FewerAtBats(count),
            PlayingTime::PlateAppearances => LeftOutReason::FewerAppearances(count),
        }
    }
}
