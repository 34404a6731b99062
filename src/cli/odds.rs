//! `odds`, `sim` and `lineup`.

use std::io;

use rayon::prelude::*;
use serde_json::json;

use super::args::{Lineup, Pairing, Sim};
use super::console::{CliError, CliResult, Console, OutputMode};
use super::teams;
use crate::analysis::interval::Share;
use crate::analysis::{Feat, Odds, Order, Orders, Simulation, Totals};
use crate::game::{Innings, Pair, Seed, Side, Slot, Team};
use crate::store::FoundTeam;
use crate::view::histogram::Plot;
use crate::words::text;

fn find(console: &Console, pairing: &Pairing) -> Result<Pair<Team>, CliError> {
    Pair::new(&pairing.away, &pairing.home)
        .map(|asked| teams::find(console, asked).map(|found| found.team().clone()))
        .transpose()
}

fn plot(teams: &Pair<Team>, weights: &Pair<Vec<f64>>) -> String {
    let Plot { bars, axis } = Plot::new(weights, 72, 4);
    let side = |side: Side| {
        let rows = bars[side]
            .iter()
            .map(|row| row.trim_end())
            .collect::<Vec<_>>()
            .join("\n");
        format!("\n{}\n{rows}\n{axis}", teams[side].name)
    };
    Side::BOTH.map(side).join("\n")
}

fn percent(chance: f64) -> String {
    format!("{:.2}%", 100.0 * chance)
}

pub fn odds(console: &Console, pairing: &Pairing) -> CliResult {
    let (teams, words) = (find(console, pairing)?, console.words);
    let odds = Odds::new(teams.each_ref().map(Team::averages), pairing.length.innings);
    let (chances, expected) = (odds.before_the_game(), odds.expected_runs());
    if console.mode == OutputMode::Json {
        return console.json(&json!({
            "away_win": chances.win[Side::Away],
            "tie": chances.tie,
            "home_win": chances.win[Side::Home],
            "expected_runs": { "away": expected[Side::Away], "home": expected[Side::Home] },
        }));
    }
    let row = |side: Side| {
        vec![
            teams[side].name.to_string(),
            percent(chances.win[side]),
            format!("{:.3}", expected[side]),
        ]
    };
    let headings = vec![
        words.innings(pairing.length.innings),
        words.win_chance().into(),
        words.expected_runs().into(),
    ];
    console.println(
        text::table(
            &[
                headings,
                row(Side::Away),
                vec![words.tie().into(), percent(chances.tie)],
                row(Side::Home),
            ],
            1,
        )
        .join("\n"),
    )?;
    console.println(format!(
        "{}\n\n{}",
        plot(&teams, &Pair::by_side(|side| odds.runs(side))),
        words.in_full()
    ))
}

pub fn sim(
    console: &Console,
    Sim {
        pairing,
        games,
        threads,
        chance,
    }: Sim,
) -> CliResult {
    const BATCH: u64 = 2000;
    let (teams, seed) = (find(console, &pairing)?, chance.seed());
    let simulation = Simulation::new(teams.each_ref().map(Team::averages), pairing.length.innings);
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(threads.count().get())
        .build()
        .map_err(io::Error::other)?;
    let progress = console.progress(games);
    let batch = |index: u64| {
        let numbers = index * BATCH..games.min((index + 1) * BATCH);
        progress.inc(numbers.end - numbers.start);
        simulation.play(seed, numbers)
    };
    let totals = pool.install(|| {
        (0..games.div_ceil(BATCH))
            .into_par_iter()
            .map(batch)
            .reduce(Totals::default, Totals::merge)
    });
    drop(progress);
    if console.mode != OutputMode::Json {
        return console.println(sim_in_words(console, &pairing, &teams, seed, &totals));
    }
    let feat = |feat: Feat| json!({ "seed": feat.seed, "team": Pair::new("away", "home")[feat.side], "runs": feat.runs });
    console.json(&json!({
        "seed": seed,
        "games": games,
        "away_wins": totals.wins[Side::Away],
        "ties": totals.ties,
        "home_wins": totals.wins[Side::Home],
        "biggest_comeback": totals.comeback.map(feat),
        "highest_score": totals.highest.map(feat),
    }))
}

fn sim_in_words(
    console: &Console,
    pairing: &Pairing,
    teams: &Pair<Team>,
    seed: Seed,
    totals: &Totals,
) -> String {
    let (words, innings) = (console.words, pairing.length.innings);
    let games = totals.wins.iter().sum::<u64>() + totals.ties;
    let exact = Odds::new(teams.each_ref().map(Team::averages), innings).before_the_game();
    let row = |name: &str, count: u64, exact| {
        vec![
            name.into(),
            count.to_string(),
            words.share(Share::of(count, games), 2),
            percent(exact),
        ]
    };
    let side = |side: Side| {
        row(
            teams[side].name.as_str(),
            totals.wins[side],
            exact.win[side],
        )
    };
    let headings = [
        "",
        words.games_heading(),
        words.share_heading(),
        words.exact(),
    ]
    .map(String::from)
    .into();
    let mut lines = vec![format!(
        "{} · {} · {}",
        words.games_played(games),
        words.innings(innings),
        words.seed(seed)
    )];
    lines.extend(text::table(
        &[
            headings,
            side(Side::Away),
            row(words.tie(), totals.ties, exact.tie),
            side(Side::Home),
        ],
        1,
    ));
    lines.push(
        plot(
            teams,
            &totals
                .runs
                .each_ref()
                .map(|counts| counts.iter().map(|&games| games as f64).collect()),
        ) + "\n",
    );
    lines.extend(
        totals
            .comeback
            .map(|feat| words.biggest_comeback(&teams[feat.side].name, feat.runs, feat.seed)),
    );
    lines.extend(
        totals
            .highest
            .map(|feat| words.highest_score(&teams[feat.side].name, feat.runs, feat.seed)),
    );
    let length = if innings == Innings::STANDARD {
        String::new()
    } else {
        format!(" --innings {innings}")
    };
    let command = |feat: Feat| {
        format!(
            "dugout play {} {}{length} --seed {}",
            text::shell_word(&pairing.away),
            text::shell_word(&pairing.home),
            feat.seed
        )
    };
    lines.extend(
        totals
            .comeback
            .or(totals.highest)
            .map(|feat| words.watch_with(&command(feat))),
    );
    lines.join("\n")
}

pub fn lineup(
    console: &Console,
    Lineup {
        team,
        apply,
        length,
    }: Lineup,
) -> CliResult {
    let asked = teams::find(console, &team)?;
    let team = asked.team();
    let words = console.words;
    let found = Orders::search(team.averages(), length.innings);
    let is_best = found.best == found.current;
    if apply {
        let FoundTeam::Saved(saved) = &asked else {
            return Err(CliError::Message(words.apply_needs_saved().into()));
        };
        let batters = found.best.batters.map(|slot| team.batter(slot).clone());
        console.store.update_team(
            saved,
            Team {
                batters,
                ..team.clone()
            },
        )?;
    }
    let orders = [found.current, found.best, found.worst];
    if console.mode == OutputMode::Json {
        let order = |order: Order| json!({ "batters": order.batters.map(|slot| &team.batter(slot).name), "expected_runs": order.expected_runs });
        let [current, best, worst] = orders.map(order);
        return console.json(&json!({ "current": current, "best": best, "worst": worst }));
    }
    let row =
        |label: String, cells: [String; 3]| [label].into_iter().chain(cells).collect::<Vec<_>>();
    let place = |place: Slot| {
        let batters = orders.map(|order| team.batter(order.batters[place.index()]));
        row(
            place.number().to_string(),
            batters.map(|batter| format!("{} {}", batter.average, batter.name)),
        )
    };
    let mut rows = vec![row(
        String::new(),
        [
            words.current_order(),
            words.best_order(),
            words.worst_order(),
        ]
        .map(String::from),
    )];
    rows.extend(Slot::all().map(place));
    rows.push(row(
        words.expected_runs().into(),
        orders.map(|order| format!("{:.3}", order.expected_runs)),
    ));
    let advice = if is_best {
        words.already_best()
    } else if apply {
        words.order_saved()
    } else {
        words.how_to_apply()
    };
    console.println(format!(
        "{} · {}\n{}\n\n{advice}",
        team.name,
        words.innings(length.innings),
        text::table(&rows, 4).join("\n")
    ))
}
