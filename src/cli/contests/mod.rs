//! `league` and `compare`.

use serde_json::{Value, json};

use super::args::{self, BulkArgs, Compare};
use super::battle;
use super::console::{CliError, CliResult, Console, OutputMode};
use crate::battle::bulk::CancelToken;
use crate::battle::league::{League, MOST_BOTS, Standing, Standings};
use crate::battle::{PlayerSpec, compare};
use crate::game::{Pair, Seat};
use crate::ui::screens::LeagueTable;
use crate::words::{Words, text};

pub fn league(console: &Console, arguments: args::League) -> CliResult {
    let args::League {
        kind,
        bots,
        games_each,
        many: BulkArgs {
            rules,
            threads,
            chance,
        },
        state,
    } = arguments;
    let words = console.words;
    if !(2..=MOST_BOTS).contains(&bots.len())
        || bots.iter().any(|asked| PlayerSpec::is_human_name(asked))
    {
        return Err(CliError::WrongCall(words.league_size(MOST_BOTS)));
    }
    let mut league = League::new(
        &console.store,
        rules.setup(kind, false, chance.seed()),
        &bots,
        games_each,
    )?;
    state
        .map(|path| league.keep_in(path, chance.seed.is_some()))
        .transpose()?;
    if console.mode == OutputMode::Screen {
        return console.open(LeagueTable::new(league, threads.count()));
    }
    let progress = console.progress(league.length() as u64);
    let played = league.play(threads.count(), &CancelToken::default(), |league| {
        if !progress.is_hidden() {
            let table = league.table();
            progress.set_position(table.played as u64);
            progress.set_message(console.printable(&standings(&table, words).join("\n")));
        }
    });
    drop(progress);
    played?;
    let table = league.table();
    if console.mode == OutputMode::Json {
        let standings: Vec<Value> = table
            .standings
            .iter()
            .map(|standing| standing_json(standing, &table, words))
            .collect();
        return console.json(
            &json!({ "seed": league.setup.seed, "games": table.played, "standings": standings }),
        );
    }
    let heading = format!(
        "{} · {} · {}",
        words.battle_kind(kind),
        words.games_played(table.played as u64),
        words.seed(league.setup.seed)
    );
    let forfeits: Vec<String> = table
        .standings
        .iter()
        .flat_map(|standing| words.forfeits_of(standing))
        .collect();
    let mut parts = vec![
        heading,
        standings(&table, words).join("\n"),
        cross_table(&table, words),
    ];
    parts.extend(
        (!forfeits.is_empty())
            .then(|| format!("{}\n{}", words.forfeits_heading(), forfeits.join("\n"))),
    );
    console.println(parts.join("\n\n"))
}

fn standings(table: &Standings, words: Words) -> Vec<String> {
    let headings = [
        "",
        words.bot_heading(),
        words.rating_heading(),
        words.draws_record_heading(),
    ]
    .map(String::from)
    .into();
    let row = |(rank, standing): (usize, &Standing)| {
        vec![
            rank.to_string(),
            standing.name.clone(),
            words.rating(standing.rating),
            words.won_drawn_lost(standing.record),
        ]
    };
    text::table(
        &[headings]
            .into_iter()
            .chain((1..).zip(&table.standings).map(row))
            .collect::<Vec<_>>(),
        2,
    )
}

fn cross_table(table: &Standings, words: Words) -> String {
    let headings = [String::new()]
        .into_iter()
        .chain((1..=table.standings.len()).map(|rank| rank.to_string()))
        .collect();
    let row = |(rank, standing): (usize, &Standing)| {
        let cells = table
            .standings
            .iter()
            .map(|other| words.points_share(standing.against[other.entrant]));
        [format!("{rank}  {}", standing.name)]
            .into_iter()
            .chain(cells)
            .collect()
    };
    let rows: Vec<Vec<String>> = [headings]
        .into_iter()
        .chain((1..).zip(&table.standings).map(row))
        .collect();
    format!(
        "{}\n{}",
        words.cross_table(),
        text::table(&rows, 1).join("\n")
    )
}

fn standing_json(standing: &Standing, table: &Standings, words: Words) -> Value {
    let against = table.standings.iter().filter(|other| other.entrant != standing.entrant).map(|other| {
        let record = standing.against[other.entrant];
        json!({ "name": other.name, "wins": record.wins[Seat::First], "draws": record.draws, "losses": record.wins[Seat::Second] })
    });
    json!({
        "name": standing.name,
        "rating": standing.rating.elo,
        "error": standing.rating.error,
        "wins": standing.record.wins[Seat::First],
        "draws": standing.record.draws,
        "losses": standing.record.wins[Seat::Second],
        "against": against.collect::<Vec<_>>(),
        "forfeits": words.forfeits_of(standing),
    })
}

pub fn compare(console: &Console, arguments: Compare) -> CliResult {
    let Compare {
        kind,
        new,
        old,
        most_games,
        many: BulkArgs {
            rules,
            threads,
            chance,
        },
    } = arguments;
    let (words, setup, asked) = (
        console.words,
        rules.setup(kind, false, chance.seed()),
        Pair::new(new, old),
    );
    let players = asked
        .each_ref()
        .map(|asked| battle::admit_bot(console, setup, asked))
        .transpose()?;
    let progress = console.progress(most_games);
    let comparison = compare::compare(setup, &players, most_games, threads.count(), |comparison| {
        let difference = comparison.trial.difference();
        progress.set_position(comparison.total.games.total());
        progress.set_message(
            console.printable(&words.elo_difference(difference.elo, difference.error)),
        );
    });
    drop(progress);
    let compare::Comparison { trial, total } = comparison?;
    let (games, difference) = (total.games.total(), trial.difference());
    let faults = words.without_repeats(total.faults.iter().map(|fault| words.fault(fault)));
    if console.mode == OutputMode::Json {
        return console.json(&json!({
            "seed": setup.seed,
            "verdict": trial.verdict(),
            "games": games,
            "elo": difference.elo,
            "error": difference.error,
            "wins": total.games.wins[Seat::First],
            "draws": total.games.draws,
            "losses": total.games.wins[Seat::Second],
            "faults": faults,
        }));
    }
    let record = format!(
        "{} {}",
        words.draws_record_heading(),
        words.won_drawn_lost(total.games)
    );
    let lines = [
        words.verdict(
            trial.verdict(),
            asked.each_ref().map(String::as_str).0,
            games,
        ),
        words.elo_difference(difference.elo, difference.error),
        format!(
            "{} · {record} · {}",
            words.games_played(games),
            words.seed(setup.seed)
        ),
    ];
    console.println(
        lines
            .into_iter()
            .chain(faults)
            .collect::<Vec<_>>()
            .join("\n"),
    )
}
