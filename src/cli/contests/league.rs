//! `league`: a round robin of bots.

use std::num::NonZeroUsize;

use super::league_output;
use super::league_saver::LeagueSaver;
use crate::battle::league::{FEWEST_BOTS, League, MOST_BOTS, ReportTimer, SeedOrigin, StateFile};
use crate::battle::{BattleError, PlayerSpec};
use crate::cli::args;
use crate::cli::console::{CliError, CliResult, Console, OutputMode};
use crate::store;
use crate::ui::screens::LeagueTable;

/// Runs the `league` command.
pub fn league(console: &Console, arguments: args::LeagueArgs) -> CliResult {
    let mut league = new_league(console, &arguments)?;
    let threads = arguments.many.threads.count();
    let seed_origin = match arguments.many.chance.seed {
        Some(_) => SeedOrigin::Given,
        None => SeedOrigin::Random,
    };
    let state_file = match &arguments.state {
        Some(path) => Some(StateFile::open(path, &mut league, seed_origin)?),
        None => None,
    };

    if console.mode == OutputMode::Screen {
        return console.open(LeagueTable::new(league, threads).saved_in(state_file));
    }
    play_and_print(console, league, threads, state_file)
}

/// Checks the list of bots, and loads them.
fn new_league(console: &Console, arguments: &args::LeagueArgs) -> Result<League, CliError> {
    let bots = &arguments.bots;
    let has_human = bots.iter().any(|asked| PlayerSpec::is_human_name(asked));
    if has_human || !(FEWEST_BOTS..=MOST_BOTS).contains(&bots.len()) {
        return Err(CliError::WrongCall(console.words.league_size(MOST_BOTS)));
    }
    let seed = arguments.many.chance.seed();
    let setup = arguments.many.rules.setup(arguments.kind, seed);
    let league = League::new(&console.store, setup, bots, arguments.games_each)?;
    Ok(league)
}

/// Plays the league without the full screen, and prints its table if every game was played.
fn play_and_print(
    console: &Console,
    mut league: League,
    threads: NonZeroUsize,
    state_file: Option<StateFile>,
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
    let printed = league_output::print(console, &league);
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
            let text = league_output::standings_text(&standings, console.words);
            progress.set_position(standings.played as u64);
            progress.set_message(console.printable(&text));
        }
        timer = ReportTimer::start();
    })
}
