//! The drafts/ folder: roster forms as they were typed, kept until they make a team.

mod file;
mod version_1;
mod version_2;

use std::path::Path;

use self::file::DraftFile;
use super::disk;
use super::unreadable::list_json_files;
use super::{
    Durability, Error, RosterFields, SaveOutcome, SavedTeam, Store, TrackedFile, UnreadableFile,
};
use crate::formats::SizeLimit;

/// A roster form that is not a saved team yet.
#[derive(Clone, Debug)]
pub struct Draft {
    pub(super) contents: DraftFile,
    file: TrackedFile,
}

impl Draft {
    /// Returns a draft that is not on disk yet.
    pub fn new(store: &Store, fields: RosterFields) -> Draft {
        Draft {
            contents: DraftFile::new(fields),
            file: store.new_draft_file(),
        }
    }

    /// Returns the fields as they were typed.
    pub fn fields(&self) -> &RosterFields {
        &self.contents.fields
    }

    /// Returns the path of the draft's file, which tells it from other drafts of the same name.
    pub fn path(&self) -> &Path {
        self.file.path()
    }

    /// Returns whether this is an unfinished edit of `saved`.
    pub fn edits(&self, saved: &SavedTeam) -> bool {
        let fingerprint = Some(saved.fingerprint);
        self.contents.edits == fingerprint || self.contents.becomes == fingerprint
    }

    /// Returns whether the draft has been read from its file, or written to it.
    pub(super) fn is_on_disk(&self) -> bool {
        self.file.is_known()
    }

    /// Returns whether something else has removed the draft's file.
    pub(super) fn was_removed(&self) -> bool {
        self.file.was_removed()
    }

    /// Writes the draft. If another window has changed it, that stays and ours gets a new file.
    pub(super) fn write(&mut self, store: &Store) -> Result<SaveOutcome, Error> {
        let _lock = store.lock()?;
        let text = self.contents.to_text();
        match self.file.write(&text, Durability::Unsynced) {
            Ok(()) => Ok(SaveOutcome::Saved),
            Err(error) if error.is_changed() => {
                self.file = store.new_draft_file();
                self.file.write(&text, Durability::Unsynced)?;
                Ok(SaveOutcome::SavedAsSecondDraft)
            }
            Err(error) => Err(error),
        }
    }

    /// Removes the file of a draft that has nothing left to keep. If another window has changed
    /// it, it is that window's draft now, and stays.
    pub(super) fn withdraw(&mut self, store: &Store) -> Result<(), Error> {
        if !self.is_on_disk() {
            return Ok(());
        }
        let _lock = store.lock()?;
        match self.file.remove() {
            Err(error) if error.is_changed() => {
                self.file = store.new_draft_file();
                Ok(())
            }
            result => result,
        }
    }

    /// Returns the draft at `path`, or `None` if the file is gone.
    fn read(path: &Path) -> Result<Option<Draft>, Error> {
        let mut file = TrackedFile::new(path.to_owned(), SizeLimit::SMALL);
        let contents = file.read(DraftFile::parse)?;
        Ok(contents.map(|contents| Draft { contents, file }))
    }
}

/// The drafts, oldest first, and the files that could not be read.
#[derive(Debug, Default)]
pub struct SavedDrafts {
    pub drafts: Vec<Draft>,
    pub unreadable: Vec<UnreadableFile>,
}

impl Store {
    /// Returns the drafts that are not simply one of `teams`.
    pub fn drafts(&self, teams: &[SavedTeam]) -> SavedDrafts {
        let mut saved = SavedDrafts::default();
        let paths = list_json_files(&self.drafts_folder(), &mut saved.unreadable);
        for path in paths {
            match Draft::read(&path) {
                Ok(Some(mut draft)) if is_one_of(&draft, teams) => {
                    // A kill came between saving the team and removing its draft. If removing it
                    // fails, the next listing tries again.
                    let _ = draft.withdraw(self);
                }
                Ok(Some(draft)) => saved.drafts.push(draft),
                Ok(None) => {}
                Err(error) => saved.unreadable.push(UnreadableFile::new(&path, error)),
            }
        }
        saved
    }

    /// Deletes a draft, unless its file has changed since it was read.
    pub fn delete_draft(&self, draft: &Draft) -> Result<(), Error> {
        let _lock = self.lock()?;
        draft.file.clone().remove()
    }

    /// Returns a file that is not there yet. The random part keeps two windows apart.
    fn new_draft_file(&self) -> TrackedFile {
        let name = disk::dated_name(&format!("{:08x}.json", rand::random::<u32>()));
        TrackedFile::new(self.drafts_folder().join(name), SizeLimit::SMALL)
    }
}

/// Returns whether `draft` says exactly what one of `teams` does.
fn is_one_of(draft: &Draft, teams: &[SavedTeam]) -> bool {
    let mut fields = draft.fields().clone();
    fields.accept_valid(&[]);
    teams
        .iter()
        .any(|saved| fields.show_exactly(saved.roster()))
}
