//! The box score of a classic game, as tables.

use super::table::{Cell, Column, Look, Need, Row, Table};
use super::{BattingLine, TeamView};
use crate::game::{Pair, Side};
use crate::words::Words;

const FIGURE_WIDTH: usize = 3;

/// Returns the batters and the pitcher of away, and then those of home.
pub fn classic_box_score(teams: &Pair<TeamView>, words: Words) -> Vec<Table> {
    let mut tables = Vec::new();
    for side in Side::BOTH {
        tables.extend([
            batting(&teams[side], side, words),
            pitching(&teams[side], words),
        ]);
    }
    Table::alike(tables)
}

fn batting(team: &TeamView, side: Side, words: Words) -> Table {
    let mut columns = vec![Column::figures(words.average_heading(), 4, Need::Extra)];
    columns.extend(words.batting_headings().map(figure_column));
    let mut table = Table::new(&team.name, columns);
    let cells = |average: String, line: BattingLine| {
        let mut cells = vec![Look::Quiet.cell(average)];
        cells.extend(line.figures().map(figure));
        cells
    };
    for batter in &team.batters {
        let figures = cells(batter.average.to_string(), batter.line);
        table
            .rows
            .push(Row::new(Look::Side(side).cell(&batter.name), figures).labelled(batter.number));
    }
    let totals = cells(String::new(), team.batting);
    table
        .rows
        .push(Row::new(Look::Lit.cell(words.team_total()), totals));
    table
}

fn pitching(team: &TeamView, words: Words) -> Table {
    let mut table = Table::new(
        words.pitcher(),
        words.pitching_headings().map(figure_column).into(),
    );
    let line = team.pitching;
    let figures = [line.pitches, line.hits, line.runs, line.strikeouts].map(figure);
    table
        .rows
        .push(Row::new(Look::Plain.cell(&team.pitcher), figures.into()));
    table
}

fn figure_column(heading: &'static str) -> Column {
    Column::figures(heading, FIGURE_WIDTH, Need::Always)
}

fn figure(count: u32) -> Cell {
    let look = if count == 0 { Look::Quiet } else { Look::Plain };
    look.cell(count)
}
