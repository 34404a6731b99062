//! Reading a record, and checking it against the rules.

use std::path::Path;

use serde_json::value::RawValue;

use super::pitches::{self, PITCH_LENGTH};
use crate::battle::{BattleEvent, Setup, Transcript};
use crate::formats::json::{Node, Object};
use crate::formats::record_kind::{self, RecordKind};
use crate::formats::{LocatedError, RecordError, record, retrosheet, scoresheet};
use crate::game::AnyGame;
use crate::game::battle::{Turn, Wins};
use crate::store::{Error, read_record_text};

/// A game that was read from a record.
pub enum Recording {
    Scoreboard(Box<AnyGame>),
    Battle(Box<Transcript>),
    /// The text of a Retrosheet event file, whose games are read as they are wanted.
    EventFile(String),
}

/// Why an item of a record's `turns` is refused.
enum TurnError {
    Malformed,
    AgainstTheRules,
}

/// Reads the file at `path`, whichever kind of game it holds.
pub fn read(path: &Path) -> Result<Recording, Error> {
    let text = read_record_text(path)?;
    if retrosheet::is_event_file(&text) {
        return Ok(Recording::EventFile(text));
    }
    parse(&text).map_err(|error| Error::content(path, error))
}

fn parse(text: &str) -> Result<Recording, LocatedError> {
    if scoresheet::is_scoresheet(text.as_bytes()) {
        return Ok(Recording::Scoreboard(Box::new(record::parse(text)?)));
    }
    if !text.contains('{') && !text.trim().is_empty() {
        return Err(RecordError::NoGames.into());
    }
    Ok(match record_kind::open(text)? {
        (RecordKind::Battle, object) => Recording::Battle(Box::new(from_object(&object)?)),
        (kind, object) => {
            Recording::Scoreboard(Box::new(record::from_object(kind, &object, text)?))
        }
    })
}

/// Plays a record's turns through the rules, and checks that they give the recorded result.
pub(super) fn from_object(object: &Object) -> Result<Transcript, LocatedError> {
    let setup = Setup::new(
        object.value("game")?,
        object.value("rounds")?,
        object.value("seed")?,
    );
    let mut transcript = Transcript::new(setup);
    transcript.names = object.value("players")?;
    play_turns(object.required("turns")?, &mut transcript)?;
    for fault in object.required("faults")?.array()? {
        transcript.score.faults.push(fault.value()?);
    }
    for entry in object.required("log")?.array()? {
        transcript.log.push(entry.value()?);
    }
    transcript.log.sort_by_key(|entry| entry.turn);

    let result = object.required("result")?;
    if result.value::<Wins>()? != transcript.state.rounds {
        return Err(RecordError::ScoreMismatch.on_line(result.line()));
    }
    Ok(transcript)
}

/// Adds each of `turns` to `transcript`.
fn play_turns(turns: Node, transcript: &mut Transcript) -> Result<(), LocatedError> {
    // There can be millions, and a raw value is a third of the size of a node. Nodes are made only
    // to find the line of an error.
    let items: Vec<&RawValue> = turns.value()?;
    for (index, item) in items.into_iter().enumerate() {
        if let Err(error) = play_item(item.get(), transcript) {
            let node = turns.array()?[index];
            return Err(match error {
                TurnError::Malformed => node.wrong_value(),
                TurnError::AgainstTheRules => RecordError::ImpossibleTurn.on_line(node.line()),
            });
        }
    }
    Ok(())
}

/// Plays one item of `turns`, which is a turn or a string of pitches.
fn play_item(json: &str, transcript: &mut Transcript) -> Result<(), TurnError> {
    if json.starts_with('{') {
        let turn = serde_json::from_str(json).map_err(|_| TurnError::Malformed)?;
        return play(turn, transcript);
    }
    let round: String = serde_json::from_str(json).map_err(|_| TurnError::Malformed)?;
    for characters in round.as_bytes().chunks(PITCH_LENGTH) {
        let pitch = pitches::decode(characters).ok_or(TurnError::Malformed)?;
        play(pitch, transcript)?;
    }
    Ok(())
}

fn play(turn: Turn, transcript: &mut Transcript) -> Result<(), TurnError> {
    match transcript.record(BattleEvent::Turn(turn)) {
        Some(_) => Ok(()),
        None => Err(TurnError::AgainstTheRules),
    }
}
