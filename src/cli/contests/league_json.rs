//! The table of a league as JSON.

use serde::Serialize;

use super::wins_draws_losses::WinsDrawsLosses;
use crate::battle::league::{League, Standing, Standings};
use crate::cli::battle_lines::FaultJson;
use crate::game::Seed;
use crate::words::Words;

/// The output of `league --json`.
#[derive(Serialize)]
struct LeagueJson<'a> {
    seed: Seed,
    /// The number of games in the whole league.
    games: usize,
    /// The entrants, with the highest rating first.
    standings: Vec<StandingJson<'a>>,
    set_aside: Vec<SetAsideJson<'a>>,
}

/// An entry that did not load.
#[derive(Serialize)]
struct SetAsideJson<'a> {
    player: &'a str,
    reason: String,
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
    file: Option<&'a str>,
    fault_details: Vec<FaultJson<'a>>,
}

/// An entrant's record against one opponent.
#[derive(Serialize)]
struct HeadToHeadJson<'a> {
    /// The opponent's name.
    name: &'a str,
    #[serde(flatten)]
    record: WinsDrawsLosses,
}

/// Returns the document for a league that is over.
pub fn as_json<'a>(
    league: &'a League,
    standings: &'a Standings,
    words: Words,
) -> impl Serialize + 'a {
    let mut entrants = Vec::new();
    for standing in &standings.ranking {
        entrants.push(StandingJson {
            name: &standing.name,
            rating: standing.rating.elo,
            error: standing.rating.error,
            record: WinsDrawsLosses::of(standing.record),
            against: head_to_head_json(standing, standings),
            forfeits: unmarked_forfeits(standing, words),
            file: standing.file.as_deref(),
            fault_details: FaultJson::of_reports(&league.forfeits_of(standing), words),
        });
    }
    let mut set_aside = Vec::new();
    for entry in league.set_aside.iter() {
        set_aside.push(SetAsideJson {
            player: &entry.asked,
            reason: words.battle_error(&entry.reason),
        });
    }
    LeagueJson {
        seed: league.setup.seed,
        games: standings.played,
        standings: entrants,
        set_aside,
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
    words.without_repeats(faults.map(|forfeit| words.fault_of(&standing.name, &forfeit.fault)))
}
