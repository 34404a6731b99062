//! Finding, adding and removing seasons and series.

use std::cmp::Reverse;
use std::path::PathBuf;

use super::SavedSeason;
use super::names::{free_name, path_for};
use crate::game::Name;
use crate::season::Season;
use crate::store::unreadable::list_json_files;
use crate::store::{Error, Store, UnreadableFile, disk};

/// What some folders hold, the one that was played last first.
#[derive(Default)]
pub struct SavedSeasons {
    pub seasons: Vec<SavedSeason>,
    pub unreadable: Vec<UnreadableFile>,
}

impl SavedSeasons {
    fn read(folders: &[PathBuf]) -> SavedSeasons {
        let mut saved = SavedSeasons::default();
        let mut paths = Vec::new();
        for folder in folders {
            paths.extend(list_json_files(folder, &mut saved.unreadable));
        }
        paths.sort_by_cached_key(|path| Reverse(path.metadata().and_then(|it| it.modified()).ok()));
        for path in paths {
            match SavedSeason::read(&path) {
                Ok(season) => saved.seasons.extend(season),
                Err(error) => saved.unreadable.push(UnreadableFile::new(&path, error)),
            }
        }
        saved
    }
}

impl Store {
    /// Reads every season, each of which takes some tens of milliseconds.
    pub fn seasons(&self) -> SavedSeasons {
        SavedSeasons::read(&[self.seasons_folder()])
    }

    /// Reads every season and every series.
    pub fn seasons_and_series(&self) -> SavedSeasons {
        SavedSeasons::read(&[self.seasons_folder(), self.series_folder()])
    }

    /// Returns the season that is called `asked`, in any letter case.
    pub fn season(&self, asked: &str) -> Result<SavedSeason, Error> {
        let name = Name::new(asked).ok();
        let is_the_one = |saved: &SavedSeason| {
            name.as_ref()
                .is_some_and(|name| name.key() == saved.name().key())
        };
        // Unless someone has renamed its file, no other need be read.
        if let Some(name) = &name
            && let Some(saved) = SavedSeason::read(&self.path_of_season(name))?
            && is_the_one(&saved)
        {
            return Ok(saved);
        }
        let SavedSeasons {
            mut seasons,
            unreadable,
        } = self.seasons();
        match seasons.iter().position(is_the_one) {
            Some(index) => Ok(seasons.swap_remove(index)),
            None => Err(Error::NoSuchSeason {
                asked: asked.to_owned(),
                saved: seasons.iter().map(|saved| saved.name().clone()).collect(),
                unreadable: unreadable.into_iter().map(|file| file.error).collect(),
            }),
        }
    }

    /// Saves a new season, unless its name is taken.
    pub fn add_season(&self, name: Name, season: Season) -> Result<SavedSeason, Error> {
        let _lock = self.lock()?;
        match self.season(name.as_str()) {
            Ok(taken) => return Err(Error::SeasonNameTaken(taken.name().clone())),
            Err(Error::NoSuchSeason { .. }) => {}
            Err(error) => return Err(error),
        }
        let path = disk::unused_path(&self.path_of_season(&name));
        let mut saved = SavedSeason::new(name, season, path);
        saved.write()?;
        Ok(saved)
    }

    /// Returns `wanted`, or else the first of `wanted 2`, `wanted 3` and so on that has no file.
    pub fn free_season_name(&self, wanted: &str) -> Name {
        free_name(&self.seasons_folder(), wanted)
    }

    /// Returns a new series, which is on disk from its first save. Its name need not be its own.
    pub fn new_series(&self, name: Name, series: Season) -> SavedSeason {
        let path = self.series_folder().join(disk::dated_name("series.json"));
        SavedSeason::new(name, series, disk::unused_path(&path))
    }

    /// Returns the file of the season that is called `name`, if that file cannot be read.
    pub fn unreadable_season(&self, name: &Name) -> Option<UnreadableFile> {
        let path = self.path_of_season(name);
        let error = SavedSeason::read(&path).err()?;
        Some(UnreadableFile::new(&path, error))
    }

    /// Deletes a season or a series, unless it has changed since it was read.
    pub fn remove_season(&self, saved: &SavedSeason) -> Result<(), Error> {
        let _lock = self.lock()?;
        saved.remove()
    }

    fn path_of_season(&self, name: &Name) -> PathBuf {
        path_for(&self.seasons_folder(), name)
    }
}
