//! `play`, `practice` and `replay`.

use std::path::Path;

use serde_json::{Value, json};

use super::args::PlayArgs;
use super::console::{CliError, CliResult, Console, OutputMode};
use super::{battle, teams, text_board};
use crate::battle::record::Recording;
use crate::formats::classic_record;
use crate::game::{Game, Pair, Practice, Seed, Side, Team};
use crate::store::{FoundTeam, RecordFile, Save, SavedGame, SettingChange, SettingsChanges};
use crate::ui::screens::{Board, PracticeBoard};
use crate::view::{Playback, PracticePlayback, Remark, Seek};

pub fn play(console: &Console, arguments: PlayArgs) -> CliResult {
    let teams = match arguments.away.zip(arguments.home) {
        Some(asked) => remembered(console, Pair(asked.into()))?,
        None => last_teams(console)?,
    };
    let game = Game::play(teams, arguments.length.innings, arguments.chance.seed());
    if let Some(path) = arguments.record {
        let mut file = RecordFile::claim(&path)?;
        file.set_text(classic_record::to_text(&game));
        file.save(&console.store)?;
    }
    match console.mode {
        OutputMode::Screen => console.open(Board::new(game)),
        OutputMode::Plain => play_in_lines(console, game, true),
        OutputMode::Json => console.json(&game_json(&game)),
    }
}

pub fn replay(console: &Console, path: &Path) -> CliResult {
    let game = match crate::battle::record::read(path)? {
        Recording::Battle(transcript) => return battle::replay(console, *transcript),
        Recording::Scoreboard(game) => *game,
    };
    match console.mode {
        OutputMode::Screen => console.open(Board::replay(game)),
        OutputMode::Plain => play_in_lines(console, game, false),
        OutputMode::Json => console.json(&game_json(&game)),
    }
}

/// Finds the two teams, and makes them the last ones used.
fn remembered(console: &Console, asked: Pair<String>) -> Result<Pair<Team>, CliError> {
    let found = asked
        .each_ref()
        .map(|asked| teams::find(console, asked))
        .transpose()?;
    let reference = Pair::by_side(
        |side| match (&found[side], std::path::absolute(&asked[side])) {
            (FoundTeam::InFile(_), Ok(path)) => path.to_string_lossy().into_owned(),
            (found, _) => found.team().name.to_string(),
        },
    );
    // Settings that cannot be read have been reported already, and the game matters more.
    let _ = SettingsChanges(vec![SettingChange::LastTeams(reference)]).save(&console.store);
    Ok(found.map(|found| found.team().clone()))
}

fn last_teams(console: &Console) -> Result<Pair<Team>, CliError> {
    let find = |asked: &String| {
        console
            .store
            .find_team(asked)
            .map(|found| found.team().clone())
    };
    if let Some(Ok(teams)) = console
        .settings
        .last_teams
        .as_ref()
        .map(|last| last.each_ref().map(find).transpose())
    {
        return Ok(teams);
    }
    let saved_teams = console.store.teams();
    let pair = saved_teams.usual_pair(&console.settings, console.words.0);
    let pair = pair.ok_or_else(|| CliError::Message(console.words.need_two_teams_here().into()))?;
    Ok(pair.map(|index| saved_teams.teams[index].team().clone()))
}

fn say_remarks(console: &Console, remarks: Vec<Remark>) -> CliResult {
    remarks
        .into_iter()
        .try_for_each(|remark| console.println(remark.text))
}

fn play_in_lines(console: &Console, game: Game, is_kept: bool) -> CliResult {
    let words = console.words;
    let mut saved = SavedGame::new(game.clone());
    let mut playback = Playback::new(game);
    console.println(text_board::board(&playback.board(words), words))?;
    say_remarks(console, playback.log(words).opening())?;
    while !playback.is_over() {
        let from = playback.position();
        match console.ask(words.pitch_prompt())?.as_deref() {
            None => playback.seek(Seek::End),
            Some("") => playback.seek(Seek::Forward),
            Some(answer) => match answer.parse().map(|inning| playback.bottom_ahead(inning)) {
                Ok(Ok(bottom)) => playback.seek(Seek::Through(bottom)),
                Ok(Err(refusal)) => console.println(refusal.in_words(words))?,
                Err(_) => console.println(words.not_a_pitch_answer(playback.game().innings()))?,
            },
        }
        if playback.position() == from {
            continue;
        }
        saved.set_bookmark(playback.bookmark());
        if is_kept && let Err(error) = saved.save(&console.store) {
            console.eprintln(&words.place_not_kept(&words.store_error(&error)));
        }
        console.println(text_board::board(&playback.board(words), words))?;
        say_remarks(console, playback.log(words).remarks_from(from).collect())?;
    }
    Ok(())
}

fn game_json(game: &Game) -> Value {
    let card = game.scorecard(game.plays().len());
    let side = |side: Side| {
        let line = card.line(side);
        json!({
            "name": game.teams()[side].name,
            "runs": line.runs(),
            "line": line.cells.iter().map(|cell| cell.runs()).collect::<Vec<_>>(),
            "hits": line.batting.hits,
            "strikeouts": line.batting.strikeouts,
            "pitches": line.pitches,
        })
    };
    let log = game.plays().iter().map(|play| {
        json!({
            "inning": play.half.inning,
            "half": Pair::new("top", "bottom")[play.half.batting],
            "batter": play.batter.number(),
            "result": play.fact.outcome.pitch(),
        })
    });
    json!({
        "seed": game.seed(),
        "winner": game.winner().map_or("tie", |side| Pair::new("away", "home")[side]),
        "away": side(Side::Away),
        "home": side(Side::Home),
        "log": log.collect::<Vec<_>>(),
    })
}

pub fn practice(console: &Console, seed: Seed) -> CliResult {
    let practice = Practice::play(seed);
    match console.mode {
        OutputMode::Screen => console.open(PracticeBoard::new(seed)),
        OutputMode::Plain => practise_in_lines(console, &practice),
        OutputMode::Json => {
            let log: Vec<_> = practice
                .facts()
                .iter()
                .map(|fact| json!({ "result": fact.outcome.pitch() }))
                .collect();
            console.json(&json!({ "seed": seed, "hits": practice.hits(log.len()), "log": log }))
        }
    }
}

fn practise_in_lines(console: &Console, practice: &Practice) -> CliResult {
    let (words, mut has_input) = (console.words, true);
    console.println(format!(
        "{} · {}",
        words.practice(),
        words.seed(practice.seed())
    ))?;
    let mut playback = PracticePlayback::new(practice.seed());
    say_remarks(console, playback.latest_remarks(words))?;
    while !playback.is_over() {
        while has_input {
            match console.ask(words.practice_prompt())?.as_deref() {
                None => has_input = false,
                Some("") => break,
                Some(_) => console.println(words.not_a_practice_answer())?,
            }
        }
        playback.seek(Seek::Forward);
        let mut remarks = playback.latest_remarks(words);
        remarks[0].text += &format!(
            "\n{}  {} {}",
            text_board::count(playback.field(words).lamps),
            words.hits(),
            playback.hits()
        );
        say_remarks(console, remarks)?;
    }
    Ok(())
}
