//! What a pasted text says of each player.

use crate::formats::table::{self, RosterTable, Staff, TableKind};
use crate::formats::{ErrorKind, ImportNote, LocatedError, TableError};
use crate::game::roster::{BattingCount, Pitcher, PitchingCount, Roster};
use crate::game::{Name, Team};
use crate::store::{Detail, Owner, RosterFields};
use crate::ui::screens::form::page::Cursor;
use crate::ui::widgets::roster_grid::PlayerList;
use crate::ui::widgets::text_field::TextField;

/// Why nothing was pasted.
pub enum PasteError {
    Unreadable(LocatedError),
    /// The cursor is not among the names and averages.
    NotInAList,
    /// The cursor is in the staff, and the text is neither names nor a table of pitchers.
    NotNames,
    /// The bench or the staff would be over its limit.
    TooManyPlayers,
}

/// The texts for some of a player's fields, valid or not.
#[derive(Clone, Default)]
pub struct PastedPlayer {
    pub texts: Vec<(Detail, String)>,
}

impl PastedPlayer {
    fn with(detail: Detail, text: &str) -> PastedPlayer {
        let mut player = PastedPlayer::default();
        player.add(detail, Some(text));
        player
    }

    /// Returns the player in the row of `table` at `index`. A table of batters says nothing of how
    /// a pitcher pitches, so he has only a name and a number.
    fn in_table(table: &RosterTable, index: usize) -> PastedPlayer {
        let row = &table.rows[index];
        let mut player = PastedPlayer::with(Detail::Name, &row.name);
        player.add(Detail::Number, row.number);
        if row.is_pitcher {
            return player;
        }
        let average = match row.average {
            Ok(average) => average.to_string(),
            // A wrong average goes in as it is, where the form will say what is wrong with it.
            Err(_) => row.average_text.clone(),
        };
        player.add(Detail::Average, Some(average));
        let position = row.position.map(|position| position.abbreviation());
        player.add(Detail::Position, position);
        for count in BattingCount::ALL {
            player.add(Detail::Batting(count), row.stats.count(count));
        }
        player
    }

    fn of_pitcher(pitcher: &Pitcher) -> PastedPlayer {
        let mut player = PastedPlayer::with(Detail::Name, pitcher.name.as_str());
        player.add(Detail::Number, pitcher.number);
        for count in PitchingCount::ALL {
            let value = pitcher.stats.count(count);
            match count {
                PitchingCount::Outs => player.add(Detail::INNINGS, value.map(table::innings_text)),
                _ => player.add(Detail::Pitching(count), value),
            }
        }
        player.add(Detail::Era, pitcher.stats.stated_era);
        player
    }

    fn add(&mut self, detail: Detail, value: Option<impl ToString>) {
        if let Some(value) = value {
            let text = TextField::text_after_pasting(&value.to_string());
            self.texts.push((detail, text));
        }
    }

    /// Returns his name, if a valid one was pasted.
    pub fn name(&self) -> Option<Name> {
        let (_, name) = self
            .texts
            .iter()
            .find(|(detail, _)| *detail == Detail::Name)?;
        Name::new(name).ok()
    }
}

/// What a text is made of.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Shape {
    /// One field for each player, which changes whoever is in that row.
    Column,
    /// Whole players, who take the places of those in their rows.
    #[default]
    Rows,
}

/// All that a paste has for the form.
#[derive(Default)]
pub struct PastedRoster {
    pub shape: Shape,
    pub team: Option<String>,
    pub hitters: Vec<PastedPlayer>,
    pub pitchers: Vec<PastedPlayer>,
    pub notes: Vec<ImportNote>,
}

impl PastedRoster {
    /// Reads `text` as it is pasted at `cursor`.
    pub fn read(text: &str, cursor: Cursor) -> Result<PastedRoster, PasteError> {
        let list = cursor.list().ok_or(PasteError::NotInAList)?;
        let is_on_hitter = cursor.field.owner.is_hitter();
        let mut pasted = PastedRoster {
            shape: Shape::Column,
            ..PastedRoster::default()
        };
        match (list, column(text, cursor.field.detail)) {
            (PlayerList::Staff, Some(names)) => pasted.pitchers = names,
            (PlayerList::Staff, None) => pasted = PastedRoster::of_pitchers(text)?,
            (_, Some(cells)) if is_on_hitter => pasted.hitters = cells,
            _ => pasted = PastedRoster::of_either_table(text, cursor.field.owner)?,
        }
        Ok(pasted)
    }

    fn of_either_table(text: &str, first_row: Owner) -> Result<PastedRoster, PasteError> {
        match RosterTable::from_paste(text, TableKind::Batting) {
            Ok(table) => PastedRoster::of_table(table, first_row),
            Err(error) if matches!(error.kind, ErrorKind::Table(TableError::Pitchers)) => {
                PastedRoster::of_pitchers(text)
            }
            Err(error) => Err(PasteError::Unreadable(error)),
        }
    }

    fn of_pitchers(text: &str) -> Result<PastedRoster, PasteError> {
        let staff = RosterTable::from_paste(text, TableKind::Pitching).and_then(Staff::of);
        let staff = staff.map_err(|error| match error.kind {
            ErrorKind::Table(TableError::NotPitchers) => PasteError::NotNames,
            _ => PasteError::Unreadable(error),
        })?;
        Ok(PastedRoster {
            pitchers: staff
                .pitchers
                .iter()
                .map(PastedPlayer::of_pitcher)
                .collect(),
            notes: staff.notes,
            ..PastedRoster::default()
        })
    }

    fn of_table(table: RosterTable, first_row: Owner) -> Result<PastedRoster, PasteError> {
        if table.rows.len() > Team::BATTERS + Roster::MOST_ON_BENCH + Roster::MOST_PITCHERS {
            return Err(PasteError::TooManyPlayers);
        }
        let mut pasted = PastedRoster {
            team: table.team.as_deref().map(TextField::text_after_pasting),
            ..PastedRoster::default()
        };
        let mut usable_count = 0;
        for (index, row) in table.rows.iter().enumerate() {
            let player = PastedPlayer::in_table(&table, index);
            if row.is_pitcher {
                pasted.pitchers.push(player);
            } else {
                pasted.hitters.push(player);
                usable_count += usize::from(row.average.is_ok());
            }
        }
        if pasted.pitchers.is_empty()
            && let Some(name) = &table.pitcher
        {
            pasted.pitchers.push(PastedPlayer::with(Detail::Name, name));
        }

        let has_a_choice = pasted.hitters.len() > Team::BATTERS && usable_count >= Team::BATTERS;
        if has_a_choice && !matches!(first_row, Owner::Bench(_)) {
            pasted.put_regulars_first(table)?;
        } else {
            pasted.notes = table.notes;
        }
        Ok(pasted)
    }

    /// Moves to the front the nine batters that an import would choose, in its order.
    fn put_regulars_first(&mut self, table: RosterTable) -> Result<(), PasteError> {
        let team = table.choose_team().map_err(PasteError::Unreadable)?;
        let mut regulars = Vec::new();
        for batter in &team.batters {
            // Players may share a name, so one who also has the average is looked for first.
            let average = (Detail::Average, batter.average.to_string());
            let has_name = |hitter: &PastedPlayer| hitter.name().as_ref() == Some(&batter.name);
            let has_both =
                |hitter: &PastedPlayer| has_name(hitter) && hitter.texts.contains(&average);
            let exact = self.hitters.iter().position(has_both);
            if let Some(index) = exact.or_else(|| self.hitters.iter().position(has_name)) {
                regulars.push(self.hitters.remove(index));
            }
        }
        self.hitters.splice(..0, regulars);
        self.notes = team.notes;
        // A paste places every player in its own way, and says so itself.
        self.notes.retain(|note| !note.is_of_who_plays());
        Ok(())
    }
}

/// Returns the cells of `text`, if it is just names or just averages, whichever `detail` is.
fn column(text: &str, detail: Detail) -> Option<Vec<PastedPlayer>> {
    let lines = text.split(['\n', '\r']).map(str::trim);
    let mut cells = Vec::new();
    for line in lines.filter(|line| !line.is_empty()) {
        let is_one_cell = match detail {
            Detail::Average => {
                !line.contains(char::is_alphabetic) || RosterFields::is_average(line)
            }
            _ => !line.contains(|character: char| character.is_ascii_digit()),
        };
        if line.contains('\t') || !is_one_cell {
            return None;
        }
        cells.push(PastedPlayer::with(detail, line));
    }
    Some(cells)
}
