//! A report as plain text, for a message or a terminal.

use super::report::{Chart, Grid, Report};
use crate::game::Side;
use crate::view::histogram::{EIGHTHS_IN_A_ROW, cell_of_bar};
use crate::words::text;

const WIDTH: usize = 72;

impl Report {
    pub fn to_text(&self) -> String {
        let mut blocks = vec![
            vec![self.title.clone(), self.subtitle.clone()],
            self.line_score.to_lines(),
        ];
        blocks.push(text::wrap(&self.result, WIDTH));
        for team in self.teams.iter() {
            blocks.extend(team.tables.iter().map(lines_of));
            let notes = team
                .notes
                .iter()
                .map(|(label, note)| format!("{label}: {note}"));
            blocks.push(notes.flat_map(|note| text::wrap(&note, WIDTH)).collect());
        }
        if let Some(chart) = &self.chart {
            let mut lines = vec![chart.title.clone(), self.name_of(Side::Away).to_owned()];
            lines.extend(chart.to_lines());
            blocks.push(lines);
        }
        blocks.extend(self.credit.map(|credit| text::wrap(credit, WIDTH)));

        let blocks = blocks.iter().map(|lines| lines.join("\n"));
        blocks
            .filter(|block| !block.is_empty())
            .collect::<Vec<_>>()
            .join("\n\n")
            + "\n"
    }
}

fn lines_of(grid: &Grid) -> Vec<String> {
    let mut rows = vec![grid.headings.clone()];
    for row in &grid.rows {
        let mut cells = row.cells.clone();
        if row.is_substitute {
            cells[0].insert_str(0, "  ");
        }
        rows.push(cells);
    }
    rows.push(grid.totals.clone());
    text::table(&rows, 1)
}

impl Chart {
    /// Returns away's chance as bars, over the numbers of the innings. It holds nobody's name.
    pub(super) fn to_lines(&self) -> Vec<String> {
        const COLUMNS: usize = 64;
        const SCALE: [&str; 4] = ["100% ", "     ", " 50% ", "     "];

        let mut lines = Vec::new();
        for (rows_beneath, label) in (0..SCALE.len()).rev().zip(SCALE) {
            let mut line = format!("{label}│");
            for column in 1..=COLUMNS {
                let share = self.shares[(column * self.shares.len()).div_ceil(COLUMNS) - 1];
                let height = (share * (SCALE.len() * EIGHTHS_IN_A_ROW) as f64).round() as usize;
                line.push(cell_of_bar(height, rows_beneath));
            }
            lines.push(line.trim_end().to_owned());
        }
        let mut axis = String::new();
        for &(inning, start) in &self.innings {
            let column = start * COLUMNS / self.shares.len();
            if axis.is_empty() || column > axis.len() {
                axis = format!("{axis:column$}{inning}");
            }
        }
        lines.push(format!("  0% └{}", "─".repeat(COLUMNS)));
        lines.push(format!("      {axis}").trim_end().to_owned());
        lines
    }
}
