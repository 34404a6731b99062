//! The drafts/ folder: roster forms as they were typed, kept until they make a team.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::disk::{self, Fingerprint, Limit};
use super::{Error, SavedTeam, Store, fresh_id};
use crate::formats::json;
use crate::game::{Average, Batter, Name, Slot, Team};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RosterField {
    TeamName,
    Batter(Slot),
    Average(Slot),
    Pitcher,
}

impl RosterField {
    pub const FIRST_BATTER: RosterField = RosterField::Batter(Slot::ALL[0]);

    pub fn slot(self) -> Option<Slot> {
        if let RosterField::Batter(slot) | RosterField::Average(slot) = self {
            Some(slot)
        } else {
            None
        }
    }

    /// In the order of entry.
    pub fn all() -> impl Iterator<Item = RosterField> {
        let batters =
            Slot::all().flat_map(|slot| [RosterField::Batter(slot), RosterField::Average(slot)]);
        [RosterField::TeamName]
            .into_iter()
            .chain(batters)
            .chain([RosterField::Pitcher])
    }
}

/// The twenty fields of the form, valid or not.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct RosterFields {
    name: String,
    batters: [Row; Team::BATTERS],
    pitcher: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Row {
    name: String,
    average: String,
}

impl RosterFields {
    pub fn of(team: &Team) -> RosterFields {
        let row = |batter: &Batter| Row {
            name: batter.name.to_string(),
            average: batter.average.to_string(),
        };
        let batters = team.batters.each_ref().map(row);
        RosterFields {
            name: team.name.to_string(),
            batters,
            pitcher: team.pitcher.to_string(),
        }
    }

    pub fn get(&self, field: RosterField) -> &str {
        match field {
            RosterField::TeamName => &self.name,
            RosterField::Batter(slot) => &self.batters[slot.index()].name,
            RosterField::Average(slot) => &self.batters[slot.index()].average,
            RosterField::Pitcher => &self.pitcher,
        }
    }

    pub fn set(&mut self, field: RosterField, text: String) {
        match field {
            RosterField::TeamName => self.name = text,
            RosterField::Batter(slot) => self.batters[slot.index()].name = text,
            RosterField::Average(slot) => self.batters[slot.index()].average = text,
            RosterField::Pitcher => self.pitcher = text,
        }
    }

    /// `order` names, for each place, the batter who moves there.
    pub fn reorder(&mut self, order: [Slot; Team::BATTERS]) {
        self.batters = order.map(|slot| self.batters[slot.index()].clone());
    }

    /// All nine, if they are valid.
    pub fn averages(&self) -> Option<[Average; Team::BATTERS]> {
        self.batters
            .iter()
            .map(|row| row.average.parse().ok())
            .collect::<Option<Vec<_>>>()?
            .try_into()
            .ok()
    }

    /// The team, if every field is valid.
    pub fn team(&self) -> Option<Team> {
        let batter = |row: &Row| {
            Some(Batter {
                name: Name::new(&row.name).ok()?,
                average: row.average.parse().ok()?,
            })
        };
        let batters = self
            .batters
            .iter()
            .map(batter)
            .collect::<Option<Vec<_>>>()?
            .try_into()
            .ok()?;
        Some(Team::new(
            Name::new(&self.name).ok()?,
            batters,
            Name::new(&self.pitcher).ok()?,
        ))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DraftId(String);

#[derive(Clone, Debug, Serialize)]
pub struct Draft {
    #[serde(skip)]
    pub id: DraftId,
    /// The team file that this is an edit of. Once that file changes, the draft stands alone.
    edits: Option<Fingerprint>,
    #[serde(flatten)]
    pub fields: RosterFields,
}

impl Draft {
    pub fn new(fields: RosterFields) -> Draft {
        Draft {
            id: DraftId(fresh_id()),
            edits: None,
            fields,
        }
    }

    pub fn base_on(&mut self, saved: Option<&SavedTeam>) {
        self.edits = saved.map(|saved| saved.fingerprint);
    }

    pub fn edits(&self, saved: &SavedTeam) -> bool {
        self.edits == Some(saved.fingerprint)
    }
}

impl Store {
    fn draft_path(&self, id: &DraftId) -> PathBuf {
        self.root.join("drafts").join(format!("{}.json", id.0))
    }

    /// Oldest first, each the draft or the reason why it cannot be read.
    pub fn drafts(&self) -> Vec<Result<Draft, Error>> {
        let read = |path: PathBuf| {
            json::read(&path, Limit::SMALL, |object| {
                let (name, pitcher) = (object.value("name")?, object.value("pitcher")?);
                Ok(Draft {
                    id: DraftId(disk::stem(&path)),
                    edits: object.value_if_present("edits")?,
                    fields: RosterFields {
                        name,
                        batters: object.value("batters")?,
                        pitcher,
                    },
                })
            })
        };
        match disk::list(&self.root.join("drafts"), "json") {
            Ok(paths) => paths.into_iter().map(read).collect(),
            Err(error) => vec![Err(error)],
        }
    }

    pub fn save_draft(&self, draft: &Draft) -> Result<(), Error> {
        disk::write_unsynced(&self.draft_path(&draft.id), &json::to_text(draft))
    }

    pub fn delete_draft(&self, id: &DraftId) -> Result<(), Error> {
        disk::remove(&self.draft_path(id))
    }
}
