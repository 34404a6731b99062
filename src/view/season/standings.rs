//! The standings, a table for each division.

use super::TeamNames;
use crate::formats::almanac;
use crate::season::{Record, Season, Setup, Standings, TeamId};
use crate::view::figures::{UNKNOWN, or_unknown, thousandths};
use crate::view::table::{Cell, Column, Look, Need, Table};
use crate::words::Words;

/// Returns the teams of each division, with the best first.
pub fn divisions(setup: &Setup, standings: &Standings) -> Vec<Vec<TeamId>> {
    let division_of = |team: &TeamId| setup.team(*team).division;
    let mut divisions = Vec::new();
    for mut league in setup.leagues() {
        league.sort_by_key(division_of);
        for division in league.chunk_by(|a, b| division_of(a) == division_of(b)) {
            divisions.push(standings.ranked(division));
        }
    }
    divisions
}

/// Returns a table for each of the [`divisions`].
pub fn standings_tables(season: &Season, words: Words) -> Vec<Table> {
    let (setup, standings) = (season.setup(), season.standings());
    let has_ties = setup.team_ids().any(|team| standings.record(team).ties > 0);
    let has_real_records = setup
        .team_ids()
        .any(|team| real_record(setup, team).is_some());
    let playoff_series = season.playoff_rounds().iter().flatten();
    let in_playoffs: Vec<TeamId> = playoff_series.flat_map(|series| series.teams.0).collect();

    // Every division's columns are as wide as the widest needs, so that they line up.
    let width_of = |figure: fn(Record) -> String| {
        let widths = setup
            .team_ids()
            .map(|team| figure(standings.record(team)).len());
        widths.max().unwrap_or(0).max(2)
    };
    let mut columns = vec![
        Column::figures(
            words.table_wins(),
            width_of(|it| it.wins.to_string()),
            Need::Always,
        ),
        Column::figures(
            words.table_losses(),
            width_of(|it| it.losses.to_string()),
            Need::Always,
        ),
    ];
    if has_ties {
        columns.push(Column::figures(words.ties_heading(), 2, Need::Always));
    }
    columns.extend([
        Column::figures(
            words.percentage_heading(),
            width_of(percentage),
            Need::Always,
        ),
        Column::figures(words.games_behind_heading(), 4, Need::Usually),
        Column::figures(words.runs_scored_heading(), 4, Need::Extra),
        Column::figures(words.runs_allowed_heading(), 4, Need::Extra),
        Column::figures(words.run_difference_heading(), 4, Need::Usually),
        Column::figures(words.streak_heading(), 3, Need::Usually),
    ]);
    if has_real_records {
        columns.push(Column::figures(words.real_heading(), 6, Need::Extra));
    }

    let mut tables = Vec::new();
    for division in divisions(setup, &standings) {
        let (first, leader) = (setup.team(division[0]), standings.record(division[0]));
        let title = words.division_title(first.league.as_ref(), first.division);
        let mut table = Table::new(title, columns.clone());
        for team in division {
            let record = standings.record(team);
            let mut cells = vec![
                Look::Plain.cell(record.wins),
                Look::Plain.cell(record.losses),
            ];
            if has_ties {
                cells.push(Look::Plain.cell(record.ties));
            }
            cells.extend(cells_after_the_record(record, leader, words));
            if has_real_records {
                cells.push(Look::Quiet.cell(or_unknown(real_record(setup, team))));
            }
            let look = if in_playoffs.contains(&team) {
                Look::Lit
            } else {
                Look::Plain
            };
            table.rows.push(TeamNames(setup).row(team, look, cells));
        }
        tables.push(table);
    }
    Table::alike(tables)
}

fn cells_after_the_record(record: Record, leader: Record, words: Words) -> [Cell; 6] {
    let behind = match record.half_games_behind(leader) {
        0 => UNKNOWN.to_owned(),
        halves => format!("{:.1}", halves as f64 / 2.0),
    };
    let difference = match record.run_difference() {
        0 => Look::Quiet.cell(0),
        runs @ 1.. => Look::Gain.cell(format!("+{runs}")),
        runs => Look::Loss.cell(runs),
    };
    [
        Look::Lit.cell(percentage(record)),
        Look::Quiet.cell(behind),
        Look::Quiet.cell(record.runs),
        Look::Quiet.cell(record.runs_allowed),
        difference,
        Look::Quiet.cell(or_unknown(record.streak.map(|streak| words.streak(streak)))),
    ]
}

fn percentage(record: Record) -> String {
    or_unknown(record.percentage().map(thousandths))
}

/// Returns a team's name and its record, and its real record if it is a team of the almanac.
pub fn team_record(season: &Season, team: TeamId, words: Words) -> String {
    let (name, record) = (
        &season.setup().roster(team).name,
        season.standings().record(team),
    );
    let played = format!(
        "{name} · {}",
        words.season_record(record.wins, record.losses)
    );
    match almanac::named(name) {
        Some(real) => format!(
            "{played} · {}",
            words.really(&words.season_record(real.wins, real.losses))
        ),
        None => played,
    }
}

/// Returns a team's real wins and losses, if it is a team of the almanac.
pub fn real_record(setup: &Setup, team: TeamId) -> Option<String> {
    let entry = almanac::named(&setup.roster(team).name)?;
    Some(format!("{}-{}", entry.wins, entry.losses))
}
