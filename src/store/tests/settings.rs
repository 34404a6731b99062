//! The settings.

use std::fs;

use serde_json::{Value, json};

use crate::game::Rules;
use crate::store::{Colours, Language, Save, SettingChange, SettingsChanges, Store};
use crate::testing::scratch_store;

fn write_file(store: &Store, contents: &Value) {
    fs::write(store.root().join("settings.json"), contents.to_string()).unwrap();
}

fn read_file(store: &Store) -> Value {
    serde_json::from_slice(&fs::read(store.root().join("settings.json")).unwrap()).unwrap()
}

#[test]
fn a_change_keeps_other_choices_and_unknown_fields() {
    let (_folder, store) = scratch_store();
    write_file(
        &store,
        &json!({ "version": 1, "language": "ko", "mouse": { "wheel": 3 } }),
    );
    SettingsChanges(vec![SettingChange::Ascii(true)])
        .save(&store)
        .unwrap();

    let settings = store.settings().unwrap();
    assert_eq!(
        (settings.language, settings.ascii),
        (Some(Language::Ko), true)
    );
    assert_eq!(read_file(&store)["mouse"], json!({ "wheel": 3 }));
}

#[test]
fn a_change_waits_while_the_file_cannot_be_read() {
    let (_folder, store) = scratch_store();
    write_file(&store, &json!({ "version": 2 }));
    let mut changes = SettingsChanges(vec![SettingChange::Ascii(true)]);
    assert!(changes.save(&store).is_err());
    assert_eq!(read_file(&store), json!({ "version": 2 }));

    write_file(&store, &json!({}));
    changes.save(&store).unwrap();
    assert!(store.settings().unwrap().ascii);
}

#[test]
fn the_night_scheme_counts_as_chosen_only_if_it_was() {
    let (_folder, store) = scratch_store();
    let saved_colours = || store.settings().unwrap().colours;
    write_file(&store, &json!({ "version": 1, "colours": "day" }));
    assert_eq!(saved_colours(), Some(Colours::Day));
    write_file(&store, &json!({ "version": 1, "colours": "night" }));
    assert_eq!(saved_colours(), None);

    SettingsChanges(vec![SettingChange::Colours(Colours::Night)])
        .save(&store)
        .unwrap();
    assert_eq!(saved_colours(), Some(Colours::Night));
}

#[test]
fn the_rules_are_written_only_once_they_are_chosen() {
    let (_folder, store) = scratch_store();
    let change = |change| SettingsChanges(vec![change]).save(&store).unwrap();
    change(SettingChange::Ascii(true));
    assert_eq!(read_file(&store).get("rules"), None);

    change(SettingChange::Rules(Some(Rules::Real)));
    assert_eq!(read_file(&store)["rules"], "real");
    assert_eq!(store.settings().unwrap().rules, Some(Rules::Real));

    change(SettingChange::Rules(None));
    assert_eq!(read_file(&store).get("rules"), None);
}
