//! Kills between the writes of a save. A kill is an editor that is dropped part of the way through.

use std::fs;

use super::*;
use crate::game::Slot;
use crate::store::Owner;
use crate::testing::{named, scratch_store};

const FIRST_AVERAGE: RosterField = Owner::Batter(Slot::ALL[0]).field(Detail::Average);

/// The last write that was made before a kill.
#[derive(Clone, Copy, Debug)]
enum KilledAfter {
    DraftAhead,
    Team,
}

const KILLS: [KilledAfter; 2] = [KilledAfter::DraftAhead, KilledAfter::Team];

fn kill_while_saving(mut editor: TeamEditor, store: &Store, kill: KilledAfter) {
    editor.accept_valid_fields();
    match kill {
        KilledAfter::DraftAhead => {
            let contents = editor.unsaved_team.clone().unwrap();
            editor.write_draft_ahead_of(&contents, store);
        }
        KilledAfter::Team => editor.save_team(store).unwrap(),
    }
}

/// Saves a team called A, and returns an editor of it.
fn editor_of_saved_team(store: &Store) -> TeamEditor {
    let saved = store
        .add_team(TeamFile::new(named("A")), Overwrite::Never)
        .unwrap();
    let draft = Draft::new(store, RosterFields::of(saved.contents()));
    TeamEditor::new(draft, Some(saved), Vec::new())
}

/// Types `text` into `field` without finishing the entry.
fn type_into(editor: &mut TeamEditor, store: &Store, field: RosterField, text: &str) {
    editor.fields_mut().set(field, text.to_owned());
    editor.save(store).unwrap();
}

/// Returns the drafts that the list of teams would show.
fn listed_drafts(store: &Store) -> Vec<Draft> {
    store.drafts(&store.teams().teams).drafts
}

#[track_caller]
fn only_draft(store: &Store) -> Draft {
    let mut drafts = listed_drafts(store);
    assert_eq!(drafts.len(), 1, "{drafts:?}");
    drafts.remove(0)
}

#[test]
fn a_kill_leaves_a_new_team_as_a_draft_or_as_a_team_but_never_as_both() {
    for kill in KILLS {
        let (_folder, store) = scratch_store();
        let draft = Draft::new(&store, RosterFields::of(&TeamFile::new(named("Unnamed"))));
        let mut editor = TeamEditor::new(draft, None, Vec::new());
        type_into(&mut editor, &store, RosterField::TEAM_NAME, " A ");
        kill_while_saving(editor, &store, kill);

        match kill {
            KilledAfter::DraftAhead => {
                let mut fields = only_draft(&store).fields().clone();
                fields.accept_valid(&[]);
                assert!(fields.show_exactly(&named("A").into()));
                assert!(store.saved_team("A").is_err());
            }
            KilledAfter::Team => {
                assert!(listed_drafts(&store).is_empty());
                assert_eq!(fs::read_dir(store.drafts_folder()).unwrap().count(), 0);
                assert_eq!(*store.saved_team("A").unwrap().team(), named("A"));
            }
        }
    }
}

#[test]
fn a_kill_leaves_an_unfinished_edit_with_its_team() {
    for kill in KILLS {
        let (_folder, store) = scratch_store();
        let mut editor = editor_of_saved_team(&store);
        type_into(&mut editor, &store, FIRST_AVERAGE, "0.500");
        type_into(&mut editor, &store, RosterField::STARTER, "Lefty");
        kill_while_saving(editor, &store, kill);

        let draft = only_draft(&store);
        assert!(draft.edits(&store.saved_team("A").unwrap()), "{kill:?}");
        assert_eq!(draft.fields().get(FIRST_AVERAGE), "0.500");
        assert_eq!(draft.fields().get(RosterField::STARTER), "Lefty");
    }
}

#[test]
fn a_kill_loses_no_part_of_a_paste_that_is_only_partly_valid() {
    for kill in KILLS {
        let (_folder, store) = scratch_store();
        let mut editor = editor_of_saved_team(&store);
        editor.fields_mut().set(FIRST_AVERAGE, "0.500".to_owned());
        editor
            .fields_mut()
            .set(RosterField::STARTER, "Lefty".to_owned());
        kill_while_saving(editor, &store, kill);

        let draft = only_draft(&store);
        assert!(draft.edits(&store.saved_team("A").unwrap()), "{kill:?}");
        assert_eq!(draft.fields().get(FIRST_AVERAGE), "0.500");
    }
}

#[test]
fn a_kill_after_a_renaming_leaves_no_draft() {
    let (_folder, store) = scratch_store();
    let mut editor = editor_of_saved_team(&store);
    type_into(&mut editor, &store, RosterField::TEAM_NAME, "B");
    kill_while_saving(editor, &store, KilledAfter::Team);

    assert!(listed_drafts(&store).is_empty());
    assert!(store.saved_team("A").is_err());
    assert_eq!(*store.saved_team("B").unwrap().team(), named("B"));
}

#[test]
fn a_conflict_is_still_reported_when_its_draft_could_not_be_written_at_first() {
    let (_folder, store) = scratch_store();
    let mut editor = editor_of_saved_team(&store);
    store.remove_team(&store.saved_team("A").unwrap()).unwrap();
    fs::write(store.drafts_folder(), "in the way").unwrap();

    editor
        .fields_mut()
        .set(RosterField::STARTER, "Lefty".to_owned());
    editor.accept_valid_fields();
    assert!(editor.save(&store).is_err());
    assert!(editor.has_unsaved_changes());

    fs::remove_file(store.drafts_folder()).unwrap();
    let outcome = editor.save(&store).unwrap();
    assert_eq!(outcome, SaveOutcome::TeamChangedElsewhere);
    assert_eq!(editor.save(&store).unwrap(), SaveOutcome::Saved);
    let draft = only_draft(&store);
    assert_eq!(draft.fields().get(RosterField::STARTER), "Lefty");
}
