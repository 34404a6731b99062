//! Making a league of a command line and its state file, and saying who will not play.

use crate::battle::PlayerSpec;
use crate::battle::league::{
    self, FEWEST_BOTS, FoundState, League, LeagueRequest, MOST_BOTS, Resumed, USUAL_GAMES,
};
use crate::cli::args::LeagueArgs;
use crate::cli::battle::warn_of_mistakes;
use crate::cli::console::{CliError, Console};
use crate::words::text;

/// Returns the league that `found` holds with whatever `arguments` add, or else a new one.
pub fn load(
    console: &Console,
    arguments: &LeagueArgs,
    found: Option<&FoundState>,
) -> Result<League, CliError> {
    let words = console.words;
    if arguments
        .bots
        .iter()
        .any(|asked| PlayerSpec::is_human_name(asked))
    {
        return Err(CliError::WrongCall(words.league_size(MOST_BOTS)));
    }
    let resumed = match found {
        Some(found) => found.resume(&console.store, &request_of(arguments))?,
        None => None,
    };
    let league = match resumed {
        Some(resumed) => announce_changes(console, resumed),
        None => new_league(console, arguments)?,
    };
    for entry in league.set_aside.iter() {
        console.eprintln(&words.set_aside(&words.battle_error(&entry.reason)));
    }
    for entrant in &league.entrants {
        warn_of_mistakes(console, &entrant.player);
    }
    Ok(league)
}

fn request_of(arguments: &LeagueArgs) -> LeagueRequest {
    LeagueRequest {
        kind: arguments.kind,
        bots: arguments.bots.clone(),
        seed: arguments.many.chance.seed,
        games_each: arguments.games_each,
        rounds: arguments.many.rules.rounds,
        time_limit: arguments.many.rules.time_limit,
    }
}

fn announce_changes(console: &Console, resumed: Resumed) -> League {
    let words = console.words;
    for script in &resumed.edited_scripts {
        console.eprintln(&words.edited_since(&text::one_line(script)));
    }
    if resumed.lacks_scripts {
        console.eprintln(words.scripts_are_elsewhere());
    }
    if !resumed.late_entrants.is_empty() {
        let names = text::one_line(&resumed.late_entrants.join(", "));
        console.eprintln(&words.late_entrants(&names));
    }
    resumed.league
}

fn new_league(console: &Console, arguments: &LeagueArgs) -> Result<League, CliError> {
    let words = console.words;
    let Some(kind) = arguments.kind else {
        let mut message = words.league_needs_bots().to_owned();
        if let Some(path) = &arguments.state {
            message = format!("{}\n{message}", words.no_league_in(&text::path(path)));
        }
        return Err(CliError::WrongCall(message));
    };
    let bots = league::with_folders_listed(&console.store, kind, &arguments.bots)?;
    if !(FEWEST_BOTS..=MOST_BOTS).contains(&bots.len()) {
        return Err(CliError::WrongCall(words.league_size(MOST_BOTS)));
    }
    let setup = arguments
        .many
        .rules
        .setup(kind, arguments.many.chance.seed());
    let games_each = arguments.games_each.unwrap_or(USUAL_GAMES);
    Ok(League::new(&console.store, setup, &bots, games_each)?)
}
