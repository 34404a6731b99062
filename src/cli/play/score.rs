//! `score`: beginning a scoresheet, or going on with one.

use std::cell::RefCell;
use std::rc::Rc;

use super::commands::write_record;
use super::score_lines::score_in_lines;
use crate::cli::args::ScoreArgs;
use crate::cli::console::{CliError, CliResult, Console, OutputMode};
use crate::formats::scoresheet;
use crate::game::real::{Format, RunLimit};
use crate::game::{Innings, Name, Pair, Team};
use crate::store::{RecordFile, SavedSheet};
use crate::ui::screens::{ScoreSetup, ScorerBoard};
use crate::view::scoring::{NewTeam, Scorer, new_sheet, today};

pub fn score(console: &Console, arguments: ScoreArgs) -> CliResult {
    let words = console.words;
    let record_file = arguments
        .record
        .as_deref()
        .map(RecordFile::claim)
        .transpose()?;
    let format = Format {
        innings: arguments.scored_innings.unwrap_or(Innings::FULL),
        extras: arguments.extras.unwrap_or_default(),
        run_limit: arguments.run_limit.map(|runs| RunLimit {
            runs,
            is_lifted_at_the_end: false,
        }),
    };
    let batters = arguments.batters.map_or(Team::BATTERS, usize::from);

    let saved = match (
        arguments.scored_away.zip(arguments.scored_home),
        console.mode,
    ) {
        (Some((away, home)), _) => {
            let teams = Pair::new(away, home)
                .map(|asked| team_of(console, &asked, batters))
                .transpose()?;
            SavedSheet::new(new_sheet(teams, format, today(), words)).ok()
        }
        (None, OutputMode::Screen) => return console.open(ScoreSetup::new(format, batters)),
        (None, _) => console.store.sheet_to_continue(),
    };
    let saved = saved.ok_or_else(|| CliError::WrongCall(words.score_needs_teams().into()))?;
    let scorer = Rc::new(RefCell::new(Scorer::new(saved)));
    let result = match console.mode {
        OutputMode::Screen => console.open(ScorerBoard::sharing(scorer.clone())),
        OutputMode::Plain | OutputMode::Json => score_in_lines(console, &mut scorer.borrow_mut()),
    };
    // The record matters all the more if the config directory could not take the game.
    if let Some(file) = record_file {
        write_record(
            console,
            file,
            scoresheet::first_line(scorer.borrow().sheet()),
        )?;
    }
    result
}

fn team_of(console: &Console, asked: &str, batters: usize) -> Result<NewTeam, CliError> {
    let words = console.words;
    let roster = console.store.roster_to_score(asked)?;
    let name = match &roster {
        Some(roster) => roster.name.clone(),
        None => Name::new(asked)
            .map_err(|error| CliError::WrongCall(words.bad_name(words.name_error(error))))?,
    };
    Ok(NewTeam {
        name,
        roster,
        batters,
    })
}
