//! `compare`: whether a new bot is stronger than an old one.

use serde::Serialize;

use super::wins_draws_losses::WinsDrawsLosses;
use crate::analysis::battle::sequential::Verdict;
use crate::battle::compare::{self, Comparison};
use crate::battle::{FaultReport, PlayerSpec, Setup};
use crate::cli::args;
use crate::cli::battle::{admit_bot, warn_of_mistakes};
use crate::cli::battle_lines::FaultJson;
use crate::cli::console::{CliError, CliResult, Console, OutputMode};
use crate::game::{Pair, Seed};
use crate::words::Words;

/// The output of `compare --json`. Every figure is the new bot's.
#[derive(Serialize)]
struct ComparisonJson<'a> {
    seed: Seed,
    verdict: Verdict,
    games: u64,
    /// Its rating minus the old bot's.
    elo: f64,
    /// Half the width of the 95% interval round `elo`.
    error: f64,
    #[serde(flatten)]
    record: WinsDrawsLosses,
    /// The faults of both bots, in words.
    faults: Vec<String>,
    pairs_left_out: u64,
    fault_details: Vec<FaultJson<'a>>,
}

/// A comparison that is over, and who was in it.
struct Outcome<'a> {
    comparison: Comparison,
    setup: Setup,
    /// The new bot and the old one.
    bots: Pair<PlayerSpec>,
    /// The same, as they were asked for.
    asked: Pair<&'a str>,
}

/// Runs the `compare` command.
pub fn compare(console: &Console, arguments: args::CompareArgs) -> CliResult {
    let outcome = play(console, &arguments)?;
    if console.mode == OutputMode::Json {
        console.json(&outcome.to_json(console.words))
    } else {
        console.println(outcome.to_text(console.words))
    }
}

/// Loads both bots and plays their games, with the estimate so far under a progress bar.
fn play<'a>(console: &Console, arguments: &'a args::CompareArgs) -> Result<Outcome<'a>, CliError> {
    let seed = arguments.many.chance.seed();
    let setup = arguments.many.rules.setup(arguments.kind, seed);
    let asked = Pair::new(arguments.new.as_str(), arguments.old.as_str());
    let bots = asked
        .map(|asked| admit_bot(console, setup, asked))
        .transpose()?;
    for bot in bots.iter() {
        warn_of_mistakes(console, bot);
    }
    let threads = arguments.many.threads.count();

    let progress = console.progress(arguments.most_games);
    let comparison = compare::compare(setup, &bots, arguments.most_games, threads, |so_far| {
        let estimate = console.words.elo_difference(so_far.trial.difference());
        progress.set_position(so_far.total.games.total());
        progress.set_message(console.printable(&estimate));
    })?;
    Ok(Outcome {
        comparison,
        setup,
        bots,
        asked,
    })
}

impl Outcome<'_> {
    fn fault_reports(&self) -> Vec<FaultReport<'_>> {
        let mut reports = Vec::new();
        for numbered in &self.comparison.total.faults {
            reports.push(FaultReport {
                name: self.asked[numbered.fault.player].to_owned(),
                fault: &numbered.fault,
                number: numbered.game + 1,
                game: compare::game(self.setup, &self.bots, numbered.game),
            });
        }
        reports
    }

    fn to_json(&self, words: Words) -> ComparisonJson<'_> {
        let comparison = &self.comparison;
        let difference = comparison.trial.difference();
        let reports = self.fault_reports();
        ComparisonJson {
            seed: self.setup.seed,
            verdict: comparison.trial.verdict(),
            games: comparison.total.games.total(),
            elo: difference.elo,
            error: difference.error,
            record: WinsDrawsLosses::of(comparison.total.games),
            faults: words.without_repeats(reports.iter().map(|report| words.fault(report.fault))),
            pairs_left_out: comparison.pairs_left_out,
            fault_details: FaultJson::of_reports(&reports, words),
        }
    }

    /// Returns the verdict, the difference in rating, the record and the faults, each on its line.
    fn to_text(&self, words: Words) -> String {
        let comparison = &self.comparison;
        let record = comparison.total.games;
        let Pair([new, old]) = self.asked;
        let verdict = match comparison.trial.verdict() {
            Verdict::Stronger => words.stronger(new, old),
            Verdict::NotStronger => words.not_stronger(new, old),
            Verdict::Undecided if comparison.is_hopeless() => words.both_keep_forfeiting().into(),
            Verdict::Undecided => words.undecided(record.total()),
        };
        let mut lines = vec![verdict];
        if !comparison.is_hopeless() {
            lines.push(words.elo_difference(comparison.trial.difference()));
        }
        lines.push(format!(
            "{} · {} {} · {}",
            words.games_played(record.total()),
            words.draws_record_heading(),
            words.won_drawn_lost(record),
            words.seed(self.setup.seed)
        ));
        if comparison.pairs_left_out > 0 {
            lines.push(words.games_left_out(2 * comparison.pairs_left_out));
        }
        lines.extend(words.fault_reports(&self.fault_reports()));
        lines.join("\n")
    }
}
