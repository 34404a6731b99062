use proptest::prelude::*;

use super::*;
use crate::game::real::scoresheet::{Change, Scoresheet};
use crate::game::real::testing::game;
use crate::game::{Pair, Side};
use crate::store::Language;
use crate::testing::{damaged, herons, seeded};
use crate::words::Words;

const FIXTURE: &str = include_str!("../../../tests/fixtures/v2/game.score");

fn sheet() -> Scoresheet {
    Scoresheet {
        rosters: Pair::new(None, Some(herons().roster().clone())),
        ..Scoresheet::of_game(&game(7))
    }
}

fn deletion_of_the_first_event() -> String {
    line_of_edit(&vec![Change::Events {
        at: 0,
        removed: 1,
        added: Vec::new(),
    }])
}

#[test]
fn the_first_line_is_a_whole_sheet() {
    let line = first_line(&sheet());
    assert_eq!(line.lines().count(), 1);
    assert!(is_scoresheet(line.as_bytes()));
    assert_eq!(parse(&line).unwrap().sheet(), &sheet());
}

#[test]
fn what_was_undone_can_be_redone_after_reading() {
    let edit = deletion_of_the_first_event();
    let text = [
        &first_line(&sheet()),
        &edit,
        &edit,
        UNDO_LINE,
        UNDO_LINE,
        REDO_LINE,
    ]
    .concat();
    let mut history = parse(&text).unwrap();
    assert_eq!(history.sheet().written, sheet().written[1..]);
    assert!(history.redo());
    assert_eq!(history.sheet().written, sheet().written[2..]);
}

#[test]
fn a_power_cut_anywhere_after_the_first_line_loses_only_the_line_that_it_tore() {
    let bytes = FIXTURE.as_bytes();
    for length in FIXTURE.find('\n').unwrap() + 1..bytes.len() {
        // A line that lacks only its line end is whole.
        let whole = bytes[..=length]
            .iter()
            .rposition(|&byte| byte == b'\n')
            .unwrap();
        let kept = whole_lines(&bytes[..length]);
        assert_eq!(bytes[..kept].trim_ascii_end(), &bytes[..whole], "{length}");
    }
    let with_zeros = [bytes, &[0; 64]].concat();
    assert_eq!(whole_lines(&with_zeros), bytes.len());
}

#[test]
fn a_damaged_entry_is_named_by_its_line() {
    let edit = deletion_of_the_first_event();
    for damaged in [
        "{\"edit\":\n".to_owned(),
        edit.replace("\"at\":0", "\"at\":9000"),
    ] {
        let text = [first_line(&sheet()), edit.clone(), damaged, edit.clone()].concat();
        assert_eq!(parse(&text).unwrap_err().line, Some(3));
    }
}

#[test]
fn a_later_version_is_refused() {
    let error = parse(&FIXTURE.replacen("\"version\":2", "\"version\":3", 1)).unwrap_err();
    let message = Words(Language::En).located_error(&error);
    assert!(message.contains("format version 3"), "{message}");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_damaged_sheet_is_refused_or_can_be_read_and_undone(bytes in damaged(FIXTURE.into())) {
        if let Ok(mut history) = parse(&String::from_utf8_lossy(&bytes[..whole_lines(&bytes)])) {
            let reading = history.sheet().read();
            prop_assert_eq!(reading.entry_of.len(), history.sheet().written.len());
            while history.undo() {}
            prop_assert!(history.sheet().teams[Side::Away].starters.order.len() >= 8);
        }
    }
}
