//! A game of the real rules as `--json` prints it.

use serde::Serialize;

use super::real_log::{EventJson, side_name};
use crate::game::real::{
    BatterBox, BattingLine, BoxScore, Decision, Game, Member, PitcherBox, PitchingLine, Squad,
    TeamBox,
};
use crate::game::{Innings, Name, Rules, Seed, Side};

/// What `play --json` prints under the real rules.
#[derive(Serialize)]
pub struct RealGameJson<'a> {
    /// `None` unless dice played the game.
    seed: Option<Seed>,
    rules: Rules,
    /// The innings that were scheduled.
    innings: Innings,
    /// As `--extras` takes it.
    extras: String,
    /// `None` while the game is still being scored.
    winner: Option<&'static str>,
    #[serde(flatten)]
    sides: RealSidesJson<'a>,
    log: Vec<EventJson<'a>>,
}

impl RealGameJson<'_> {
    pub fn new(game: &Game) -> RealGameJson<'_> {
        let hosts = game.source().hosts();
        let winner = game.winner().map_or("tie", |side| side_name(side, hosts));
        let entries = game.book().entries().iter();
        RealGameJson {
            seed: game.source().seed(),
            rules: Rules::Real,
            innings: game.format().innings,
            extras: game.format().extras.to_string(),
            winner: game.is_over().then_some(winner),
            sides: RealSidesJson::new(game),
            log: entries.map(|entry| EventJson::new(game, entry)).collect(),
        }
    }
}

/// Both teams. `home` is the one whose ground it was, even if it batted first.
#[derive(Serialize)]
pub struct RealSidesJson<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    date: Option<String>,
    away: SideJson<'a>,
    home: SideJson<'a>,
}

impl RealSidesJson<'_> {
    pub fn new(game: &Game) -> RealSidesJson<'_> {
        let teams = BoxScore::new(game.book(), game.book().steps()).teams;
        let side_json = |side: Side| SideJson::new(&game.squads()[side], &teams[side]);
        let hosts = game.source().hosts();
        RealSidesJson {
            date: game.source().date().map(|date| date.to_string()),
            away: side_json(!hosts),
            home: side_json(hosts),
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
    fn new(squad: &'a Squad, team: &TeamBox) -> SideJson<'a> {
        let batter_json = |row: &BatterBox| BatterJson::new(squad.member(row.player), row.line);
        let pitcher_json =
            |row: &PitcherBox| PitcherJson::new(squad.member(row.player), row.line, row.decision);
        SideJson {
            name: &squad.name,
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

#[derive(Serialize)]
struct PlayerJson<'a> {
    name: &'a Name,
    /// Only a player from an event file has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a str>,
}

impl PlayerJson<'_> {
    fn new(member: &Member) -> PlayerJson<'_> {
        PlayerJson {
            name: &member.name,
            id: member.retrosheet_id.as_deref(),
        }
    }
}

/// A batter's row, under the abbreviations of a box score.
#[derive(Serialize)]
pub struct BatterJson<'a> {
    #[serde(flatten)]
    who: PlayerJson<'a>,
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
    pub fn new(member: &'a Member, line: BattingLine) -> BatterJson<'a> {
        BatterJson {
            who: PlayerJson::new(member),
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
pub struct PitcherJson<'a> {
    #[serde(flatten)]
    who: PlayerJson<'a>,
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
    pub fn new(
        member: &'a Member,
        line: PitchingLine,
        decision: Option<Decision>,
    ) -> PitcherJson<'a> {
        PitcherJson {
            who: PlayerJson::new(member),
            outs: line.outs,
            bf: line.batters_faced,
            h: line.hits,
            r: line.runs,
            er: line.earned_runs,
            bb: line.walks,
            so: line.strikeouts,
            hr: line.home_runs,
            pitches: line.pitches,
            decision: decision.map(|decision| match decision {
                Decision::Win => "W",
                Decision::Loss => "L",
                Decision::Save => "S",
            }),
        }
    }
}
