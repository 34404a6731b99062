//! The list of teams, read from the data file's index when it is first needed.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use super::cells::Cells;
use super::club::{Club, ClubNames};
use super::data_file::{self, Location, SECTION_BREAK};
use super::entry::{Entry, Honour, MajorLeague};
use crate::game::Name;
use crate::game::roster::{Era, League};
use crate::season::Division;

/// Each league's totals, by year and league.
type Leagues = HashMap<(u16, MajorLeague), Arc<League>>;

/// Returns every team: the latest season first, and within a season the most wins first.
#[expect(clippy::expect_used, reason = "a test reads the built-in index")]
pub fn teams() -> &'static [Entry] {
    static TEAMS: LazyLock<Vec<Entry>> =
        LazyLock::new(|| read_index().expect("the almanac has an index"));
    &TEAMS
}

fn read_index() -> Option<Vec<Entry>> {
    let index = data_file::index()?;
    let (league_rows, team_rows) = index.split_once(SECTION_BREAK)?;

    let mut leagues = Leagues::new();
    for row in league_rows.lines() {
        let mut cells = Cells::of(row);
        let (year, league) = read_season(&mut cells)?;
        let totals = read_totals(&mut cells, year, league);
        leagues.insert((year, league), Arc::new(totals));
    }

    let mut clubs = HashMap::new();
    let mut teams = Vec::new();
    for row in team_rows.lines() {
        teams.push(read_team(row, &leagues, &mut clubs)?);
    }
    teams.sort_by_cached_key(|team| (Reverse(team.year), Reverse(team.wins), team.losses));
    Some(teams)
}

fn read_season(cells: &mut Cells) -> Option<(u16, MajorLeague)> {
    let year = cells.number()?;
    let league = MajorLeague::from_abbreviation(cells.text()?)?;
    Some((year, league))
}

fn read_totals(cells: &mut Cells, year: u16, league: MajorLeague) -> League {
    let errors = cells.number();
    let earned_runs = cells.number();
    let outs = cells.number();
    League {
        name: Name::new(&format!("{year} {}", league.abbreviation())).ok(),
        batting: cells.batting(),
        errors,
        era: Option::zip(earned_runs, outs).and_then(|(runs, outs)| Era::of(runs, outs)),
        ninth_batter: league.ninth_batter(year),
    }
}

/// Reads a team's row. A club's seasons share one [`Club`], which is kept in `clubs`.
fn read_team<'a>(
    row: &'a str,
    leagues: &Leagues,
    clubs: &mut HashMap<ClubNames<'a>, Arc<Club>>,
) -> Option<Entry> {
    let mut cells = Cells::of(row);
    let (year, league) = read_season(&mut cells)?;
    let names = ClubNames {
        code: cells.text()?,
        reference_code: cells.text()?,
        franchise_code: cells.text()?,
        name: cells.text()?,
    };
    let club = clubs
        .entry(names)
        .or_insert_with(|| Club::new(names).into());
    Some(Entry {
        name: Name::new(&format!("{year} {}", names.name)).ok()?,
        year,
        code: names.code.to_owned(),
        league,
        wins: cells.number()?,
        losses: cells.number()?,
        honour: match cells.text()? {
            "WS" => Some(Honour::WorldSeries),
            "pennant" => Some(Honour::Pennant),
            _ => None,
        },
        location: Location {
            block: cells.number()?..cells.number()?,
            place: cells.number()?,
        },
        division: match cells.text()? {
            "E" => Some(Division::East),
            "C" => Some(Division::Central),
            "W" => Some(Division::West),
            _ => None,
        },
        games: cells.number()?,
        runs: cells.number()?,
        runs_allowed: cells.number()?,
        club: Arc::clone(club),
        league_totals: Arc::clone(leagues.get(&(year, league))?),
    })
}
