//! An event as one word, such as `B` or `X/single/line/8/2-h/b-1`.
//!
//! Slashes divide a word into parts, and each part of a play shows by its form what it is.

use std::iter::Peekable;
use std::str::Split;

use super::spelling::Spelled;
use crate::game::Side;
use crate::game::real::{
    Base, Call, Cause, Contact, Event, Move, Pitch, Place, Play, Runner, Substitution, TurnResult,
};
use crate::game::roster::{PlayerId, Position};

const SEPARATOR: char = '/';
const SUBSTITUTION: &str = "sub/";
const HALF_CALLED: &str = "half-called";
const GAME_CALLED: &str = "game-called";
/// What stands before the number of a fielder who made an error.
const ERROR: char = 'E';
/// What stands for a substitute's place or position where he has none.
const NONE: &str = "-";

/// Returns the word for an event that the rules have accepted.
pub fn word_of(event: &Event) -> String {
    match event {
        Event::Play(play) => word_of_play(play),
        Event::Substitution(change) => word_of_substitution(change),
        Event::HalfCalled => HALF_CALLED.to_owned(),
        Event::GameCalled => GAME_CALLED.to_owned(),
    }
}

/// Returns the event that `word` stands for, whether or not the rules would accept it.
pub fn event_of(word: &str) -> Option<Event> {
    if let Some(parts) = word.strip_prefix(SUBSTITUTION) {
        return read_substitution(parts).map(Event::Substitution);
    }
    match word {
        HALF_CALLED => Some(Event::HalfCalled),
        GAME_CALLED => Some(Event::GameCalled),
        _ => read_play(word).map(Event::Play),
    }
}

fn word_of_play(play: &Play) -> String {
    let mut parts: Vec<String> = Vec::new();
    parts.extend(play.pitch.map(|pitch| pitch.spelling().into()));
    parts.extend(play.result.map(|result| result.spelling().into()));
    parts.extend(play.contact.map(|contact| contact.spelling().into()));
    if !play.fielders.is_empty() {
        let numbers = play.fielders.iter().map(|fielder| fielder.spelling());
        parts.push(numbers.collect());
    }
    for fielder in &play.errors {
        parts.push(format!("{ERROR}{}", fielder.spelling()));
    }
    for step in &play.moves {
        let spellings = [
            step.runner.spelling(),
            step.call.spelling(),
            step.to.spelling(),
            step.cause.spelling(),
        ];
        parts.push(spellings.concat());
    }
    parts.join(&SEPARATOR.to_string())
}

fn read_play(word: &str) -> Option<Play> {
    let mut parts = word.split(SEPARATOR).peekable();
    let mut play = Play {
        pitch: take(&mut parts, Pitch::spelled),
        result: take(&mut parts, TurnResult::spelled),
        contact: take(&mut parts, Contact::spelled),
        fielders: take(&mut parts, read_fielders).unwrap_or_default(),
        ..Play::default()
    };
    while let Some(fielder) = take(&mut parts, read_error) {
        play.errors.push(fielder);
    }
    for part in parts {
        play.moves.push(read_move(part)?);
    }
    Some(play)
}

/// Takes the next part if `read` makes sense of it, and else leaves it for another reader.
fn take<T>(parts: &mut Peekable<Split<char>>, read: fn(&str) -> Option<T>) -> Option<T> {
    let value = read(parts.peek()?)?;
    parts.next();
    Some(value)
}

/// Reads a digit for each fielder, such as `643`.
fn read_fielders(part: &str) -> Option<Vec<Position>> {
    if part.is_empty() {
        return None;
    }
    let fielder_at = |index| Position::spelled(part.get(index..=index)?);
    (0..part.len()).map(fielder_at).collect()
}

fn read_error(part: &str) -> Option<Position> {
    Position::spelled(part.strip_prefix(ERROR)?)
}

/// Reads a move, such as `1-3` or `1x2(steal)`.
fn read_move(part: &str) -> Option<Move> {
    Some(Move {
        runner: Runner::spelled(part.get(0..1)?)?,
        call: Call::spelled(part.get(1..2)?)?,
        to: Base::spelled(part.get(2..3)?)?,
        cause: Cause::spelled(part.get(3..)?)?,
    })
}

fn word_of_substitution(change: &Substitution) -> String {
    let side = change.side.spelling();
    let PlayerId(player) = change.player;
    let place = match change.place {
        Some(place) => place.number().to_string(),
        None => NONE.to_owned(),
    };
    let position = change.position.map_or(NONE, Position::spelling);
    format!("{SUBSTITUTION}{side}/{player}/{place}/{position}")
}

/// Reads a side, a player, a place and a position, such as `home/14/9/1`.
fn read_substitution(parts: &str) -> Option<Substitution> {
    let parts: Vec<&str> = parts.splitn(4, SEPARATOR).collect();
    let [side, player, place, position] = parts[..] else {
        return None;
    };
    Some(Substitution {
        side: Side::spelled(side)?,
        player: PlayerId(player.parse().ok()?),
        place: match place {
            NONE => None,
            number => Some(Place(number.parse::<u8>().ok()?.checked_sub(1)?)),
        },
        position: match position {
            NONE => None,
            number => Some(Position::spelled(number)?),
        },
    })
}
