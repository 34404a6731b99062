//! The one path that every write takes.

use std::fs::{self, File};
use std::path::Path;
use std::time::{Duration, SystemTime};

use super::file_names;
use crate::formats::{ErrorKind, JsonError, SizeLimit, TextError, classic_record};
use crate::store::{Durability, Error, RecordFile, Save, SaveOutcome, TrackedFile};
use crate::testing::{game, scratch_store};

fn track(path: &Path) -> TrackedFile {
    TrackedFile::new(path.to_owned(), SizeLimit::SMALL)
}

fn write(file: &mut TrackedFile, text: &str) -> Result<(), Error> {
    file.write(text, Durability::Unsynced)
}

fn contents(path: &Path) -> String {
    fs::read_to_string(path).unwrap()
}

#[test]
fn only_contents_that_were_read_or_written_are_replaced_or_removed() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("file");
    fs::write(&path, "theirs").unwrap();
    let mut file = track(&path);
    assert!(write(&mut file, "never read").unwrap_err().is_changed());

    assert!(file.read::<()>(|_| Err(TextError::WebPage.into())).is_err());
    assert!(write(&mut file, "not understood").unwrap_err().is_changed());
    assert_eq!(contents(&path), "theirs");

    file.read(|_| Ok(())).unwrap();
    write(&mut file, "ours").unwrap();
    write(&mut file, "ours again").unwrap();

    fs::write(&path, "theirs now").unwrap();
    assert!(write(&mut file, "stale").unwrap_err().is_changed());
    assert!(file.remove().unwrap_err().is_changed());
    assert_eq!(contents(&path), "theirs now");
}

#[test]
fn a_text_that_could_not_be_read_back_is_not_written() {
    let folder = tempfile::tempdir().unwrap();
    let too_long = "x".repeat(SizeLimit::SMALL.bytes() as usize + 1);
    assert!(write(&mut track(&folder.path().join("file")), &too_long).is_err());
    assert!(file_names(folder.path()).is_empty());
}

#[test]
fn a_file_is_saved_while_something_has_it_open() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("file");
    let mut file = track(&path);
    write(&mut file, "old").unwrap();
    let _reader = File::open(&path).unwrap();
    write(&mut file, "new").unwrap();
    assert_eq!(contents(&path), "new");
}

#[test]
fn a_write_removes_the_temporary_files_of_dead_writers_only() {
    let folder = tempfile::tempdir().unwrap();
    for name in [".dugout-dead.tmp", ".tmpOTHERS"] {
        fs::write(folder.path().join(name), "half").unwrap();
    }
    let living_writer = File::create(folder.path().join(".dugout-alive.tmp")).unwrap();
    living_writer.lock().unwrap();

    write(&mut track(&folder.path().join("file")), "whole").unwrap();
    assert_eq!(
        file_names(folder.path()),
        [".dugout-alive.tmp", ".tmpOTHERS", "file"]
    );
}

#[test]
fn the_first_release_s_temporary_files_are_removed_once_they_are_old() {
    let (_folder, store) = scratch_store();
    let drafts = store.root().join("drafts");
    fs::create_dir(&drafts).unwrap();
    let an_hour_ago = SystemTime::now() - Duration::from_secs(3600);
    for name in [".tmpOLD123", ".tmp-notes.txt"] {
        File::create(drafts.join(name))
            .unwrap()
            .set_modified(an_hour_ago)
            .unwrap();
    }
    File::create(drafts.join(".tmpNEW123")).unwrap();

    store.remove_temporary_files();
    assert_eq!(file_names(&drafts), [".tmp-notes.txt", ".tmpNEW123"]);
}

#[test]
fn a_record_goes_beside_a_file_that_appeared_during_the_game() {
    let (folder, store) = scratch_store();
    let path = folder.path().join("game.json");
    let mut record = RecordFile::claim(&path).unwrap();
    fs::write(&path, "precious").unwrap();

    let text = classic_record::to_text(&game(7, 1));
    record.set_text(text.clone());
    let beside = folder.path().join("game-2.json");
    assert_eq!(
        record.save(&store).unwrap(),
        SaveOutcome::SavedBeside(beside.clone())
    );
    assert_eq!(
        [contents(&path), contents(&beside)],
        ["precious".to_owned(), text]
    );
}

#[test]
fn a_record_of_a_later_release_cannot_be_claimed() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.json");
    fs::write(&path, r#"{"version": 9, "kind": "scoreboard"}"#).unwrap();
    let error = RecordFile::claim(&path).unwrap_err();
    assert!(matches!(
        error.content_kind(),
        Some(ErrorKind::Json(JsonError::Newer { version: 9 }))
    ));
}

#[cfg(unix)]
#[test]
fn saving_goes_through_a_symlink() {
    let folder = tempfile::tempdir().unwrap();
    let real = folder.path().join("real");
    let link = folder.path().join("link");
    std::os::unix::fs::symlink(&real, &link).unwrap();
    let mut file = track(&link);
    write(&mut file, "first").unwrap();
    write(&mut file, "new").unwrap();
    assert!(link.is_symlink());
    assert_eq!(contents(&real), "new");
}

#[cfg(unix)]
#[test]
fn an_endless_file_is_cut_off_at_the_limit() {
    let error =
        crate::store::disk::read_text(Path::new("/dev/zero"), SizeLimit::SMALL).unwrap_err();
    let kind = error.content_kind();
    assert!(matches!(
        kind,
        Some(ErrorKind::Text(TextError::TooLarge { mebibytes: 1 }))
    ));
}
