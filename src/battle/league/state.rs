//! The text of a state file: all that a league needs to go on.
//!
//! Version 2 differs only in that its results may have gaps, which a late entrant leaves.

use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::results::{Forfeit, GameResult, LeagueResults};
use super::round_robin::{FEWEST_BOTS, League, MOST_BOTS, MOST_GAMES};
use super::schedule::Schedule;
use crate::battle::{PlayerSpec, TimeLimit};
use crate::formats::json::{self, FileFormat, Node, Object, UnknownFields};
use crate::formats::{LeagueError, LocatedError};
use crate::game::battle::{BattleKind, Rounds};
use crate::game::{Seat, Seed};
use crate::store::disk::Fingerprint;

const FORMAT: FileFormat = FileFormat { latest_version: 2 };
/// The `kind` field, which tells a state file from our other files.
const KIND: &str = "league";

/// All that a state file holds.
#[derive(Clone)]
pub struct LeagueState {
    pub settings: LeagueSettings,
    pub bots: Vec<StoredBot>,
    /// How each entry that did not load was asked for.
    pub set_aside: Vec<String>,
    pub results: LeagueResults,
    unknown_fields: UnknownFields,
}

/// The options of a league.
#[derive(Clone, Serialize)]
pub struct LeagueSettings {
    pub game: BattleKind,
    pub seed: Seed,
    /// The number of games for each pairing.
    pub games: usize,
    pub rounds: Rounds,
    pub time_limit: TimeLimit,
    /// The folder of the games' records.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub records: Option<String>,
}

/// What a state file knows of an entrant.
#[derive(Clone, Serialize, Deserialize)]
pub struct StoredBot {
    /// The name or the path by which it was asked for.
    pub player: String,
    /// The fingerprint of its script, or of a built-in bot's name.
    pub fingerprint: Fingerprint,
    /// A copy of its script. A file of the first release has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub script_copy: Option<ScriptCopy>,
    /// Whatever somebody has added to this bot in the file.
    #[serde(flatten)]
    unknown_fields: Map<String, Value>,
}

/// A script as it was entered.
#[derive(Clone, Serialize, Deserialize)]
pub struct ScriptCopy {
    pub file: String,
    pub source: Arc<str>,
}

/// The fields of the file, in the order in which they are written.
#[derive(Serialize)]
struct StateJson<'a> {
    kind: &'static str,
    #[serde(flatten)]
    settings: &'a LeagueSettings,
    bots: &'a [StoredBot],
    #[serde(skip_serializing_if = "<[String]>::is_empty")]
    set_aside: &'a [String],
    /// A letter for each game. See [`letter_of`].
    results: String,
    forfeits: &'a [Forfeit],
    #[serde(flatten)]
    unknown_fields: &'a UnknownFields,
}

impl LeagueState {
    /// Returns the state of `league` as it stands. It keeps whatever somebody has added to the
    /// `earlier` state, from which the league went on.
    pub fn of(league: &League, earlier: Option<LeagueState>) -> LeagueState {
        let mut bots = Vec::new();
        for entrant in &league.entrants {
            bots.push(StoredBot {
                player: entrant.asked.clone(),
                fingerprint: fingerprint_of(&entrant.player),
                script_copy: entrant.player.script().map(|script| ScriptCopy {
                    file: script.path.clone(),
                    source: Arc::clone(&script.source),
                }),
                unknown_fields: Map::new(),
            });
        }
        let mut unknown_fields = UnknownFields::default();
        if let Some(earlier) = earlier {
            for (bot, stored) in bots.iter_mut().zip(earlier.bots) {
                bot.unknown_fields = stored.unknown_fields;
            }
            unknown_fields = earlier.unknown_fields;
        }
        LeagueState {
            settings: LeagueSettings::of(league),
            bots,
            set_aside: league
                .set_aside
                .iter()
                .map(|entry| entry.asked.clone())
                .collect(),
            results: league.results.clone(),
            unknown_fields,
        }
    }

    /// Returns the state that `text` holds.
    pub fn parse(text: &str) -> Result<LeagueState, LocatedError> {
        let object = open(text)?;
        let settings = LeagueSettings::read(&object)?;
        let bots: Vec<StoredBot> = object.value("bots")?;
        if !(FEWEST_BOTS..=MOST_BOTS).contains(&bots.len()) {
            return Err(object.required("bots")?.wrong_value());
        }
        let total_games = Schedule::new(bots.len(), settings.games).total_games();
        let results = LeagueResults {
            games: read_results(object.required("results")?, total_games)?,
            forfeits: object.value("forfeits")?,
        };
        if results
            .forfeits
            .iter()
            .any(|forfeit| forfeit.game >= total_games)
        {
            return Err(object.required("forfeits")?.wrong_value());
        }
        Ok(LeagueState {
            settings,
            bots,
            set_aside: object.value_if_present("set_aside")?.unwrap_or_default(),
            results,
            unknown_fields: object.unknown_fields(),
        })
    }

    /// Returns the text of the file.
    pub fn to_text(&self) -> String {
        let games = &self.results.games;
        let fields = StateJson {
            kind: KIND,
            settings: &self.settings,
            bots: &self.bots,
            set_aside: &self.set_aside,
            results: games.iter().copied().map(letter_of).collect(),
            forfeits: &self.results.forfeits,
            unknown_fields: &self.unknown_fields,
        };
        let version = if games.contains(&GameResult::Unplayed) {
            2
        } else {
            1
        };
        json::to_text(version, &fields)
    }
}

impl LeagueSettings {
    fn of(league: &League) -> LeagueSettings {
        LeagueSettings {
            game: league.setup.kind,
            seed: league.setup.seed,
            games: league.games_each(),
            rounds: league.setup.rounds,
            time_limit: league.setup.time_limit,
            records: league
                .records
                .as_ref()
                .map(|folder| folder.path().display().to_string()),
        }
    }

    fn read(object: &Object) -> Result<LeagueSettings, LocatedError> {
        let games = object.required("games")?;
        let settings = LeagueSettings {
            game: object.value("game")?,
            seed: object.value("seed")?,
            games: read_count(games)?,
            rounds: read_count(object.required("rounds")?)?,
            time_limit: object.value("time_limit")?,
            records: object.value_if_present("records")?,
        };
        if !(1..=MOST_GAMES).contains(&(settings.games as u64)) {
            return Err(games.wrong_value());
        }
        Ok(settings)
    }
}

/// Returns what tells a bot from any other, wherever its file is.
pub fn fingerprint_of(player: &PlayerSpec) -> Fingerprint {
    match player.script() {
        Some(script) => Fingerprint::of(script.source.as_bytes()),
        None => Fingerprint::of(player.label().as_str()),
    }
}

/// Returns the fields of `text`, unless it is some other kind of file.
fn open(text: &str) -> Result<Object<'_>, LocatedError> {
    // A script or a note that was named by mistake must not be called JSON with a syntax error.
    if !text.trim_start().starts_with('{') {
        return Err(LeagueError::NotALeague.into());
    }
    let object = json::open(text, FORMAT)?;
    let kind: Option<String> = object.value_if_present("kind")?;
    if kind.as_deref() != Some(KIND) {
        return Err(LeagueError::NotALeague.into());
    }
    Ok(object)
}

/// Reads a whole number, which a program that rewrote the file may have spelt as `6.0`.
fn read_count<T: DeserializeOwned>(field: Node) -> Result<T, LocatedError> {
    let written = field.scalar()?;
    let digits = written.strip_suffix(".0").unwrap_or(&written);
    serde_json::from_str(digits).map_err(|_| field.wrong_value())
}

/// Returns the letter that says whether a pairing's earlier entrant won, lost or drew.
fn letter_of(result: GameResult) -> char {
    match result {
        GameResult::Played(Some(Seat::First)) => 'W',
        GameResult::Played(Some(Seat::Second)) => 'L',
        GameResult::Played(None) => 'D',
        GameResult::Unplayed => '-',
    }
}

/// Reads the letters of the `results` field, of which there can be at most `total_games`.
fn read_results(field: Node, total_games: usize) -> Result<Vec<GameResult>, LocatedError> {
    let letters: String = field.value()?;
    let mut results = Vec::new();
    for letter in letters.chars() {
        results.push(match letter {
            'W' => GameResult::Played(Some(Seat::First)),
            'L' => GameResult::Played(Some(Seat::Second)),
            'D' => GameResult::Played(None),
            '-' => GameResult::Unplayed,
            _ => return Err(field.wrong_value()),
        });
    }
    if results.len() > total_games {
        return Err(field.wrong_value());
    }
    Ok(results)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{damaged, seeded};

    const STORED: &str = include_str!("../../../tests/fixtures/v2/league.json");

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn a_damaged_state_is_refused_or_is_written_back_the_same(bytes in damaged(STORED.into())) {
            if let Ok(state) = LeagueState::parse(&String::from_utf8_lossy(&bytes)) {
                let text = state.to_text();
                prop_assert_eq!(LeagueState::parse(&text).unwrap().to_text(), text);
            }
        }
    }
}
