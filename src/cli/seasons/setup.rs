//! From a command's teams and options to the season that it is about.

use crate::cli::args::SetupArgs;
use crate::cli::console::{CliError, Console};
use crate::cli::teams;
use crate::formats::almanac;
use crate::season::{Setup, SetupError};

pub fn setup(console: &Console, arguments: &SetupArgs) -> Result<Setup, CliError> {
    let words = console.words;
    let (length, seed) = (arguments.season_games, arguments.chance.seed());
    let mut setup = match arguments.season_year {
        Some(year) => almanac::season(year, length, seed).ok_or_else(|| {
            let years = almanac::years();
            CliError::Message(words.no_such_year(*years.start(), *years.end()))
        })?,
        None if arguments.season_teams.is_empty() => {
            return Err(CliError::WrongCall(words.season_needs_teams().into()));
        }
        None => {
            let wrong_call = |error| CliError::WrongCall(words.setup_error(&error));
            let asked = &arguments.season_teams;
            // Finding a team takes a moment, so far too many are refused before any is looked for.
            if !Setup::TEAMS.contains(&asked.len()) {
                return Err(wrong_call(SetupError::TeamCount(asked.len())));
            }
            let mut found = Vec::new();
            for name in asked {
                found.push(almanac::with_its_code(
                    teams::find(console, name)?.roster().clone(),
                ));
            }
            Setup::of_teams(found, length, seed).map_err(wrong_call)?
        }
    };
    setup.format = arguments.terms.or(setup.format);
    Ok(setup)
}
