//! A game between two teams, from any source.

use super::model::{self, Model};
use super::{Event, Format, IllegalEvent, Lineup, Scorebook, Source, Squad};
use crate::game::roster::{PlayerId, Roster};
use crate::game::{Half, Name, Pair, Seed, Side};

/// A game and its players. To watch it is to move through the steps of its [`Scorebook`]. It has
/// been played to its end, unless someone is still keeping its score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    squads: Pair<Squad>,
    source: Source,
    book: Scorebook,
}

/// Why a list of events is not a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImpossibleGame {
    Lineup(IllegalEvent),
    /// The event at this index, from 0, cannot happen.
    Event {
        index: usize,
        why: IllegalEvent,
    },
    /// The events run out in this half.
    Unfinished(Half),
}

impl Game {
    /// Returns the game of a `book` that was opened for so many players as the `squads` have.
    pub fn new(squads: Pair<Squad>, source: Source, book: Scorebook) -> Game {
        Game {
            squads,
            source,
            book,
        }
    }

    fn of_dice(rosters: Pair<Roster>, seed: Seed, book: Scorebook) -> Game {
        let squads = rosters.each_ref().map(Squad::from);
        let rosters = Box::new(rosters);
        Game::new(squads, Source::Dice { seed, rosters }, book)
    }

    /// Plays a game with dice. The same rosters, format and seed always give the same one.
    pub fn play(rosters: Pair<Roster>, format: Format, seed: Seed) -> Game {
        let model = Model::new(&rosters, format);
        let starters = Pair::by_side(|side| model.card(side).lineup.clone());
        let players = rosters.each_ref().map(Roster::player_count);
        let mut book = Scorebook::with_checked_starters(format, starters, players);
        let played = model::play_to_the_end(&model, seed, &mut book);
        // A test puts every row of the model's tables through the rules.
        debug_assert_eq!(played, Ok(()), "the dice made an illegal play");
        Game::of_dice(rosters, seed, book)
    }

    /// Rebuilds a game of dice from its events. The seed is only a label here.
    pub fn from_events(
        rosters: Pair<Roster>,
        format: Format,
        seed: Seed,
        starters: Pair<Lineup>,
        events: impl IntoIterator<Item = Event>,
    ) -> Result<Game, ImpossibleGame> {
        let players = rosters.each_ref().map(Roster::player_count);
        let mut book = Scorebook::new(format, starters, players).map_err(ImpossibleGame::Lineup)?;
        for (index, event) in events.into_iter().enumerate() {
            book.push(event)
                .map_err(|why| ImpossibleGame::Event { index, why })?;
        }
        let end = book.now();
        if !end.is_over() {
            return Err(ImpossibleGame::Unfinished(end.half()));
        }
        Ok(Game::of_dice(rosters, seed, book))
    }

    /// Returns both teams, by [`Side`].
    pub fn squads(&self) -> &Pair<Squad> {
        &self.squads
    }

    /// Returns the teams' names, by [`Side`].
    pub fn names(&self) -> Pair<&Name> {
        self.squads.each_ref().map(|squad| &squad.name)
    }

    pub fn source(&self) -> &Source {
        &self.source
    }

    pub fn is_over(&self) -> bool {
        self.book.now().is_over()
    }

    pub fn format(&self) -> Format {
        self.book.format()
    }

    pub fn book(&self) -> &Scorebook {
        &self.book
    }

    /// Returns what a player of `side` is called.
    pub fn name_of(&self, side: Side, player: PlayerId) -> &Name {
        &self.squads[side].member(player).name
    }

    /// Returns the final score, by [`Side`].
    pub fn final_runs(&self) -> Pair<u32> {
        self.book.now().runs()
    }

    /// Returns the side that won, or `None` for a tie.
    pub fn winner(&self) -> Option<Side> {
        Side::ahead(self.final_runs())
    }
}
