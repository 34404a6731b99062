//! The `log` in the JSON of a game of the real rules.

use serde::Serialize;

use super::half_names::HALF_NAMES;
use crate::cli::json::SIDE_NAMES;
use crate::game::real::{
    Base, Call, Cause, Contact, Entry, Event, Game, Pitch, Place, Play, PlayResult, Runner,
    Substitution, TurnResult,
};
use crate::game::roster::Position;
use crate::game::{Name, Pair, Side};

/// Returns what JSON calls `side`, in a game whose `hosts` may have batted first.
pub fn side_name(side: Side, hosts: Side) -> &'static str {
    SIDE_NAMES[if side == hosts {
        Side::Home
    } else {
        Side::Away
    }]
}

/// One event, and how things stand after it.
#[derive(Serialize)]
pub struct EventJson<'a> {
    event: EventKind,
    inning: u8,
    half: &'static str,
    #[serde(flatten)]
    play: Option<PlayJson<'a>>,
    #[serde(flatten)]
    substitution: Option<SubstitutionJson<'a>>,
    balls: u8,
    strikes: u8,
    outs: u8,
    /// Who is on first, second and third.
    bases: [Option<&'a Name>; 3],
    score: Pair<u32>,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum EventKind {
    Pitch,
    /// A play that has no pitch, such as a balk.
    Play,
    Substitution,
    /// A batter out of turn, a placed runner, or a note of the count or of a pitcher's runner.
    Adjustment,
    HalfCalled,
    GameCalled,
}

impl<'a> EventJson<'a> {
    pub fn new(game: &'a Game, entry: &Entry) -> EventJson<'a> {
        let batting = entry.half().batting;
        // After a third out this shows the half that has ended, and not the start of the next.
        let mut half_inning = if entry.event.is_step() {
            entry.before
        } else {
            entry.after
        }
        .half_inning();
        let mut play_json = None;
        if let Some((play, result)) = entry.play() {
            half_inning = result.after;
            half_inning.count = result.count;
            play_json = Some(PlayJson::new(game, entry, play, result));
        }
        let (event, substitution) = match &entry.event {
            Event::Play(Play { pitch: Some(_), .. }) => (EventKind::Pitch, None),
            Event::Play(_) => (EventKind::Play, None),
            Event::Substitution(change) => (EventKind::Substitution, Some(*change)),
            Event::Adjustment(_) => (EventKind::Adjustment, None),
            Event::HalfCalled => (EventKind::HalfCalled, None),
            Event::GameCalled => (EventKind::GameCalled, None),
        };
        let hosts = game.source().hosts();
        let name_on = |base| {
            let place = half_inning.runners.on(base)?;
            Some(game.name_of(batting, entry.lineups[batting].batter(place)))
        };
        EventJson {
            event,
            inning: entry.half().inning,
            half: HALF_NAMES[batting],
            play: play_json,
            substitution: substitution.map(|change| SubstitutionJson::new(game, change)),
            balls: half_inning.count.balls(),
            strikes: half_inning.count.strikes(),
            outs: half_inning.outs,
            bases: [Base::First, Base::Second, Base::Third].map(name_on),
            score: Pair::new(entry.after.runs()[!hosts], entry.after.runs()[hosts]),
        }
    }
}

#[derive(Serialize)]
struct PlayJson<'a> {
    /// The batter's place in the order, from 1.
    batter: u8,
    result: Option<BriefResult>,
    batter_name: &'a Name,
    pitcher_name: &'a Name,
    pitch: Option<Pitch>,
    /// How the batter's turn ended, if it did.
    turn: Option<TurnResult>,
    contact: Option<Contact>,
    fielders: Vec<Position>,
    errors: Vec<Position>,
    moves: Vec<MoveJson<'a>>,
    /// Those whose runs count.
    scored: Vec<&'a Name>,
}

impl<'a> PlayJson<'a> {
    fn new(game: &'a Game, entry: &Entry, play: &Play, result: &PlayResult) -> PlayJson<'a> {
        let batting = entry.half().batting;
        let name_of = |runner| Some(game.name_of(batting, entry.runner(runner)?));
        let moves = play.moves.iter().map(|step| MoveJson {
            name: name_of(step.runner),
            from: step.runner,
            to: step.to,
            call: step.call,
            cause: step.cause,
        });
        PlayJson {
            batter: entry.before.due_up(batting).number(),
            result: play.pitch.map(|pitch| BriefResult::of(pitch, play.result)),
            batter_name: game.name_of(batting, entry.batter()),
            pitcher_name: game.name_of(!batting, entry.pitcher()),
            pitch: play.pitch,
            turn: play.result,
            contact: play.contact,
            fielders: play.fielders.clone(),
            errors: play.errors.clone(),
            moves: moves.collect(),
            scored: result.scorers.iter().copied().filter_map(name_of).collect(),
        }
    }
}

/// A pitch in one word. The first four are those of the classic rules.
#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum BriefResult {
    Ball,
    Strike,
    Hit,
    Out,
    Foul,
    HitByPitch,
    /// The batter reached base without a hit, as on an error or a fielder's choice.
    Reached,
}

impl BriefResult {
    fn of(pitch: Pitch, turn: Option<TurnResult>) -> BriefResult {
        match pitch {
            Pitch::Ball | Pitch::AutomaticBall => BriefResult::Ball,
            Pitch::CalledStrike
            | Pitch::SwingingStrike
            | Pitch::Strike
            | Pitch::FoulTip
            | Pitch::FoulBunt
            | Pitch::AutomaticStrike => BriefResult::Strike,
            Pitch::Foul => BriefResult::Foul,
            Pitch::HitByPitch => BriefResult::HitByPitch,
            Pitch::InPlay => match turn {
                Some(turn) if turn.bases_of_hit().is_some() => BriefResult::Hit,
                Some(TurnResult::Out | TurnResult::SacrificeFly | TurnResult::SacrificeBunt) => {
                    BriefResult::Out
                }
                _ => BriefResult::Reached,
            },
        }
    }
}

#[derive(Serialize)]
struct MoveJson<'a> {
    name: Option<&'a Name>,
    from: Runner,
    to: Base,
    call: Call,
    cause: Cause,
}

#[derive(Serialize)]
struct SubstitutionJson<'a> {
    side: &'static str,
    name: &'a Name,
    /// Where he bats, from 1.
    place: Option<u8>,
    position: Option<Position>,
}

impl SubstitutionJson<'_> {
    fn new(game: &Game, change: Substitution) -> SubstitutionJson<'_> {
        SubstitutionJson {
            side: side_name(change.side, game.source().hosts()),
            name: game.name_of(change.side, change.player),
            place: change.place.map(Place::number),
            position: change.position,
        }
    }
}
