use jiff::civil::date;

use super::*;
use crate::game::real::tests::notation::{PLAYERS, book, box_score, lineup};
use crate::game::real::{Format, IllegalEvent, Runner};
use crate::game::{Half, Name, Pair, Side};

/// Returns the events of `text`, each in the half where it falls.
fn written(text: &str) -> Vec<Written> {
    let book = book(text);
    let entries = book.entries().iter();
    entries
        .map(|entry| Written {
            half: entry.half(),
            event: entry.event.clone(),
        })
        .collect()
}

fn sheet(text: &str) -> Scoresheet {
    let name = Name::new("Owl").unwrap();
    let team = SheetTeam {
        name: name.clone(),
        players: vec![SheetPlayer::named(name); PLAYERS],
        starters: lineup(9),
    };
    Scoresheet {
        date: date(2026, 5, 1),
        format: Format::STANDARD,
        teams: Pair::new(team.clone(), team),
        rosters: Pair::default(),
        written: written(text),
    }
}

/// Returns the edit that puts the events of `text`, from the top of the first, at the index `at`.
fn replace(at: usize, text: &str) -> Edit {
    vec![Change::Events {
        at,
        removed: 1,
        added: written(text),
    }]
}

fn history(text: &str) -> SheetHistory {
    SheetHistory::new(sheet(text), Vec::new(), 0).unwrap()
}

fn troubles(history: &SheetHistory) -> Vec<(usize, Misfit)> {
    let troubles = history.sheet().read().troubles;
    troubles
        .iter()
        .map(|trouble| (trouble.index, trouble.misfit))
        .collect()
}

#[test]
fn a_hit_that_becomes_an_error_makes_the_run_unearned_and_upsets_nothing() {
    let mut history = history("1B, HR 1-H");
    history.make(replace(0, "E B-1")).unwrap();
    assert_eq!(troubles(&history), []);
    let home = &box_score(history.sheet().read().game.book()).teams[Side::Home];
    assert_eq!(
        (
            home.pitching.hits,
            home.pitching.runs,
            home.pitching.earned_runs
        ),
        (1, 2, 1)
    );
    assert_eq!(home.errors.len(), 1);
}

#[test]
fn a_play_that_no_longer_fits_is_kept_and_counts_again_when_it_does() {
    let mut history = history("1B, 2B 1-3, HR 3-H 2-H");
    history.make(replace(0, "K")).unwrap();
    let lacks = |runner| Misfit::Illegal(IllegalEvent::NoSuchRunner(runner));
    assert_eq!(
        troubles(&history),
        [(1, lacks(Runner::OnFirst)), (2, lacks(Runner::OnThird))]
    );
    assert_eq!(history.sheet().written.len(), 3);

    history.make(replace(0, "BB")).unwrap();
    assert_eq!(troubles(&history), []);
    assert_eq!(
        history.sheet().read().game.book().now().runs(),
        Pair::new(3, 0)
    );
}

#[test]
fn later_plays_stay_with_their_own_batters_when_one_is_set_aside() {
    let mut history = history("1B, FC 1x2, K");
    history.make(replace(0, "HR")).unwrap();
    let away = &box_score(history.sheet().read().game.book()).teams[Side::Away];
    assert_eq!(
        [0, 1, 2].map(|place| away.batters[place].line.strikeouts),
        [0, 0, 1]
    );
}

#[test]
fn an_out_too_many_gives_no_play_to_the_other_team() {
    let mut history = history("HR, K*2, HR, K, HR");
    history.make(replace(0, "K")).unwrap();
    assert_eq!(
        troubles(&history),
        [(3, Misfit::HalfIsOver), (4, Misfit::HalfIsOver)]
    );
    assert_eq!(
        history.sheet().read().game.book().now().runs(),
        Pair::new(0, 1)
    );
}

#[test]
fn an_out_too_few_leaves_the_next_half_as_it_was() {
    let mut history = history("K*3, HR");
    history.make(replace(0, "HR")).unwrap();
    assert_eq!(troubles(&history), [(3, Misfit::TooFewOuts(Half::FIRST))]);
    assert_eq!(
        history.sheet().read().game.book().now().runs(),
        Pair::new(1, 1)
    );

    let added = history.sheet().following_on_from(3);
    history
        .make(vec![Change::Events {
            at: 3,
            removed: 1,
            added,
        }])
        .unwrap();
    assert_eq!(troubles(&history), []);
    assert_eq!(
        history.sheet().read().game.book().now().runs(),
        Pair::new(2, 0)
    );
}

#[test]
fn undo_and_redo_go_all_the_way_and_a_new_edit_ends_redo() {
    let mut history = history("K");
    for play in ["1B", "2B", "3B"] {
        history.make(replace(0, play)).unwrap();
    }
    for play in ["2B", "1B", "K"] {
        assert!(history.undo());
        assert_eq!(history.sheet(), &sheet(play));
    }
    assert!(!history.undo());
    assert!(history.redo());
    assert_eq!(history.sheet(), &sheet("1B"));

    history.make(replace(0, "HR")).unwrap();
    assert!(!history.redo());
}

#[test]
fn an_edit_that_is_refused_half_way_changes_nothing() {
    let mut history = history("K");
    let edit = [replace(0, "HR"), replace(5, "HR")].concat();
    assert_eq!(history.make(edit), Err(EditError::NoSuchEvent));
    assert_eq!(history.sheet(), &sheet("K"));
    assert!(!history.undo());
}
