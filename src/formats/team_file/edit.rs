//! Changing a team's name, order or starter, while all else stays with its owner.

use super::TeamFile;
use super::players::place_in_staff;
use crate::game::roster::Pitcher;
use crate::game::{Name, Slot, Team};

impl TeamFile {
    /// Returns the file of the same team under another name.
    pub fn renamed(&self, name: Name) -> TeamFile {
        let mut roster = self.roster().clone();
        roster.name = name;
        TeamFile::with_unknown_fields(roster, self.unknown().clone())
    }

    /// Returns the file in another batting order. `order` names, for each place, the batter who
    /// moves there.
    pub fn reordered(&self, order: [Slot; Team::BATTERS]) -> TeamFile {
        let mut roster = self.roster().clone();
        let mut unknown = self.unknown().clone();
        roster.batters = order.map(|slot| roster.batters[slot.index()].clone());
        unknown.batters = order.map(|slot| unknown.batters[slot.index()].clone());
        TeamFile::with_unknown_fields(roster, unknown)
    }

    /// Returns the file with a starter called `name`. A member of the staff who has that name swaps
    /// places with the starter. If there is none, the starter is renamed.
    pub fn with_starter(&self, name: Name) -> TeamFile {
        let mut roster = self.roster().clone();
        let mut unknown = self.unknown().clone();
        let mut staff: Vec<Pitcher> = roster.pitchers().map(|(_, one)| one.clone()).collect();
        if let Some(place) = place_in_staff(&staff, &name) {
            staff.swap(0, place);
            unknown.staff.swap(0, place);
        }
        roster.starter = staff.remove(0);
        roster.starter.name = name;
        roster.other_pitchers = staff;
        TeamFile::with_unknown_fields(roster, unknown)
    }
}
