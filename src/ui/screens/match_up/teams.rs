//! The teams on offer, and the two that are picked.

use crate::formats::almanac::{self, Entry, Found};
use crate::game::roster::Roster;
use crate::game::{Name, Pair, Side};
use crate::store::{Language, SavedTeams, Settings};
use crate::ui::widgets::list::Nav;
use crate::view::{SideColours, colours_of_roster};

/// A team in the lists.
#[derive(Clone, Copy)]
pub enum Listed<'a> {
    Saved(&'a Roster),
    BuiltIn(&'static Entry),
}

impl<'a> Listed<'a> {
    pub fn name(self) -> &'a Name {
        match self {
            Listed::Saved(roster) => &roster.name,
            Listed::BuiltIn(entry) => &entry.name,
        }
    }

    fn roster(self) -> Roster {
        match self {
            Listed::Saved(roster) => roster.clone(),
            Listed::BuiltIn(entry) => entry.roster(),
        }
    }
}

/// The saved teams, and after them the built-in ones that have been picked or were remembered.
pub struct Teams {
    saved: SavedTeams,
    built_in: Vec<&'static Entry>,
    /// Each side's index among them all.
    picked: Pair<usize>,
}

impl Teams {
    /// Picks the teams of the last game, with any that is `given` in place of its side's. Returns
    /// `None` if there are too few teams.
    pub fn new(
        saved: SavedTeams,
        given: Pair<Option<&'static Entry>>,
        settings: &Settings,
        language: Language,
    ) -> Option<Teams> {
        let mut teams = Teams {
            saved,
            built_in: Vec::new(),
            picked: Pair::default(),
        };
        let mut picked = match &settings.last_teams {
            Some(names) => names.each_ref().map(|name| teams.find(name)),
            None => Pair::new(None, None),
        };
        for side in Side::BOTH {
            let Some(entry) = given[side] else { continue };
            let index = Some(teams.add(entry));
            // A team that had the other side last time changes sides, and does not meet itself.
            if picked[!side] == index {
                picked = picked.swapped();
            }
            picked[side] = index;
        }
        teams.picked = teams.saved.complete_pair(picked, language)?;
        Some(teams)
    }

    pub fn count(&self) -> usize {
        self.saved.teams.len() + self.built_in.len()
    }

    pub fn get(&self, index: usize) -> Listed<'_> {
        match self.saved.teams.get(index) {
            Some(team) => Listed::Saved(team.roster()),
            None => Listed::BuiltIn(self.built_in[index - self.saved.teams.len()]),
        }
    }

    pub fn picked(&self) -> Pair<usize> {
        self.picked
    }

    pub fn rosters(&self) -> Pair<Roster> {
        self.picked.map(|index| self.get(index).roster())
    }

    pub fn colours(&self) -> SideColours {
        self.picked.map(|index| match self.get(index) {
            Listed::Saved(roster) => colours_of_roster(roster),
            Listed::BuiltIn(entry) => entry.colours(),
        })
    }

    pub fn saved_names(&self) -> Vec<Name> {
        self.saved
            .teams
            .iter()
            .map(|team| team.name().clone())
            .collect()
    }

    pub fn either_is_built_in(&self) -> bool {
        let is_built_in = |&index| matches!(self.get(index), Listed::BuiltIn(_));
        self.picked.iter().any(is_built_in)
    }

    /// Returns the text that will find each picked team again.
    pub fn references(&self) -> Pair<String> {
        self.picked.map(|index| match self.get(index) {
            // A name finds a saved team first, so a team whose copy kept its name goes by its code.
            Listed::BuiltIn(entry) if self.saved.position(entry.name.as_str()).is_some() => {
                format!("{} {}", entry.year, entry.code)
            }
            team => team.name().to_string(),
        })
    }

    pub fn move_pick(&mut self, side: Side, nav: Nav) {
        self.picked[side] = nav.apply(self.picked[side], self.count());
    }

    pub fn pick_saved(&mut self, side: Side, index: usize) {
        self.picked[side] = index;
    }

    pub fn pick_built_in(&mut self, side: Side, entry: &'static Entry) {
        self.picked[side] = self.add(entry);
    }

    pub fn swap(&mut self) {
        self.picked = self.picked.swapped();
    }

    /// Returns the index of the team that `reference` names, and lists it if it is built in.
    fn find(&mut self, reference: &str) -> Option<usize> {
        if let Some(index) = self.saved.position(reference) {
            return Some(index);
        }
        match almanac::find(reference) {
            Found::One(entry) => Some(self.add(entry)),
            Found::Several(_) | Found::None { .. } => None,
        }
    }

    /// Lists `entry` unless it is listed already, and returns its index.
    fn add(&mut self, entry: &'static Entry) -> usize {
        if let Some(place) = self.built_in.iter().position(|&listed| listed == entry) {
            return self.saved.teams.len() + place;
        }
        self.built_in.push(entry);
        self.count() - 1
    }
}
