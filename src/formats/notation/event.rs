//! An event as one word, such as `B` or `X/single/line/8/2-h/b-1`.
//!
//! Slashes divide a word into parts, and each part of a play shows by its form what it is.

use std::iter::Peekable;
use std::str::Split;

use super::spelling::Spelled;
use crate::game::Side;
use crate::game::real::{
    Adjustment, Base, Call, Cause, Contact, Count, Event, Move, Pitch, Place, Play, Ruling, Runner,
    Substitution, TurnResult,
};
use crate::game::roster::{PlayerId, Position};

const SEPARATOR: char = '/';
const SUBSTITUTION: &str = "sub/";
const DUE_UP: &str = "up";
const PLACED_RUNNER: &str = "placed";
const COUNT: &str = "count";
const CHARGED_TO: &str = "charged";
/// What follows a runner for each ruling on his run, by whether it is batted in and is earned.
const RULINGS: [(&str, bool, bool); 4] = [
    (":rbi:er", true, true),
    (":rbi:ur", true, false),
    (":nr:er", false, true),
    (":nr:ur", false, false),
];
const HALF_CALLED: &str = "half-called";
const GAME_CALLED: &str = "game-called";
/// What stands before the number of a fielder who made an error.
const ERROR: char = 'E';
/// What stands for a substitute's place or position where he has none.
const NONE: &str = "-";

/// Returns the word for an event.
pub fn word_of(event: &Event) -> String {
    match event {
        Event::Play(play) => word_of_play(play),
        Event::Substitution(change) => word_of_substitution(change),
        Event::Adjustment(adjustment) => word_of_adjustment(*adjustment),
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
        _ => read_play(word)
            .map(Event::Play)
            .or_else(|| read_adjustment(word).map(Event::Adjustment)),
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
    for ruling in &play.rulings {
        let mut rows = RULINGS.iter();
        let row = rows.find(|row| (row.1, row.2) == (ruling.is_batted_in, ruling.is_earned));
        parts.extend(row.map(|(spelling, ..)| [ruling.runner.spelling(), spelling].concat()));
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
    while let Some(step) = take(&mut parts, read_move) {
        play.moves.push(step);
    }
    for part in parts {
        play.rulings.push(read_ruling(part)?);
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

/// Reads a ruling, such as `3:rbi:ur`.
fn read_ruling(part: &str) -> Option<Ruling> {
    let spelling = part.get(1..)?;
    let &(_, is_batted_in, is_earned) = RULINGS.iter().find(|row| row.0 == spelling)?;
    Some(Ruling {
        runner: Runner::spelled(part.get(0..1)?)?,
        is_batted_in,
        is_earned,
    })
}

fn word_of_adjustment(adjustment: Adjustment) -> String {
    match adjustment {
        Adjustment::DueUp(place) => format!("{DUE_UP}/{}", place.number()),
        Adjustment::PlacedRunner(base, place) => {
            format!("{PLACED_RUNNER}/{}/{}", base.spelling(), place.number())
        }
        Adjustment::Count(count) => format!("{COUNT}/{}/{}", count.balls(), count.strikes()),
        Adjustment::ChargedTo(base, PlayerId(pitcher)) => {
            format!("{CHARGED_TO}/{}/{pitcher}", base.spelling())
        }
    }
}

/// Reads a word such as `up/4` or `placed/2/9`.
fn read_adjustment(word: &str) -> Option<Adjustment> {
    let parts: Vec<&str> = word.splitn(3, SEPARATOR).collect();
    Some(match parts[..] {
        [DUE_UP, place] => Adjustment::DueUp(read_place(place)?),
        [PLACED_RUNNER, base, place] => {
            Adjustment::PlacedRunner(Base::spelled(base)?, read_place(place)?)
        }
        [COUNT, balls, strikes] => {
            Adjustment::Count(Count::new(balls.parse().ok()?, strikes.parse().ok()?)?)
        }
        [CHARGED_TO, base, pitcher] => {
            Adjustment::ChargedTo(Base::spelled(base)?, PlayerId(pitcher.parse().ok()?))
        }
        _ => return None,
    })
}

fn read_place(number: &str) -> Option<Place> {
    Some(Place(number.parse::<u8>().ok()?.checked_sub(1)?))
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
            number => Some(read_place(number)?),
        },
        position: match position {
            NONE => None,
            number => Some(Position::spelled(number)?),
        },
    })
}
