//! Giving a file another roster, while its unknown fields stay with their owners.

use super::TeamFile;
use crate::formats::UnknownEntryFields;
use crate::game::roster::{PlayerId, Roster};

impl TeamFile {
    /// Returns the file with `roster` in place of its own. `origins` has an item for each player of
    /// `roster`, which says who he was in this file, if anyone.
    pub fn with_roster(&self, roster: Roster, origins: &[Option<PlayerId>]) -> TeamFile {
        let origin_of = |id: PlayerId| origins.get(id.index()).copied().flatten();
        let mut hitters = Vec::new();
        for (id, _) in roster.hitters() {
            hitters.push(self.unknown_for_hitter(origin_of(id)));
        }
        let mut unknown = self.unknown().clone();
        unknown.bench = hitters.split_off(unknown.batters.len());
        unknown.batters.clone_from_slice(&hitters);
        unknown.staff.clear();
        for (id, _) in roster.pitchers() {
            unknown.staff.push(self.unknown_for_pitcher(origin_of(id)));
        }
        TeamFile::with_unknown_fields(roster, unknown)
    }

    fn unknown_for_hitter(&self, origin: Option<PlayerId>) -> UnknownEntryFields {
        const KEYS: [&str; 5] = ["average", "avg", "ba", "타율", "position"];
        match (self.of_hitter(origin), self.of_pitcher(origin)) {
            (Some(fields), _) => fields.clone(),
            (None, Some(fields)) => in_another_role(fields, &KEYS, "_as_pitcher"),
            (None, None) => UnknownEntryFields::default(),
        }
    }

    fn unknown_for_pitcher(&self, origin: Option<PlayerId>) -> UnknownEntryFields {
        match (self.of_pitcher(origin), self.of_hitter(origin)) {
            (Some(fields), _) => fields.clone(),
            (None, Some(fields)) => in_another_role(fields, &["number", "stats"], "_v1"),
            (None, None) => UnknownEntryFields::default(),
        }
    }

    fn of_hitter(&self, origin: Option<PlayerId>) -> Option<&UnknownEntryFields> {
        let unknown = self.unknown();
        let mut hitters = unknown.batters.iter().chain(&unknown.bench);
        hitters.nth(origin?.index())
    }

    fn of_pitcher(&self, origin: Option<PlayerId>) -> Option<&UnknownEntryFields> {
        let starter = self.roster().starter_id();
        let place = origin?.index().checked_sub(starter.index())?;
        self.unknown().staff.get(place)
    }
}

/// Returns the fields of a hitter who has become a pitcher, or the reverse. Those under `keys` would
/// be misread in his new role, so they get a `suffix`. His old role's `stats` stay behind.
fn in_another_role(fields: &UnknownEntryFields, keys: &[&str], suffix: &str) -> UnknownEntryFields {
    let mut own = fields.own.clone();
    own.rename(keys, suffix);
    UnknownEntryFields {
        own,
        ..UnknownEntryFields::default()
    }
}
