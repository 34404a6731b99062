//! `compare`: whether a new bot is stronger than an old one.

use serde::Serialize;

use super::wins_draws_losses::WinsDrawsLosses;
use crate::analysis::battle::sequential::Verdict;
use crate::battle::Setup;
use crate::battle::compare::{self, Comparison};
use crate::cli::args;
use crate::cli::battle::admit_bot;
use crate::cli::console::{CliError, CliResult, Console, OutputMode};
use crate::game::{Pair, Seed};
use crate::words::Words;

/// The output of `compare --json`. Every figure is the new bot's.
#[derive(Serialize)]
struct ComparisonJson {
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
}

/// Runs the `compare` command.
pub fn compare(console: &Console, arguments: args::CompareArgs) -> CliResult {
    let seed = arguments.many.chance.seed();
    let setup = arguments.many.rules.setup(arguments.kind, seed);
    let comparison = play(console, setup, &arguments)?;
    if console.mode == OutputMode::Json {
        console.json(&as_json(&comparison, seed, console.words))
    } else {
        console.println(as_text(&comparison, &arguments, seed, console.words))
    }
}

/// Loads both bots and plays their games, with the estimate so far under a progress bar.
fn play(
    console: &Console,
    setup: Setup,
    arguments: &args::CompareArgs,
) -> Result<Comparison, CliError> {
    let new = admit_bot(console, setup, &arguments.new)?;
    let old = admit_bot(console, setup, &arguments.old)?;
    let bots = Pair::new(new, old);
    let threads = arguments.many.threads.count();

    let progress = console.progress(arguments.most_games);
    let comparison = compare::compare(setup, &bots, arguments.most_games, threads, |so_far| {
        let estimate = console.words.elo_difference(so_far.trial.difference());
        progress.set_position(so_far.total.games.total());
        progress.set_message(console.printable(&estimate));
    })?;
    Ok(comparison)
}

fn as_json(comparison: &Comparison, seed: Seed, words: Words) -> ComparisonJson {
    let difference = comparison.trial.difference();
    let faults = comparison.total.faults.iter();
    ComparisonJson {
        seed,
        verdict: comparison.trial.verdict(),
        games: comparison.total.games.total(),
        elo: difference.elo,
        error: difference.error,
        record: WinsDrawsLosses::of(comparison.total.games),
        faults: words.without_repeats(faults.map(|fault| words.fault(fault))),
    }
}

/// Returns the verdict, the difference in rating, the record and the faults, each on its own line.
fn as_text(
    comparison: &Comparison,
    arguments: &args::CompareArgs,
    seed: Seed,
    words: Words,
) -> String {
    let record = comparison.total.games;
    let verdict = match comparison.trial.verdict() {
        Verdict::Stronger => words.stronger(&arguments.new, &arguments.old),
        Verdict::NotStronger => words.not_stronger(&arguments.new, &arguments.old),
        Verdict::Undecided => words.undecided(record.total()),
    };
    let difference = words.elo_difference(comparison.trial.difference());
    let summary = format!(
        "{} · {} {} · {}",
        words.games_played(record.total()),
        words.draws_record_heading(),
        words.won_drawn_lost(record),
        words.seed(seed)
    );
    let mut lines = vec![verdict, difference, summary];
    let faults = comparison.total.faults.iter();
    lines.extend(words.without_repeats(faults.map(|fault| words.marked_fault(fault))));
    lines.join("\n")
}
