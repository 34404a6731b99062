//! Reading a season, and checking all that the rest of the app relies on.

use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::Value;

use crate::formats::json::{self, FileFormat, Node, Object, UnknownFields};
use crate::formats::team_file::{TeamFile, Version};
use crate::formats::{LocatedError, real_record};
use crate::game::roster::{PlayerId, Roster};
use crate::game::{Name, Pair};
use crate::season::{
    BatterTotals, Day, ImpossibleProgress, Meeting, PitcherTotals, Progress, Season, SeasonLength,
    SeasonTeam, Setup, TeamId, TeamTotals,
};

const FORMAT: FileFormat = FileFormat { latest_version: 1 };
/// The longest schedule, and room for its playoffs.
const MOST_GAMES: usize = *Setup::TEAMS.end() * SeasonLength::MOST as usize / 2 + 300;
/// The most runs that one team may have in a game, which keeps every sum far from overflowing.
const MOST_RUNS: u32 = 100_000;
/// The same for a player's count.
const LARGEST_COUNT: u64 = 10_000_000;

/// All that a season's file holds.
pub struct SeasonFile {
    pub name: Name,
    pub season: Season,
    pub unknown: UnknownFields,
}

pub fn parse(text: &str) -> Result<SeasonFile, LocatedError> {
    let object = json::open(text, FORMAT)?;
    let name = object.value("name")?;
    let (teams, totals) = read_teams(object.required("teams")?)?;
    let setup = Setup {
        year: object.value_if_present("year")?,
        format: real_record::read_format(&object)?,
        seed: object.value("seed")?,
        schedule: read_schedule(object.required("schedule")?, teams.len())?,
        playoffs: object.value("playoffs")?,
        teams,
    };
    if setup.playoffs.places == 0 || (setup.playoffs.places == 1 && setup.leagues().len() == 1) {
        return Err(object.required("playoffs")?.wrong_value());
    }

    let (results, instructions) = (
        object.required("results")?,
        object.required("instructions")?,
    );
    let progress = Progress {
        results: read_results(results)?,
        instructions: instructions.value()?,
        totals,
    };
    let season = Season::resume(setup, progress).map_err(|error| match error {
        ImpossibleProgress::Results => results.wrong_value(),
        ImpossibleProgress::Instructions => instructions.wrong_value(),
    })?;
    Ok(SeasonFile {
        name,
        season,
        unknown: object.unknown_fields(),
    })
}

/// Returns the items of `list`, unless they are more than `most`. Counting them takes no memory.
fn items(list: Node, most: usize) -> Result<Vec<Node>, LocatedError> {
    if list.value::<Vec<IgnoredAny>>()?.len() > most {
        return Err(list.wrong_value());
    }
    list.array()
}

fn read_teams(list: Node) -> Result<(Vec<SeasonTeam>, Vec<TeamTotals>), LocatedError> {
    let (mut teams, mut totals) = (Vec::new(), Vec::new());
    for node in items(list, *Setup::TEAMS.end())? {
        let object = node.object()?;
        let file = TeamFile::from_node(object.required("roster")?, Version::Two)?;
        totals.push(read_totals(&object, file.roster())?);
        teams.push(SeasonTeam {
            roster: file.roster().clone(),
            code: object.value_if_present("code")?,
            league: object.value_if_present("league")?,
            division: object.value_if_present("division")?,
        });
    }
    if !Setup::TEAMS.contains(&teams.len()) {
        return Err(list.wrong_value());
    }
    Ok((teams, totals))
}

fn read_totals(team: &Object, roster: &Roster) -> Result<TeamTotals, LocatedError> {
    let is_on_roster = |player: PlayerId| player.index() < roster.player_count();
    let is_on_staff = |player: PlayerId| roster.is_pitcher(player);
    Ok(TeamTotals {
        batters: read_players(
            team.required("batting")?,
            |it: &BatterTotals| it.player,
            is_on_roster,
        )?,
        pitchers: read_players(
            team.required("pitching")?,
            |it: &PitcherTotals| it.player,
            is_on_staff,
        )?,
    })
}

/// Reads a list of players' totals, which must be in the order of their ids.
fn read_players<T: DeserializeOwned>(
    list: Node,
    id_of: impl Fn(&T) -> PlayerId,
    belongs: impl Fn(PlayerId) -> bool,
) -> Result<Vec<T>, LocatedError> {
    let mut players: Vec<T> = Vec::new();
    for node in items(list, u8::MAX.into())? {
        let player: T = node.value()?;
        let is_in_order = players
            .last()
            .is_none_or(|last| id_of(last) < id_of(&player));
        if !is_in_order || !belongs(id_of(&player)) || has_too_large_a_count(&node.value()?) {
            return Err(node.wrong_value());
        }
        players.push(player);
    }
    Ok(players)
}

fn has_too_large_a_count(value: &Value) -> bool {
    match value {
        Value::Object(fields) => fields.values().any(has_too_large_a_count),
        Value::Array(items) => items.iter().any(has_too_large_a_count),
        other => other.as_u64().is_some_and(|count| count > LARGEST_COUNT),
    }
}

fn read_schedule(list: Node, teams: usize) -> Result<Vec<Meeting>, LocatedError> {
    let mut schedule: Vec<Meeting> = Vec::new();
    for node in items(list, MOST_GAMES)? {
        let (day, away, home): (Day, TeamId, TeamId) = node.value()?;
        let is_in_order = match schedule.last() {
            Some(last) => day == last.day || day == last.day.plus(1),
            None => day == Day::default(),
        };
        if !is_in_order || away == home || away.max(home).index() >= teams {
            return Err(node.wrong_value());
        }
        schedule.push(Meeting {
            day,
            teams: Pair::new(away, home),
        });
    }
    Ok(schedule)
}

fn read_results(list: Node) -> Result<Vec<Option<Pair<u32>>>, LocatedError> {
    let mut results = Vec::new();
    for node in items(list, MOST_GAMES)? {
        let runs: Option<Pair<u32>> = node.value()?;
        if runs.is_some_and(|runs| runs.iter().any(|&runs| runs > MOST_RUNS)) {
            return Err(node.wrong_value());
        }
        results.push(runs);
    }
    Ok(results)
}
