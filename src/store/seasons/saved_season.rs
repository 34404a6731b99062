//! A season or a series that is saved as it is played.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::names::{free_name, path_for};
use crate::formats::SizeLimit;
use crate::formats::json::UnknownFields;
use crate::formats::season_file::{self, SeasonFile};
use crate::game::Name;
use crate::game::real::Instructions;
use crate::season::{GameId, Season};
use crate::store::games::BookmarkFile;
use crate::store::{Bookmark, Durability, Error, Save, SaveOutcome, Store, TrackedFile, disk};

pub struct SavedSeason {
    contents: SeasonFile,
    file: TrackedFile,
    has_changed: bool,
    /// The places in games that have not been saved yet.
    unsaved_places: BTreeMap<GameId, Bookmark>,
    /// The games that may have a bookmark on disk.
    bookmarked: Vec<GameId>,
    /// The game and the step of an order that has not been saved yet.
    unsaved_order: Option<(GameId, usize)>,
}

impl SavedSeason {
    /// Returns a season that the next save writes to `path`, where there is nothing yet.
    pub(super) fn new(name: Name, season: Season, path: PathBuf) -> SavedSeason {
        let contents = SeasonFile {
            name,
            season,
            unknown: UnknownFields::default(),
        };
        SavedSeason {
            has_changed: true,
            ..SavedSeason::in_file(contents, TrackedFile::new(path, SizeLimit::SEASON))
        }
    }

    /// Returns `None` if there is no file.
    pub(super) fn read(path: &Path) -> Result<Option<SavedSeason>, Error> {
        let mut file = TrackedFile::new(path.to_owned(), SizeLimit::SEASON);
        let contents = file.read(season_file::parse)?;
        Ok(contents.map(|contents| SavedSeason::in_file(contents, file)))
    }

    fn in_file(contents: SeasonFile, file: TrackedFile) -> SavedSeason {
        let season = &contents.season;
        let instructed = season.kept_instructions().keys().copied();
        SavedSeason {
            bookmarked: instructed.filter(|&id| season.is_begun(id)).collect(),
            contents,
            file,
            has_changed: false,
            unsaved_places: BTreeMap::new(),
            unsaved_order: None,
        }
    }

    pub fn name(&self) -> &Name {
        &self.contents.name
    }

    pub fn season(&self) -> &Season {
        &self.contents.season
    }

    /// Returns the season to change it. The next [`Save::save`] then writes it.
    pub fn season_mut(&mut self) -> &mut Season {
        self.has_changed = true;
        &mut self.contents.season
    }

    /// Notes that a person is about to watch or manage a game, under these `instructions`.
    pub fn begin_game(&mut self, id: GameId, instructions: Instructions) {
        self.season_mut().instruct(id, instructions);
        self.set_place(id, Bookmark::default());
    }

    /// Sets the `instructions` of a game that is begun, to which an order has just been added.
    pub fn note_order(&mut self, id: GameId, instructions: Instructions) {
        if let Some(given) = instructions.orders.last() {
            self.unsaved_order.get_or_insert((id, given.step));
        }
        self.season_mut().instruct(id, instructions);
    }

    /// Returns how far a game that is begun has been watched.
    pub fn place(&self, id: GameId) -> Result<Bookmark, Error> {
        match self.unsaved_places.get(&id) {
            Some(place) => Ok(place.clone()),
            None => self.bookmark_file(id).read(),
        }
    }

    pub fn set_place(&mut self, id: GameId, place: Bookmark) {
        if !self.bookmarked.contains(&id) {
            self.bookmarked.push(id);
        }
        self.unsaved_places.insert(id, place);
    }

    fn bookmark_file(&self, id: GameId) -> BookmarkFile {
        let path = self.file.path();
        BookmarkFile::beside(&path.with_file_name(format!("{}.{}.json", disk::stem(path), id.0)))
    }

    /// Brings the disk up to date, while the store's lock is held.
    pub(super) fn write(&mut self) -> Result<SaveOutcome, Error> {
        let mut outcome = SaveOutcome::Saved;
        if self.is_order_overtaken()? {
            outcome = self.write_beside()?;
        } else if self.has_changed {
            match self.write_contents() {
                Err(error) if error.is_changed() => outcome = self.write_beside()?,
                result => result?,
            }
        }
        (self.has_changed, self.unsaved_order) = (false, None);
        for id in self.bookmarked.clone() {
            if !self.season().is_begun(id) {
                // The game counts by now, so a bookmark that cannot be removed is no failure to save.
                let _ = self.bookmark_file(id).remove();
                self.bookmarked.retain(|&other| other != id);
            } else if let Some(place) = self.unsaved_places.get(&id) {
                let instructions = self.season().instructions(id);
                match instructions.managers {
                    Some(_) => self.bookmark_file(id).write_managed(place)?,
                    None => self.bookmark_file(id).write(place)?,
                }
            }
        }
        self.unsaved_places.clear();
        Ok(outcome)
    }

    /// Returns whether another window has played past the point of the order that is to be saved.
    fn is_order_overtaken(&self) -> Result<bool, Error> {
        match self.unsaved_order {
            Some((id, step)) => Ok(self.bookmark_file(id).read()?.seen() > step),
            None => Ok(false),
        }
    }

    fn write_contents(&mut self) -> Result<(), Error> {
        let SeasonFile {
            name,
            season,
            unknown,
        } = &self.contents;
        self.file.write(
            &season_file::to_text(name, season, unknown),
            Durability::Synced,
        )
    }

    /// Another window has played on in this season, so ours becomes a second one, such as `Cup 2`.
    fn write_beside(&mut self) -> Result<SaveOutcome, Error> {
        let folder = self
            .file
            .path()
            .parent()
            .unwrap_or(Path::new(""))
            .to_owned();
        self.contents.name = free_name(&folder, self.name().as_str());
        self.file = TrackedFile::new(path_for(&folder, self.name()), SizeLimit::SEASON);
        self.write_contents()?;
        Ok(SaveOutcome::SavedBeside(self.file.path().to_owned()))
    }

    /// Removes the files, while the store's lock is held.
    pub(super) fn remove(&self) -> Result<(), Error> {
        self.file.clone().remove()?;
        for &id in &self.bookmarked {
            self.bookmark_file(id).remove()?;
        }
        Ok(())
    }
}

impl Save for SavedSeason {
    fn save(&mut self, store: &Store) -> Result<SaveOutcome, Error> {
        let _lock = store.lock()?;
        self.write()
    }
}
