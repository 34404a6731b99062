//! The drafts/ folder: roster forms as they were typed, kept until they make a team.

use std::path::Path;

use serde::Serialize;

use super::disk::{self, Fingerprint};
use super::{
    Durability, Error, RosterFields, SaveOutcome, SavedTeam, Store, TrackedFile, UnreadableFile,
};
use crate::formats::json::{self, FileFormat, UnknownFields};
use crate::formats::{LocatedError, SizeLimit};

const FORMAT: FileFormat = FileFormat { latest_version: 1 };

/// A roster form that is not a saved team yet.
#[derive(Clone, Debug)]
pub struct Draft {
    pub(super) contents: DraftFile,
    file: TrackedFile,
}

/// All that a draft's file holds.
#[derive(Clone, Debug, Default, Serialize)]
pub(super) struct DraftFile {
    /// The team file that this is an edit of. Once that file changes, the draft stands alone.
    pub edits: Option<Fingerprint>,
    /// The team file that is about to be written from this draft. If the app is killed just after
    /// that write, the draft is still known as an edit of the team.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub becomes: Option<Fingerprint>,
    #[serde(flatten)]
    pub fields: RosterFields,
    #[serde(flatten)]
    unknown: UnknownFields,
}

impl DraftFile {
    fn parse(text: &str) -> Result<DraftFile, LocatedError> {
        let object = json::open(text, FORMAT)?;
        Ok(DraftFile {
            edits: object.value_if_present("edits")?,
            becomes: object.value_if_present("becomes")?,
            fields: RosterFields {
                name: object.value("name")?,
                batters: object.value("batters")?,
                pitcher: object.value("pitcher")?,
            },
            unknown: object.unknown_fields(),
        })
    }
}

impl Draft {
    /// Returns a draft that is not on disk yet.
    pub fn new(store: &Store, fields: RosterFields) -> Draft {
        Draft {
            contents: DraftFile {
                fields,
                ..DraftFile::default()
            },
            file: store.new_draft_file(),
        }
    }

    pub fn fields(&self) -> &RosterFields {
        &self.contents.fields
    }

    /// Returns whether this is an unfinished edit of `saved`.
    pub fn edits(&self, saved: &SavedTeam) -> bool {
        let fingerprint = Some(saved.fingerprint);
        self.contents.edits == fingerprint || self.contents.becomes == fingerprint
    }

    pub(super) fn is_on_disk(&self) -> bool {
        self.file.is_known()
    }

    /// Writes the draft. If another window has changed it, that stays and ours gets a new file.
    pub(super) fn write(&mut self, store: &Store) -> Result<SaveOutcome, Error> {
        let _lock = store.lock()?;
        let text = json::to_text(1, &self.contents);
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
        let folder = self.drafts_folder();
        let paths = match disk::list(&folder, "json") {
            Ok(paths) => paths,
            Err(error) => {
                saved.unreadable.push(UnreadableFile::new(&folder, error));
                return saved;
            }
        };
        for path in paths {
            match Draft::read(&path) {
                Ok(Some(mut draft)) if is_one_of(&draft, teams) => {
                    // A kill came between saving the team and removing its draft. If removing it
                    // fails now, the next listing tries again.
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

    fn new_draft_file(&self) -> TrackedFile {
        let name = disk::dated_name(&format!("{:08x}.json", rand::random::<u32>()));
        TrackedFile::new(self.drafts_folder().join(name), SizeLimit::SMALL)
    }
}

fn is_one_of(draft: &Draft, teams: &[SavedTeam]) -> bool {
    let Some(team) = draft.fields().team() else {
        return false;
    };
    teams.iter().any(|saved| *saved.team() == team)
}
