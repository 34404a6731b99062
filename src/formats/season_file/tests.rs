//! A season's file reads back as it was, and a damaged one is refused or still plays.

use proptest::prelude::*;

use super::{SeasonFile, parse, to_text};
use crate::formats::json::UnknownFields;
use crate::formats::{ErrorKind, JsonError};
use crate::game::Name;
use crate::game::real::{GivenOrder, Instructions, Managers, Order};
use crate::season::{GameId, Season, testing};
use crate::testing::{damaged, seeded};

fn text_of(season: &Season) -> String {
    to_text(
        &Name::new("Cup").unwrap(),
        season,
        &UnknownFields::default(),
    )
}

/// Returns a season with one day played, and a managed game begun.
fn halfway() -> Season {
    let mut season = testing::season(2, 2);
    season.play_days(1);
    let instructions = Instructions {
        managers: Some(Managers::Both),
        orders: vec![GivenOrder {
            step: 3,
            order: Order::IntentionalWalk,
        }],
        ..season.instructions(GameId(1))
    };
    season.instruct(GameId(1), instructions);
    season
}

#[test]
fn a_season_that_is_read_back_after_every_day_ends_as_if_it_had_not_been() {
    let (mut whole, mut stopped) = (halfway(), halfway());
    whole.play_days(u16::MAX);
    while stopped.champion().is_none() {
        stopped = parse(&text_of(&stopped)).unwrap().season;
        stopped.play_days(1);
    }
    assert_eq!(text_of(&stopped), text_of(&whole));
    assert_eq!(
        parse(&text_of(&stopped)).unwrap().season.champion(),
        whole.champion()
    );
}

#[test]
fn a_field_of_a_later_release_is_kept() {
    let text = text_of(&halfway()).replacen('{', "{\"weather\": \"fine\",", 1);
    let SeasonFile {
        name,
        season,
        unknown,
    } = parse(&text).unwrap();
    assert!(to_text(&name, &season, &unknown).contains("\"weather\": \"fine\""));
}

#[test]
fn what_cannot_be_is_refused_with_its_field_and_line() {
    let text = text_of(&halfway());
    let edits = [
        ("[0,0,1]", "[0,0,2]", "schedule"),
        ("[0,0,1]", "[0,1,1]", "schedule"),
        ("[0,0,1]", "[4,0,1]", "schedule"),
        (
            "\"results\": [",
            "\"results\": [null, null, [1,2],",
            "results",
        ),
        ("\"results\": [", "\"results\": [[4000000000,0],", "results"),
        (
            "{ \"player\": 0, \"games\": 1",
            "{ \"player\": 200, \"games\": 1",
            "batting",
        ),
        (
            "{ \"player\": 0, \"games\": 1",
            "{ \"player\": 0, \"games\": 4000000000",
            "batting",
        ),
        ("\"pitcher\": 11", "\"pitcher\": 3", "instructions"),
        ("\"places\": 2", "\"places\": 0", "playoffs"),
    ];
    for (from, to, field) in edits {
        let Err(error) = parse(&text.replacen(from, to, 1)) else {
            panic!("{to} was accepted");
        };
        assert!(
            matches!(error.kind, ErrorKind::Json(JsonError::WrongValue(found)) if found == field),
            "{error:?}"
        );
        assert!(error.line.is_some());
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_damaged_file_is_refused_or_plays_to_its_end(bytes in damaged(text_of(&halfway()).into_bytes())) {
        if let Ok(SeasonFile { mut season, .. }) = parse(&String::from_utf8_lossy(&bytes)) {
            season.play_days(u16::MAX);
            prop_assert!(season.champion().is_some());
        }
    }
}
