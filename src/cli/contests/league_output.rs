//! The table of a league, in plain lines and as JSON.

use serde::Serialize;

use super::wins_draws_losses::WinsDrawsLosses;
use crate::battle::Setup;
use crate::battle::league::{League, Standing, Standings};
use crate::cli::console::{CliResult, Console, OutputMode};
use crate::game::Seed;
use crate::words::{Words, text};

/// The output of `league --json`.
#[derive(Serialize)]
struct LeagueJson<'a> {
    seed: Seed,
    /// The number of games in the whole league.
    games: usize,
    /// The entrants, with the highest rating first.
    standings: Vec<StandingJson<'a>>,
}

/// How one entrant did.
#[derive(Serialize)]
struct StandingJson<'a> {
    name: &'a str,
    rating: f64,
    /// Half the width of the 95% interval round `rating`.
    error: f64,
    #[serde(flatten)]
    record: WinsDrawsLosses,
    against: Vec<HeadToHeadJson<'a>>,
    /// The reasons for its forfeits, in words.
    forfeits: Vec<String>,
}

/// An entrant's record against one opponent.
#[derive(Serialize)]
struct HeadToHeadJson<'a> {
    /// The opponent's name.
    name: &'a str,
    #[serde(flatten)]
    record: WinsDrawsLosses,
}

/// Prints the result of a league that is over.
pub fn print(console: &Console, league: &League) -> CliResult {
    let standings = league.standings();
    if console.mode == OutputMode::Json {
        console.json(&as_json(&standings, league.setup.seed, console.words))
    } else {
        console.println(as_text(&standings, league.setup, console.words))
    }
}

fn as_json(standings: &Standings, seed: Seed, words: Words) -> LeagueJson<'_> {
    let mut entrants = Vec::new();
    for standing in &standings.ranking {
        entrants.push(StandingJson {
            name: &standing.name,
            rating: standing.rating.elo,
            error: standing.rating.error,
            record: WinsDrawsLosses::of(standing.record),
            against: head_to_head_json(standing, standings),
            forfeits: unmarked_forfeits(standing, words),
        });
    }
    LeagueJson {
        seed,
        games: standings.played,
        standings: entrants,
    }
}

/// Returns the record of `standing` against each other entrant, in the order of the ranking.
fn head_to_head_json<'a>(standing: &Standing, standings: &'a Standings) -> Vec<HeadToHeadJson<'a>> {
    let mut records = Vec::new();
    for opponent in &standings.ranking {
        if opponent.entrant != standing.entrant {
            records.push(HeadToHeadJson {
                name: &opponent.name,
                record: WinsDrawsLosses::of(standing.against(opponent)),
            });
        }
    }
    records
}

/// Returns the reasons for an entrant's forfeits, with the scripts' text as it is.
fn unmarked_forfeits(standing: &Standing, words: Words) -> Vec<String> {
    let faults = standing.forfeits.iter();
    words.without_repeats(faults.map(|fault| words.fault_of(&standing.name, fault)))
}

/// Returns a heading, the standings, the cross table and any forfeits, with blank lines between.
fn as_text(standings: &Standings, setup: Setup, words: Words) -> String {
    let heading = format!(
        "{} · {} · {}",
        words.battle_kind(setup.kind),
        words.games_played(standings.played as u64),
        words.seed(setup.seed)
    );
    let mut sections = vec![
        heading,
        standings_text(standings, words),
        cross_table_text(standings, words),
    ];

    let mut forfeits = Vec::new();
    for standing in &standings.ranking {
        forfeits.extend(words.forfeits_of(standing));
    }
    if !forfeits.is_empty() {
        sections.push(words.list_of_forfeits(&forfeits));
    }
    sections.join("\n\n")
}

/// Returns a line of headings, and then each entrant's rank, name, rating and record.
pub fn standings_text(standings: &Standings, words: Words) -> String {
    const LEFT_ALIGNED_COLUMNS: usize = 2;
    let headings = vec![
        String::new(),
        words.bot_heading().to_owned(),
        words.rating_heading().to_owned(),
        words.draws_record_heading().to_owned(),
    ];
    let mut rows = vec![headings];
    for (rank, standing) in (1..).zip(&standings.ranking) {
        rows.push(vec![
            rank.to_string(),
            standing.name.clone(),
            words.rating(standing.rating),
            words.won_drawn_lost(standing.record),
        ]);
    }
    text::table(&rows, LEFT_ALIGNED_COLUMNS).join("\n")
}

/// Returns the cross table under its title. Its columns are headed by the opponents' ranks.
fn cross_table_text(standings: &Standings, words: Words) -> String {
    const LEFT_ALIGNED_COLUMNS: usize = 1;
    let mut headings = vec![String::new()];
    for rank in 1..=standings.ranking.len() {
        headings.push(rank.to_string());
    }
    let mut rows = vec![headings];
    for (rank, standing) in (1..).zip(&standings.ranking) {
        let mut row = vec![format!("{rank}  {}", standing.name)];
        for opponent in &standings.ranking {
            row.push(words.points_share(standing.against(opponent)));
        }
        rows.push(row);
    }
    let table = text::table(&rows, LEFT_ALIGNED_COLUMNS).join("\n");
    format!("{}\n{table}", words.cross_table())
}
