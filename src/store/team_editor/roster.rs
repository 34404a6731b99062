//! What the form's fields leave out: the counts, the positions and the rest of the roster.

use super::TeamEditor;
use crate::game::roster::{Hitter, Roster, RosterPosition};
use crate::game::{Batter, Name, Slot, Team};
use crate::store::RosterField;

impl TeamEditor {
    /// Returns the whole roster with the edits so far, if all nine averages are valid. The names
    /// need not be, since no run depends on them.
    pub fn roster(&self) -> Option<Roster> {
        let fields = self.fields();
        let averages = fields.averages()?;
        let name_in = |field| Name::salvaged(fields.get(field));
        let batters = Slot::ALL.map(|slot| Batter {
            name: name_in(RosterField::Batter(slot)),
            average: averages[slot.index()],
        });
        let team_name = name_in(RosterField::TeamName);
        let team = Team::new(team_name, batters, name_in(RosterField::Pitcher));
        match &self.draft.contents.original {
            Some(original) => Some(original.edited(team).roster().clone()),
            None => Some(Roster::from(team)),
        }
    }

    /// Returns where each batter plays, in the order of the fields.
    pub fn positions(&self) -> [Option<RosterPosition>; Team::BATTERS] {
        Slot::ALL.map(|slot| self.original_hitter(slot)?.position)
    }

    /// Returns whether any batter has hits and at-bats, which a change of his average rescales.
    pub fn has_counts(&self) -> bool {
        let mut hitters = Slot::all().filter_map(|slot| self.original_hitter(slot));
        hitters.any(|hitter| hitter.stats.hits.is_some() && hitter.stats.at_bats.is_some())
    }

    /// Returns the batter who is now in `slot`, as he was when the form opened.
    fn original_hitter(&self, slot: Slot) -> Option<&Hitter> {
        let original = self.draft.contents.original.as_ref()?;
        Some(&original.roster().batters[slot.index()])
    }
}
