//! Gathers each team's season from the files of teams, batting, pitching and appearances.

use std::collections::BTreeMap;
use std::path::Path;

use crate::club_names;
use crate::counts::{BATTING, Columns, Counts, PITCHING, POSITIONS};
use crate::error::Error;
use crate::table::{Row, for_each_row};

const FIRST_YEAR: u32 = 1901;
const LEAGUES: [&str; 2] = ["AL", "NL"];
const BATTERS_IN_A_LINEUP: usize = 9;

/// One season of one team.
pub struct Team {
    pub year: u32,
    pub league: String,
    pub division: String,
    pub code: String,
    pub reference_code: String,
    pub franchise: String,
    pub name: String,
    pub wins: u32,
    pub losses: u32,
    pub games: Option<u32>,
    pub runs: Option<u32>,
    pub runs_allowed: Option<u32>,
    pub won_pennant: bool,
    pub won_world_series: bool,
    pub errors: Option<u32>,
    /// The players, by their ids.
    pub players: BTreeMap<String, Player>,
}

/// What one player did for one team in one season.
#[derive(Default)]
pub struct Player {
    pub name: String,
    pub batting: Option<Counts>,
    pub pitching: Option<Counts>,
    pub positions: Option<Counts>,
}

impl Player {
    fn batted(&self) -> bool {
        let turns = |batting: &Counts| batting.sum_of(&["AB", "BB", "HBP", "SF", "SH"]);
        self.batting.as_ref().map_or(0, turns) > 0
    }

    pub fn batted_or_pitched(&self) -> bool {
        self.batted() || self.pitching.is_some()
    }
}

/// The teams, by year and code.
type Teams = BTreeMap<(u32, String), Team>;

/// Returns the almanac's teams with their players' counts. The players have no names yet.
pub fn read_teams(folder: &Path) -> Result<Vec<Team>, Error> {
    let mut teams = Teams::new();
    for_each_row(folder, "Teams.csv", |row| {
        if let Some(key) = team_key(row)?
            && teams.insert(key, read_team(row)?).is_some()
        {
            return Err(row.error("an earlier row has the same year and team".to_owned()));
        }
        Ok(())
    })?;
    if teams.is_empty() {
        return Err(Error::NoTeams);
    }

    add_counts(&mut teams, folder, "Batting.csv", BATTING, |player| {
        &mut player.batting
    })?;
    add_counts(&mut teams, folder, "Pitching.csv", PITCHING, |player| {
        &mut player.pitching
    })?;
    add_counts(&mut teams, folder, "Appearances.csv", POSITIONS, |player| {
        &mut player.positions
    })?;

    for team in teams.values() {
        check_size(team)?;
    }
    Ok(teams.into_values().collect())
}

/// Returns a row's year and team, or `None` if the almanac leaves its league or year out.
fn team_key(row: &Row) -> Result<Option<(u32, String)>, Error> {
    let year = row.required_count("yearID")?;
    if year < FIRST_YEAR || !LEAGUES.contains(&row.text("lgID")?) {
        return Ok(None);
    }
    Ok(Some((year, row.text("teamID")?.to_owned())))
}

fn read_team(row: &Row) -> Result<Team, Error> {
    let year = row.required_count("yearID")?;
    Ok(Team {
        year,
        league: row.text("lgID")?.to_owned(),
        division: row.text("divID")?.to_owned(),
        code: row.text("teamID")?.to_owned(),
        reference_code: row.text("teamIDBR")?.to_owned(),
        franchise: row.text("franchID")?.to_owned(),
        name: club_names::corrected(row.text("name")?, year).to_owned(),
        wins: row.required_count("W")?,
        losses: row.required_count("L")?,
        games: row.count("G")?,
        runs: row.count("R")?,
        runs_allowed: row.count("RA")?,
        won_pennant: row.text("LgWin")? == "Y",
        won_world_series: row.text("WSWin")? == "Y",
        errors: row.count("E")?,
        players: BTreeMap::new(),
    })
}

/// Adds each row of `file` to the counts that `counts_of` picks from its player.
fn add_counts(
    teams: &mut Teams,
    folder: &Path,
    file: &str,
    columns: Columns,
    counts_of: fn(&mut Player) -> &mut Option<Counts>,
) -> Result<(), Error> {
    for_each_row(folder, file, |row| {
        let Some(key) = team_key(row)? else {
            return Ok(());
        };
        let Some(team) = teams.get_mut(&key) else {
            let (year, code) = key;
            return Err(row.error(format!("Teams.csv has no team {code} in {year}")));
        };
        let id = row.text("playerID")?.to_owned();
        let stint = Counts::read(row, columns)?;
        match counts_of(team.players.entry(id).or_default()) {
            Some(season) => season.add_stint(&stint),
            no_counts => *no_counts = Some(stint),
        }
        Ok(())
    })
}

/// Refuses a team that could not take the field, which a file that was cut short would give.
fn check_size(team: &Team) -> Result<(), Error> {
    let players = || team.players.values();
    let batters = players().filter(|player| player.batted()).count();
    if batters < BATTERS_IN_A_LINEUP || players().all(|player| player.pitching.is_none()) {
        return Err(Error::TooFewPlayers {
            team: team.code.clone(),
            year: team.year,
        });
    }
    Ok(())
}
