//! Finding the team that a person names: a saved one, a file, or one that is built in.

use std::path::Path;

use super::{Error, SavedTeam, SavedTeams, Searched, Store, read_roster};
use crate::formats::almanac::{self, Entry, Found};
use crate::formats::import::{ImportOptions, Imported};
use crate::formats::team_file::TeamFile;
use crate::game::roster::Roster;
use crate::game::{Name, Team};

/// A team that the command line named.
pub enum FoundTeam {
    Saved(SavedTeam),
    InFile(Imported),
    /// A team of the almanac.
    BuiltIn(TeamFile),
}

impl FoundTeam {
    pub fn team(&self) -> &Team {
        self.contents().team()
    }

    pub fn roster(&self) -> &Roster {
        self.contents().roster()
    }

    /// Returns all that the team's file would hold.
    pub fn contents(&self) -> &TeamFile {
        match self {
            FoundTeam::Saved(saved) => saved.contents(),
            FoundTeam::InFile(imported) => &imported.contents,
            FoundTeam::BuiltIn(contents) => contents,
        }
    }
}

impl Store {
    /// Returns the saved team called `name`.
    pub fn saved_team(&self, name: &str) -> Result<SavedTeam, Error> {
        let mut saved = self.teams();
        match saved.position(name) {
            Some(index) => Ok(saved.teams.swap_remove(index)),
            None => Err(no_such_team(name, Searched::SavedTeams, saved, &[])),
        }
    }

    /// Returns the roster of a team whose game is to be scored, if it has one. Any name will do for
    /// such a team, so it is looked for in the almanac only if it has a year.
    pub fn roster_to_score(&self, asked: &str) -> Result<Option<Roster>, Error> {
        match self.find_team(asked) {
            Ok(FoundTeam::BuiltIn(_))
                if asked.matches(|it: char| it.is_ascii_digit()).count() < 4 =>
            {
                Ok(None)
            }
            Ok(found) => Ok(Some(found.roster().clone())),
            Err(Error::NoSuchTeam { .. } | Error::SeveralTeams { .. }) => Ok(None),
            // A team may well share its name with a folder.
            Err(_) if Path::new(asked).is_dir() => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// Returns the saved team called `asked`, or else the team in the file at that path, or else
    /// the one team of the almanac that it fits.
    pub fn find_team(&self, asked: &str) -> Result<FoundTeam, Error> {
        let mut saved = self.teams();
        if let Some(index) = saved.position(asked) {
            return Ok(FoundTeam::Saved(saved.teams.swap_remove(index)));
        }
        let path = Path::new(asked);
        if path.exists() {
            return read_roster(path, &ImportOptions::default()).map(FoundTeam::InFile);
        }
        match almanac::find(asked) {
            Found::One(entry) => Ok(FoundTeam::BuiltIn(entry.roster().into())),
            Found::Several(entries) => Err(Error::SeveralTeams {
                asked: asked.to_owned(),
                built_in: names_of(&entries),
                nearest: nearest_saved(asked, &saved),
                unreadable: errors_of_unreadable(saved),
            }),
            Found::None { nearest } => {
                Err(no_such_team(asked, Searched::Everywhere, saved, &nearest))
            }
        }
    }
}

fn no_such_team(
    asked: &str,
    searched: Searched,
    saved: SavedTeams,
    nearest_built_in: &[&Entry],
) -> Error {
    let mut nearest = nearest_saved(asked, &saved);
    for name in names_of(nearest_built_in) {
        // A copy that kept its name is suggested once.
        if !nearest.contains(&name) {
            nearest.push(name);
        }
    }
    Error::NoSuchTeam {
        asked: asked.to_owned(),
        searched,
        saved: saved.teams.iter().map(|team| team.name().clone()).collect(),
        nearest,
        unreadable: errors_of_unreadable(saved),
    }
}

/// Returns the few saved teams whose names hold `asked` or differ from it by a slip or two, the
/// nearest first.
fn nearest_saved(asked: &str, saved: &SavedTeams) -> Vec<Name> {
    const SUGGESTIONS: usize = 3;
    const LETTERS_FOR_EACH_SLIP: usize = 4;

    let Ok(asked) = Name::new(asked) else {
        return Vec::new();
    };
    let asked = asked.key();
    let most_slips = asked.chars().count() / LETTERS_FOR_EACH_SLIP;
    let mut near = Vec::new();
    for team in &saved.teams {
        let key = team.name().key();
        let slips = strsim::osa_distance(&asked, &key);
        if slips <= most_slips || key.contains(&asked) {
            near.push((slips, team.name().clone()));
        }
    }
    near.sort_by_key(|&(slips, _)| slips);
    near.truncate(SUGGESTIONS);
    near.into_iter().map(|(_, name)| name).collect()
}

fn names_of(entries: &[&Entry]) -> Vec<Name> {
    entries.iter().map(|entry| entry.name.clone()).collect()
}

fn errors_of_unreadable(saved: SavedTeams) -> Vec<Error> {
    saved
        .unreadable
        .into_iter()
        .map(|file| file.error)
        .collect()
}
