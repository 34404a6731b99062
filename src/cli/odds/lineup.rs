//! `lineup`: a team's best and worst batting orders.

use std::ops::ControlFlow;
use std::slice;

use serde::Serialize;

use super::figures::mean_runs;
use crate::analysis::real::orders;
use crate::analysis::{Order, Orders};
use crate::cli::args::LineupArgs;
use crate::cli::console::{CliError, CliResult, Console, OutputMode};
use crate::cli::{fixture, teams};
use crate::game::roster::Roster;
use crate::game::{Innings, Name, Rules, Slot, Team};
use crate::store::{FoundTeam, SavedTeam};
use crate::view::BattingAverage;
use crate::words::{Words, text};

/// What `lineup --json` prints.
#[derive(Serialize)]
struct LineupJson<'a> {
    current: OrderJson<'a>,
    best: OrderJson<'a>,
    worst: OrderJson<'a>,
}

#[derive(Serialize)]
struct OrderJson<'a> {
    batters: [&'a Name; Team::BATTERS],
    expected_runs: f64,
}

impl OrderJson<'_> {
    fn new(team: &Team, order: Order) -> OrderJson<'_> {
        OrderJson {
            batters: order.batters.map(|slot| &team.batter(slot).name),
            expected_runs: order.expected_runs,
        }
    }
}

/// Runs `lineup`.
pub fn lineup(console: &Console, arguments: &LineupArgs) -> CliResult {
    let found = teams::find(console, &arguments.team)?;
    let (rules, format) = fixture::settle(console, &arguments.terms, slice::from_ref(&found))?;
    // The search can take seconds, so a team that cannot be saved is refused before it.
    let to_save = if arguments.apply {
        Some(saved_team(&found, console.words)?)
    } else {
        None
    };
    let team = found.team();
    let innings = format.innings;
    let orders = match rules {
        Rules::Classic => Orders::search(team.averages(), innings),
        Rules::Real => search_with_progress(console, found.roster(), innings)?,
    };
    if let Some(saved) = to_save {
        let reordered = saved.contents().reordered(orders.best.batters);
        console.store.update_team(saved, reordered)?;
    }

    if console.mode == OutputMode::Json {
        return console.json(&LineupJson {
            current: OrderJson::new(team, orders.current),
            best: OrderJson::new(team, orders.best),
            worst: OrderJson::new(team, orders.worst),
        });
    }

    let words = console.words;
    let mut lines = vec![format!("{} · {}", team.name, words.innings(innings))];
    lines.extend(orders_table(&found, rules, &orders, words));
    lines.push(String::new());
    if rules == Rules::Real {
        lines[0] += &format!(" · {}", words.real_rules());
        lines.push(words.against_an_average_pitcher().to_owned());
    }
    let advice = if orders.best == orders.current {
        words.already_best()
    } else if arguments.apply {
        words.order_saved()
    } else if matches!(found, FoundTeam::BuiltIn(_)) {
        words.how_to_copy_and_apply()
    } else {
        words.how_to_apply()
    };
    lines.push(advice.to_owned());
    console.println(lines.join("\n"))
}

/// Returns the saved team that `--apply` would change. Any other team is refused.
fn saved_team(found: &FoundTeam, words: Words) -> Result<&SavedTeam, CliError> {
    match found {
        FoundTeam::Saved(saved) => Ok(saved),
        FoundTeam::InFile(_) => Err(CliError::Message(words.apply_needs_saved().into())),
        FoundTeam::BuiltIn(_) => Err(CliError::Message(words.apply_needs_a_copy().into())),
    }
}

/// Searches under the real rules, which takes long enough to need a progress bar.
fn search_with_progress(
    console: &Console,
    roster: &Roster,
    innings: Innings,
) -> Result<Orders, CliError> {
    let bar = console.progress(0);
    let orders = orders::search(roster, innings, |progress| {
        bar.set_length(progress.total.into());
        bar.set_position(progress.done.into());
        ControlFlow::Continue(())
    });
    orders.ok_or_else(|| CliError::Io(std::io::ErrorKind::Interrupted.into()))
}

/// Returns the current, best and worst orders side by side, with their expected runs beneath.
fn orders_table(found: &FoundTeam, rules: Rules, orders: &Orders, words: Words) -> Vec<String> {
    let columns = [orders.current, orders.best, orders.worst];
    let headings = vec![
        String::new(),
        words.current_order().to_owned(),
        words.best_order().to_owned(),
        words.worst_order().to_owned(),
    ];
    let cells_in_a_row = headings.len();
    let mut rows = vec![headings];

    for slot in Slot::all() {
        let mut row = vec![slot.number().to_string()];
        for order in columns {
            let batter = &found.roster().batters[order.batters[slot.index()].index()];
            let average = match rules {
                Rules::Classic => batter.average.into(),
                Rules::Real => BattingAverage::of_hitter(batter).unwrap_or(batter.average.into()),
            };
            row.push(format!("{average} {}", batter.name));
        }
        rows.push(row);
    }

    let mut runs_row = vec![words.expected_runs().to_owned()];
    runs_row.extend(columns.map(|order| mean_runs(order.expected_runs)));
    rows.push(runs_row);
    text::table(&rows, cells_in_a_row)
}
