//! A league's table as text, CSV, Markdown or a web page. In each, a bot's name stays text.

use quick_xml::escape::escape;

use super::html::{html_foot, html_head, row_html};
use super::markdown::{aligned_table, cells, escaped};
use crate::battle::league::{League, Standings};
use crate::formats::table::{csv_of_cells, text_cell};
use crate::game::Pair;
use crate::words::{Words, text};

/// The columns of the cross table that are not figures: the rank and the name.
const RANK_AND_NAME: usize = 2;

/// A league as it stands, ready to be written.
pub struct LeagueSheet<'a> {
    pub league: &'a League,
    pub standings: &'a Standings,
    pub words: Words,
}

impl LeagueSheet<'_> {
    /// Returns the battle, the number of games and the seed.
    pub fn heading(&self) -> String {
        let (words, setup) = (self.words, self.league.setup);
        let games = words.games_played(self.standings.played as u64);
        format!(
            "{} · {games} · {}",
            words.battle_kind(setup.kind),
            words.seed(setup.seed)
        )
    }

    /// Returns a heading, the standings, the cross table and any forfeits, with blank lines between.
    pub fn to_text(&self) -> String {
        let words = self.words;
        let cross_table = text::table(&self.cross_table_rows(), RANK_AND_NAME).join("\n");
        let mut sections = vec![
            self.heading(),
            self.standings_text(),
            format!("{}\n{cross_table}", words.cross_table()),
        ];
        let mut forfeits = Vec::new();
        for standing in &self.standings.ranking {
            forfeits.extend(words.fault_reports(&self.league.forfeits_of(standing)));
        }
        if !forfeits.is_empty() {
            sections.push(words.list_of_forfeits(&forfeits));
        }
        sections.extend(self.set_aside_note());
        sections.join("\n\n")
    }

    /// Returns the standings alone.
    pub fn standings_text(&self) -> String {
        text::table(&self.standings_rows(), self.text_columns()).join("\n")
    }

    pub fn to_markdown(&self) -> String {
        let words = self.words;
        let table = |rows: Vec<Vec<String>>, left_aligned| {
            aligned_table(rows.iter().map(|row| cells(row)).collect(), left_aligned)
        };
        let mut blocks = vec![
            format!("## {}", words.league()),
            self.heading(),
            table(self.standings_rows(), self.text_columns()),
            format!("### {}", words.cross_table()),
            table(self.cross_table_rows(), RANK_AND_NAME),
        ];
        blocks.extend(self.set_aside_note().as_deref().map(escaped));
        blocks.join("\n\n") + "\n"
    }

    pub fn to_html_page(&self) -> String {
        let words = self.words;
        let class = if self.has_files() {
            "with-files"
        } else {
            "standings"
        };
        let mut parts = vec![
            "<article class=\"league\">".to_owned(),
            format!("<h1>{}</h1>", words.league()),
            format!("<p class=\"quiet\">{}</p>", self.heading()),
            table_html(class, &self.standings_rows()),
            format!("<h2>{}</h2>", words.cross_table()),
            table_html("cross-table", &self.cross_table_rows()),
        ];
        if let Some(note) = self.set_aside_note() {
            parts.push(format!("<p class=\"quiet\">{}</p>", escape(&note)));
        }
        parts.push("</article>\n".to_owned());
        html_head(words.league(), words) + &parts.join("\n") + html_foot()
    }

    /// Returns a row for each bot. Its headings are the same in every language, for programs to read.
    pub fn to_csv(&self) -> String {
        const HEADINGS: [&str; 9] = [
            "rank", "name", "file", "rating", "error", "wins", "draws", "losses", "forfeits",
        ];
        let cell_of = |text: &str| text_cell(&text::one_line(text));
        let ranking = &self.standings.ranking;
        let mut headings = HEADINGS.map(String::from).to_vec();
        headings.extend(
            ranking
                .iter()
                .map(|opponent| cell_of(&format!("vs {}", opponent.name))),
        );

        let mut rows = vec![headings];
        for (rank, standing) in (1..).zip(ranking) {
            let Pair([wins, losses]) = standing.record.wins;
            let mut row = vec![
                rank.to_string(),
                cell_of(&standing.name),
                standing.file.as_deref().map(cell_of).unwrap_or_default(),
                format!("{:.1}", standing.rating.elo),
                format!("{:.1}", standing.rating.error),
                wins.to_string(),
                standing.record.draws.to_string(),
                losses.to_string(),
                standing.forfeits.len().to_string(),
            ];
            for opponent in ranking {
                let share = standing.against(opponent).share();
                row.push(share.map(|share| format!("{share:.3}")).unwrap_or_default());
            }
            rows.push(row);
        }
        csv_of_cells(rows)
    }

    fn has_files(&self) -> bool {
        self.standings
            .ranking
            .iter()
            .any(|standing| standing.file.is_some())
    }

    fn text_columns(&self) -> usize {
        RANK_AND_NAME + usize::from(self.has_files())
    }

    /// Returns the headings, and each entrant's rank, name, rating and record. There is a column for
    /// files, and one for forfeits, only if some entrant has any.
    fn standings_rows(&self) -> Vec<Vec<String>> {
        let words = self.words;
        let ranking = &self.standings.ranking;
        let has_forfeits = ranking.iter().any(|standing| !standing.forfeits.is_empty());
        let row_of = |[rank, name, file, rating, record, forfeits]: [&str; 6]| {
            let mut row = vec![rank, name];
            if self.has_files() {
                row.push(file);
            }
            row.extend([rating, record]);
            if has_forfeits {
                row.push(forfeits);
            }
            row.into_iter().map(text::one_line).collect()
        };

        let mut rows = vec![row_of([
            "",
            words.bot_heading(),
            words.script_file_heading(),
            words.rating_heading(),
            words.draws_record_heading(),
            words.forfeits_heading(),
        ])];
        for (rank, standing) in (1..).zip(ranking) {
            rows.push(row_of([
                &rank.to_string(),
                &standing.name,
                standing.file.as_deref().unwrap_or(words.built_in_bot()),
                &words.rating(standing.rating),
                &words.won_drawn_lost(standing.record),
                &standing.forfeits.len().to_string(),
            ]));
        }
        rows
    }

    /// Returns the cross table, whose columns are headed by the opponents' ranks.
    fn cross_table_rows(&self) -> Vec<Vec<String>> {
        let ranking = &self.standings.ranking;
        let mut headings = vec![String::new(); RANK_AND_NAME];
        headings.extend((1..=ranking.len()).map(|rank| rank.to_string()));
        let mut rows = vec![headings];
        for (rank, standing) in (1..).zip(ranking) {
            let mut row = vec![rank.to_string(), text::one_line(&standing.name)];
            for opponent in ranking {
                row.push(self.words.points_share(standing.against(opponent)));
            }
            rows.push(row);
        }
        rows
    }

    fn set_aside_note(&self) -> Option<String> {
        let set_aside = &self.league.set_aside;
        if set_aside.is_empty() {
            return None;
        }
        let names: Vec<String> = set_aside
            .iter()
            .map(|entry| text::one_line(&entry.asked))
            .collect();
        Some(self.words.set_aside_list(&names.join(", ")))
    }
}

/// Returns a table whose first row is its headings, and whose second is the leader's.
fn table_html(class: &str, rows: &[Vec<String>]) -> String {
    let mut html = format!("<section class=\"{class}\"><table>\n");
    for (index, row) in rows.iter().enumerate() {
        html += &match index {
            0 => row_html("heading", "th", row),
            1 => row_html("leader", "td", row),
            _ => row_html("bot", "td", row),
        };
    }
    html + "</table></section>"
}
