//! Keeping seasons, and a game that orders change.

use crate::game::real::testing::managed_game;
use crate::game::real::{Format, GivenOrder, Managers, Order};
use crate::game::roster::NinthBatter;
use crate::season::{GameId, testing::season};
use crate::store::{Bookmark, Error, Save, SaveOutcome, SavedGame, Store};
use crate::testing::{name, scratch_store, watched_game};

fn files_of_seasons(store: &Store) -> usize {
    std::fs::read_dir(store.root().join("seasons"))
        .unwrap()
        .count()
}

#[test]
fn a_name_is_taken_in_any_letter_case_and_any_name_is_safe() {
    let (_folder, store) = scratch_store();
    for text in ["Cup", "../Cup", "CON", "여름 리그"] {
        store.add_season(name(text), season(2, 1)).unwrap();
        assert_eq!(store.season(text).unwrap().name().as_str(), text);
    }
    assert!(matches!(
        store.add_season(name("CUP"), season(2, 1)),
        Err(Error::SeasonNameTaken(_))
    ));
    assert_eq!(
        (files_of_seasons(&store), store.free_season_name("cup")),
        (4, name("cup 2"))
    );
}

#[test]
fn two_windows_that_play_on_both_keep_their_seasons() {
    let (_folder, store) = scratch_store();
    let mut first = store.add_season(name("Cup"), season(2, 4)).unwrap();
    let mut second = store.season("Cup").unwrap();
    first.season_mut().play_days(1);
    second.season_mut().play_days(2);
    assert_eq!(first.save(&store).unwrap(), SaveOutcome::Saved);
    assert!(matches!(
        second.save(&store),
        Ok(SaveOutcome::SavedBeside(_))
    ));
    let next_game = |name| store.season(name).unwrap().season().next_game().unwrap().id;
    assert_eq!(
        (next_game("Cup"), next_game("Cup 2")),
        (GameId(1), GameId(2))
    );
}

#[test]
fn a_game_s_bookmark_lasts_until_it_is_played_or_its_season_is_removed() {
    let (_folder, store) = scratch_store();
    let mut saved = store.add_season(name("Cup"), season(2, 4)).unwrap();
    let place = at(9);
    for id in [GameId(0), GameId(3)] {
        saved.begin_game(id, saved.season().instructions(id));
        saved.set_place(id, place.clone());
    }
    saved.save(&store).unwrap();

    let mut again = store.season("Cup").unwrap();
    assert_eq!(
        (again.place(GameId(3)).unwrap(), files_of_seasons(&store)),
        (place, 3)
    );
    again.season_mut().play_days(1);
    again.save(&store).unwrap();
    assert_eq!(files_of_seasons(&store), 2);
    store.remove_season(&again).unwrap();
    assert_eq!(files_of_seasons(&store), 0);
}

#[test]
fn an_order_replaces_a_game_unless_another_window_has_given_one() {
    let (_folder, store) = scratch_store();
    let game = managed_game(NinthBatter::Pitcher, Format::STANDARD, Managers::Home, 1);
    let with_walk = |step| game.with_order(walk_at(step)).unwrap();
    let mut first = SavedGame::new(game.clone());
    first.save(&store).unwrap();
    let mut second = watched_game(&store);

    first.set_game(with_walk(0).into());
    first.save(&store).unwrap();
    assert_eq!(watched_game(&store).game(), &with_walk(0).into());
    assert_eq!(store.history(&|| false).games.len(), 1);

    second.set_game(with_walk(1).into());
    assert_eq!(second.save(&store).unwrap(), SaveOutcome::SavedAsSecondGame);
    assert_eq!(store.history(&|| false).games.len(), 2);
}

fn at(pitches: usize) -> Bookmark {
    Bookmark {
        pitches,
        ..Bookmark::default()
    }
}

fn walk_at(step: usize) -> GivenOrder {
    GivenOrder {
        step,
        order: Order::IntentionalWalk,
    }
}

#[test]
fn a_window_that_is_behind_takes_back_no_part_of_a_managed_game() {
    let (_folder, store) = scratch_store();
    let game = managed_game(NinthBatter::Pitcher, Format::STANDARD, Managers::Home, 1);
    let mut ahead = SavedGame::new(game.clone());
    ahead.save(&store).unwrap();
    let mut behind = watched_game(&store);
    ahead.set_bookmark(at(50));
    ahead.save(&store).unwrap();

    behind.set_bookmark(at(1));
    assert_eq!(behind.save(&store).unwrap(), SaveOutcome::Saved);
    assert_eq!(watched_game(&store).bookmark().furthest, Some(50));

    behind.set_game(game.with_order(walk_at(1)).unwrap().into());
    assert_eq!(behind.save(&store).unwrap(), SaveOutcome::SavedAsSecondGame);
    assert_eq!(ahead.save(&store).unwrap(), SaveOutcome::Saved);
    assert_eq!(store.history(&|| false).games.len(), 2);
}

#[test]
fn a_window_that_is_behind_takes_back_no_part_of_a_season_s_game() {
    let (_folder, store) = scratch_store();
    let id = GameId(0);
    let mut ahead = store.add_season(name("Cup"), season(2, 4)).unwrap();
    let mut instructions = ahead.season().instructions(id);
    instructions.managers = Some(Managers::Home);
    ahead.begin_game(id, instructions.clone());
    ahead.set_place(id, at(50));
    ahead.save(&store).unwrap();

    let mut behind = store.season("Cup").unwrap();
    behind.set_place(id, at(1));
    behind.save(&store).unwrap();
    assert_eq!(ahead.place(id).unwrap().furthest, Some(50));

    instructions.orders.push(walk_at(1));
    behind.note_order(id, instructions);
    behind.save(&store).unwrap();
    let orders = |name| {
        store
            .season(name)
            .unwrap()
            .season()
            .instructions(id)
            .orders
            .len()
    };
    assert_eq!((orders("Cup"), orders("Cup 2")), (0, 1));
}

#[test]
fn a_damaged_season_is_deleted_with_its_bookmarks() {
    let (_folder, store) = scratch_store();
    let mut saved = store.add_season(name("Cup"), season(2, 4)).unwrap();
    assert!(store.unreadable_season(&name("Cup")).is_none());
    let folder = store.root().join("seasons");
    let path = std::fs::read_dir(folder)
        .unwrap()
        .next()
        .unwrap()
        .unwrap()
        .path();
    saved.begin_game(GameId(0), saved.season().instructions(GameId(0)));
    saved.save(&store).unwrap();

    std::fs::write(path, "{").unwrap();
    let file = store.unreadable_season(&name("cup")).unwrap();
    store.delete_unreadable(&file.location).unwrap();
    assert_eq!(files_of_seasons(&store), 0);
}
