//! `sim`: many games, set beside the exact odds.

use std::io;

use rayon::prelude::*;
use serde::Serialize;

use super::figures::{histograms, percent};
use crate::analysis::fixture::{Odds, Simulation};
use crate::analysis::interval::Share;
use crate::analysis::{Feat, Totals};
use crate::cli::args::{Pairing, SimArgs, Terms};
use crate::cli::console::{CliResult, Console, OutputMode};
use crate::cli::fixture;
use crate::cli::json::SIDE_NAMES;
use crate::game::{Fixture, Pair, Rules, Seed, Side};
use crate::words::{Words, text};

/// The games that a thread takes at a time.
const BATCH: u64 = 2000;

/// The decimals of a share of the games, as a percentage.
const SHARE_DECIMALS: usize = 2;

/// Runs `sim`.
pub fn sim(console: &Console, arguments: &SimArgs) -> CliResult {
    let fixture = fixture::of_pairing(console, &arguments.pairing)?;
    let seed = arguments.chance.seed();
    let totals = play_games(console, arguments, &fixture, seed)?;
    let report = SimReport {
        pairing: &arguments.pairing,
        fixture,
        seed,
        games: arguments.games,
        totals,
    };
    if console.mode == OutputMode::Json {
        return console.json(&report.to_json());
    }
    console.println(report.to_lines(console.words).join("\n"))
}

/// Plays every game. A game's dice depend only on the seed and its number, so the totals are the
/// same on any number of threads.
fn play_games(
    console: &Console,
    arguments: &SimArgs,
    fixture: &Fixture,
    seed: Seed,
) -> io::Result<Totals> {
    let games = arguments.games;
    let simulation = Simulation::new(fixture);
    let pool = arguments.threads.pool()?;

    let progress = console.progress(games);
    let play_batch = |batch: u64| {
        let start = batch * BATCH;
        let end = games.min(start + BATCH);
        progress.inc(end - start);
        simulation.play(seed, start..end)
    };
    let batches = (0..games.div_ceil(BATCH)).into_par_iter().map(play_batch);
    Ok(pool.install(|| batches.reduce(Totals::default, Totals::merge)))
}

/// The games that were asked for, and how they went.
struct SimReport<'a> {
    pairing: &'a Pairing,
    fixture: Fixture,
    seed: Seed,
    games: u64,
    totals: Totals,
}

/// What `sim --json` prints.
#[derive(Serialize)]
struct SimJson {
    seed: Seed,
    games: u64,
    away_wins: u64,
    ties: u64,
    home_wins: u64,
    biggest_comeback: Option<FeatJson>,
    highest_score: Option<FeatJson>,
}

#[derive(Serialize)]
struct FeatJson {
    seed: Seed,
    team: &'static str,
    runs: u32,
}

impl From<Feat> for FeatJson {
    fn from(feat: Feat) -> FeatJson {
        FeatJson {
            seed: feat.seed,
            team: SIDE_NAMES[feat.side],
            runs: feat.runs,
        }
    }
}

impl SimReport<'_> {
    fn to_json(&self) -> SimJson {
        SimJson {
            seed: self.seed,
            games: self.games,
            away_wins: self.totals.wins[Side::Away],
            ties: self.totals.ties,
            home_wins: self.totals.wins[Side::Home],
            biggest_comeback: self.totals.comeback.map(FeatJson::from),
            highest_score: self.totals.highest.map(FeatJson::from),
        }
    }

    fn to_lines(&self, words: Words) -> Vec<String> {
        let title = [
            words.games_played(self.games),
            words.terms(&self.fixture),
            words.seed(self.seed),
        ];
        let mut lines = vec![title.join(" · ")];
        lines.extend(self.results_table(words));
        lines.extend(histograms(self.fixture.names(), &self.weights()));
        lines.push(String::new());
        lines.extend(self.feats(words));
        lines
    }

    /// Returns the table of each result's count, its share, and its exact chance.
    fn results_table(&self, words: Words) -> Vec<String> {
        let exact = Odds::new(&self.fixture).before_the_game();
        let row = |label: &str, count: u64, chance: f64| {
            vec![
                label.to_owned(),
                count.to_string(),
                words.share(Share::of(count, self.games), SHARE_DECIMALS),
                percent(chance),
            ]
        };
        let team_row = |side: Side| {
            let name = self.fixture.names()[side].as_str();
            row(name, self.totals.wins[side], exact.win[side])
        };
        let headings = vec![
            String::new(),
            words.games_heading().to_owned(),
            words.share_heading().to_owned(),
            words.exact().to_owned(),
        ];
        let mut rows = vec![headings, team_row(Side::Away)];
        if self.fixture.rules() == Rules::Classic || exact.tie > 0.0 {
            rows.push(row(words.tie(), self.totals.ties, exact.tie));
        }
        rows.push(team_row(Side::Home));
        text::table(&rows, 1)
    }

    /// Returns, for each team, the games in which it scored each number of runs.
    fn weights(&self) -> Pair<Vec<f64>> {
        Pair::by_side(|side| {
            let counts = &self.totals.runs[side];
            counts.iter().map(|&games| games as f64).collect()
        })
    }

    /// Returns the lines on the most remarkable games, and on how to watch one.
    fn feats(&self, words: Words) -> Vec<String> {
        let mut lines = Vec::new();
        if let Some(Feat { side, runs, seed }) = self.totals.comeback {
            lines.push(words.biggest_comeback(self.fixture.names()[side], runs, seed));
        }
        if let Some(Feat { side, runs, seed }) = self.totals.highest {
            lines.push(words.highest_score(self.fixture.names()[side], runs, seed));
        }
        if let Some(feat) = self.totals.comeback.or(self.totals.highest) {
            lines.push(words.watch_with(&self.command_to_watch(feat.seed)));
        }
        lines
    }

    fn command_to_watch(&self, seed: Seed) -> String {
        let away = text::shell_word(&self.pairing.away);
        let home = text::shell_word(&self.pairing.home);
        let mut command = format!("dugout play {away} {home}");
        let rules = self.fixture.rules();
        let Terms {
            rules: asked_rules,
            extras,
            ..
        } = self.pairing.terms;
        if asked_rules.is_some() {
            command += &format!(" --rules {}", rules.name());
        }
        if self.fixture.innings() != rules.usual_innings() {
            command += &format!(" --innings {}", self.fixture.innings());
        }
        if let Some(extras) = extras {
            command += &format!(" --extras {extras}");
        }
        format!("{command} --seed {seed}")
    }
}
