//! A pitching staff from a table's rows, with the first starter at its head.

use std::cmp::Reverse;

use super::RosterTable;
use super::league_line::LeagueLine;
use super::player_row::PlayerRow;
use super::select::leave_out;
use crate::formats::{ImportNote, LeftOutReason, LocatedError, TableError, possible_counts};
use crate::game::Name;
use crate::game::roster::{Era, Pitcher, PitchingStats, Roster};

/// The pitchers of one team, as a table gives them.
#[derive(Debug)]
pub struct Staff {
    /// There is at least one. Those who started most come first, and then those who pitched most.
    pub pitchers: Vec<Pitcher>,
    pub league_era: Option<Era>,
    pub notes: Vec<ImportNote>,
}

impl Staff {
    /// Returns the staff in a table of pitchers.
    pub fn of(table: RosterTable) -> Result<Staff, LocatedError> {
        let mut notes = table.notes;
        let mut rows: Vec<&PlayerRow> = table.rows.iter().filter(|row| has_pitched(row)).collect();
        rows.sort_by_key(|row| Reverse((row.pitching.likely_starts(), row.playing_time())));

        let mut pitchers = Vec::new();
        let mut left_out = Vec::new();
        for row in rows {
            match Name::new(&row.name) {
                Err(error) => left_out.push(leave_out(row, LeftOutReason::Name(error))),
                Ok(_) if pitchers.len() == Roster::MOST_PITCHERS => {
                    left_out.push(leave_out(row, LeftOutReason::NoRoom));
                }
                Ok(name) => pitchers.push(pitcher(name, row, &mut notes)),
            }
        }
        // A column beside the batters may give the same pitcher in each of their rows.
        pitchers.dedup();
        if pitchers.is_empty() {
            return Err(TableError::NoPitchers.into());
        }

        let is_estimated = |stats: &PitchingStats| stats.starts != stats.likely_starts();
        if pitchers.iter().any(|pitcher| is_estimated(&pitcher.stats)) {
            notes.push(ImportNote::StartsEstimated);
        }
        if !left_out.is_empty() {
            left_out.sort_by_key(|player| player.line);
            notes.push(ImportNote::LeftOut(left_out));
        }
        Ok(Staff {
            pitchers,
            league_era: table.league.as_ref().and_then(LeagueLine::era),
            notes,
        })
    }
}

/// A club's table has a row for every member, with zeros or blanks for those who never pitched.
fn has_pitched(row: &PlayerRow) -> bool {
    let stats = &row.pitching;
    let allowed = [
        stats.outs,
        stats.batters_faced,
        stats.earned_runs,
        stats.hits,
        stats.walks,
        stats.strikeouts,
    ];
    let has_only_an_era = stats.outs.is_none() && stats.stated_era > Some(Era { hundredths: 0 });
    has_only_an_era || allowed.iter().any(|&count| count > Some(0))
}

fn pitcher(name: Name, row: &PlayerRow, notes: &mut Vec<ImportNote>) -> Pitcher {
    let mut stats = row.pitching;
    if let Err(error) = possible_counts::check_pitcher(&stats) {
        stats = PitchingStats::default();
        let (name, line) = (name.clone(), row.line);
        notes.push(ImportNote::ImpossibleCounts { name, line, error });
    }
    Pitcher {
        name,
        number: row.number,
        stats,
    }
}
