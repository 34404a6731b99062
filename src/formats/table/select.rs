//! Choosing nine batters and a pitcher from a table's rows.

use std::cmp::Reverse;

use super::rows::{Row, Table};
use crate::formats::{
    ImportNote, LeftOut, LocatedError, Reason, Roster, TableError, TeamError, UnknownTeamFields,
};
use crate::game::{Batter, Name, Team};

impl Table {
    /// The nine with most at-bats, else most plate appearances, else the first nine, in the table's
    /// order unless a column numbers them. A pitcher bats only if there are not nine others.
    pub fn roster(self) -> Result<Roster, LocatedError> {
        let Table {
            team,
            pitcher,
            rows,
            mut notes,
        } = self;
        let pitcher_row = rows.iter().find(|row| row.is_pitcher);
        let (mut usable, mut left_out) = (Vec::new(), Vec::new());
        let mut leave_out = |row: &Row, reason| {
            if pitcher_row.is_none_or(|pitcher| pitcher.line != row.line) {
                left_out.push(LeftOut {
                    line: row.line,
                    name: row.name.clone(),
                    reason,
                });
            }
        };
        for row in &rows {
            match batter(row) {
                Ok(batter) => usable.push((row, batter)),
                Err(reason) => leave_out(row, reason),
            }
        }
        let by_at_bats = usable.iter().any(|(row, _)| row.at_bats.is_some());
        let playing_time = |row: &Row| {
            if by_at_bats {
                row.at_bats
            } else {
                row.appearances
            }
        };
        usable.sort_by_key(|&(row, _)| (row.is_pitcher, Reverse(playing_time(row))));
        for (row, _) in usable.split_off(Team::BATTERS.min(usable.len())) {
            let reason = match playing_time(row) {
                _ if row.is_pitcher => Reason::Pitcher,
                Some(count) if by_at_bats => Reason::FewerAtBats(count),
                Some(count) => Reason::FewerAppearances(count),
                None => Reason::AfterTheFirstNine,
            };
            leave_out(row, reason);
        }
        usable.sort_by_key(|(row, _)| row.line);
        let places = || usable.iter().map(|(row, _)| row.order);
        if (1..=Team::BATTERS as u32).all(|place| places().any(|found| found == Some(place)))
            && !places().is_sorted()
        {
            usable.sort_by_key(|(row, _)| row.order);
            notes.push(ImportNote::Reordered);
        }
        left_out.sort_by_key(|player| player.line);

        let count = usable.len();
        let Ok(batters) = usable
            .into_iter()
            .map(|(_, batter)| batter)
            .collect::<Vec<_>>()
            .try_into()
        else {
            return Err(TableError::TooFewBatters {
                usable: count,
                left_out,
            }
            .into());
        };
        if !left_out.is_empty() {
            notes.push(ImportNote::LeftOut(left_out));
        }
        let pitcher = match pitcher_row {
            Some(row) => Some(
                Name::new(&row.name).map_err(|error| TeamError::Name(error).on_line(row.line))?,
            ),
            None => pitcher.and_then(|name| Name::new(&name).ok()),
        };
        Ok(Roster {
            name: team.and_then(|name| Name::new(&name).ok()),
            batters,
            pitcher,
            notes,
            unknown: UnknownTeamFields::default(),
        })
    }
}

fn batter(row: &Row) -> Result<Batter, Reason> {
    let average = row.average.map_err(|error| Reason::Average {
        text: row.average_text.clone(),
        error,
    })?;
    Ok(Batter {
        name: Name::new(&row.name).map_err(Reason::Name)?,
        average,
    })
}
