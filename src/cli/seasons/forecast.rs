//! `season forecast`: a season played many times.

use std::cmp::Reverse;

use rayon::prelude::*;
use serde::Serialize;

use super::setup::setup;
use crate::cli::args::ForecastArgs;
use crate::cli::console::{CliResult, Console, OutputMode};
use crate::game::{Name, Seed};
use crate::season::{Forecast, ForecastTotals, Setup, Standings, TeamId};
use crate::view::figures::or_unknown;
use crate::view::season::{TeamNames, divisions, real_record};
use crate::view::table::{Column, Look, Need, Table};
use crate::words::Words;

/// What `season forecast --json` prints.
#[derive(Serialize)]
struct ForecastJson<'a> {
    seed: Seed,
    seasons: u64,
    teams: Vec<TeamMeans<'a>>,
}

/// A team's means for a regular season, and the shares of the seasons in which it went further.
#[derive(Serialize)]
struct TeamMeans<'a> {
    name: &'a Name,
    code: &'a Option<Name>,
    games: u64,
    wins: f64,
    losses: f64,
    runs: f64,
    runs_allowed: f64,
    playoffs: f64,
    title: f64,
}

/// A season's dice depend only on the seed and its number, so the result is the same on any number
/// of threads.
pub fn forecast(console: &Console, arguments: &ForecastArgs) -> CliResult {
    let (setup, seasons) = (setup(console, &arguments.setup)?, arguments.seasons);
    let forecast = Forecast::new(&setup);
    let progress = console.progress(seasons);
    let play = |number: u64| {
        let totals = forecast.play(number);
        progress.inc(1);
        totals
    };
    let all_seasons = (0..seasons).into_par_iter().map(play);
    let totals = arguments
        .threads
        .pool()?
        .install(|| all_seasons.reduce(ForecastTotals::default, ForecastTotals::merge));
    drop(progress);

    let report = Report {
        setup: &setup,
        totals,
        seasons,
    };
    if console.mode == OutputMode::Json {
        let teams = report
            .by_wins(setup.team_ids().collect())
            .into_iter()
            .map(|team| report.means(team));
        return console.json(&ForecastJson {
            seed: setup.seed,
            seasons,
            teams: teams.collect(),
        });
    }
    let words = console.words;
    let title = [
        words.seasons_played(seasons),
        words.season_size(setup.teams.len(), setup.games_for_each_team()),
        words.seed(setup.seed),
    ];
    let tables = Table::to_text(&report.tables(words));
    console.println([&title.join(" · "), &tables, words.forecast_about()].join("\n\n"))
}

struct Report<'a> {
    setup: &'a Setup,
    totals: ForecastTotals,
    seasons: u64,
}

impl Report<'_> {
    fn means(&self, id: TeamId) -> TeamMeans<'_> {
        let (team, sums) = (self.setup.team(id), self.totals.0[id.index()]);
        let mean = |sum: u64| sum as f64 / self.seasons as f64;
        TeamMeans {
            name: &team.roster.name,
            code: &team.code,
            games: sums.games / self.seasons,
            wins: mean(sums.wins),
            losses: mean(sums.losses),
            runs: mean(sums.runs),
            runs_allowed: mean(sums.runs_allowed),
            playoffs: mean(sums.times_in_playoffs),
            title: mean(sums.titles),
        }
    }

    fn by_wins(&self, mut teams: Vec<TeamId>) -> Vec<TeamId> {
        teams.sort_by_key(|team| Reverse(self.totals.0[team.index()].wins));
        teams
    }

    fn tables(&self, words: Words) -> Vec<Table> {
        let setup = self.setup;
        let headings = [
            words.table_wins(),
            words.table_losses(),
            words.runs_scored_heading(),
            words.runs_allowed_heading(),
            words.in_playoffs_heading(),
            words.title_heading(),
            words.real_heading(),
        ];
        let mut tables = Vec::new();
        for division in divisions(setup, &Standings::new(setup.teams.len())) {
            let first = setup.team(division[0]);
            let title = words.division_title(first.league.as_ref(), first.division);
            let mut table = Table::new(
                title,
                headings
                    .map(|heading| Column::figures(heading, 6, Need::Always))
                    .into(),
            );
            for team in self.by_wins(division) {
                let means = self.means(team);
                let figures = [
                    format!("{:.1}", means.wins),
                    format!("{:.1}", means.losses),
                    format!("{:.0}", means.runs),
                    format!("{:.0}", means.runs_allowed),
                    format!("{:.1}%", 100.0 * means.playoffs),
                    format!("{:.1}%", 100.0 * means.title),
                    or_unknown(real_record(setup, team)),
                ];
                table.rows.push(TeamNames(setup).row(
                    team,
                    Look::Plain,
                    figures.map(|figure| Look::Plain.cell(figure)).into(),
                ));
            }
            tables.push(table);
        }
        tables
    }
}
