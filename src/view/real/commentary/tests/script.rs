//! Games written out in a scorer's shorthand.
//!
//! A play is words in any order: a pitch, a result and a contact by their names in a record, such
//! as `in_play single line_drive`; fielders as `@643`; an error as `E6`; and moves. A move is who
//! runs (`B`, `1`, `2`, `3`), `-` for safe, `x` for out or `e` for safe on an error, the base (`1`,
//! `2`, `3`, `H`), and perhaps a cause: `1x2:steal`.

use serde::de::DeserializeOwned;

use crate::game::real::{
    Base, Call, Cause, Event, Format, Game, Lineup, LineupRow, Move, Place, Play, Runner,
    Scorebook, Substitution, testing,
};
use crate::game::roster::{NinthBatter, PlayerId, Position, Roster, RosterPosition};
use crate::game::{Pair, Seed, Side};
use crate::store::Language;
use crate::view::real::commentary::Broadcast;
use crate::words::Words;

pub const ENGLISH: Words = Words(Language::En);
pub const KOREAN: Words = Words(Language::Ko);

fn named<T: DeserializeOwned>(word: &str) -> Option<T> {
    serde_json::from_value(word.into()).ok()
}

fn fielder(number: u8) -> Position {
    Position::FIELDERS[usize::from(number - b'1')]
}

fn read_move(word: &str) -> Move {
    let (path, cause) = word.split_once(':').unwrap_or((word, "batter"));
    let index = |letters: &str, at: usize| letters.find(&path[at..=at]).expect(word);
    Move {
        runner: Runner::LEAD_FIRST[index("321B", 0)],
        call: [Call::Safe, Call::Out, Call::SafeOnError][index("-xe", 1)],
        to: [Base::First, Base::Second, Base::Third, Base::Home][index("123H", 2)],
        cause: named::<Cause>(cause).expect(word),
    }
}

pub fn play(text: &str) -> Event {
    let mut play = Play::default();
    for word in text.split_whitespace() {
        // `hit_by_pitch` names both a pitch and a result, and is read as the result.
        if let Some(result) = named(word) {
            play.result = Some(result);
        } else if let Some(pitch) = named(word) {
            play.pitch = Some(pitch);
        } else if let Some(contact) = named(word) {
            play.contact = Some(contact);
        } else if let Some(numbers) = word.strip_prefix('@') {
            play.fielders = numbers.bytes().map(fielder).collect();
        } else if let Some(numbers) = word.strip_prefix('E') {
            play.errors = numbers.bytes().map(fielder).collect();
        } else {
            play.moves.push(read_move(word));
        }
    }
    Event::Play(play)
}

/// Returns the plays of `text`, which has a semicolon or a new line between them.
pub fn plays(text: &str) -> Vec<Event> {
    let lines = text
        .split([';', '\n'])
        .filter(|line| !line.trim().is_empty());
    lines.map(play).collect()
}

pub fn comes_in(side: Side, player: u8, place: Option<u8>, position: Option<Position>) -> Event {
    Event::Substitution(Substitution {
        side,
        player: PlayerId(player),
        place: place.map(Place),
        position,
    })
}

fn usual_lineup(roster: &Roster) -> Lineup {
    let regulars = roster.hitters().take(roster.batters.len());
    let order = regulars.map(|(player, hitter)| LineupRow {
        player,
        position: hitter.position.and_then(RosterPosition::exact),
    });
    Lineup {
        order: order.collect(),
        pitcher: roster.starter_id(),
    }
}

/// Returns a book in which the test rosters bat in the order in which they are listed.
pub fn empty_book(format: Format) -> Scorebook {
    let rosters = testing::rosters(NinthBatter::DesignatedHitter);
    let starters = rosters.each_ref().map(usual_lineup);
    Scorebook::new(
        format,
        starters,
        rosters.each_ref().map(Roster::player_count),
    )
    .unwrap()
}

/// Returns the game of these `events`. If they do not finish it, it is called after them.
pub fn game_of(format: Format, mut events: Vec<Event>) -> Game {
    let mut book = empty_book(format);
    for event in &events {
        assert_eq!(book.push(event.clone()), Ok(()), "{event:?}");
    }
    if !book.now().is_over() {
        events.push(Event::GameCalled);
    }
    let rosters = testing::rosters(NinthBatter::DesignatedHitter);
    let starters: Pair<Lineup> = book.starters().clone();
    Game::from_events(rosters, format, Seed::new(0), starters, events).unwrap()
}

/// Returns the lines of a log from the step at index `first` on.
pub fn lines_from(log: Broadcast, first: usize) -> Vec<String> {
    log.remarks_from(first).map(|remark| remark.text).collect()
}

/// Returns all that a pane would show.
pub fn all_lines(log: Broadcast) -> Vec<String> {
    let opening = log.opening().into_iter().map(|remark| remark.text);
    opening.chain(lines_from(log, 0)).collect()
}
