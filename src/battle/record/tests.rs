//! Writing records, and reading them back whole or damaged.

use proptest::prelude::*;

use super::read::from_object;
use super::write::{to_text, to_text_within};
use crate::battle::{BattleEvent, GameRunner, Level, LogTiming, PlayerSpec, Setup, Transcript};
use crate::formats::{ErrorKind, JsonError, LocatedError, RecordError, record_kind};
use crate::game::battle::BattleKind;
use crate::game::{Pair, Seat, Seed};
use crate::testing::{damaged, seeded};

const ZONE_V1: &str = include_str!("../../../tests/fixtures/v1/zone.json");
const DIGITS_V1: &str = include_str!("../../../tests/fixtures/v1/digits.json");
const ZONE_V2: &str = include_str!("../../../tests/fixtures/v2/zone.json");

/// Returns a game between two built-in players, with one line in its log.
fn played(kind: BattleKind, rounds: u32) -> Transcript {
    let setup = Setup::new(kind, rounds.try_into().unwrap(), Seed::new(7));
    let mut transcript = Transcript::new(setup);
    transcript.record(BattleEvent::Log {
        seat: Seat::First,
        timing: LogTiming::AfterTheTurn,
        text: "안녕".into(),
    });
    let players = Pair::new(Level::Two, Level::Solved).map(PlayerSpec::of_level);
    let mut record = |event| {
        transcript.record(event);
    };
    GameRunner::default()
        .play(setup, &players, &mut record)
        .unwrap();
    transcript
}

fn to_version_2(transcript: &Transcript) -> String {
    to_text_within(transcript, 0)
}

fn parse(text: &str) -> Result<Transcript, LocatedError> {
    let (_, object) = record_kind::open(text)?;
    from_object(&object)
}

#[test]
fn a_record_reads_back_in_either_version() {
    for kind in BattleKind::BOTH {
        let transcript = played(kind, 2);
        assert_eq!(parse(&to_text(&transcript)).unwrap(), transcript);
        assert_eq!(parse(&to_version_2(&transcript)).unwrap(), transcript);
    }
}

#[test]
fn each_version_keeps_its_text() {
    for released in [ZONE_V1, DIGITS_V1] {
        assert_eq!(to_text(&parse(released).unwrap()), released);
    }
    assert_eq!(to_version_2(&parse(ZONE_V1).unwrap()), ZONE_V2);
}

#[test]
fn version_1_is_written_up_to_the_last_byte_that_fits() {
    let transcript = parse(ZONE_V1).unwrap();
    assert_eq!(to_text_within(&transcript, ZONE_V1.len()), ZONE_V1);
    assert_eq!(to_text_within(&transcript, ZONE_V1.len() - 1), ZONE_V2);
}

#[test]
fn a_false_clue_is_refused() {
    let text = to_text(&played(BattleKind::Digits, 1));
    let error = parse(&text.replacen("\"strikes\":0", "\"strikes\":1", 1)).unwrap_err();
    assert!(matches!(
        error.kind,
        ErrorKind::Record(RecordError::ImpossibleTurn)
    ));
    assert!(error.line.is_some());
}

#[test]
fn a_bad_compact_pitch_is_refused_on_its_line() {
    let with_first_pitch = |pitch| parse(&ZONE_V2.replacen("17*", pitch, 1)).unwrap_err();
    let line_of_pitches = ZONE_V2.lines().position(|line| line.contains("17*"));

    let drift_from_the_centre = with_first_pitch("15*");
    assert!(matches!(
        drift_from_the_centre.kind,
        ErrorKind::Record(RecordError::ImpossibleTurn)
    ));
    assert_eq!(
        drift_from_the_centre.line,
        Some(line_of_pitches.unwrap() + 1)
    );
    for malformed in ["17", "1x.", "17!", "가"] {
        assert!(matches!(
            with_first_pitch(malformed).kind,
            ErrorKind::Json(JsonError::WrongValue("turns"))
        ));
    }
}

fn damaged_record() -> impl Strategy<Value = Vec<u8>> {
    let zone = played(BattleKind::Zone, 1);
    prop_oneof![
        damaged(to_text(&played(BattleKind::Digits, 1)).into()),
        damaged(to_text(&zone).into()),
        damaged(to_version_2(&zone).into()),
    ]
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn damage_never_makes_the_reader_panic(bytes in damaged_record()) {
        if let Ok(transcript) = parse(&String::from_utf8_lossy(&bytes)) {
            prop_assert!(transcript.score.rounds.total() <= transcript.setup.rounds.get().into());
        }
    }
}
