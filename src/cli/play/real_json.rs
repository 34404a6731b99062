//! A game of the real rules as `--json` prints it.

use serde::Serialize;

use super::real_log::EventJson;
use crate::cli::json::SIDE_NAMES;
use crate::game::real::{BatterBox, BoxScore, Decision, Game, PitcherBox, TeamBox};
use crate::game::roster::Roster;
use crate::game::{Innings, Name, Rules, Seed, Side};

/// What `play --json` prints under the real rules.
#[derive(Serialize)]
pub struct RealGameJson<'a> {
    seed: Seed,
    rules: Rules,
    /// The innings that were scheduled.
    innings: Innings,
    /// As `--extras` takes it.
    extras: String,
    winner: &'static str,
    away: SideJson<'a>,
    home: SideJson<'a>,
    log: Vec<EventJson<'a>>,
}

impl RealGameJson<'_> {
    pub fn new(game: &Game) -> RealGameJson<'_> {
        let book = game.book();
        let teams = BoxScore::new(book, book.steps()).teams;
        let side_json = |side: Side| SideJson::new(&game.rosters()[side], &teams[side]);
        let entries = book.entries().iter();
        RealGameJson {
            seed: game.seed(),
            rules: Rules::Real,
            innings: game.format().innings,
            extras: game.format().extras.to_string(),
            winner: game.winner().map_or("tie", |side| SIDE_NAMES[side]),
            away: side_json(Side::Away),
            home: side_json(Side::Home),
            log: entries.map(|entry| EventJson::new(game, entry)).collect(),
        }
    }
}

/// One team's half of the box score.
#[derive(Serialize)]
struct SideJson<'a> {
    name: &'a Name,
    runs: u32,
    /// The runs of each inning, or `None` where the team did not bat.
    line: Vec<Option<u32>>,
    hits: u32,
    errors: usize,
    /// How often its batters struck out.
    strikeouts: u32,
    /// How many its pitchers threw.
    pitches: u32,
    batting: Vec<BatterJson<'a>>,
    pitching: Vec<PitcherJson<'a>>,
}

impl<'a> SideJson<'a> {
    fn new(roster: &'a Roster, team: &TeamBox) -> SideJson<'a> {
        let batter_json = |batter| BatterJson::new(roster, batter);
        let pitcher_json = |pitcher| PitcherJson::new(roster, pitcher);
        SideJson {
            name: &roster.name,
            runs: team.batting.runs,
            line: team.cells.iter().map(|cell| cell.runs()).collect(),
            hits: team.batting.hits,
            errors: team.errors.len(),
            strikeouts: team.batting.strikeouts,
            pitches: team.pitching.pitches,
            batting: team.batters.iter().map(batter_json).collect(),
            pitching: team.pitchers.iter().map(pitcher_json).collect(),
        }
    }
}

/// A batter's row, under the abbreviations of a box score.
#[derive(Serialize)]
struct BatterJson<'a> {
    name: &'a Name,
    ab: u32,
    r: u32,
    h: u32,
    #[serde(rename = "2b")]
    doubles: u32,
    #[serde(rename = "3b")]
    triples: u32,
    hr: u32,
    rbi: u32,
    bb: u32,
    hbp: u32,
    so: u32,
    sb: u32,
    cs: u32,
    sf: u32,
    sh: u32,
}

impl<'a> BatterJson<'a> {
    fn new(roster: &'a Roster, batter: &BatterBox) -> BatterJson<'a> {
        let line = batter.line;
        BatterJson {
            name: roster.player(batter.player).name(),
            ab: line.at_bats,
            r: line.runs,
            h: line.hits,
            doubles: line.doubles,
            triples: line.triples,
            hr: line.home_runs,
            rbi: line.runs_batted_in,
            bb: line.walks,
            hbp: line.hit_by_pitch,
            so: line.strikeouts,
            sb: line.steals,
            cs: line.caught_stealing,
            sf: line.sacrifice_flies,
            sh: line.sacrifice_bunts,
        }
    }
}

/// A pitcher's row, under the abbreviations of a box score.
#[derive(Serialize)]
struct PitcherJson<'a> {
    name: &'a Name,
    outs: u32,
    bf: u32,
    h: u32,
    r: u32,
    er: u32,
    bb: u32,
    so: u32,
    hr: u32,
    pitches: u32,
    decision: Option<&'static str>,
}

impl<'a> PitcherJson<'a> {
    fn new(roster: &'a Roster, pitcher: &PitcherBox) -> PitcherJson<'a> {
        let line = pitcher.line;
        PitcherJson {
            name: roster.player(pitcher.player).name(),
            outs: line.outs,
            bf: line.batters_faced,
            h: line.hits,
            r: line.runs,
            er: line.earned_runs,
            bb: line.walks,
            so: line.strikeouts,
            hr: line.home_runs,
            pitches: line.pitches,
            decision: pitcher.decision.map(|decision| match decision {
                Decision::Win => "W",
                Decision::Loss => "L",
                Decision::Save => "S",
            }),
        }
    }
}
