//! A report as Markdown, with tables as GitHub and most forums have them.

use super::report::{Grid, Report};
use crate::game::Side;

impl Report {
    pub fn to_markdown(&self) -> String {
        let mut blocks = vec![
            format!("## {}", escaped(&self.title)),
            escaped(&self.subtitle),
            table(
                self.line_score
                    .to_rows()
                    .iter()
                    .map(|row| cells(row))
                    .collect(),
            ),
        ];
        if !self.result.is_empty() {
            blocks.push(format!("**{}**", escaped(&self.result)));
        }
        for team in self.teams.iter() {
            blocks.extend(team.tables.iter().map(table_of));
            let notes = team
                .notes
                .iter()
                .map(|(label, note)| format!("- **{label}** {}", escaped(note)));
            blocks.push(notes.collect::<Vec<_>>().join("\n"));
        }
        if let Some(chart) = &self.chart {
            blocks.push(format!(
                "### {}: {}",
                chart.title,
                escaped(self.name_of(Side::Away))
            ));
            blocks.push(format!("```text\n{}\n```", chart.to_lines().join("\n")));
        }
        blocks.extend(self.credit.map(|credit| format!("> {credit}")));
        blocks.join("\n\n") + "\n"
    }
}

fn table_of(grid: &Grid) -> String {
    let mut rows = vec![cells(&grid.headings)];
    for row in &grid.rows {
        let mut row_cells = cells(&row.cells);
        if row.is_substitute {
            row_cells[0].insert_str(0, "↳ ");
        }
        rows.push(row_cells);
    }
    let bold = |cell: String| {
        if cell.is_empty() {
            cell
        } else {
            format!("**{cell}**")
        }
    };
    rows.push(cells(&grid.totals).into_iter().map(bold).collect());
    table(rows)
}

pub(super) fn cells(row: &[String]) -> Vec<String> {
    row.iter().map(|cell| escaped(cell)).collect()
}

fn table(rows: Vec<Vec<String>>) -> String {
    aligned_table(rows, 1)
}

/// Returns a table of cells that are escaped already. The first row is the headings.
pub(super) fn aligned_table(mut rows: Vec<Vec<String>>, left_aligned: usize) -> String {
    let mut alignments = vec!["--:".to_owned(); rows[0].len()];
    alignments[..left_aligned].fill(":--".to_owned());
    rows.insert(1, alignments);
    let lines = rows.iter().map(|row| format!("| {} |", row.join(" | ")));
    lines.collect::<Vec<_>>().join("\n")
}

/// Returns `text` so that it shows as it is, and becomes no link, picture, tag, formula or emoji.
/// Users' text never begins a line, so the signs that mean something only there are left alone.
pub(super) fn escaped(text: &str) -> String {
    let mut safe = String::new();
    for character in text.chars() {
        let follows_www = character == '.' && safe.to_ascii_lowercase().ends_with("www");
        if follows_www || "\\`*_{}[]<>#!|~&$@:^".contains(character) {
            safe.push('\\');
        }
        safe.push(character);
    }
    safe
}
