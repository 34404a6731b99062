//! The colours of the two teams in a game.

use crate::formats::almanac;
use crate::game::real::Source;
use crate::game::roster::{Roster, TeamColours};
use crate::game::{AnyGame, Name, Pair, real};
use crate::store::Store;

/// Each side's colours, if it has any.
pub type SideColours = Pair<Option<TeamColours>>;

/// Returns the colours that a roster states, or else those of the built-in team of its name.
pub fn colours_of_roster(roster: &Roster) -> Option<TeamColours> {
    roster.colours.or_else(|| built_in_colours(&roster.name))
}

pub fn colours_of_real_game(game: &real::Game) -> SideColours {
    Pair::by_side(|side| {
        let stated = match game.source() {
            Source::Dice { rosters, .. } => rosters[side].colours,
            Source::Scorer { rosters, .. } => rosters[side].as_ref().and_then(|team| team.colours),
            Source::Retrosheet(_) => None,
        };
        stated.or_else(|| built_in_colours(game.names()[side]))
    })
}

/// A classic game keeps only its lineups, so its teams are looked up by name.
pub fn colours_of_game(game: &AnyGame, store: &Store) -> SideColours {
    match game {
        AnyGame::Real(game) => colours_of_real_game(game),
        AnyGame::Classic(_) => game
            .names()
            .map(|name| match store.saved_team(name.as_str()) {
                Ok(saved) => colours_of_roster(saved.roster()),
                Err(_) => built_in_colours(name),
            }),
    }
}

fn built_in_colours(name: &Name) -> Option<TeamColours> {
    almanac::named(name)?.colours()
}
