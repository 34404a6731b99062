//! `league`: a round robin of bots.

use std::num::NonZeroUsize;

use super::league_loading;
use super::league_output::TableOutput;
use super::league_saver::LeagueSaver;
use crate::battle::BattleError;
use crate::battle::league::{FoundState, League, ReportTimer, StateFile};
use crate::cli::args;
use crate::cli::console::{CliError, CliResult, Console, OutputMode};
use crate::store::{self, RecordFolder};
use crate::ui::screens::LeagueTable;
use crate::view::share::LeagueSheet;

/// Runs the `league` command.
pub fn league(console: &Console, arguments: args::LeagueArgs) -> CliResult {
    let found = arguments
        .state
        .as_deref()
        .map(FoundState::read)
        .transpose()?;
    let output = TableOutput::claim(console, &arguments)?;
    let mut league = league_loading::load(console, &arguments, found.as_ref())?;
    if let Some(folder) = &arguments.records {
        league.records = Some(RecordFolder::claim(folder)?);
    }
    let state_file = found.map(|found| found.keep(&league)).transpose()?;

    let threads = arguments.many.threads.count();
    if console.mode == OutputMode::Screen && !output.is_asked_for() {
        return console.open(LeagueTable::new(league, threads).saved_in(state_file));
    }
    play_and_print(console, league, threads, state_file, output)
}

/// Plays the league without the full screen, and prints its table if every game was played.
fn play_and_print(
    console: &Console,
    mut league: League,
    threads: NonZeroUsize,
    state_file: Option<StateFile>,
    output: TableOutput,
) -> CliResult {
    let mut saver = LeagueSaver::new(console, state_file);
    let played = play(console, &mut league, threads, &mut saver);
    // The games that were played are worth keeping even if the rest could not be.
    let saved = saver.save_at_end(&league);

    if let Err(error) = played {
        if let Err(save_error) = &saved {
            console.eprintln(&not_saved(console, save_error));
        }
        return Err(error.into());
    }
    let printed = output.write(console, &league);
    // A failed save comes first, since a pipe that was closed on the table counts as a success.
    if let Err(save_error) = &saved {
        return Err(CliError::Message(not_saved(console, save_error)));
    }
    printed
}

/// Returns the message for a last save that failed.
fn not_saved(console: &Console, error: &store::Error) -> String {
    let reason = console.words.store_error(error);
    console.words.left_unsaved(&reason)
}

/// Plays the games that are left. Now and then it saves, and shows the standings so far under a
/// progress bar, which is cleared at the end.
fn play(
    console: &Console,
    league: &mut League,
    threads: NonZeroUsize,
    saver: &mut LeagueSaver,
) -> Result<(), BattleError> {
    let progress = console.progress(league.total_games() as u64);
    let mut timer = ReportTimer::start();
    league.play_to_end(threads, |league| {
        if !timer.is_due() {
            return;
        }
        if let Some(message) = saver.save_so_far(league) {
            progress.suspend(|| console.eprintln(&message));
        }
        if !progress.is_hidden() {
            let standings = league.standings();
            let sheet = LeagueSheet {
                league,
                standings: &standings,
                words: console.words,
            };
            progress.set_position(standings.played as u64);
            progress.set_message(console.printable(&sheet.standings_text()));
        }
        timer = ReportTimer::start();
    })
}
