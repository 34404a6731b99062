//! Going on with a stored league, which may be given late entrants and more games.

use std::path::Path;
use std::sync::Arc;

use serde::Serialize;

use super::entries::{self, Entry, SetAside};
use super::round_robin::{FEWEST_BOTS, League, MOST_BOTS};
use super::schedule::Schedule;
use super::state::{LeagueSettings, LeagueState, StoredBot, fingerprint_of};
use crate::battle::player_spec::Script;
use crate::battle::{BattleError, Builtin, GameRunner, PlayerSpec, Setup, TimeLimit};
use crate::formats::{LeagueError, LeagueSetting};
use crate::game::Seed;
use crate::game::battle::{BattleKind, Rounds};
use crate::store::disk::{Fingerprint, is_same_file};
use crate::store::{Error, RecordFolder, Store};

/// What a command line says of a league. Whatever it leaves out stays as the state file has it.
#[derive(Default)]
pub struct LeagueRequest {
    pub kind: Option<BattleKind>,
    pub bots: Vec<String>,
    pub seed: Option<Seed>,
    pub games_each: Option<u64>,
    pub rounds: Option<Rounds>,
    pub time_limit: Option<TimeLimit>,
}

/// A league that goes on, and how it differs from what its organiser may expect.
pub struct Resumed {
    pub league: League,
    /// The names of the entrants that the state file did not have.
    pub late_entrants: Vec<String>,
    /// The scripts that have been edited since they were entered. The league's own copies play.
    pub edited_scripts: Vec<String>,
    /// Whether some script's file is not to be found from here.
    pub lacks_scripts: bool,
}

/// Returns the league that `state`, which is the file at `path`, holds, with what `request` adds.
pub fn resume(
    store: &Store,
    path: &Path,
    state: &LeagueState,
    request: &LeagueRequest,
) -> Result<Resumed, BattleError> {
    let refused = |error: LeagueError| BattleError::from(Error::content(path, error));
    let settings = &state.settings;
    let games_each = games_each(settings, request).map_err(refused)?;
    let setup = Setup {
        time_limit: settings.time_limit,
        ..Setup::new(settings.game, settings.rounds, settings.seed)
    };

    let asked = entries::with_folders_listed(store, setup.kind, &request.bots)?;
    if asked.len() > MOST_BOTS {
        return Err(BattleError::TooManyBots);
    }
    let (mut listed, mut set_aside) = entries::load_all(store, setup, &asked)?;
    set_aside.extend(still_set_aside(&state.set_aside, &asked));
    let matched = take_stored_bots(&mut listed, &state.bots).map_err(refused)?;

    let mut entries = Vec::new();
    let mut edited_scripts = Vec::new();
    let mut lacks_scripts = false;
    for (stored, matched) in state.bots.iter().zip(matched) {
        if let Some(entry) = matched {
            entries.push(as_entered(entry, stored));
            continue;
        }
        let player = load_stored_bot(store, setup, stored)?;
        if fingerprint_of(&player) != stored.fingerprint {
            return Err(refused(LeagueError::ScriptChanged(stored.player.clone())));
        }
        if player.script().is_some() {
            match PlayerSpec::find(store, setup.kind, &stored.player) {
                Ok(now) if fingerprint_of(&now) == stored.fingerprint => {}
                Ok(_) => edited_scripts.push(stored.player.clone()),
                Err(_) => lacks_scripts = true,
            }
        }
        let asked = stored.player.clone();
        entries.push(Entry { asked, player });
    }
    entries.extend(listed);

    let mut league = League::of_entries(setup, entries, set_aside, games_each)?;
    let stored_schedule = Schedule::new(state.bots.len(), settings.games);
    league.results = state.results.moved(&stored_schedule, &league.schedule);
    // A state file from another computer names a folder that is not ours to make.
    if let Some(folder) = settings.records.as_deref().map(Path::new)
        && folder.is_dir()
    {
        league.records = Some(RecordFolder::claim(folder)?);
    }
    let late = league.entrants.iter().skip(state.bots.len());
    Ok(Resumed {
        late_entrants: late.map(|entrant| entrant.name.clone()).collect(),
        league,
        edited_scripts,
        lacks_scripts,
    })
}

/// Returns those of the entries that were set aside `earlier` which are not `asked` for again.
fn still_set_aside(earlier: &[String], asked: &[String]) -> Vec<SetAside> {
    let mut entries = Vec::new();
    for path in earlier {
        if !asked.iter().any(|asked| has_same_file_name(asked, path)) {
            entries.push(SetAside {
                asked: path.clone(),
                reason: BattleError::WasSetAside(path.clone()),
            });
        }
    }
    entries
}

/// Returns the games for each pairing, once it is known that no other setting would change.
fn games_each(stored: &LeagueSettings, request: &LeagueRequest) -> Result<usize, LeagueError> {
    check_setting(LeagueSetting::Kind, stored.game, request.kind)?;
    check_setting(LeagueSetting::Seed, stored.seed, request.seed)?;
    check_setting(LeagueSetting::Rounds, stored.rounds, request.rounds)?;
    check_setting(
        LeagueSetting::TimeLimit,
        stored.time_limit,
        request.time_limit,
    )?;
    let Some(asked) = request.games_each else {
        return Ok(stored.games);
    };
    let games = (asked as usize).next_multiple_of(2);
    if games < stored.games {
        return Err(LeagueError::FewerGames(stored.games));
    }
    Ok(games)
}

/// Checks that one setting is not given another value. The error spells both as the file would.
fn check_setting<T>(setting: LeagueSetting, was: T, asked: Option<T>) -> Result<(), LeagueError>
where
    T: PartialEq + Serialize,
{
    match asked {
        Some(now) if now != was => Err(LeagueError::SettingChanged {
            setting,
            was: serde_json::to_string(&was).unwrap_or_default(),
            now: serde_json::to_string(&now).unwrap_or_default(),
        }),
        _ => Ok(()),
    }
}

/// Takes from `listed` the entry for each stored bot that it has, and leaves the late entrants.
///
/// A bot is known by how it is asked for. It may also have been moved, and is then known by its
/// fingerprint. That takes a list of all the scripts, since two members may enter the same script.
fn take_stored_bots(
    listed: &mut Vec<Entry>,
    stored_bots: &[StoredBot],
) -> Result<Vec<Option<Entry>>, LeagueError> {
    let scripts = stored_bots
        .iter()
        .filter(|bot| as_built_in(bot).is_none())
        .count();
    let lists_every_script = listed.len() >= scripts.max(FEWEST_BOTS);
    let mut take_first = |is_wanted: &dyn Fn(&Entry) -> bool| {
        let index = listed.iter().position(is_wanted)?;
        Some(listed.remove(index))
    };

    let mut matched = Vec::new();
    for stored in stored_bots {
        let entry = take_first(&|entry| is_same_file(&entry.asked, &stored.player));
        if let Some(entry) = &entry
            && fingerprint_of(&entry.player) != stored.fingerprint
        {
            return Err(LeagueError::ScriptChanged(entry.asked.clone()));
        }
        matched.push(entry);
    }
    for (stored, entry) in stored_bots.iter().zip(&mut matched) {
        if entry.is_none() && lists_every_script {
            *entry = take_first(&|entry| fingerprint_of(&entry.player) == stored.fingerprint);
        }
    }
    // A script that was both moved and edited must not enter a second time.
    for (stored, entry) in stored_bots.iter().zip(&matched) {
        if entry.is_none()
            && lists_every_script
            && let Some(edited) =
                take_first(&|entry| has_same_file_name(&entry.asked, &stored.player))
        {
            return Err(LeagueError::ScriptChanged(edited.asked));
        }
    }
    Ok(matched)
}

fn has_same_file_name(one: &str, other: &str) -> bool {
    Path::new(one).file_name() == Path::new(other).file_name()
}

/// Returns `entry`, which is the `stored` bot. Unless it has been moved, it keeps the path that it
/// entered under, so that another way of writing that path does not rename it in the table.
fn as_entered(mut entry: Entry, stored: &StoredBot) -> Entry {
    if !is_same_file(&entry.asked, &stored.player) {
        return entry;
    }
    entry.asked.clone_from(&stored.player);
    if let PlayerSpec::Script(script) = &mut entry.player
        && let Some(copy) = &stored.script_copy
    {
        script.path.clone_from(&copy.file);
    }
    entry
}

/// Loads a bot that the command line does not list, from its copy if it has one.
fn load_stored_bot(
    store: &Store,
    setup: Setup,
    stored: &StoredBot,
) -> Result<PlayerSpec, BattleError> {
    let runner = GameRunner::default();
    if let Some(copy) = &stored.script_copy {
        let mut script = Script::new(copy.file.clone(), Arc::clone(&copy.source));
        runner.load_once(&mut script, setup)?;
        return Ok(PlayerSpec::Script(script));
    }
    // A bot that has been saved as `boss` since then is not the one that was entered.
    match as_built_in(stored) {
        Some(builtin) => Ok(PlayerSpec::Builtin(builtin)),
        None if PlayerSpec::is_human_name(&stored.player) => {
            Err(BattleError::TooFewBots(Vec::new()))
        }
        None => runner.admit(store, setup, &stored.player),
    }
}

fn as_built_in(stored: &StoredBot) -> Option<Builtin> {
    let is_stored = |builtin: &Builtin| Fingerprint::of(builtin.id()) == stored.fingerprint;
    Builtin::ALL.into_iter().find(is_stored)
}
