//! A season as `--json` prints it.

use serde::Serialize;

use crate::cli::play::{BatterJson, PitcherJson};
use crate::game::real::Squad;
use crate::game::{Name, Pair, Seed};
use crate::season::{Division, Season};
use crate::store::SavedSeason;

/// What `season list` prints of each season, and the start of what the other commands print.
#[derive(Serialize)]
pub struct SummaryJson<'a> {
    name: &'a Name,
    seed: Seed,
    year: Option<u16>,
    teams: usize,
    /// The days of the regular season.
    days: u32,
    /// The days whose games have all been played, with those of the playoffs.
    days_played: u32,
    champion: Option<&'a Name>,
}

impl SummaryJson<'_> {
    pub fn new(saved: &SavedSeason) -> SummaryJson<'_> {
        let (season, setup) = (saved.season(), saved.season().setup());
        SummaryJson {
            name: saved.name(),
            seed: setup.seed,
            year: setup.year,
            teams: setup.teams.len(),
            days: setup.days(),
            days_played: season
                .next_game()
                .map_or(season.days(), |game| game.day.0.into()),
            champion: season.champion().map(|team| &setup.roster(team).name),
        }
    }
}

/// What `season new`, `season play` and `season show` print.
#[derive(Serialize)]
pub struct SeasonJson<'a> {
    #[serde(flatten)]
    summary: SummaryJson<'a>,
    standings: Vec<StandingJson<'a>>,
    playoffs: Vec<PlayoffJson<'a>>,
    batting: Vec<SeasonBatterJson<'a>>,
    pitching: Vec<SeasonPitcherJson<'a>>,
}

#[derive(Serialize)]
struct StandingJson<'a> {
    name: &'a Name,
    league: &'a Option<Name>,
    division: Option<Division>,
    wins: u32,
    losses: u32,
    ties: u32,
    runs: u32,
    runs_allowed: u32,
}

#[derive(Serialize)]
struct PlayoffJson<'a> {
    /// From 1.
    round: usize,
    /// The lower seed, and then the higher.
    teams: Pair<&'a Name>,
    wins: Pair<usize>,
}

#[derive(Serialize)]
struct SeasonBatterJson<'a> {
    #[serde(flatten)]
    line: BatterJson<'a>,
    team: &'a Name,
    g: u32,
    pa: u32,
}

#[derive(Serialize)]
struct SeasonPitcherJson<'a> {
    #[serde(flatten)]
    line: PitcherJson<'a>,
    team: &'a Name,
    g: u32,
    gs: u32,
    w: u32,
    l: u32,
    sv: u32,
}

impl<'a> SeasonJson<'a> {
    /// The `squads` are those of the season's teams, in their order.
    pub fn new(saved: &'a SavedSeason, squads: &'a [Squad]) -> SeasonJson<'a> {
        let season = saved.season();
        let (mut batting, mut pitching) = (Vec::new(), Vec::new());
        for (id, squad) in season.setup().team_ids().zip(squads) {
            let (team, totals) = (&squad.name, season.totals(id));
            for batter in &totals.batters {
                batting.push(SeasonBatterJson {
                    line: BatterJson::new(squad.member(batter.player), batter.line),
                    team,
                    g: batter.games,
                    pa: batter.line.turns,
                });
            }
            for pitcher in &totals.pitchers {
                pitching.push(SeasonPitcherJson {
                    line: PitcherJson::new(squad.member(pitcher.player), pitcher.line, None),
                    team,
                    g: pitcher.games,
                    gs: pitcher.starts,
                    w: pitcher.wins,
                    l: pitcher.losses,
                    sv: pitcher.saves,
                });
            }
        }
        SeasonJson {
            summary: SummaryJson::new(saved),
            standings: standings(season),
            playoffs: playoffs(season),
            batting,
            pitching,
        }
    }
}

/// Returns every team, with the best first.
fn standings(season: &Season) -> Vec<StandingJson<'_>> {
    let standings = season.standings();
    let mut rows = Vec::new();
    for id in standings.all_ranked() {
        let (team, record) = (season.setup().team(id), standings.record(id));
        rows.push(StandingJson {
            name: &team.roster.name,
            league: &team.league,
            division: team.division,
            wins: record.wins,
            losses: record.losses,
            ties: record.ties,
            runs: record.runs,
            runs_allowed: record.runs_allowed,
        });
    }
    rows
}

fn playoffs(season: &Season) -> Vec<PlayoffJson<'_>> {
    let mut rows = Vec::new();
    for (round, all_series) in (1..).zip(season.playoff_rounds()) {
        for series in all_series {
            rows.push(PlayoffJson {
                round,
                teams: season.rosters(series.teams).map(|roster| &roster.name),
                wins: series.wins,
            });
        }
    }
    rows
}
