//! Reading a record, and checking it against the rules.

use serde::de::IgnoredAny;

use crate::formats::error::quoted;
use crate::formats::json::{Node, Object};
use crate::formats::notation;
use crate::formats::team_file::{TeamFile, Version};
use crate::formats::{LocatedError, RecordError};
use crate::game::Pair;
use crate::game::real::{Event, Extras, Format, Game, ImpossibleGame};
use crate::game::roster::Roster;

/// The dice stop at 250 innings, and put at most three batters in four on base. Even a game of
/// both extremes would have about 30,000 events.
const MOST_EVENTS: usize = 100_000;

/// One string of `events`.
struct EventLine<'a> {
    node: Node<'a>,
    text: String,
}

/// Plays a record's events through the rules, and checks that they give the recorded score.
pub fn from_object(object: &Object) -> Result<Game, LocatedError> {
    let rosters = Pair::new(read_roster(object, "away")?, read_roster(object, "home")?);
    let format = read_format(object)?;
    let seed = object.value("seed")?;
    let lineups = object.required("lineups")?;
    let list = object.required("events")?;
    let lines = read_lines(list)?;
    let events = read_events(&lines)?;

    let game = match Game::from_events(rosters, format, seed, lineups.value()?, events) {
        Ok(game) => game,
        Err(ImpossibleGame::Lineup(why)) => {
            return Err(RecordError::IllegalLineup(why).on_line(lineups.line()));
        }
        Err(ImpossibleGame::Event { index, why }) => {
            let (node, word) = words(&lines).nth(index).unwrap_or((list, ""));
            let word = quoted(word);
            return Err(RecordError::IllegalEvent { word, why }.on_line(node.line()));
        }
        Err(ImpossibleGame::Unfinished(half)) => {
            let last = lines.last().map_or(list, |line| line.node);
            return Err(RecordError::EventsStopEarly(half).on_line(last.line()));
        }
    };

    let runs = object.required("runs")?;
    if runs.value::<Pair<u32>>()? != game.final_runs() {
        return Err(RecordError::ScoreMismatch.on_line(runs.line()));
    }
    match object.optional("instructions")? {
        Some(node) => game
            .explained_by(node.value()?)
            .ok_or_else(|| node.wrong_value()),
        None => Ok(game),
    }
}

/// Reads the fields `innings` and `extras`.
pub fn read_format(object: &Object) -> Result<Format, LocatedError> {
    let innings = object.value("innings")?;
    let node = object.required("extras")?;
    let extras: Extras = node.scalar()?.parse().map_err(|_| node.wrong_value())?;
    Ok(Format::new(innings, extras))
}

fn read_roster(record: &Object, side: &'static str) -> Result<Roster, LocatedError> {
    let file = TeamFile::from_node(record.required(side)?, Version::Two)?;
    Ok(file.roster().clone())
}

fn read_lines(list: Node) -> Result<Vec<EventLine>, LocatedError> {
    // Counting the items takes no memory, however many there are.
    if list.value::<Vec<IgnoredAny>>()?.len() > MOST_EVENTS {
        return Err(too_many_events(list));
    }
    let mut lines = Vec::new();
    for node in list.array()? {
        let text = node.value()?;
        lines.push(EventLine { node, text });
    }
    Ok(lines)
}

fn read_events(lines: &[EventLine]) -> Result<Vec<Event>, LocatedError> {
    let mut events = Vec::new();
    for (node, word) in words(lines) {
        if events.len() == MOST_EVENTS {
            return Err(too_many_events(node));
        }
        match notation::event_of(word) {
            Some(event) => events.push(event),
            None => return Err(RecordError::UnknownEvent(quoted(word)).on_line(node.line())),
        }
    }
    Ok(events)
}

/// Returns the word of each event, with the string that it stands in.
fn words<'a>(lines: &'a [EventLine]) -> impl Iterator<Item = (Node<'a>, &'a str)> {
    lines.iter().flat_map(|line| {
        let words = line.text.split_ascii_whitespace();
        words.map(|word| (line.node, word))
    })
}

fn too_many_events(node: Node) -> LocatedError {
    RecordError::TooManyEvents { limit: MOST_EVENTS }.on_line(node.line())
}
