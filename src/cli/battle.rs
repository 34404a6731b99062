//! The `battle` command, and the `replay` of a battle.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::Path;

use super::args;
use super::battle_lines::{self, Clock, LineBattle};
use super::console::{CliError, CliResult, Console, OutputMode};
use crate::battle::bulk;
use crate::battle::{BattleTotals, GameRunner, LiveGame, People, PlayerSpec, Setup, Transcript};
use crate::game::Pair;
use crate::game::battle::Rounds;
use crate::store::RecordFile;
use crate::ui::screens::BattleBoard;
use crate::view::battle_playback::BattleSummary;

/// Plays one game on the screen or in lines, or else many, of which only the totals are shown.
pub fn run(console: &Console, arguments: args::BattleArgs) -> CliResult {
    let words = console.words;
    let asked = Pair::new(arguments.a, arguments.b);
    let people = People::in_seats(|seat| PlayerSpec::is_human_name(&asked[seat]));
    let is_many = arguments.games > 1;
    if people.any() && (is_many || console.mode == OutputMode::Json) {
        return Err(CliError::WrongCall(words.human_needs_one_game().into()));
    }
    if arguments.record.is_some() && is_many {
        return Err(CliError::WrongCall(words.record_needs_one_game().into()));
    }
    let record_file = claim_record(arguments.record.as_deref())?;

    let options = arguments.many;
    let seed = options.chance.seed();
    let mut setup = options.rules.setup(arguments.kind, seed);
    if people.any() {
        setup.rounds = options.rules.rounds.unwrap_or(Rounds::WITH_A_PERSON);
    }
    let admitted = asked.each_ref().map(|asked| admit(console, setup, asked));
    let players = admitted.transpose()?;
    if is_many {
        let threads = options.threads.count();
        return play_many(console, setup, &players, arguments.games, threads);
    }
    if console.mode == OutputMode::Screen {
        return console.open(BattleBoard::local(setup, asked).recorded_to(record_file));
    }
    let battle = LineBattle {
        console,
        live: &LiveGame::between(setup, players, || ()),
        setup,
        people,
        clock: Clock::Untimed,
    };
    battle.follow(record_file)
}

/// Shows a recorded battle.
pub fn replay(console: &Console, transcript: Transcript) -> CliResult {
    if console.mode == OutputMode::Screen {
        return console.open(BattleBoard::replay(transcript));
    }
    battle_lines::retell(console, &transcript)
}

/// Claims the file that `--record` names, so that no game is played whose record has nowhere to go.
pub fn claim_record(path: Option<&Path>) -> Result<Option<RecordFile>, CliError> {
    match path {
        Some(path) => Ok(Some(RecordFile::claim(path)?)),
        None => Ok(None),
    }
}

/// Returns the player that `asked` names, once it is known to load.
pub fn admit(console: &Console, setup: Setup, asked: &str) -> Result<PlayerSpec, CliError> {
    Ok(GameRunner::default().admit(&console.store, setup, asked)?)
}

/// Returns the same as [`admit`], for a command in which a person cannot play.
pub fn admit_bot(console: &Console, setup: Setup, asked: &str) -> Result<PlayerSpec, CliError> {
    let player = admit(console, setup, asked)?;
    if player.is_human() {
        return Err(CliError::WrongCall(console.words.bots_only().into()));
    }
    Ok(player)
}

/// Says what looked like a mistake when `player` was loaded. In a run of many games, no log will.
pub fn warn_of_mistakes(console: &Console, player: &PlayerSpec) {
    let Some(script) = player.script() else {
        return;
    };
    for (hook, warning) in &script.warnings {
        console.eprintln(&console.words.warning_about(&script.path, *hook, warning));
    }
}

/// Plays a number of games, each with a seed of its own, and prints their totals.
fn play_many(
    console: &Console,
    setup: Setup,
    players: &Pair<PlayerSpec>,
    games: u64,
    threads: NonZeroUsize,
) -> CliResult {
    for player in players.iter() {
        warn_of_mistakes(console, player);
    }
    let schedule = (0..games).map(|game| bulk::unpaired(setup, players, game));
    let mut totals = BattleTotals::default();
    let progress = console.progress(games);
    bulk::play(schedule, threads, |score| {
        totals.add(score);
        progress.inc(1);
        ControlFlow::Continue(())
    })?;
    // The bar must be gone before anything is printed.
    drop(progress);

    let summary = BattleSummary {
        setup,
        names: &Pair::by_seat(|seat| players[seat].name(setup.kind, seat)),
        totals: &totals,
        players: Some(players),
    };
    battle_lines::print_summary(console, &summary)
}
