//! A battle as one file: its turns and its logs, and no script.

use std::path::Path;

use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};

use super::{BattleEvent, LogEntry, PlayerFault, Setup, Transcript};
use crate::formats::json::{self, Object};
use crate::formats::record_kind::{self, RecordKind};
use crate::formats::{LocatedError, RecordError, SizeLimit, classic_record};
use crate::game::battle::{BattleKind, Rounds, Wins};
use crate::game::{Game, Name, Pair, Seed};
use crate::store::{Error, RecordFile, Save, Store, disk};

#[derive(Serialize)]
struct Record<'a> {
    kind: RecordKind,
    game: BattleKind,
    seed: Seed,
    rounds: Rounds,
    players: &'a Pair<Name>,
    result: Wins,
    faults: &'a [PlayerFault],
    /// Raw, so that each stays on one line.
    turns: Vec<Box<RawValue>>,
    log: Vec<Box<RawValue>>,
}

pub fn write(path: &Path, transcript: &Transcript) -> Result<(), Error> {
    let Transcript {
        setup,
        names,
        turns,
        log,
        score,
        state,
    } = transcript;
    // Two full logs can be larger than a record may be, and the turns matter more.
    let mut room = SizeLimit::LARGE.bytes() as usize / 2;
    let mut kept: Vec<_> = log
        .iter()
        .flat_map(to_raw_value)
        .map_while(|raw| {
            room = room.checked_sub(raw.get().len())?;
            Some(raw)
        })
        .collect();
    kept.extend(log.get(kept.len()).and_then(|next| {
        to_raw_value(&LogEntry {
            text: None,
            ..*next
        })
        .ok()
    }));
    let text = json::to_text(
        1,
        &Record {
            kind: RecordKind::Battle,
            game: setup.kind,
            seed: setup.seed,
            rounds: setup.rounds,
            players: names,
            result: state.rounds,
            faults: &score.faults,
            turns: turns.iter().flat_map(to_raw_value).collect(),
            log: kept,
        },
    );
    SizeLimit::LARGE
        .check(text.len() as u64)
        .map_err(|_| Error::content(path, RecordError::TooLongToRecord))?;
    let mut file = RecordFile::claim(path)?;
    file.set_text(text);
    file.save(&Store::new(Some(path.into()))?).map(drop)
}

pub fn check_place(path: &Path) -> Result<(), Error> {
    RecordFile::claim(path).map(drop)
}

/// What `replay` can show.
pub enum Recording {
    Scoreboard(Box<Game>),
    Battle(Box<Transcript>),
}

pub fn read(path: &Path) -> Result<Recording, Error> {
    disk::parse_file(path, SizeLimit::LARGE, |text| {
        match record_kind::open(text)? {
            (RecordKind::Battle, object) => Ok(Recording::Battle(parse(&object)?.into())),
            (RecordKind::Classic, object) => Ok(Recording::Scoreboard(
                classic_record::from_object(&object)?.into(),
            )),
        }
    })
}

/// Plays the turns through the rules, and checks that they give the recorded result.
fn parse(object: &Object) -> Result<Transcript, LocatedError> {
    let mut transcript = Transcript::new(Setup::new(
        object.value("game")?,
        object.value("rounds")?,
        object.value("seed")?,
    ));
    transcript.names = object.value("players")?;
    let turns = object.required("turns")?;
    for node in turns.array()? {
        transcript
            .record(BattleEvent::Turn(node.value()?))
            .ok_or_else(|| RecordError::ImpossibleTurn.on_line(node.line()))?;
    }
    for node in object.required("faults")?.array()? {
        transcript.record(BattleEvent::Fault(node.value()?));
    }
    transcript.log = object
        .required("log")?
        .array()?
        .into_iter()
        .map(|node| node.value())
        .collect::<Result<_, _>>()?;
    transcript.log.sort_by_key(|entry: &LogEntry| entry.turn);
    let result = object.required("result")?;
    if result.value::<Wins>()? == transcript.state.rounds {
        Ok(transcript)
    } else {
        Err(RecordError::ScoreMismatch.on_line(result.line()))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::battle::{Builtin, GameRunner, PlayerSpec};
    use crate::game::Seat;
    use crate::testing::{damaged, seeded};

    fn recorded(kind: BattleKind) -> (Transcript, String) {
        let mut transcript =
            Transcript::new(Setup::new(kind, kind.usual_rounds(true), Seed::new(7)));
        transcript.record(BattleEvent::Log {
            seat: Seat::First,
            timing: crate::battle::LogTiming::AfterTheTurn,
            text: "안녕".into(),
        });
        let players = Pair::new(Builtin::Level2, Builtin::Solved).map(PlayerSpec::Builtin);
        GameRunner::default()
            .play(transcript.setup, &players, &mut |event| {
                _ = transcript.record(event)
            })
            .unwrap();
        let file = tempfile::NamedTempFile::new().unwrap();
        write(file.path(), &transcript).unwrap();
        (transcript, std::fs::read_to_string(file.path()).unwrap())
    }

    fn read(text: &str) -> Result<Transcript, LocatedError> {
        parse(&record_kind::open(text)?.1)
    }

    #[test]
    fn a_record_reads_back_and_a_false_clue_is_refused() {
        for (transcript, text) in BattleKind::BOTH.map(recorded) {
            assert_eq!(read(&text).unwrap(), transcript);
        }
        let lie = recorded(BattleKind::Digits)
            .1
            .replacen("\"strikes\":0", "\"strikes\":1", 1);
        assert!(matches!(
            read(&lie),
            Err(LocatedError {
                kind: crate::formats::ErrorKind::Record(RecordError::ImpossibleTurn),
                line: Some(_)
            })
        ));
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn damage_gives_a_refusal_or_a_game_within_its_rounds(
            bytes in prop_oneof![damaged(recorded(BattleKind::Digits).1.into()), damaged(recorded(BattleKind::Zone).1.into())]
        ) {
            if let Ok(transcript) = read(&String::from_utf8_lossy(&bytes)) {
                prop_assert!(transcript.score.rounds.total() <= transcript.setup.rounds.get().into());
            }
        }
    }
}
