//! A game between two teams, from any source.

use super::model::{self, GameState, ImpossibleOrder, Ratings};
use super::{
    Event, Format, GivenOrder, IllegalEvent, Instructions, Lineup, Managers, Scorebook, Source,
    Squad,
};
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

    fn of_dice(
        rosters: Pair<Roster>,
        seed: Seed,
        instructions: Instructions,
        book: Scorebook,
    ) -> Game {
        let squads = rosters.each_ref().map(Squad::from);
        let source = Source::Dice {
            seed,
            rosters: Box::new(rosters),
            instructions: Box::new(instructions),
        };
        Game::new(squads, source, book)
    }

    /// Plays a game with dice. The same rosters, format and seed always give the same one.
    pub fn play(rosters: Pair<Roster>, format: Format, seed: Seed) -> Game {
        let instructions = Instructions::usual(rosters.each_ref());
        Game::play_without_orders(rosters, format, seed, instructions)
    }

    /// Plays a game from the selections of `instructions`, which fit the `rosters`.
    #[expect(clippy::expect_used, reason = "only an order can be impossible")]
    pub fn play_without_orders(
        rosters: Pair<Roster>,
        format: Format,
        seed: Seed,
        mut instructions: Instructions,
    ) -> Game {
        instructions.orders.clear();
        Game::play_as_instructed(rosters, format, seed, instructions).expect("there are no orders")
    }

    /// Plays a game with dice, under `instructions` that fit the `rosters`.
    pub fn play_as_instructed(
        rosters: Pair<Roster>,
        format: Format,
        seed: Seed,
        instructions: Instructions,
    ) -> Result<Game, ImpossibleOrder> {
        let ratings = Ratings::of_teams(rosters.each_ref());
        let start = GameState::new(ratings, &instructions.selections, format);
        let players = rosters.each_ref().map(Roster::player_count);
        let book = model::play_to_the_end(start, players, seed, &instructions.orders)?;
        Ok(Game::of_dice(rosters, seed, instructions, book))
    }

    /// Returns the game that this one becomes with one more order, which is later than the others.
    pub fn with_order(&self, given: GivenOrder) -> Result<Game, ImpossibleOrder> {
        let Source::Dice {
            seed,
            rosters,
            instructions,
        } = &self.source
        else {
            return Err(ImpossibleOrder);
        };
        let side = given.order.side(self.book.situation(given.step).half());
        if !self.managers().is_some_and(|managers| managers.has(side)) {
            return Err(ImpossibleOrder);
        }
        let mut instructions = Instructions::clone(instructions);
        instructions.orders.push(given);
        let game =
            Game::play_as_instructed(Pair::clone(rosters), self.format(), *seed, instructions)?;

        // The events of a record that has been edited may not be those of its seed.
        let is_as_it_was = |step: usize| game.book.situation(step) == self.book.situation(step);
        if !(0..=given.step).all(is_as_it_was) {
            return Err(ImpossibleOrder);
        }
        Ok(game)
    }

    /// Returns a game that was rebuilt from its events, with the `instructions` that led to them.
    /// It is `None` if they do not fit its rosters.
    pub fn explained_by(mut self, explanation: Instructions) -> Option<Game> {
        let Source::Dice {
            rosters,
            instructions,
            ..
        } = &mut self.source
        else {
            return None;
        };
        if !explanation.fit(rosters.each_ref()) {
            return None;
        }
        **instructions = explanation;
        Some(self)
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
        let instructions = Instructions::usual(rosters.each_ref());
        Ok(Game::of_dice(rosters, seed, instructions, book))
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

    /// Returns the teams that people manage, if there are any.
    pub fn managers(&self) -> Option<Managers> {
        self.source.instructions()?.managers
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
