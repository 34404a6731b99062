//! A team's totals as two tables.

use crate::analysis::real::team_totals::TeamTotals;
use crate::formats::table::innings_text;
use crate::game::Name;
use crate::view::BattingAverage;
use crate::view::figures::or_unknown;
use crate::words::Words;

/// Returns the headings, and then a row for each batter.
pub fn batting_rows(team: &TeamTotals, words: Words) -> Vec<Vec<String>> {
    let mut rows = vec![words.total_batting_headings().map(String::from).to_vec()];
    for batter in &team.batters {
        let stats = batter.stats;
        let mut row = vec![name_or_unnamed(batter.name.as_ref(), words)];
        let counts = [
            stats.games.filter(|_| batter.name.is_some()),
            stats.at_bats,
            stats.runs,
            stats.hits,
            stats.doubles,
            stats.triples,
            stats.home_runs,
            stats.runs_batted_in,
            stats.walks,
            stats.strikeouts,
            stats.steals,
        ];
        row.extend(counts.map(or_unknown));
        row.push(or_unknown(
            stats
                .hits
                .zip(stats.at_bats)
                .and_then(|(hits, at_bats)| BattingAverage::of(hits, at_bats)),
        ));
        rows.push(row);
    }
    rows
}

/// Returns the headings, and then a row for each pitcher.
pub fn pitching_rows(team: &TeamTotals, words: Words) -> Vec<Vec<String>> {
    let mut rows = vec![words.total_pitching_headings().map(String::from).to_vec()];
    for pitcher in &team.pitchers {
        let stats = pitcher.stats;
        let mut row = vec![name_or_unnamed(pitcher.name.as_ref(), words)];
        row.extend([stats.games, stats.wins, stats.losses, stats.saves].map(or_unknown));
        row.push(or_unknown(stats.outs.map(innings_text)));
        row.extend([stats.hits, stats.earned_runs, stats.walks, stats.strikeouts].map(or_unknown));
        row.push(or_unknown(stats.era()));
        rows.push(row);
    }
    rows
}

fn name_or_unnamed(name: Option<&Name>, words: Words) -> String {
    name.map_or(words.unnamed_players(), Name::as_str)
        .to_owned()
}
