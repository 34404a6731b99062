//! How near the almanac's seasons come to the real ones, when they are replayed.

use std::collections::HashMap;

use serde_json::Value;

use crate::test_dir::TestDir;

const SEASONS: &str = "100";
const FIRST_YEAR_FOR_TEAMS: u64 = 1998;
const FIRST_LIVE_BALL_YEAR: u64 = 1920;

pub fn replays() {
    let dir = TestDir::new();
    let almanac = dir.json(&["almanac"]);
    let real: HashMap<&str, &Value> = list(&almanac, "teams")
        .iter()
        .map(|team| (name(team), team))
        .collect();
    let years = real.values().map(|team| team["year"].as_u64().unwrap());

    let mut errors = TeamErrors::default();
    let mut league_runs = Vec::new();
    for year in years.clone().min().unwrap()..=years.max().unwrap() {
        let forecast = dir.json(&[
            "season",
            "forecast",
            "--year",
            &year.to_string(),
            "--seasons",
            SEASONS,
            "--seed",
            "1",
        ]);
        let teams = list(&forecast, "teams");
        let real_teams: Vec<Value> = teams.iter().map(|team| real[name(team)].clone()).collect();
        league_runs.push((
            year,
            a_game(teams, "runs") / a_game(&real_teams, "runs") - 1.0,
        ));
        if year >= FIRST_YEAR_FOR_TEAMS {
            for (team, real) in teams.iter().zip(&real_teams) {
                errors.add(team, real);
            }
        }
    }
    errors.print();
    print_league_runs(&league_runs);
    for year in ["1927", "1968", "2024"] {
        print_playing_time(&dir, year);
    }
}

fn list<'a>(object: &'a Value, field: &str) -> &'a [Value] {
    object[field].as_array().unwrap()
}

fn name(object: &Value) -> &str {
    object["name"].as_str().unwrap()
}

/// A count that is left out is taken to be 0.
fn figure(object: &Value, field: &str) -> f64 {
    object[field].as_f64().unwrap_or(0.0)
}

fn a_game(teams: &[Value], field: &str) -> f64 {
    let sum = |field| teams.iter().map(|team| figure(team, field)).sum::<f64>();
    sum(field) / sum("games")
}

fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len() as f64;
    values.sum::<f64>() / count
}

fn mean_size_in_percent(errors: &[f64]) -> f64 {
    100.0 * mean(errors.iter().map(|error| error.abs()))
}

#[derive(Default)]
struct TeamErrors {
    runs: Vec<f64>,
    runs_allowed: Vec<f64>,
    wins_in_162: Vec<f64>,
}

impl TeamErrors {
    fn add(&mut self, team: &Value, real: &Value) {
        let rate = |team: &Value, field| figure(team, field) / figure(team, "games");
        let wins = |team: &Value| {
            162.0 * figure(team, "wins") / (figure(team, "wins") + figure(team, "losses"))
        };
        self.runs
            .push(rate(team, "runs") / rate(real, "runs") - 1.0);
        self.runs_allowed
            .push(rate(team, "runs_allowed") / rate(real, "runs_allowed") - 1.0);
        self.wins_in_162.push(wins(team) - wins(real));
    }

    fn print(&self) {
        let wins = mean(self.wins_in_162.iter().map(|error| error * error)).sqrt();
        println!(
            "{} teams from {FIRST_YEAR_FOR_TEAMS}: runs scored {:.2}%, runs allowed {:.2}%, wins in 162 {wins:.2} RMS",
            self.runs.len(),
            mean_size_in_percent(&self.runs),
            mean_size_in_percent(&self.runs_allowed),
        );
    }
}

fn print_league_runs(errors: &[(u64, f64)]) {
    let described = |&(year, error): &(u64, f64)| format!("{year} {:+.1}%", 100.0 * error);
    let (early, later) =
        errors.split_at(errors.partition_point(|&(year, _)| year < FIRST_LIVE_BALL_YEAR));
    let mut later = later.to_vec();
    later.sort_by(|a, b| a.1.total_cmp(&b.1));
    let (lowest, highest) = (described(&later[0]), described(&later[later.len() - 1]));
    println!("league runs from {FIRST_LIVE_BALL_YEAR}: from {lowest} to {highest}");
    println!(
        "league runs before: {}",
        early.iter().map(described).collect::<Vec<_>>().join(", ")
    );
}

/// Plays one season, and compares its starters' innings and its regulars' turns with their real ones.
fn print_playing_time(dir: &TestDir, year: &str) {
    const STARTS_OF_A_STARTER: f64 = 20.0;
    const TURNS_OF_A_REGULAR: f64 = 400.0;
    dir.ok(&["season", "new", year, "--year", year, "--seed", "1"]);
    let season = dir.json(&["season", "play", year]);
    let (mut innings, mut turns) = (Vec::new(), Vec::new());
    for team in list(&season, "standings") {
        let roster = dir.json(&["teams", "show", name(team)]);
        let played = |table, player: &Value, field| {
            let is_him =
                |row: &&Value| row["team"] == team["name"] && row["name"] == player["name"];
            figure(list(&season, table).iter().find(is_him).unwrap(), field)
        };
        for pitcher in list(&roster, "pitchers") {
            if figure(&pitcher["stats"], "gs") >= STARTS_OF_A_STARTER {
                innings.push(
                    played("pitching", pitcher, "outs") / figure(&pitcher["stats"], "outs") - 1.0,
                );
            }
        }
        for batter in list(&roster, "batters") {
            let real: f64 = ["ab", "bb", "hbp", "sf", "sh"]
                .map(|field| figure(&batter["stats"], field))
                .iter()
                .sum();
            if real >= TURNS_OF_A_REGULAR {
                turns.push(played("batting", batter, "pa") / real - 1.0);
            }
        }
    }
    println!(
        "{year}: a starter's innings {:.1}%, a regular's turns {:.1}%",
        mean_size_in_percent(&innings),
        mean_size_in_percent(&turns)
    );
}
