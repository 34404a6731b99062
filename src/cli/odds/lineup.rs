//! `lineup`: a team's best and worst batting orders.

use serde::Serialize;

use super::figures::mean_runs;
use crate::analysis::{Order, Orders};
use crate::cli::args::LineupArgs;
use crate::cli::console::{CliError, CliResult, Console, OutputMode};
use crate::cli::teams;
use crate::game::{Name, Slot, Team};
use crate::store::FoundTeam;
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
    let team = found.team();
    let innings = arguments
        .terms
        .innings
        .unwrap_or(crate::game::Innings::STANDARD);
    let orders = Orders::search(team.averages(), innings);
    if arguments.apply {
        save_order(console, &found, orders.best)?;
    }

    if console.mode == OutputMode::Json {
        return console.json(&LineupJson {
            current: OrderJson::new(team, orders.current),
            best: OrderJson::new(team, orders.best),
            worst: OrderJson::new(team, orders.worst),
        });
    }

    let words = console.words;
    let title = format!("{} · {}", team.name, words.innings(innings));
    let table = orders_table(team, &orders, words).join("\n");
    let advice = if orders.best == orders.current {
        words.already_best()
    } else if arguments.apply {
        words.order_saved()
    } else {
        words.how_to_apply()
    };
    console.println(format!("{title}\n{table}\n\n{advice}"))
}

/// Saves the team with its batters in `order`. A team from a file is refused.
fn save_order(console: &Console, found: &FoundTeam, order: Order) -> CliResult {
    let FoundTeam::Saved(saved) = found else {
        return Err(CliError::Message(console.words.apply_needs_saved().into()));
    };
    let reordered = saved.contents().reordered(order.batters);
    console.store.update_team(saved, reordered)?;
    Ok(())
}

/// Returns the current, best and worst orders side by side, with their expected runs beneath.
fn orders_table(team: &Team, orders: &Orders, words: Words) -> Vec<String> {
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
            let batter = team.batter(order.batters[slot.index()]);
            row.push(format!("{} {}", batter.average, batter.name));
        }
        rows.push(row);
    }

    let mut runs_row = vec![words.expected_runs().to_owned()];
    runs_row.extend(columns.map(|order| mean_runs(order.expected_runs)));
    rows.push(runs_row);
    text::table(&rows, cells_in_a_row)
}
