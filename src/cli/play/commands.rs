//! Setting up each command's game, and showing it in the mode that was asked for.

use std::cell::RefCell;
use std::path;
use std::rc::Rc;

use super::documents::{GameJson, PracticeJson};
use super::game_lines::GameInLines;
use super::managing_lines::ask_for_changes;
use super::practice_lines::PracticeInLines;
use crate::cli::args::PlayArgs;
use crate::cli::console::{CliError, CliResult, Console, OutputMode};
use crate::cli::fixture;
use crate::formats;
use crate::game::{Fixture, Pair, Practice, Rules, Seed, Side};
use crate::store::{FoundTeam, RecordFile, Save, SettingChange, SettingsChanges};
use crate::ui::Effect;
use crate::ui::screens::{Board, LineupCard, PracticeBoard};
use crate::view::managing::LineupCards;
use crate::words::text;

/// Runs `play`.
pub fn play(console: &Console, mut arguments: PlayArgs) -> CliResult {
    if arguments.manage.is_some()
        && arguments.terms.rules.replace(Rules::Real) == Some(Rules::Classic)
    {
        return Err(CliError::WrongCall(
            console.words.manage_needs_real_rules().into(),
        ));
    }
    // The record's place is checked first, so that a refused command changes nothing.
    let record_file = match &arguments.record {
        Some(path) => Some(RecordFile::claim(path)?),
        None => None,
    };
    let asked = arguments
        .away
        .zip(arguments.home)
        .map(|(away, home)| Pair::new(away, home));
    let found = match &asked {
        Some(asked) => fixture::find_both(console, asked.each_ref().map(String::as_str))?,
        None => default_teams(console)?,
    };
    let fixture = fixture::of_teams(console, &found, &arguments.terms)?;
    if let Some(asked) = &asked {
        remember(
            console,
            Pair::by_side(|side| reference_to(&found[side], &asked[side])),
        );
    }
    let seed = arguments.chance.seed();
    // With `--json` nothing is asked, so the automatic manager has both teams.
    if let (Fixture::Real(rosters, format), Some(managers)) = (&fixture, arguments.manage)
        && console.mode != OutputMode::Json
    {
        let cards = LineupCards::usual(Pair::clone(rosters), *format, managers);
        return manage(console, cards, seed, record_file);
    }
    let game = fixture.play(seed);
    if let Some(file) = record_file {
        write_record(console, file, formats::record::to_text(&game))?;
    }
    match console.mode {
        OutputMode::Screen => console.open(Board::new(game)),
        OutputMode::Plain => GameInLines::new(console, game).show(),
        OutputMode::Json => console.json(&GameJson::new(&game)),
    }
}

/// Lets a person manage the game. Its record waits for the end, since any order changes the rest.
fn manage(
    console: &Console,
    mut cards: LineupCards,
    seed: Seed,
    record_file: Option<RecordFile>,
) -> CliResult {
    if console.mode == OutputMode::Screen {
        let file = record_file.map(|file| Rc::new(RefCell::new(file)));
        let boards_file = file.clone();
        console.open(LineupCard::new(cards, move |cards, _| {
            Effect::replace(Board::managed(cards, seed).recorded_in(boards_file.clone()))
        }))?;
        if file.is_some_and(|file| !file.borrow().has_record()) {
            console.eprintln(console.words.no_record_yet());
        }
        return Ok(());
    }
    ask_for_changes(console, &mut cards)?;
    let mut lines = GameInLines::new(console, cards.play(seed));
    lines.show()?;
    match record_file {
        Some(file) => write_record(console, file, formats::record::to_text(lines.game())),
        None => Ok(()),
    }
}

/// Runs `practice`.
pub fn practice(console: &Console, seed: Seed) -> CliResult {
    match console.mode {
        OutputMode::Screen => console.open(PracticeBoard::new(seed)),
        OutputMode::Plain => PracticeInLines::new(console, seed).show(),
        OutputMode::Json => console.json(&PracticeJson::new(&Practice::play(seed))),
    }
}

pub(super) fn write_record(console: &Console, mut file: RecordFile, record: String) -> CliResult {
    file.set_text(record);
    let outcome = file.save(&console.store)?;
    if let Some(message) = console.words.save_outcome(&outcome) {
        console.eprintln(&text::one_line(&message));
    }
    Ok(())
}

/// Returns what will find the team again from any folder: its file's full path, or its name.
fn reference_to(found: &FoundTeam, asked: &str) -> String {
    if let FoundTeam::InFile(_) = found
        && let Ok(path) = path::absolute(asked)
    {
        return path.to_string_lossy().into_owned();
    }
    found.team().name.to_string()
}

/// Saves the last teams. A failure is only reported, since the game matters more.
fn remember(console: &Console, references: Pair<String>) {
    let mut changes = SettingsChanges(vec![SettingChange::LastTeams(references)]);
    let Err(error) = changes.save(&console.store) else {
        return;
    };
    // Settings that cannot be read have a warning of their own.
    if !console.has_unreadable_settings {
        let reason = console.words.store_error(&error);
        console.eprintln(&console.words.last_teams_not_kept(&reason));
    }
}

/// Returns the teams that play when none are named: the last ones, or else two that are saved.
fn default_teams(console: &Console) -> Result<Pair<FoundTeam>, CliError> {
    if let Some(teams) = last_teams(console) {
        return Ok(teams);
    }
    let words = console.words;
    let saved = console.store.teams();
    let Some(indices) = saved.usual_pair(&console.settings, words.0) else {
        return Err(CliError::Message(words.need_two_teams_here().into()));
    };
    Ok(indices.map(|index| FoundTeam::Saved(saved.teams[index].clone())))
}

/// Returns the teams of the last game, if both can still be found.
fn last_teams(console: &Console) -> Option<Pair<FoundTeam>> {
    let references = console.settings.last_teams.as_ref()?;
    let away = console.store.find_team(&references[Side::Away]).ok()?;
    let home = console.store.find_team(&references[Side::Home]).ok()?;
    Some(Pair::new(away, home))
}
