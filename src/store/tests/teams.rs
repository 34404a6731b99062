//! Saved teams.

use std::fs;
use std::path::PathBuf;

use super::file_names;
use crate::formats::team_file::TeamFile;
use crate::store::{Error, Overwrite, SavedTeam, Store};
use crate::testing::{gulls, named, scratch_store};

const SAMPLE_COUNT: usize = 4;

fn add(store: &Store, name: &str) -> Result<SavedTeam, Error> {
    store.add_team(TeamFile::new(named(name)), Overwrite::Never)
}

fn file_starting_with(store: &Store, start: &str) -> PathBuf {
    let folder = store.root().join("teams");
    let names = file_names(&folder);
    folder.join(names.iter().find(|name| name.starts_with(start)).unwrap())
}

#[test]
fn awkward_names_are_different_teams_in_plainly_named_files() {
    let (_folder, store) = scratch_store();
    let names = ["A/B", "A_B", "..", "CON"];
    for name in names {
        add(&store, name).unwrap();
    }
    for name in names {
        assert_eq!(store.saved_team(name).unwrap().team(), &named(name));
    }
    let files = file_names(&store.root().join("teams"));
    let stems: Vec<&str> = files
        .iter()
        .filter_map(|file| file.strip_suffix(".json"))
        .collect();
    assert_eq!(stems.len(), SAMPLE_COUNT + names.len());
    assert!(
        stems
            .concat()
            .chars()
            .all(|character| character.is_alphanumeric() || character == '-')
    );
    assert!(matches!(add(&store, "con"), Err(Error::NameTaken(_))));
}

#[test]
fn a_broken_file_is_never_overwritten() {
    let (_folder, store) = scratch_store();
    let saved = add(&store, "Harbor Gulls").unwrap();
    let path = file_starting_with(&store, "harbor");
    fs::write(&path, "{ broken").unwrap();

    assert!(
        store
            .update_team(&saved, TeamFile::new(gulls()))
            .unwrap_err()
            .is_changed()
    );
    assert!(store.remove_team(&saved).unwrap_err().is_changed());
    store
        .add_team(TeamFile::new(gulls()), Overwrite::SameName)
        .unwrap();

    assert_eq!(fs::read_to_string(&path).unwrap(), "{ broken");
    let listed = store.teams();
    assert_eq!(
        (listed.teams.len(), listed.unreadable.len()),
        (SAMPLE_COUNT + 1, 1)
    );
}

#[test]
fn an_unreadable_file_is_not_deleted_once_it_has_been_mended() {
    let (_folder, store) = scratch_store();
    add(&store, "Harbor Gulls").unwrap();
    let path = file_starting_with(&store, "harbor");
    fs::write(&path, "{ broken").unwrap();
    let listed = store.teams();

    fs::write(&path, TeamFile::new(gulls()).to_text()).unwrap();
    let error = store
        .delete_unreadable(&listed.unreadable[0].location)
        .unwrap_err();
    assert!(error.is_changed() && path.exists());
}

#[test]
fn a_removed_sample_stays_removed() {
    let (_folder, store) = scratch_store();
    store
        .remove_team(&store.saved_team("lantern OWLS").unwrap())
        .unwrap();
    assert_eq!(store.teams().teams.len(), SAMPLE_COUNT - 1);
}

#[test]
fn the_samples_play_when_nothing_can_be_written() {
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    let store = Store::new(Some(not_a_folder.path().into())).unwrap();
    assert_eq!(store.teams().teams.len(), SAMPLE_COUNT);
}
