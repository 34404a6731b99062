//! Which row each pasted player goes into.

use super::read::{PasteError, PastedPlayer, PastedRoster, Shape};
use crate::formats::ImportNote;
use crate::game::{Name, Slot, Team};
use crate::store::{Detail, Owner, RosterField, RosterFields};
use crate::ui::screens::form::page::{Cursor, Page};
use crate::words::Words;

/// The fields with a paste in them, and what it came to.
pub struct Placed {
    pub fields: RosterFields,
    in_lineup: usize,
    on_bench: usize,
    on_staff: usize,
    notes: Vec<ImportNote>,
}

impl Placed {
    /// Returns what to tell the user of the paste.
    pub fn message(&self, words: Words) -> String {
        let summary = match (self.in_lineup, self.on_bench) {
            (0, 0) => words.pasted_pitchers(self.on_staff),
            (batters, 0) | (0, batters) => words.pasted(batters),
            (batters, on_bench) => words.pasted_with_bench(batters + on_bench, on_bench),
        };
        let notes = words.import_notes(&self.notes);
        format!("{summary} {notes}").trim().to_owned()
    }
}

impl PastedRoster {
    /// Returns `fields` with the paste in them, from the row of `cursor` down.
    pub fn placed_in(self, fields: &RosterFields, cursor: Cursor) -> Result<Placed, PasteError> {
        let mut filler = Filler {
            fields: fields.clone(),
            shape: self.shape,
            filled: Vec::new(),
        };
        let lineup_rows = self.lineup_rows(cursor.field.owner);
        let (regulars, reserves) = self.hitters.split_at(lineup_rows.len());
        filler.fill_rows(&lineup_rows, regulars, fields.bench().collect());
        match (self.shape, cursor.field.owner) {
            (Shape::Column, Owner::Bench(first)) => {
                filler.fill_down(Owner::Bench, first, reserves)?
            }
            // The rest of a column of averages belongs to the rest of a column of names.
            (Shape::Column, _) if cursor.field.detail == Detail::Average => {
                let has_average = |row: &Owner| !fields.get(row.field(Detail::Average)).is_empty();
                let first = fields.bench().take_while(has_average).count();
                filler.fill_down(Owner::Bench, first, reserves)?;
            }
            _ => filler.add_to_list(reserves, Owner::Bench)?,
        }

        match (cursor.field.owner, cursor.page) {
            (Owner::Pitcher(first), Page::STAFF) => {
                filler.fill_down(Owner::Pitcher, first, &self.pitchers)?;
            }
            (_, Page::LINEUP) if !self.pitchers.is_empty() => {
                let (starter, others) = self.pitchers.split_at(1);
                filler.fill_rows(&[Owner::STARTER], starter, fields.staff().collect());
                filler.add_to_list(others, Owner::Pitcher)?;
            }
            _ => filler.add_to_list(&self.pitchers, Owner::Pitcher)?,
        }

        let mut fields = filler.fields;
        fields.remove_blank_rows();
        if let Some(name) = self.team
            && fields.get(RosterField::TEAM_NAME).is_empty()
        {
            fields.set(RosterField::TEAM_NAME, name);
        }
        Ok(Placed {
            fields,
            in_lineup: regulars.len(),
            on_bench: reserves.len(),
            on_staff: self.pitchers.len(),
            notes: self.notes,
        })
    }

    /// Returns the rows of the lineup that are filled. A whole lineup starts at the top from anywhere.
    fn lineup_rows(&self, focused: Owner) -> Vec<Owner> {
        let is_whole_lineup = self.hitters.len() >= Team::BATTERS;
        let first = match focused {
            Owner::Bench(_) => Team::BATTERS,
            Owner::Batter(slot) if !is_whole_lineup => slot.index(),
            _ => 0,
        };
        let slots = Slot::all().skip(first).take(self.hitters.len());
        slots.map(Owner::Batter).collect()
    }
}

/// Writes players into rows. One who is on the team already keeps whatever the paste does not say.
struct Filler {
    fields: RosterFields,
    shape: Shape,
    /// The rows that have their pasted player, so that a namesake does not take one of them.
    filled: Vec<Owner>,
}

impl Filler {
    /// Puts each of `players` in his row. He is brought there if he is in another of the `rows`, or
    /// among the `reserves`.
    fn fill_rows(&mut self, rows: &[Owner], players: &[PastedPlayer], reserves: Vec<Owner>) {
        let mut newcomers = Vec::new();
        for (&row, player) in rows.iter().zip(players) {
            let candidates = [&[row], rows, &reserves].concat();
            match self.find(player, candidates) {
                Some(old_row) => {
                    self.fields.swap(old_row, row);
                    self.write(row, player);
                }
                None => newcomers.push((row, player)),
            }
        }
        for (row, player) in newcomers {
            if self.shape == Shape::Rows {
                self.fields.start_over(row);
            }
            self.write(row, player);
        }
    }

    /// Fills the bench or the staff from the row at `first` down. `row_at` says which.
    fn fill_down(
        &mut self,
        row_at: fn(usize) -> Owner,
        first: usize,
        players: &[PastedPlayer],
    ) -> Result<(), PasteError> {
        let rows = (first..first + players.len()).map(row_at);
        let rows: Vec<Owner> = rows.take_while(|&row| self.fields.has_row(row)).collect();
        let (in_old_rows, added) = players.split_at(rows.len());
        self.fill_rows(&rows, in_old_rows, Vec::new());
        self.add_to_list(added, row_at)
    }

    /// Adds `players` to the end of the bench or the staff, unless they are there already. `row_at`
    /// says which.
    fn add_to_list(
        &mut self,
        players: &[PastedPlayer],
        row_at: fn(usize) -> Owner,
    ) -> Result<(), PasteError> {
        for player in players {
            let rows = (0..).map(row_at);
            let rows: Vec<Owner> = rows.take_while(|&row| self.fields.has_row(row)).collect();
            let next_row = row_at(rows.len());
            let open_rows = [self.fields.next_on_bench(), self.fields.next_on_staff()];
            match self.find(player, rows) {
                Some(row) => self.write(row, player),
                None if open_rows.contains(&Some(next_row)) => self.write(next_row, player),
                None => return Err(PasteError::TooManyPlayers),
            }
        }
        Ok(())
    }

    /// Returns the first of `rows` that has the name of `player`, and is not filled yet.
    fn find(&self, player: &PastedPlayer, rows: Vec<Owner>) -> Option<Owner> {
        let key = player.name()?.key();
        rows.into_iter().find(|row| {
            let name = Name::new(self.fields.get(row.field(Detail::Name)));
            !self.filled.contains(row) && name.is_ok_and(|name| name.key() == key)
        })
    }

    fn write(&mut self, row: Owner, player: &PastedPlayer) {
        for (detail, text) in &player.texts {
            self.fields.set(row.field(*detail), text.clone());
        }
        self.filled.push(row);
    }
}
