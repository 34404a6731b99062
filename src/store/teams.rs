//! The teams/ folder. A team is known by the name inside its file, never by the file's own name.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use super::disk::{self, Fingerprint};
use super::unreadable::list_json_files;
use super::{DiskError, Durability, Error, Language, Settings, Store, TrackedFile, UnreadableFile};
use crate::formats::SizeLimit;
use crate::formats::team_file::TeamFile;
use crate::game::roster::Roster;
use crate::game::{Name, Pair, Side, Team};

const SAMPLES: [&str; 4] = [
    include_str!("../../assets/teams/lantern-owls.json"),
    include_str!("../../assets/teams/copper-foxes.json"),
    include_str!("../../assets/teams/moon-rabbits.json"),
    include_str!("../../assets/teams/cloud-whales.json"),
];

/// A team as it was when its file was read or written.
#[derive(Clone, Debug)]
pub struct SavedTeam {
    contents: TeamFile,
    file: TrackedFile,
    /// The fingerprint of the file's text, by which a draft names the team that it edits.
    pub(super) fingerprint: Fingerprint,
}

impl SavedTeam {
    pub fn team(&self) -> &Team {
        self.contents.team()
    }

    pub fn roster(&self) -> &Roster {
        self.contents.roster()
    }

    pub fn name(&self) -> &Name {
        &self.team().name
    }

    /// Returns all that the file holds, which may be more than the team.
    pub fn contents(&self) -> &TeamFile {
        &self.contents
    }

    /// Returns the team at `path`, or `None` if the file is gone.
    fn read(path: &Path) -> Result<Option<SavedTeam>, Error> {
        let mut file = TrackedFile::new(path.to_owned(), SizeLimit::SMALL);
        let parsed = file.read(|text| Ok((TeamFile::parse(text)?, Fingerprint::of(text))))?;
        Ok(parsed.map(|(contents, fingerprint)| SavedTeam {
            contents,
            file,
            fingerprint,
        }))
    }

    fn write(mut file: TrackedFile, contents: TeamFile) -> Result<SavedTeam, Error> {
        let text = contents.to_text();
        file.write(&text, Durability::Synced)?;
        Ok(SavedTeam {
            contents,
            file,
            fingerprint: Fingerprint::of(text),
        })
    }
}

/// The saved teams in order of name, and the files that could not be read.
#[derive(Debug, Default)]
pub struct SavedTeams {
    pub teams: Vec<SavedTeam>,
    pub unreadable: Vec<UnreadableFile>,
}

impl SavedTeams {
    /// Returns the index of the team called `name` in any letter case, or else of one whose name
    /// differs from it only in invisible characters.
    pub fn position(&self, name: &str) -> Option<usize> {
        let name = Name::new(name).ok()?;
        let spelling = spelling_of(&name);
        let key = name.key();
        let same_spelling = self
            .teams
            .iter()
            .position(|saved| spelling_of(saved.name()) == spelling);
        same_spelling.or_else(|| {
            self.teams
                .iter()
                .position(|saved| saved.name().key() == key)
        })
    }

    fn named(&self, name: &Name) -> Option<&SavedTeam> {
        self.teams.get(self.position(name.as_str())?)
    }

    /// Returns the indices of away and home in the last game. Where one of those is gone, it takes
    /// another, as [`SavedTeams::complete_pair`] does.
    pub fn usual_pair(&self, settings: &Settings, language: Language) -> Option<Pair<usize>> {
        let last = match &settings.last_teams {
            Some(names) => names.each_ref().map(|name| self.position(name)),
            None => Pair::new(None, None),
        };
        self.complete_pair(last, language)
    }

    /// Returns `chosen`, with a saved team for each side that has none. The teams that a speaker of
    /// `language` can read are taken first. `None` if there are too few teams.
    pub fn complete_pair(
        &self,
        chosen: Pair<Option<usize>>,
        language: Language,
    ) -> Option<Pair<usize>> {
        let mut others: Vec<usize> = (0..self.teams.len()).collect();
        others.retain(|&index| !chosen.iter().any(|&used| used == Some(index)));
        let wants_hangul = language == Language::Ko;
        // `false` sorts first, so the names in that language lead.
        others.sort_by_key(|&index| self.teams[index].name().has_hangul() != wants_hangul);

        let mut others = others.into_iter();
        let away = chosen[Side::Away].or_else(|| others.next())?;
        let home = chosen[Side::Home].or_else(|| others.next())?;
        Some(Pair::new(away, home))
    }
}

/// Returns a name in lower case. Unlike [`Name::key`] it keeps invisible characters, since release
/// 0.1 could store two teams that differ only by one, and both must still open.
fn spelling_of(name: &Name) -> String {
    name.as_str().to_lowercase()
}

/// What the saving of a new team may replace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overwrite {
    /// Nothing: the name must be free.
    Never,
    /// The team of the same name, if there is one.
    SameName,
}

impl Store {
    /// Returns the saved teams. The first call adds the samples.
    pub fn teams(&self) -> SavedTeams {
        let samples_are_on_disk =
            self.samples_mark().exists() || self.lock_and_add_samples().is_ok();
        let mut saved = self.read_teams();
        if !samples_are_on_disk {
            // A config directory that cannot be written to still gets a game.
            let missing = self.missing_samples(&saved);
            saved.teams.extend(missing);
        }
        saved
    }

    /// Saves a team that is new, imported or copied.
    pub fn add_team(&self, contents: TeamFile, overwrite: Overwrite) -> Result<SavedTeam, Error> {
        let _lock = self.lock()?;
        self.add_samples()?;
        let name = &contents.team().name;
        let file = match (self.read_teams().named(name), overwrite) {
            (None, _) => self.new_team_file(name),
            (Some(namesake), Overwrite::SameName) => namesake.file.clone(),
            (Some(namesake), Overwrite::Never) => {
                return Err(Error::NameTaken(namesake.name().clone()));
            }
        };
        SavedTeam::write(file, contents)
    }

    /// Saves `contents` as an edit of `saved`, unless that file has changed since it was read.
    pub fn update_team(&self, saved: &SavedTeam, contents: TeamFile) -> Result<SavedTeam, Error> {
        let _lock = self.lock()?;
        // A write would bring back a team that was deleted elsewhere.
        if saved.file.was_removed() {
            return Err(DiskError::Changed.at(saved.file.path()));
        }
        let name = &contents.team().name;
        let is_renamed = saved.name().key() != name.key();
        if is_renamed && self.read_teams().named(name).is_some() {
            return Err(Error::NameTaken(name.clone()));
        }
        SavedTeam::write(saved.file.clone(), contents)
    }

    /// Deletes a team, unless its file has changed since it was read.
    pub fn remove_team(&self, saved: &SavedTeam) -> Result<(), Error> {
        let _lock = self.lock()?;
        saved.file.clone().remove()
    }

    fn read_teams(&self) -> SavedTeams {
        let mut saved = SavedTeams::default();
        let paths = list_json_files(&self.teams_folder(), &mut saved.unreadable);
        let mut spellings = HashSet::new();
        for path in paths {
            match SavedTeam::read(&path) {
                Ok(Some(team)) if spellings.contains(&spelling_of(team.name())) => {
                    let error = Error::SecondFileFor {
                        path: path.clone(),
                        name: team.name().clone(),
                    };
                    saved.unreadable.push(UnreadableFile::new(&path, error));
                }
                Ok(Some(team)) => {
                    spellings.insert(spelling_of(team.name()));
                    saved.teams.push(team);
                }
                Ok(None) => {}
                Err(error) => saved.unreadable.push(UnreadableFile::new(&path, error)),
            }
        }
        saved.teams.sort_by_cached_key(|team| team.name().key());
        saved
    }

    /// Returns the path of an empty file, whose presence keeps a deleted sample from coming back.
    fn samples_mark(&self) -> PathBuf {
        self.teams_folder().join(".samples-added")
    }

    fn lock_and_add_samples(&self) -> Result<(), Error> {
        let _lock = self.lock()?;
        self.add_samples()
    }

    /// Saves the samples, unless that has been done. The caller holds the lock.
    fn add_samples(&self) -> Result<(), Error> {
        if self.samples_mark().exists() {
            return Ok(());
        }
        for sample in self.missing_samples(&self.read_teams()) {
            SavedTeam::write(sample.file, sample.contents)?;
        }
        TrackedFile::new(self.samples_mark(), SizeLimit::SMALL).write("", Durability::Synced)
    }

    /// Returns the samples whose names are free, each with the file that it would be saved in.
    fn missing_samples(&self, saved: &SavedTeams) -> Vec<SavedTeam> {
        let mut missing = Vec::new();
        for text in SAMPLES {
            if let Ok(contents) = TeamFile::parse(text)
                && saved.named(&contents.team().name).is_none()
            {
                let file = self.new_team_file(&contents.team().name);
                missing.push(SavedTeam {
                    contents,
                    file,
                    fingerprint: Fingerprint::of(text),
                });
            }
        }
        missing
    }

    /// Returns a file that is not there yet.
    fn new_team_file(&self, name: &Name) -> TrackedFile {
        let file_name = disk::file_name_for(name, "team");
        let path = disk::unused_path(&self.teams_folder().join(file_name));
        TrackedFile::new(path, SizeLimit::SMALL)
    }
}
