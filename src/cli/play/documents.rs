//! A game and a practice as `--json` prints them.

use serde::Serialize;

use super::half_names::HALF_NAMES;
use super::real_json::{RealGameJson, RealSidesJson};
use crate::cli::json::SIDE_NAMES;
use crate::game::{AnyGame, Game, Name, Pitch, Play, Practice, Seed, Side, Team, TeamLine};

/// What `play --json` prints.
#[derive(Serialize)]
#[serde(untagged)]
pub enum GameJson<'a> {
    Classic(ClassicGameJson<'a>),
    Real(RealGameJson<'a>),
}

impl<'a> GameJson<'a> {
    pub fn new(game: &'a AnyGame) -> GameJson<'a> {
        match game {
            AnyGame::Classic(game) => GameJson::Classic(ClassicGameJson::new(game)),
            AnyGame::Real(game) => GameJson::Real(RealGameJson::new(game)),
        }
    }
}

/// One of the games that `box --json` prints.
#[derive(Serialize)]
pub struct BoxJson<'a> {
    id: &'a str,
    #[serde(flatten)]
    sides: SidesJson<'a>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum SidesJson<'a> {
    Classic(ClassicSidesJson<'a>),
    Real(RealSidesJson<'a>),
}

impl<'a> BoxJson<'a> {
    pub fn new(id: &'a str, game: &'a AnyGame) -> BoxJson<'a> {
        let sides = match game {
            AnyGame::Classic(game) => SidesJson::Classic(ClassicSidesJson::new(game)),
            AnyGame::Real(game) => SidesJson::Real(RealSidesJson::new(game)),
        };
        BoxJson { id, sides }
    }
}

#[derive(Serialize)]
pub struct ClassicGameJson<'a> {
    seed: Seed,
    winner: &'static str,
    #[serde(flatten)]
    sides: ClassicSidesJson<'a>,
    log: Vec<PlayJson>,
}

impl ClassicGameJson<'_> {
    fn new(game: &Game) -> ClassicGameJson<'_> {
        ClassicGameJson {
            seed: game.seed(),
            winner: game.winner().map_or("tie", |side| SIDE_NAMES[side]),
            sides: ClassicSidesJson::new(game),
            log: game.plays().iter().map(PlayJson::new).collect(),
        }
    }
}

#[derive(Serialize)]
struct ClassicSidesJson<'a> {
    away: SideJson<'a>,
    home: SideJson<'a>,
}

impl ClassicSidesJson<'_> {
    fn new(game: &Game) -> ClassicSidesJson<'_> {
        let scorecard = game.scorecard(game.plays().len());
        let side_json = |side: Side| SideJson::new(&game.teams()[side], scorecard.line(side));
        ClassicSidesJson {
            away: side_json(Side::Away),
            home: side_json(Side::Home),
        }
    }
}

/// One team's totals.
#[derive(Serialize)]
struct SideJson<'a> {
    name: &'a Name,
    runs: u32,
    /// The runs of each inning, or `None` where the team did not bat.
    line: Vec<Option<u32>>,
    hits: u32,
    strikeouts: u32,
    pitches: u32,
}

impl<'a> SideJson<'a> {
    fn new(team: &'a Team, line: &TeamLine) -> SideJson<'a> {
        SideJson {
            name: &team.name,
            runs: line.runs(),
            line: line.cells.iter().map(|cell| cell.runs()).collect(),
            hits: line.batting.hits,
            strikeouts: line.batting.strikeouts,
            pitches: line.pitches,
        }
    }
}

/// One pitch of a game.
#[derive(Serialize)]
struct PlayJson {
    inning: u8,
    half: &'static str,
    /// The batter's place in the order, from 1.
    batter: u8,
    result: Pitch,
}

impl PlayJson {
    fn new(play: &Play) -> PlayJson {
        PlayJson {
            inning: play.half.inning,
            half: HALF_NAMES[play.half.batting],
            batter: play.batter.number(),
            result: play.fact.outcome.pitch(),
        }
    }
}

/// What `practice --json` prints.
#[derive(Serialize)]
pub struct PracticeJson {
    seed: Seed,
    hits: usize,
    log: Vec<PracticePitchJson>,
}

#[derive(Serialize)]
struct PracticePitchJson {
    result: Pitch,
}

impl PracticeJson {
    pub fn new(practice: &Practice) -> PracticeJson {
        let mut log = Vec::new();
        for pitch in practice.facts() {
            let result = pitch.outcome.pitch();
            log.push(PracticePitchJson { result });
        }
        PracticeJson {
            seed: practice.seed(),
            hits: practice.hits(log.len()),
            log,
        }
    }
}
