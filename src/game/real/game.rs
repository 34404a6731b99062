//! A whole game between two rosters.

use super::model::{self, Model};
use super::{Event, Format, IllegalEvent, Lineup, Scorebook};
use crate::game::roster::{PlayerId, Roster};
use crate::game::{Half, Name, Pair, Seed, Side};

/// A game played to its end. To watch it is to move through the steps of its [`Scorebook`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rosters: Pair<Roster>,
    seed: Seed,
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
    /// Plays a game with dice. The same rosters, format and seed always give the same one.
    pub fn play(rosters: Pair<Roster>, format: Format, seed: Seed) -> Game {
        let model = Model::new(&rosters, format);
        let starters = Pair::by_side(|side| model.card(side).lineup.clone());
        let players = rosters.each_ref().map(Roster::player_count);
        let mut book = Scorebook::with_checked_starters(format, starters, players);
        let played = model::play_to_the_end(&model, seed, &mut book);
        // A test puts every row of the model's tables through the rules.
        debug_assert_eq!(played, Ok(()), "the dice made an illegal play");
        Game {
            rosters,
            seed,
            book,
        }
    }

    /// Rebuilds a game from its events. The seed is only a label here.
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
        Ok(Game {
            rosters,
            seed,
            book,
        })
    }

    /// Returns both rosters, by [`Side`].
    pub fn rosters(&self) -> &Pair<Roster> {
        &self.rosters
    }

    pub fn seed(&self) -> Seed {
        self.seed
    }

    pub fn format(&self) -> Format {
        self.book.format()
    }

    pub fn book(&self) -> &Scorebook {
        &self.book
    }

    /// Returns what a player of `side` is called.
    pub fn name_of(&self, side: Side, player: PlayerId) -> &Name {
        self.rosters[side].player(player).name()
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
