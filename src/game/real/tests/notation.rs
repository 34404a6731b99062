//! A short way to write games down, for tests.
//!
//! Commas separate events, and `K*6` is six strikeouts. A play is any of these words:
//!
//! | Words | Meaning |
//! |---|---|
//! | `ball` `strike` `foul` `bunted-foul` `clock` `in-play` | The pitch. `clock` is an automatic ball. |
//! | `K` `BB` `IBB` `HBP` `CI` `1B` `2B` `3B` `HR` `FC` `SF` `SH` | The result. |
//! | `GO` `FO` `E` | A ground out, a fly out, or reaching on the shortstop's error. |
//! | `1-3` `2xH` `Be1` | A runner is safe, out, or safe on an error. `B` is the batter. |
//! | `1-2:sb` | The move has a cause: `sb` `po` `wp` `pb` `bk` `e` or `throw`. |
//! | `E2` | An error by the fielder with that number. |
//!
//! The batter makes the usual move for his result unless one is written for him. The other events
//! are `pitcher 21`, `hitter 30`, `runner 30` (for the lead runner), `half called` and `game called`.
//! Each team's batters are numbered from 0, and its starter is 20.

use crate::game::Pair;
use crate::game::real::{
    Base, BoxScore, Call, Cause, Contact, Event, Format, IllegalEvent, Lineup, LineupRow, Move,
    Pitch, Play, Runner, Scorebook, Substitution, TurnResult,
};
use crate::game::roster::{PlayerId, Position};

pub const PLAYERS: usize = 40;

/// Returns a lineup in which each of the first nine plays the position of his number plus one.
pub fn lineup(batters: u8) -> Lineup {
    let mut positions = Position::FIELDERS;
    positions[0] = Position::DesignatedHitter;
    let row = |number: u8| LineupRow {
        player: PlayerId(number),
        position: positions.get(usize::from(number)).copied(),
    };
    Lineup {
        order: (0..batters).map(row).collect(),
        pitcher: PlayerId(20),
    }
}

pub fn empty_book(format: Format, batters: u8) -> Scorebook {
    let starters = Pair::new(lineup(batters), lineup(batters));
    Scorebook::new(format, starters, Pair::new(PLAYERS, PLAYERS)).unwrap()
}

#[track_caller]
pub fn book_in(format: Format, text: &str) -> Scorebook {
    let mut book = empty_book(format, 9);
    assert_eq!(write(&mut book, text), Ok(()), "{text}");
    book
}

#[track_caller]
pub fn book(text: &str) -> Scorebook {
    book_in(Format::STANDARD, text)
}

pub fn box_score(book: &Scorebook) -> BoxScore {
    BoxScore::new(book, book.steps())
}

/// Adds the events of `text` to `book`, up to the first that is refused.
pub fn write(book: &mut Scorebook, text: &str) -> Result<(), IllegalEvent> {
    for item in text.split(',') {
        let (item, times) = item.split_once('*').unwrap_or((item, "1"));
        for _ in 0..times.parse().unwrap() {
            book.push(event(book, item.trim()))?;
        }
    }
    Ok(())
}

fn event(book: &Scorebook, text: &str) -> Event {
    let now = book.now();
    let batting = now.half().batting;
    let substitute = |side, number: &str, place, position| {
        let player = PlayerId(number.parse().unwrap());
        Event::Substitution(Substitution {
            side,
            player,
            place,
            position,
        })
    };
    match text.split_once(' ') {
        Some(("half", "called")) => Event::HalfCalled,
        Some(("game", "called")) => Event::GameCalled,
        Some(("pitcher", number)) => substitute(!batting, number, None, Some(Position::Pitcher)),
        Some(("hitter", number)) => substitute(batting, number, Some(now.due_up(batting)), None),
        Some(("runner", number)) => {
            let runners = now.half_inning().runners;
            let base = runners.on_base().find_map(Runner::base).unwrap();
            substitute(batting, number, runners.on(base), None)
        }
        _ => Event::Play(play(text)),
    }
}

fn play(text: &str) -> Play {
    let mut play = Play::default();
    for word in text.split_whitespace() {
        if let Some(pitch) = pitch(word) {
            play.pitch = Some(pitch);
        } else if let Some(result) = result(word) {
            play.result = Some(result);
        } else if let Some(number) = word.strip_prefix('E') {
            let index = number.parse::<usize>().unwrap() - 1;
            play.errors.push(Position::FIELDERS[index]);
        } else {
            play.moves.push(one_move(word));
        }
        match word {
            "GO" | "FC" => play.contact = Some(Contact::GroundBall),
            "FO" | "SF" => play.contact = Some(Contact::Fly),
            "E" => play.errors.push(Position::Shortstop),
            _ => {}
        }
    }
    if let (Some(result), None) = (
        play.result,
        play.moves.iter().find(|step| step.runner == Runner::Batter),
    ) {
        play.moves.push(usual_move(result));
    }
    play
}

pub fn usual_move(result: TurnResult) -> Move {
    match result.base_earned() {
        Some(base) => Move::safe(Runner::Batter, base),
        None if result == TurnResult::FieldersChoice => Move::safe(Runner::Batter, Base::First),
        None => Move::out(Runner::Batter, Base::First),
    }
}

fn pitch(word: &str) -> Option<Pitch> {
    Some(match word {
        "ball" => Pitch::Ball,
        "strike" => Pitch::CalledStrike,
        "foul" => Pitch::Foul,
        "bunted-foul" => Pitch::FoulBunt,
        "clock" => Pitch::AutomaticBall,
        "in-play" => Pitch::InPlay,
        _ => return None,
    })
}

fn result(word: &str) -> Option<TurnResult> {
    Some(match word {
        "K" => TurnResult::Strikeout,
        "BB" => TurnResult::Walk,
        "IBB" => TurnResult::IntentionalWalk,
        "HBP" => TurnResult::HitByPitch,
        "CI" => TurnResult::Interference,
        "1B" => TurnResult::Single,
        "2B" => TurnResult::Double,
        "3B" => TurnResult::Triple,
        "HR" => TurnResult::HomeRun,
        "GO" | "FO" => TurnResult::Out,
        "FC" => TurnResult::FieldersChoice,
        "E" => TurnResult::Error,
        "SF" => TurnResult::SacrificeFly,
        "SH" => TurnResult::SacrificeBunt,
        _ => return None,
    })
}

fn one_move(word: &str) -> Move {
    let index = |signs: &str, at: usize| signs.find(&word[at..=at]).expect(word);
    let cause = match &word[3..] {
        "" => Cause::Batter,
        ":sb" => Cause::Steal,
        ":po" => Cause::Pickoff,
        ":wp" => Cause::WildPitch,
        ":pb" => Cause::PassedBall,
        ":bk" => Cause::Balk,
        ":e" => Cause::Error,
        ":throw" => Cause::Unopposed,
        _ => panic!("{word} has no known cause"),
    };
    Move {
        runner: Runner::LEAD_FIRST[index("321B", 0)],
        call: [Call::Safe, Call::Out, Call::SafeOnError][index("-xe", 1)],
        to: [Base::First, Base::Second, Base::Third, Base::Home][index("123H", 2)],
        cause,
    }
}
