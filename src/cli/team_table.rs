//! A team as the lines that `teams show` prints.

use crate::formats::table::innings_text;
use crate::formats::team_file::{TeamFile, Version};
use crate::game::roster::{Hitter, League, Pitcher, Roster, RosterPosition, ShirtNumber};
use crate::game::{Name, Slot, Team};
use crate::view::BattingAverage;
use crate::words::{Words, text};

/// What stands beside the starter's name, where a batter has his number.
const STARTER_MARK: &str = "P";

/// Returns the team's name, and beneath it all that is known of its players.
pub fn to_text(file: &TeamFile, words: Words) -> String {
    let roster = file.roster();
    let mut lines = vec![roster.name.to_string()];
    match file.version() {
        Version::One => lines.extend(plain_table(file.team())),
        Version::Two => {
            lines.extend(hitters_table(roster, words));
            lines.push(String::new());
            lines.extend(pitchers_table(roster, words));
            if let Some(league) = &roster.league {
                lines.extend([String::new(), league_line(league, words)]);
            }
        }
    }
    lines.join("\n")
}

fn plain_table(team: &Team) -> Vec<String> {
    // The number and the name are aligned left, and the average right.
    const LEFT_ALIGNED: usize = 2;

    let mut rows = Vec::new();
    for slot in Slot::all() {
        let batter = team.batter(slot);
        rows.push(vec![
            slot.number().to_string(),
            batter.name.to_string(),
            batter.average.to_string(),
        ]);
    }
    rows.push(vec![STARTER_MARK.to_owned(), team.pitcher.to_string()]);
    text::table(&rows, LEFT_ALIGNED)
}

/// Returns the batters and the bench as one table, so that their columns line up.
fn hitters_table(roster: &Roster, words: Words) -> Vec<String> {
    // The place in the order, the name, the number and the position are aligned left.
    const LEFT_ALIGNED: usize = 4;

    let mut rows = Vec::new();
    for (slot, hitter) in Slot::all().zip(&roster.batters) {
        rows.push(hitter_row(slot.number().to_string(), hitter));
    }
    for hitter in &roster.bench {
        rows.push(hitter_row(String::new(), hitter));
    }
    let headings = [
        "",
        words.table_batters(),
        "",
        "",
        words.average_heading(),
        words.box_at_bats(),
        words.table_home_runs(),
        words.table_runs_batted_in(),
    ];
    let mut table = Table::of_known_columns(&headings, rows, LEFT_ALIGNED);
    if !roster.bench.is_empty() {
        let mut bench_headings = table.rows[0].clone();
        bench_headings[1] = words.table_bench().to_owned();
        let after_the_batters = 1 + Team::BATTERS;
        let gap = [Vec::new(), bench_headings];
        table.rows.splice(after_the_batters..after_the_batters, gap);
    }
    table.lines()
}

fn hitter_row(place: String, hitter: &Hitter) -> Vec<String> {
    vec![
        place,
        hitter.name.to_string(),
        number_cell(hitter.number),
        cell(hitter.position.map(RosterPosition::abbreviation)),
        cell(BattingAverage::of_hitter(hitter)),
        cell(hitter.stats.at_bats),
        cell(hitter.stats.home_runs),
        cell(hitter.stats.runs_batted_in),
    ]
}

fn pitchers_table(roster: &Roster, words: Words) -> Vec<String> {
    // The starter's mark, the name and the number are aligned left.
    const LEFT_ALIGNED: usize = 3;

    let mut rows = vec![pitcher_row(STARTER_MARK, &roster.starter)];
    for pitcher in &roster.other_pitchers {
        rows.push(pitcher_row("", pitcher));
    }
    let headings = [
        "",
        words.table_pitchers(),
        "",
        words.table_games(),
        words.table_starts(),
        words.table_wins(),
        words.table_losses(),
        words.table_saves(),
        words.box_innings_pitched(),
        words.table_strikeouts(),
        words.table_era(),
    ];
    Table::of_known_columns(&headings, rows, LEFT_ALIGNED).lines()
}

fn pitcher_row(mark: &str, pitcher: &Pitcher) -> Vec<String> {
    let stats = &pitcher.stats;
    vec![
        mark.to_owned(),
        pitcher.name.to_string(),
        number_cell(pitcher.number),
        cell(stats.games),
        cell(stats.starts),
        cell(stats.wins),
        cell(stats.losses),
        cell(stats.saves),
        cell(stats.outs.map(innings_text)),
        cell(stats.strikeouts),
        cell(stats.era()),
    ]
}

/// Returns the league's name, average and ERA, as far as they are known.
fn league_line(league: &League, words: Words) -> String {
    let mut parts = vec![words.table_league().to_owned()];
    parts.extend(league.name.as_ref().map(Name::to_string));
    if let (Some(hits), Some(at_bats)) = (league.batting.hits, league.batting.at_bats)
        && let Some(average) = BattingAverage::of(hits, at_bats)
    {
        parts.push(format!("{} {average}", words.average_heading()));
    }
    parts.extend(league.era.map(|era| format!("{} {era}", words.table_era())));
    parts.join("  ")
}

/// Rows of cells, the first of which has the headings.
struct Table {
    rows: Vec<Vec<String>>,
    /// How many columns are aligned left.
    left_aligned: usize,
}

impl Table {
    /// Returns the table without the columns that are blank for every player.
    fn of_known_columns(
        headings: &[&str],
        mut rows: Vec<Vec<String>>,
        left_aligned: usize,
    ) -> Table {
        let is_known = |column: &usize| rows.iter().any(|row| !row[*column].is_empty());
        let known: Vec<usize> = (0..headings.len()).filter(is_known).collect();
        rows.insert(
            0,
            headings.iter().map(|&heading| heading.to_owned()).collect(),
        );
        for row in &mut rows {
            *row = known.iter().map(|&column| row[column].clone()).collect();
        }
        let left_aligned = known
            .iter()
            .filter(|&&column| column < left_aligned)
            .count();
        Table { rows, left_aligned }
    }

    fn lines(&self) -> Vec<String> {
        text::table(&self.rows, self.left_aligned)
    }
}

/// Returns a value as text. One that is not known is left blank.
fn cell(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

fn number_cell(number: Option<ShirtNumber>) -> String {
    cell(number.map(|number| format!("#{number}")))
}
