//! Writing a season, with a line for each player and for each game.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::formats::json::{self, OneLine, UnknownFields};
use crate::formats::team_file::RosterJson;
use crate::game::real::Instructions;
use crate::game::{Innings, Name, Pair, Seed};
use crate::season::{
    BatterTotals, Day, Division, GameId, PitcherTotals, PlayoffPlan, Season, TeamId,
};

#[derive(Serialize)]
struct SeasonJson<'a> {
    name: &'a Name,
    #[serde(skip_serializing_if = "Option::is_none")]
    year: Option<u16>,
    seed: Seed,
    innings: Innings,
    extras: String,
    playoffs: OneLine<&'a PlayoffPlan>,
    teams: Vec<TeamJson<'a>>,
    schedule: Vec<OneLine<(Day, TeamId, TeamId)>>,
    results: Vec<OneLine<Option<Pair<u32>>>>,
    instructions: BTreeMap<GameId, OneLine<&'a Instructions>>,
    #[serde(flatten)]
    unknown: &'a UnknownFields,
}

#[derive(Serialize)]
struct TeamJson<'a> {
    code: &'a Option<Name>,
    league: &'a Option<Name>,
    division: Option<Division>,
    roster: RosterJson,
    batting: Vec<OneLine<&'a BatterTotals>>,
    pitching: Vec<OneLine<&'a PitcherTotals>>,
}

/// Returns the text of the file of `season`, with the `unknown` fields that it was read with.
pub fn to_text(name: &Name, season: &Season, unknown: &UnknownFields) -> String {
    let setup = season.setup();
    let team_json = |id: TeamId| {
        let (team, totals) = (setup.team(id), season.totals(id));
        TeamJson {
            code: &team.code,
            league: &team.league,
            division: team.division,
            roster: RosterJson::new(&team.roster),
            batting: totals.batters.iter().map(OneLine).collect(),
            pitching: totals.pitchers.iter().map(OneLine).collect(),
        }
    };
    let mut schedule = Vec::new();
    for meeting in &setup.schedule {
        let Pair([away, home]) = meeting.teams;
        schedule.push(OneLine((meeting.day, away, home)));
    }
    let last_played = season.games().iter().rposition(|game| game.runs.is_some());
    let games_with_results = &season.games()[..last_played.map_or(0, |index| index + 1)];
    let instructions = season.kept_instructions().iter();
    let body = SeasonJson {
        name,
        year: setup.year,
        seed: setup.seed,
        innings: setup.format.innings,
        extras: setup.format.extras.to_string(),
        playoffs: OneLine(&setup.playoffs),
        teams: setup.team_ids().map(team_json).collect(),
        schedule,
        results: games_with_results
            .iter()
            .map(|game| OneLine(game.runs))
            .collect(),
        instructions: instructions
            .map(|(&id, kept)| (id, OneLine(kept)))
            .collect(),
        unknown,
    };
    json::to_text(1, &body)
}
