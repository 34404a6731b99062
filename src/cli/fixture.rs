//! From a command's teams and options to the game that it is about.

use super::args::{Pairing, Terms};
use super::console::{CliError, Console};
use super::teams;
use crate::game::real::Format;
use crate::game::{Fixture, Pair, Rules, Side};
use crate::store::FoundTeam;

/// Returns the game between the two teams that `pairing` names.
pub fn of_pairing(console: &Console, pairing: &Pairing) -> Result<Fixture, CliError> {
    let teams = find_both(console, Pair::new(&pairing.away, &pairing.home))?;
    of_teams(console, &teams, &pairing.terms)
}

/// Returns the two teams that were `asked` for.
pub fn find_both(console: &Console, asked: Pair<&str>) -> Result<Pair<FoundTeam>, CliError> {
    let away = teams::find(console, asked[Side::Away])?;
    let home = teams::find(console, asked[Side::Home])?;
    Ok(Pair::new(away, home))
}

/// Returns the game between `teams` on these `terms`.
pub fn of_teams(
    console: &Console,
    teams: &Pair<FoundTeam>,
    terms: &Terms,
) -> Result<Fixture, CliError> {
    let (rules, format) = settle(console, terms, &teams.0)?;
    let rosters = teams.each_ref().map(|team| team.roster().clone());
    Ok(Fixture::new(rules, rosters, format))
}

/// Returns the rules and the format for `teams`, with whatever `terms` leave open filled in.
pub fn settle(
    console: &Console,
    terms: &Terms,
    teams: &[FoundTeam],
) -> Result<(Rules, Format), CliError> {
    let is_built_in = |team: &FoundTeam| matches!(team, FoundTeam::BuiltIn(_));
    let rules = match terms.rules {
        Some(rules) => rules,
        None if teams.iter().any(is_built_in) => Rules::Real,
        None => Rules::Classic,
    };
    if rules == Rules::Classic && terms.extras.is_some() {
        let message = console.words.extras_need_real_rules();
        return Err(CliError::WrongCall(message.into()));
    }
    let format = Format::new(
        terms.innings.unwrap_or(rules.usual_innings()),
        terms.extras.unwrap_or_default(),
    );
    Ok((rules, format))
}
