//! Making the text of a battle's record.

use std::io;

use serde::ser::{Error as _, SerializeSeq};
use serde::{Serialize, Serializer};
use serde_json::value::to_raw_value;

use super::pitches::{self, PITCH_LENGTH};
use crate::battle::{LogEntry, PlayerFault, Transcript};
use crate::formats::record_kind::RecordKind;
use crate::formats::{SizeLimit, json};
use crate::game::battle::{BattleKind, Rounds, Wins};
use crate::game::{Name, Pair, Seed};

/// The most turns that a record can hold. An ordinary game of 10,000 zone rounds has 3 million.
pub const MOST_TURNS: usize = 20_000_000;

const FILE_BYTES: usize = SizeLimit::LARGE.bytes() as usize;
/// The log's share of a file. Two full logs are larger than a file, and the turns matter more.
const LOG_BYTES: usize = FILE_BYTES / 2;
/// The share of a file that is kept for the players, the faults and the indentation.
const OTHER_BYTES: usize = FILE_BYTES / 32;
const _: () = assert!(MOST_TURNS * PITCH_LENGTH + LOG_BYTES + OTHER_BYTES <= FILE_BYTES);

/// The fields of a record, after its version.
#[derive(Serialize)]
struct RecordJson<'a> {
    kind: RecordKind,
    game: BattleKind,
    seed: Seed,
    rounds: Rounds,
    players: &'a Pair<Name>,
    result: Wins,
    faults: &'a [PlayerFault],
    turns: TurnsJson<'a>,
    log: LogJson<'a>,
}

/// Returns whether one more turn would be too many to record. The game must then be stopped.
pub fn is_full(transcript: &Transcript) -> bool {
    transcript.turns.len() >= MOST_TURNS && !transcript.state.is_over()
}

/// Returns the text of the record of `transcript`, in the lowest version that fits in a file.
pub fn to_text(transcript: &Transcript) -> String {
    to_text_within(transcript, FILE_BYTES)
}

/// Returns the text in version 1 if that takes at most `bytes`, and otherwise in version 2.
pub(super) fn to_text_within(transcript: &Transcript, bytes: usize) -> String {
    let mut record = RecordJson {
        kind: RecordKind::Battle,
        game: transcript.setup.kind,
        seed: transcript.setup.seed,
        rounds: transcript.setup.rounds,
        players: &transcript.names,
        result: transcript.state.rounds,
        faults: &transcript.score.faults,
        turns: TurnsJson::LineForEachTurn(transcript),
        log: LogJson(&transcript.log),
    };
    if fits_in(&record, bytes) {
        return json::to_text(1, &record);
    }
    record.turns = TurnsJson::Compact(transcript);
    json::to_text(2, &record)
}

/// Returns whether the file of `record` would take at most `bytes`, without keeping its text.
fn fits_in(record: &RecordJson, bytes: usize) -> bool {
    /// What [`json::to_text`] adds: the version's line, and a line break at the end.
    const ADDED: &str = "  \"version\": 1,\n\n";
    let mut room = Room {
        bytes_left: bytes.saturating_sub(ADDED.len()),
    };
    serde_json::to_writer_pretty(&mut room, record).is_ok()
}

/// A writer that keeps nothing, and fails once it has been given too much.
struct Room {
    bytes_left: usize,
}

impl io::Write for Room {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if bytes.len() > self.bytes_left {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        self.bytes_left -= bytes.len();
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// A value that stays on one line of an indented file.
struct OneLine<T>(T);

impl<T: Serialize> Serialize for OneLine<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let line = to_raw_value(&self.0).map_err(S::Error::custom)?;
        line.serialize(serializer)
    }
}

/// The turns of a game. They are written one by one, so that millions are never held twice.
enum TurnsJson<'a> {
    /// The form of version 1.
    LineForEachTurn(&'a Transcript),
    /// The form of version 2.
    Compact(&'a Transcript),
}

impl Serialize for TurnsJson<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            TurnsJson::LineForEachTurn(transcript) => {
                serializer.collect_seq(transcript.turns.iter().map(OneLine))
            }
            TurnsJson::Compact(transcript) => serialize_compactly(transcript, serializer),
        }
    }
}

/// Writes a string for each round of pitches. A digits game has few turns, which keep their form.
fn serialize_compactly<S: Serializer>(
    transcript: &Transcript,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let mut lines = serializer.serialize_seq(None)?;
    let mut state = transcript.setup.state();
    let mut round = String::new();
    for &turn in &transcript.turns {
        let Some(pitch) = pitches::encode(turn) else {
            lines.serialize_element(&OneLine(turn))?;
            continue;
        };
        round.extend(pitch);
        let result = state.apply(turn).map_err(S::Error::custom)?;
        if result.end().is_some() {
            lines.serialize_element(&round)?;
            round.clear();
        }
    }
    if !round.is_empty() {
        lines.serialize_element(&round)?;
    }
    lines.end()
}

/// As much of a log as fits in [`LOG_BYTES`], and then the notice that it was cut.
struct LogJson<'a>(&'a [LogEntry]);

impl Serialize for LogJson<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut lines = serializer.serialize_seq(None)?;
        let mut bytes_left = LOG_BYTES;
        for entry in self.0 {
            let line = to_raw_value(entry).map_err(S::Error::custom)?;
            if line.get().len() > bytes_left {
                let notice = LogEntry {
                    text: None,
                    ..*entry
                };
                lines.serialize_element(&OneLine(notice))?;
                break;
            }
            bytes_left -= line.get().len();
            lines.serialize_element(&line)?;
        }
        lines.end()
    }
}
