//! Unfinished games, their bookmarks, and the history.

use std::fs;
use std::path::PathBuf;

use super::file_names;
use crate::formats::classic_record;
use crate::game::real::{self, BoxScore, Origin};
use crate::game::{Rules, Seed};
use crate::store::GameStatus::{Finished, Unfinished};
use crate::store::{Bookmark, Error, GameStatus, Save, SavedGame, Store};
use crate::testing::{game, scratch_store, watched_game};

const TO_THE_END: usize = usize::MAX;

fn watch(saved: &mut SavedGame, pitches: usize, store: &Store) -> Result<(), Error> {
    saved.set_bookmark(Bookmark {
        pitches,
        ..Bookmark::default()
    });
    saved.save(store)?;
    Ok(())
}

fn start(seed: u64, pitches: usize, store: &Store) -> SavedGame {
    let mut saved = SavedGame::new(game(seed, 2));
    watch(&mut saved, pitches, store).unwrap();
    saved
}

fn listed(store: &Store) -> Vec<GameStatus> {
    store
        .history(&|| false)
        .games
        .iter()
        .map(|game| game.status)
        .collect()
}

fn finished_folder(store: &Store) -> PathBuf {
    store.root().join("games")
}

fn unfinished_folder(store: &Store) -> PathBuf {
    store.root().join("games/unfinished")
}

fn only_bookmark(store: &Store) -> PathBuf {
    let folder = unfinished_folder(store);
    let names = file_names(&folder);
    folder.join(
        names
            .iter()
            .find(|name| name.ends_with(".bookmark"))
            .unwrap(),
    )
}

#[test]
fn one_seed_is_one_game_however_often_it_is_played_or_abandoned() {
    let (_folder, store) = scratch_store();
    for pitches in [9, 5, 3] {
        start(7, pitches, &store);
    }
    assert_eq!(listed(&store), [Unfinished]);
    assert_eq!(watched_game(&store).bookmark().pitches, 3);

    for _ in 0..3 {
        watch(&mut start(7, 1, &store), TO_THE_END, &store).unwrap();
    }
    assert_eq!(listed(&store), [Finished]);
    assert_eq!(file_names(&finished_folder(&store)).len(), 1);
    assert!(file_names(&unfinished_folder(&store)).is_empty());
}

#[test]
fn a_real_game_is_continued_and_listed_only_as_far_as_it_was_watched() {
    let (_folder, store) = scratch_store();
    let game = real::testing::game(7);
    let book = game.book();
    watch(&mut SavedGame::new(game.clone()), 100, &store).unwrap();
    let summary = &store.history(&|| false).games[0];
    assert_eq!((summary.status, summary.rules), (Unfinished, Rules::Real));
    assert_eq!(summary.runs, book.situation(100).runs());
    assert_eq!(summary.half, book.situation(99).half());

    let mut saved = watched_game(&store);
    assert_eq!(saved.game(), &game.clone().into());
    watch(&mut saved, book.steps(), &store).unwrap();
    let summary = &store.history(&|| false).games[0];
    let teams = BoxScore::new(book, book.steps()).teams;
    assert_eq!(
        (summary.status, summary.runs),
        (Finished, game.final_runs())
    );
    assert_eq!(
        summary.errors,
        Some(teams.map(|team| team.errors.len() as u32))
    );
    assert_eq!(summary.read_game().unwrap(), game.into());
}

#[test]
fn copies_from_the_first_release_are_listed_once_and_deleted_together() {
    let (_folder, store) = scratch_store();
    let folder = finished_folder(&store);
    fs::create_dir(&folder).unwrap();
    for (name, seed) in [("1-a.json", 7), ("2-b.json", 8), ("3-c.json", 7)] {
        fs::write(folder.join(name), classic_record::to_text(&game(seed, 2))).unwrap();
    }
    let games = store.history(&|| false).games;
    let origins: Vec<Origin> = games.iter().map(|game| game.origin).collect();
    assert_eq!(origins, [7, 8].map(Seed::new).map(Origin::Dice));

    store.delete_game(&games[0]).unwrap();
    assert_eq!(file_names(&folder), ["2-b.json"]);
}

#[test]
fn a_kill_while_finishing_leaves_the_game_finished_only() {
    let (_folder, store) = scratch_store();
    start(7, 5, &store);
    let record = only_bookmark(&store).with_extension("json");
    fs::copy(
        &record,
        finished_folder(&store).join(record.file_name().unwrap()),
    )
    .unwrap();

    assert!(store.game_to_continue().is_none());
    assert_eq!(listed(&store), [Finished]);
    assert!(file_names(&unfinished_folder(&store)).is_empty());
}

#[test]
fn a_second_window_does_not_bring_back_a_game_that_the_first_has_finished() {
    let (_folder, store) = scratch_store();
    let mut first_window = start(7, 5, &store);
    let mut second_window = watched_game(&store);
    watch(&mut first_window, TO_THE_END, &store).unwrap();
    watch(&mut second_window, 6, &store).unwrap();
    assert!(file_names(&unfinished_folder(&store)).is_empty());
    assert_eq!(listed(&store), [Finished]);
}

#[test]
fn a_second_window_does_not_bring_back_a_game_that_was_played_again() {
    let (_folder, store) = scratch_store();
    start(7, TO_THE_END, &store);
    // A file's name begins with the time, so this stands for a playing on an earlier day.
    let finished = finished_folder(&store);
    let name = file_names(&finished).remove(0);
    fs::rename(finished.join(&name), finished.join(&name[1..])).unwrap();

    let mut first_window = start(7, 5, &store);
    let mut second_window = watched_game(&store);
    watch(&mut first_window, TO_THE_END, &store).unwrap();
    watch(&mut second_window, 6, &store).unwrap();
    assert_eq!(listed(&store), [Finished]);
}

#[test]
fn a_bookmark_of_a_later_release_is_left_alone() {
    let (_folder, store) = scratch_store();
    let mut saved = start(7, 5, &store);
    let path = only_bookmark(&store);
    fs::write(&path, r#"{"version": 2}"#).unwrap();
    assert!(watch(&mut saved, 6, &store).is_err());
    assert_eq!(fs::read_to_string(&path).unwrap(), r#"{"version": 2}"#);

    // The game still reaches the history.
    watch(&mut saved, TO_THE_END, &store).unwrap();
    assert_eq!(listed(&store), [Finished]);
    assert_eq!(fs::read_to_string(&path).unwrap(), r#"{"version": 2}"#);
}

#[test]
fn a_damaged_bookmark_loses_only_the_place_and_is_set_aside() {
    let (_folder, store) = scratch_store();
    start(7, 5, &store);
    let path = only_bookmark(&store);
    fs::write(&path, "{\"pitches\": 5").unwrap();

    let mut saved = watched_game(&store);
    assert_eq!(saved.bookmark().pitches, 0);
    watch(&mut saved, 1, &store).unwrap();
    assert_eq!(watched_game(&store).bookmark().pitches, 1);
    assert_eq!(
        fs::read_to_string(path.with_extension("damaged")).unwrap(),
        "{\"pitches\": 5"
    );
}

#[test]
fn a_cancelled_history_reads_no_further() {
    let (_folder, store) = scratch_store();
    start(7, TO_THE_END, &store);
    assert_eq!(store.history(&|| false).games.len(), 1);
    assert!(store.history(&|| true).games.is_empty());
}
