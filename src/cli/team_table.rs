//! A team as the lines that `teams show` prints.

use crate::formats::team_file::{TeamFile, Version};
use crate::game::roster::{Hitter, Pitcher, PitchingStats, Roster, RosterPosition};
use crate::game::{Slot, Team};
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
    // The number, the name and the position are aligned left.
    const LEFT_ALIGNED: usize = 3;

    let has_counts = roster.hitters().any(|(_, hitter)| {
        hitter.stats.home_runs.is_some() || hitter.stats.runs_batted_in.is_some()
    });
    let headings = |title| {
        let mut row = vec!["", title, "", words.table_average()];
        if has_counts {
            row.extend([words.table_home_runs(), words.table_runs_batted_in()]);
        }
        owned(&row)
    };

    let mut rows = vec![headings(words.table_batters())];
    for (slot, hitter) in Slot::all().zip(&roster.batters) {
        rows.push(hitter_row(slot.number().to_string(), hitter));
    }
    if !roster.bench.is_empty() {
        rows.push(Vec::new());
        rows.push(headings(words.table_bench()));
    }
    for hitter in &roster.bench {
        rows.push(hitter_row(String::new(), hitter));
    }
    text::table(&rows, LEFT_ALIGNED)
}

fn hitter_row(number: String, hitter: &Hitter) -> Vec<String> {
    vec![
        number,
        hitter.name.to_string(),
        cell(hitter.position.map(RosterPosition::abbreviation)),
        cell(BattingAverage::of_hitter(hitter)),
        cell(hitter.stats.home_runs),
        cell(hitter.stats.runs_batted_in),
    ]
}

fn pitchers_table(roster: &Roster, words: Words) -> Vec<String> {
    // The starter's mark and the name are aligned left.
    const LEFT_ALIGNED: usize = 2;

    let mut headings = vec!["", words.table_pitchers()];
    let has_counts = |pitcher: &Pitcher| pitcher.stats != PitchingStats::default();
    if roster.pitchers().any(|(_, pitcher)| has_counts(pitcher)) {
        headings.extend([
            words.table_games(),
            words.table_starts(),
            words.table_wins(),
            words.table_losses(),
            words.table_saves(),
            words.table_strikeouts(),
            words.table_era(),
        ]);
    }
    let mut rows = vec![owned(&headings), pitcher_row(STARTER_MARK, &roster.starter)];
    for pitcher in &roster.other_pitchers {
        rows.push(pitcher_row("", pitcher));
    }
    text::table(&rows, LEFT_ALIGNED)
}

fn pitcher_row(mark: &str, Pitcher { name, stats, .. }: &Pitcher) -> Vec<String> {
    vec![
        mark.to_owned(),
        name.to_string(),
        cell(stats.games),
        cell(stats.starts),
        cell(stats.wins),
        cell(stats.losses),
        cell(stats.saves),
        cell(stats.strikeouts),
        cell(stats.era()),
    ]
}

/// Returns a value as text. One that is not known is left blank.
fn cell(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

fn owned(headings: &[&str]) -> Vec<String> {
    headings.iter().map(|&heading| heading.to_owned()).collect()
}
