//! The text of a state file: what a league needs to go on, and to notice that it is no longer the
//! same league.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::entrant::Entrant;
use super::results::{Forfeit, LeagueResults};
use super::round_robin::League;
use crate::battle::{PlayerSpec, TimeLimit};
use crate::formats::json::{self, FileFormat, Node, Object, UnknownFields};
use crate::formats::{LeagueError, LeagueSetting, LocatedError};
use crate::game::battle::{BattleKind, Rounds};
use crate::game::{Seat, Seed};
use crate::store::disk::Fingerprint;

const FORMAT: FileFormat = FileFormat { latest_version: 1 };
/// The `kind` field, which tells a state file from our other files.
const KIND: &str = "league";

/// All that a state file holds.
pub struct LeagueState {
    settings: LeagueSettings,
    bots: Vec<StoredBot>,
    pub results: LeagueResults,
    unknown_fields: UnknownFields,
}

/// The options that must stay the same from a league's first game to its last.
#[derive(Serialize)]
struct LeagueSettings {
    game: BattleKind,
    seed: Seed,
    /// The number of games for each pairing.
    games: usize,
    rounds: Rounds,
    time_limit: TimeLimit,
}

/// What a state file knows of an entrant.
#[derive(Serialize, Deserialize)]
struct StoredBot {
    /// The name or the path by which it was asked for.
    player: String,
    /// The fingerprint of its script, or of a built-in bot's name.
    fingerprint: Fingerprint,
    /// Whatever somebody has added to this bot in the file.
    #[serde(flatten)]
    unknown_fields: Map<String, Value>,
}

/// The fields of the file, in the order in which they are written.
#[derive(Serialize)]
struct StateJson<'a> {
    kind: &'static str,
    #[serde(flatten)]
    settings: &'a LeagueSettings,
    bots: &'a [StoredBot],
    /// A letter for each game. See [`letter_of`].
    results: String,
    forfeits: &'a [Forfeit],
    #[serde(flatten)]
    unknown_fields: &'a UnknownFields,
}

impl LeagueState {
    /// Returns the state of `league` as it stands.
    pub fn of(league: &League) -> LeagueState {
        LeagueState {
            settings: LeagueSettings::of(league),
            bots: league.entrants.iter().map(StoredBot::of).collect(),
            results: league.results.clone(),
            unknown_fields: UnknownFields::default(),
        }
    }

    /// Returns the state that `text` holds, provided that it is a state of `league`.
    pub fn parse(text: &str, league: &League) -> Result<LeagueState, LocatedError> {
        let object = open(text)?;
        let mut state = LeagueState::of(league);

        check_settings(&LeagueSettings::read(&object)?, &state.settings)?;
        let stored_bots: Vec<StoredBot> = object.value("bots")?;
        check_bots(&stored_bots, &state.bots)?;

        for (bot, stored) in state.bots.iter_mut().zip(stored_bots) {
            bot.unknown_fields = stored.unknown_fields;
        }
        state.results = LeagueResults {
            winners: read_winners(object.required("results")?, league.total_games())?,
            forfeits: object.value("forfeits")?,
        };
        state.unknown_fields = object.unknown_fields();
        Ok(state)
    }

    /// Returns the seed of the league whose state `text` holds.
    pub fn parse_seed(text: &str) -> Result<Seed, LocatedError> {
        open(text)?.value("seed")
    }

    /// Returns the text of the file.
    pub fn to_text(&self) -> String {
        let winners = self.results.winners.iter().copied();
        let fields = StateJson {
            kind: KIND,
            settings: &self.settings,
            bots: &self.bots,
            results: winners.map(letter_of).collect(),
            forfeits: &self.results.forfeits,
            unknown_fields: &self.unknown_fields,
        };
        json::to_text(1, &fields)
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
        }
    }

    fn read(object: &Object) -> Result<LeagueSettings, LocatedError> {
        Ok(LeagueSettings {
            game: object.value("game")?,
            seed: object.value("seed")?,
            games: read_count(object.required("games")?)?,
            rounds: read_count(object.required("rounds")?)?,
            time_limit: object.value("time_limit")?,
        })
    }
}

impl StoredBot {
    fn of(entrant: &Entrant) -> StoredBot {
        let fingerprint = match &entrant.player {
            PlayerSpec::Script(script) => Fingerprint::of(script.source.as_bytes()),
            builtin => Fingerprint::of(builtin.label().as_str()),
        };
        StoredBot {
            player: entrant.asked.clone(),
            fingerprint,
            unknown_fields: Map::new(),
        }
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

/// Checks that no setting has changed. The error names the first that has.
fn check_settings(was: &LeagueSettings, now: &LeagueSettings) -> Result<(), LeagueError> {
    check_setting(LeagueSetting::Kind, was.game, now.game)?;
    check_setting(LeagueSetting::Seed, was.seed, now.seed)?;
    check_setting(LeagueSetting::Games, was.games, now.games)?;
    check_setting(LeagueSetting::Rounds, was.rounds, now.rounds)?;
    check_setting(LeagueSetting::TimeLimit, was.time_limit, now.time_limit)
}

/// Checks that one setting has not changed. The error spells both values as the file would.
fn check_setting<T>(setting: LeagueSetting, was: T, now: T) -> Result<(), LeagueError>
where
    T: PartialEq + Serialize,
{
    if was == now {
        return Ok(());
    }
    Err(LeagueError::SettingChanged {
        setting,
        was: serde_json::to_string(&was).unwrap_or_default(),
        now: serde_json::to_string(&now).unwrap_or_default(),
    })
}

/// Checks that the same bots play in the same order. A bot is known by its fingerprint, so its
/// script may be moved or renamed, but not edited.
fn check_bots(were: &[StoredBot], are: &[StoredBot]) -> Result<(), LeagueError> {
    let list_changed = || LeagueError::SettingChanged {
        setting: LeagueSetting::Bots,
        was: as_arguments(were),
        now: as_arguments(are),
    };
    for (was, now) in were.iter().zip(are) {
        if was.fingerprint == now.fingerprint {
            continue;
        }
        if was.player == now.player {
            return Err(LeagueError::ScriptChanged(now.player.clone()));
        }
        return Err(list_changed());
    }
    if were.len() != are.len() {
        return Err(list_changed());
    }
    Ok(())
}

/// Returns the bots as they were listed on the command line.
fn as_arguments(bots: &[StoredBot]) -> String {
    let players: Vec<&str> = bots.iter().map(|bot| bot.player.as_str()).collect();
    players.join(" ")
}

/// Returns the letter that says whether a pairing's earlier entrant won, lost or drew.
fn letter_of(winner: Option<Seat>) -> char {
    match winner {
        Some(Seat::First) => 'W',
        Some(Seat::Second) => 'L',
        None => 'D',
    }
}

/// Reads the letters of the `results` field, of which there can be at most `total_games`.
fn read_winners(field: Node, total_games: usize) -> Result<Vec<Option<Seat>>, LocatedError> {
    let letters: String = field.value()?;
    let mut winners = Vec::new();
    for letter in letters.chars() {
        let winner = match letter {
            'W' => Some(Seat::First),
            'L' => Some(Seat::Second),
            'D' => None,
            _ => return Err(field.wrong_value()),
        };
        winners.push(winner);
    }
    if winners.len() > total_games {
        return Err(field.wrong_value());
    }
    Ok(winners)
}
