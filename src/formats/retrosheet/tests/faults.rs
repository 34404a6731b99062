//! Games that cannot be read.

use proptest::prelude::*;

use super::{header, read, text_of};
use crate::formats::retrosheet::{SAMPLES, games, is_event_file, read_game, text_despite_damage};
use crate::store::Language;
use crate::testing::{damaged, seeded};
use crate::words::Words;

fn message(text: &str) -> String {
    Words(Language::En).located_error(&read(text).unwrap_err())
}

#[test]
fn a_fault_is_named_with_its_line_and_its_cause() {
    let cases = [
        ("play,1,0,a1,??,,ZZ9", "\"ZZ9\""),
        ("play,1,0,a1,??,,S7.2-3", "\"S7.2-3\""),
        (
            "play,1,0,nobody,??,,K",
            "\"nobody\" is not in the batting order",
        ),
        ("play,2,0,a1,??,,K", "this play is in Top 2, but"),
        ("play,one,0,a1,??,,K", "this \"play\" line lacks a field"),
        (
            "sub,ax,\"X\",2,1,11\nplay,1,0,a1,??,,K",
            "this \"sub\" line lacks a field",
        ),
        (
            "plya,1,0,a1,??,,K\nplay,1,0,a1,??,,K",
            "no line that begins with \"plya\"",
        ),
    ];
    for (lines, cause) in cases {
        let message = message(&text_of("", lines));
        assert!(message.starts_with("line 25: "), "{message}");
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_file_that_is_cut_short_is_not_taken_for_a_game_that_was_called() {
    let message = message(&(header("HHH202605010", "") + "play,1,0,a1,??,,K\n"));
    assert!(message.starts_with("line 25: "), "{message}");
    assert!(message.contains("Top 1"), "{message}");
}

fn which_can_be_read(text: &str) -> Vec<bool> {
    games(text)
        .iter()
        .map(|game| read_game(game).is_ok())
        .collect()
}

#[test]
fn a_fault_costs_only_its_own_game() {
    let all_but_the_third = [true, true, false, true, true];
    for (sound, broken) in [
        ("id,BOS198604290", "di,BOS198604290"),
        ("id,BOS198604290", ""),
        (
            "start,clemr001,\"Roger Clemens\"",
            "start,clemr001,\"Roger Clemens",
        ),
    ] {
        let text = SAMPLES.replace(sound, broken);
        assert_eq!(which_can_be_read(&text), all_but_the_third, "{broken}");
    }
}

#[test]
fn a_byte_that_no_text_has_in_a_name_costs_no_game() {
    let mut bytes = SAMPLES.replace("Clemens", "클레멘스").into_bytes();
    bytes[SAMPLES.find("Roger Clemens").unwrap()] = 0xff;
    assert_eq!(
        which_can_be_read(&text_despite_damage(&bytes).unwrap()),
        [true; 5]
    );
}

#[test]
fn other_files_are_not_taken_for_event_files() {
    assert!(is_event_file(SAMPLES));
    for text in ["", "id,name,avg\n1,Ann,.300", "{\"version\": 1,\nplay,1,0"] {
        assert!(!is_event_file(text), "{text}");
    }
}

/// Returns the built-in game whose notation is the richest.
fn modern_game() -> Vec<u8> {
    SAMPLES[SAMPLES.find("id,CIN").unwrap()..SAMPLES.find("id,OAK").unwrap()].into()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_damaged_game_is_read_or_is_refused_on_one_of_its_lines(bytes in damaged(modern_game())) {
        let text = String::from_utf8_lossy(&bytes);
        for game in games(&text) {
            match read_game(&game) {
                Ok(game) => prop_assert!(game.is_over()),
                Err(error) => prop_assert!((1..=text.lines().count()).contains(&error.line.unwrap())),
            }
        }
    }

    #[test]
    fn any_description_is_read_or_is_refused_on_its_line(
        play in "(K|W|S|D|HR|FC|E|SB|CS|PO|WP|OA|C|[1-9BHX]|[-+./;()é]|UR|TH|[123B][-X][123H]){1,12}",
    ) {
        let lines = format!("play,1,0,a1,??,,D7\nplay,1,0,a2,??,,W\nplay,1,0,a3,??,BX,{play}");
        match read(&text_of("", &lines)) {
            Ok(game) => prop_assert!(super::box_score(&game).teams.iter().all(|team| team.batting.runs <= 3)),
            Err(error) => prop_assert_eq!(error.line, Some(27)),
        }
    }
}
