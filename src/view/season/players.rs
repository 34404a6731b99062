//! The leaders of a season, and one team's players.

use std::cmp::Reverse;

use super::TeamNames;
use crate::game::Name;
use crate::season::{BatterTotals, Category, PitcherTotals, Season, TeamId};
use crate::view::figures::{BatterFigures, PitcherFigures, in_category, usual_position};
use crate::view::real::commentary::surname;
use crate::view::table::{Cell, Column, Look, Need, Row, Table};
use crate::words::{Words, text};

/// Returns a table for each of `categories`, with so many `places` among the players of `teams`.
pub fn leader_tables(
    season: &Season,
    categories: &[Category],
    teams: &[TeamId],
    places: usize,
    words: Words,
) -> Vec<Table> {
    let setup = season.setup();
    let names = TeamNames(setup);
    let widest_team = teams
        .iter()
        .map(|&team| text::width(&names.short(team)))
        .max();
    let team_width = widest_team.unwrap_or(0).min(WIDEST_TEAM);
    let mut tables = Vec::new();
    for &category in categories {
        let columns = vec![
            Column::text("", team_width, Need::Usually),
            Column::figures("", 5, Need::Always),
        ];
        let mut table = Table::new(words.category(category), columns);
        let leaders = season.leaders(category, teams);
        for leader in leaders.iter().take(places) {
            let ahead = leaders
                .iter()
                .take_while(|other| other.figure != leader.figure)
                .count();
            let cells = vec![
                Look::Quiet.cell(text::cut(&names.short(leader.team), WIDEST_TEAM)),
                Look::Lit.cell(in_category(category, leader.figure)),
            ];
            let name = setup.roster(leader.team).player(leader.player).name();
            table.rows.push(
                player_row(name, cells).labelled(text::right(ahead + 1, places.to_string().len())),
            );
        }
        tables.push(table);
    }
    Table::alike(tables)
}

/// The most columns that a team's name takes beside a player's.
const WIDEST_TEAM: usize = 16;

fn player_row(name: &Name, cells: Vec<Cell>) -> Row {
    Row::new(Look::Plain.cell(name), cells).or_short(surname(name.as_str()))
}

/// Returns a team's hitters and its pitchers, each with his season beside his real one.
pub fn team_tables(season: &Season, team: TeamId, words: Words) -> [Table; 2] {
    [hitters(season, team, words), pitchers(season, team, words)]
}

fn hitters(season: &Season, team: TeamId, words: Words) -> Table {
    let columns = [
        Column::figures(words.turns_heading(), 3, Need::Always),
        Column::figures(words.average_heading(), 5, Need::Always),
        Column::figures(words.table_home_runs(), 2, Need::Usually),
        Column::figures(words.table_runs_batted_in(), 3, Need::Usually),
        Column::figures(words.box_steals(), 3, Need::IfRoom),
        Column::figures("OPS", 5, Need::Usually),
    ];
    let figures = |it: BatterFigures| {
        [
            it.turns,
            it.average,
            it.home_runs,
            it.runs_batted_in,
            it.steals,
            it.on_base_plus_slugging,
        ]
    };
    let mut players = Vec::new();
    for (id, hitter) in season.setup().roster(team).hitters() {
        let totals = season
            .totals(team)
            .batter(id)
            .copied()
            .unwrap_or(BatterTotals::none(id));
        let cells = side_by_side(
            figures(BatterFigures::played(&totals)),
            figures(BatterFigures::real(hitter)),
        );
        let position = usual_position(season.setup().roster(team), hitter.position);
        players.push((
            totals.line.turns,
            player_row(&hitter.name, cells).labelled(position),
        ));
    }
    played_beside_real(words.table_batters(), columns, players, words)
}

fn pitchers(season: &Season, team: TeamId, words: Words) -> Table {
    let columns = [
        Column::figures(words.box_innings_pitched(), 5, Need::Always),
        Column::figures(words.table_starts(), 2, Need::IfRoom),
        Column::figures(words.wins_and_losses_heading(), 5, Need::Usually),
        Column::figures(words.short_saves_heading(), 2, Need::Usually),
        Column::figures(words.box_strikeouts(), 3, Need::Usually),
        Column::figures("ERA", 5, Need::Always),
    ];
    let figures = |it: PitcherFigures| {
        [
            it.innings,
            it.starts,
            it.record,
            it.saves,
            it.strikeouts,
            it.era,
        ]
    };
    let mut players = Vec::new();
    for (id, pitcher) in season.setup().roster(team).pitchers() {
        let totals = season
            .totals(team)
            .pitcher(id)
            .copied()
            .unwrap_or(PitcherTotals::none(id));
        let cells = side_by_side(
            figures(PitcherFigures::played(&totals)),
            figures(PitcherFigures::real(&pitcher.stats)),
        );
        players.push((totals.line.outs, player_row(&pitcher.name, cells)));
    }
    played_beside_real(words.table_pitchers(), columns, players, words)
}

fn side_by_side(played: [String; 6], real: [String; 6]) -> Vec<Cell> {
    let mut cells = Vec::from(played.map(|figure| Look::Plain.cell(figure)));
    cells.push(Look::Quiet.cell("│"));
    cells.extend(real.map(|figure| Look::Quiet.cell(figure)));
    cells
}

/// Returns the table of `players`, each of whom comes with how much he has played.
fn played_beside_real(
    title: &str,
    columns: [Column; 6],
    mut players: Vec<(u32, Row)>,
    words: Words,
) -> Table {
    let captioned = |caption| {
        let mut columns = columns;
        columns[0] = columns[0].under(caption);
        columns
    };
    let divider = [Column::figures("│", 1, Need::Always)];
    let all = [
        &captioned(words.this_season())[..],
        &divider,
        &captioned(words.real_season()),
    ]
    .concat();
    players.sort_by_key(|&(playing_time, _)| Reverse(playing_time));
    Table {
        rows: players.into_iter().map(|(_, row)| row).collect(),
        ..Table::new(title, all)
    }
}
