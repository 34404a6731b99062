//! What the small public types accept, and how they are written as text and as JSON.

use std::fmt::Debug;

use dugout::game::{
    Average, AverageError, Game, Half, ImpossibleGame, Innings, Name, NameError, Pair, Pitch, Seat,
    Seed, Side, Slot,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::samples::{game, uneven_teams};

#[track_caller]
fn assert_json<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T, json: &str) {
    assert_eq!(serde_json::to_string(&value).unwrap(), json);
    assert_eq!(serde_json::from_str::<T>(json).unwrap(), value);
}

#[test]
fn values_keep_their_json() {
    assert_json(Seed::new(u64::MAX), "18446744073709551615");
    assert_json(Innings::FULL, "9");
    assert_json(Name::new("달 토끼").unwrap(), "\"달 토끼\"");
    assert_json(Pair(Seat::BOTH), "[0,1]");
    assert_eq!(
        serde_json::to_string(&Pitch::ALL).unwrap(),
        r#"["hit","strike","ball","out"]"#
    );
}

#[test]
fn json_is_checked_as_the_constructors_check() {
    assert!(serde_json::from_str::<Innings>("0").is_err());
    assert!(serde_json::from_str::<Innings>("100").is_err());
    assert!(serde_json::from_str::<Name>("\" \"").is_err());
    assert!(serde_json::from_str::<Seat>("2").is_err());
}

#[test]
fn values_keep_their_text() {
    assert_eq!(Average::new(347).unwrap().to_string(), ".347");
    assert_eq!("0,347".parse(), Average::new(347));
    assert_eq!(format!("{:>3}", Seed::new(42)), " 42");
    assert_eq!("42".parse(), Ok(Seed::new(42)));
    assert_eq!(format!("{:>3}", Innings::STANDARD), "  6");
    assert_eq!(Name::new(" Sea  Gulls ").unwrap().to_string(), "Sea Gulls");
}

#[test]
fn an_average_is_refused_with_its_reason() {
    for (text, error, message) in [
        (" ", AverageError::Empty, "empty"),
        ("abc", AverageError::NotANumber, "not a number"),
        (
            ".3471",
            AverageError::TooPrecise,
            "more than three decimals",
        ),
        (".100", AverageError::OutOfRange, "out of range"),
        (".500", AverageError::OutOfRange, "out of range"),
    ] {
        assert_eq!(text.parse::<Average>(), Err(error));
        assert_eq!(error.to_string(), message);
    }
}

#[test]
fn a_name_is_refused_with_its_reason() {
    let too_long = "a".repeat(41);
    for (text, error, message) in [
        ("\u{200b} ", NameError::Empty, "empty name"),
        (&too_long, NameError::TooLong, "name over 40 characters"),
        ("a\x1b", NameError::Control, "control character in a name"),
    ] {
        assert_eq!(Name::try_from(text.to_owned()), Err(error));
        assert_eq!(error.to_string(), message);
    }
}

#[test]
fn a_name_keeps_the_invisible_characters_that_it_always_kept() {
    for text in ["a\u{200f}b", "a\u{61c}b", "a\u{2060}b", "a\u{3164}b"] {
        assert_eq!(Name::new(text).unwrap().as_str(), text);
    }
    assert_eq!(Name::new("a\u{200b}\u{feff}b").unwrap().as_str(), "ab");
}

#[test]
fn a_game_is_rebuilt_from_all_its_pitches_and_no_others() {
    let played = game(7);
    let plays = played.plays();
    let pitches: Vec<Pitch> = plays.iter().map(|play| play.fact.outcome.pitch()).collect();
    let rebuild = |pitches: &[Pitch]| {
        Game::from_pitches(
            uneven_teams(),
            played.innings(),
            played.seed(),
            pitches.to_vec(),
        )
    };
    assert_eq!(rebuild(&pitches).unwrap(), played);

    let too_few = rebuild(&[Pitch::Out; 3]).unwrap_err();
    assert_eq!(too_few, ImpossibleGame::Unfinished(Half::bottom(1)));
    assert_eq!(too_few.to_string(), "the pitches stop before the last out");

    let too_many = rebuild(&pitches.repeat(2)).unwrap_err();
    assert_eq!(too_many, ImpossibleGame::AfterTheEnd(pitches.len()));
    assert_eq!(too_many.to_string(), "pitches follow the last out");
}

#[test]
fn a_pair_is_indexed_by_side_or_by_seat() {
    let mut pair = Pair::new(1, 2);
    pair[Side::Home] += 10;
    pair[Seat::First] += 20;
    assert_eq!(pair.0, [21, 12]);
    assert_eq!(pair.swapped().map(|value| value + 1).0, [13, 22]);

    assert_eq!(Side::ahead(pair), Some(Side::Away));
    assert_eq!(Seat::ahead(pair.swapped()), Some(Seat::Second));
    assert_eq!(Side::ahead(Pair::new(3, 3)), None);
    assert_eq!(!Side::Away, Side::Home);
    assert_eq!(!Seat::Second, Seat::First);
    assert_eq!(Seat::try_from(2), Err(2));
}

#[test]
fn halves_and_slots_keep_their_order() {
    let top_of_the_second = Half {
        inning: 2,
        batting: Side::Away,
    };
    assert!(Half::FIRST < Half::bottom(1));
    assert!(Half::bottom(1) < top_of_the_second);
    assert_eq!(Slot::ALL[8].next(), Slot::default());
    assert_eq!(Slot::default().index(), 0);
}
