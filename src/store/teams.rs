//! The teams/ folder. A team is known by the name inside its file, never by the file's own name.

use std::path::{Path, PathBuf};

use super::disk::{self, Fingerprint, Limit};
use super::{Cause, Error, Language, LocatedError, Settings, Store};
use crate::formats::import::{self, Imported};
use crate::formats::{json, team_file};
use crate::game::{Name, Pair, Team};

const SAMPLES: [&str; 4] = [
    include_str!("../../assets/teams/lantern-owls.json"),
    include_str!("../../assets/teams/copper-foxes.json"),
    include_str!("../../assets/teams/moon-rabbits.json"),
    include_str!("../../assets/teams/cloud-whales.json"),
];
/// Its presence keeps a deleted sample from coming back.
const SAMPLES_MARK: &str = ".samples-added";

#[derive(Clone, Debug)]
pub struct SavedTeam {
    pub team: Team,
    path: PathBuf,
    /// Of the file's text when it was read or written.
    pub(super) fingerprint: Fingerprint,
}

/// The saved teams in order of name, and the files that could not be read.
#[derive(Debug, Default)]
pub struct SavedTeams {
    pub teams: Vec<SavedTeam>,
    pub unreadable: Vec<Error>,
}

impl SavedTeams {
    pub fn position(&self, name: &str) -> Option<usize> {
        let key = Name::new(name).ok()?.key();
        self.teams
            .iter()
            .position(|saved| saved.team.name.key() == key)
    }

    pub fn named(&self, name: &str) -> Option<&SavedTeam> {
        self.teams.get(self.position(name)?)
    }

    /// Away and home of the last game, else two teams that a speaker of `language` can read.
    pub fn usual_pair(&self, settings: &Settings, language: Language) -> Option<Pair<usize>> {
        let last = settings
            .last_teams
            .as_ref()
            .map(|names| names.each_ref().map(|name| self.position(name)));
        let Pair([away, home]) = last.unwrap_or_default();
        let mut others: Vec<usize> = (0..self.teams.len())
            .filter(|&index| ![away, home].contains(&Some(index)))
            .collect();
        others.sort_by_key(|&index| {
            self.teams[index].team.name.has_hangul() != (language == Language::Ko)
        });
        let mut others = others.into_iter();
        Some(Pair::new(
            away.or_else(|| others.next())?,
            home.or_else(|| others.next())?,
        ))
    }

    fn take(mut self, name: &str) -> Result<SavedTeam, Error> {
        match self.position(name) {
            Some(index) => Ok(self.teams.swap_remove(index)),
            None => Err(Error::NoSuchTeam {
                asked: name.to_owned(),
                saved: self
                    .teams
                    .into_iter()
                    .map(|saved| saved.team.name)
                    .collect(),
                unreadable: self.unreadable,
            }),
        }
    }
}

/// What a save may replace.
#[derive(Clone, Copy, Debug)]
pub enum Overwrite<'a> {
    /// Nothing: the name must be free.
    Never,
    /// The team of the same name, if there is one.
    SameName,
    /// This team, provided that its file has not changed since it was read.
    IfUnchanged(&'a SavedTeam),
}

impl Store {
    fn teams_folder(&self) -> PathBuf {
        self.root.join("teams")
    }

    pub fn teams(&self) -> SavedTeams {
        let installed =
            self.has_samples() || self.lock().and_then(|_lock| self.add_samples()).is_ok();
        let mut saved_teams = self.read_teams();
        if !installed {
            // A config directory that cannot be written to still gets a game.
            let missing = self.missing_samples(&saved_teams);
            saved_teams.teams.extend(missing);
        }
        saved_teams
    }

    pub fn saved_team(&self, name: &str) -> Result<SavedTeam, Error> {
        self.teams().take(name)
    }

    /// A TEAM of the command line: a saved team's name, else the path of a file.
    pub fn find_team(&self, name_or_path: &str) -> Result<(Imported, Option<SavedTeam>), Error> {
        match self.saved_team(name_or_path) {
            Ok(saved) => Ok((
                Imported {
                    team: saved.team.clone(),
                    notes: Vec::new(),
                },
                Some(saved),
            )),
            Err(error) if !Path::new(name_or_path).exists() => Err(error),
            Err(_) => Ok((
                import::read(Path::new(name_or_path), &import::Options::default())?,
                None,
            )),
        }
    }

    pub fn save_team(&self, team: &Team, existing: Overwrite) -> Result<SavedTeam, Error> {
        let _lock = self.lock()?;
        self.add_samples()?;
        let path = match existing {
            Overwrite::IfUnchanged(saved) => {
                saved.check_unchanged()?;
                let renamed = saved.team.name.key() != team.name.key();
                if renamed && self.read_teams().named(team.name.as_str()).is_some() {
                    return Err(Error::NameTaken(team.name.clone()));
                }
                saved.path.clone()
            }
            Overwrite::Never | Overwrite::SameName => match self
                .read_teams()
                .named(team.name.as_str())
            {
                Some(namesake) if matches!(existing, Overwrite::SameName) => namesake.path.clone(),
                Some(namesake) => return Err(Error::NameTaken(namesake.team.name.clone())),
                None => self.unused_path(&team.name),
            },
        };
        let text = team_file::to_text(team);
        disk::write(&path, &text)?;
        Ok(SavedTeam {
            team: team.clone(),
            path,
            fingerprint: Fingerprint::of(text),
        })
    }

    pub fn remove_team(&self, saved: &SavedTeam) -> Result<(), Error> {
        let _lock = self.lock()?;
        saved.check_unchanged()?;
        disk::remove(&saved.path)
    }

    fn read_teams(&self) -> SavedTeams {
        let mut saved_teams = SavedTeams::default();
        let paths = disk::list(&self.teams_folder(), "json")
            .map_err(|error| saved_teams.unreadable.push(error));
        let mut names = std::collections::HashSet::new();
        for path in paths.unwrap_or_default() {
            let read = disk::read_text(&path, Limit::SMALL).and_then(|text| {
                SavedTeam::parse(&text.content, &path).map_err(|error_at| error_at.in_file(&path))
            });
            match read {
                Ok(saved) if names.insert(saved.team.name.key()) => saved_teams.teams.push(saved),
                Ok(saved) => saved_teams
                    .unreadable
                    .push(Cause::SecondFileFor(saved.team.name).in_file(&path)),
                Err(error) => saved_teams.unreadable.push(error),
            }
        }
        saved_teams
            .teams
            .sort_by_cached_key(|saved| saved.team.name.key());
        saved_teams
    }

    fn has_samples(&self) -> bool {
        self.teams_folder().join(SAMPLES_MARK).exists()
    }

    /// The caller holds the lock.
    fn add_samples(&self) -> Result<(), Error> {
        if self.has_samples() {
            return Ok(());
        }
        for sample in self.missing_samples(&self.read_teams()) {
            disk::write(
                &self.unused_path(&sample.team.name),
                &team_file::to_text(&sample.team),
            )?;
        }
        disk::write(&self.teams_folder().join(SAMPLES_MARK), "")
    }

    fn missing_samples(&self, saved_teams: &SavedTeams) -> Vec<SavedTeam> {
        (SAMPLES
            .iter()
            .filter_map(|text| SavedTeam::parse(text, &self.teams_folder()).ok()))
        .filter(|sample| saved_teams.named(sample.team.name.as_str()).is_none())
        .collect()
    }

    /// The letters of the name for people, and a fingerprint so that `A/B`, `A_B`, `..` and `CON` get
    /// four legal names on any platform. A file that is there, readable or not, is never chosen.
    fn unused_path(&self, name: &Name) -> PathBuf {
        let key = name.key();
        let words: Vec<_> = key
            .split(|c: char| !c.is_alphanumeric())
            .filter(|word| !word.is_empty())
            .collect();
        let letters = if words.is_empty() {
            "team".into()
        } else {
            words.join("-")
        };
        let stem = format!("{letters}-{}", Fingerprint::of(&key).short());
        let (mut path, mut copy) = (self.teams_folder().join(format!("{stem}.json")), 1);
        while path.symlink_metadata().is_ok() {
            copy += 1;
            path.set_file_name(format!("{stem}-{copy}.json"));
        }
        path
    }
}

impl SavedTeam {
    fn parse(text: &str, path: &Path) -> Result<SavedTeam, LocatedError> {
        let team = team_file::team(&json::document(text)?)?;
        Ok(SavedTeam {
            team,
            path: path.to_owned(),
            fingerprint: Fingerprint::of(text),
        })
    }

    fn check_unchanged(&self) -> Result<(), Error> {
        match disk::if_present(disk::read_text(&self.path, Limit::SMALL))? {
            Some(text) if Fingerprint::of(&text.content) == self.fingerprint => Ok(()),
            _ => Err(Cause::Changed.in_file(&self.path)),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::testing::{gulls, named, scratch_store};

    #[test]
    fn awkward_names_are_different_teams() {
        let (_folder, store) = scratch_store();
        let names = ["A/B", "A_B", "..", "CON"];
        let paths = names.map(|name| {
            store
                .save_team(&named(name), Overwrite::Never)
                .unwrap()
                .path
        });
        for (name, path) in names.iter().zip(paths) {
            assert_eq!(store.saved_team(name).unwrap().team, named(name));
            assert_eq!(path.parent().unwrap(), store.teams_folder());
            assert!(
                path.file_stem()
                    .unwrap()
                    .to_str()
                    .unwrap()
                    .chars()
                    .all(|c| c.is_alphanumeric() || c == '-')
            );
        }
        assert!(matches!(
            store.save_team(&named("con"), Overwrite::Never),
            Err(Error::NameTaken(_))
        ));
    }

    #[test]
    fn a_broken_file_is_never_overwritten() {
        let (_folder, store) = scratch_store();
        let saved = store.save_team(&gulls(), Overwrite::Never).unwrap();
        fs::write(&saved.path, "{ broken").unwrap();
        let error = store
            .save_team(&gulls(), Overwrite::IfUnchanged(&saved))
            .unwrap_err();
        assert!(matches!(error.cause(), Some(Cause::Changed)));
        store.save_team(&gulls(), Overwrite::SameName).unwrap();
        assert_eq!(fs::read_to_string(&saved.path).unwrap(), "{ broken");
        assert_eq!(
            (store.teams().teams.len(), store.teams().unreadable.len()),
            (5, 1)
        );
    }

    #[test]
    fn a_removed_sample_stays_removed() {
        let (_folder, store) = scratch_store();
        store
            .remove_team(&store.saved_team("lantern OWLS").unwrap())
            .unwrap();
        assert_eq!(store.teams().teams.len(), 3);
    }

    #[test]
    fn the_samples_play_when_nothing_can_be_written() {
        let file = tempfile::NamedTempFile::new().unwrap();
        assert_eq!(
            Store::new(Some(file.path().into()))
                .unwrap()
                .teams()
                .teams
                .len(),
            4
        );
    }
}
