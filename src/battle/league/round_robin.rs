//! A league, and the playing of its games.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use super::entrant::{self, Entrant};
use super::results::LeagueResults;
use super::schedule::{PairingGame, Schedule};
use super::standings::Standings;
use crate::battle::CancelToken;
use crate::battle::bulk::{self, ScheduledGame};
use crate::battle::{BattleError, BattleEvent, GameScore, LiveEvent, LiveGame, Setup, live};
use crate::game::{Name, Pair};
use crate::store::Store;

/// The fewest bots that make a league.
pub const FEWEST_BOTS: usize = 2;
/// The most bots that a league takes.
pub const MOST_BOTS: usize = 64;
/// The most games that one pairing can be asked to play.
pub const MOST_GAMES: u64 = 10_000;

/// A round robin: who plays, in which order, and the results so far.
#[derive(Clone)]
pub struct League {
    /// The rules of every game, and the seed from which each game's own is derived.
    pub setup: Setup,
    pub(super) entrants: Vec<Entrant>,
    schedule: Schedule,
    pub(super) results: LeagueResults,
}

impl League {
    /// Loads the bots that are asked for, and returns their league before its first game.
    /// `games_each` is the number of games for each pairing, and is rounded up to an even number.
    pub fn new(
        store: &Store,
        setup: Setup,
        asked_bots: &[String],
        games_each: u64,
    ) -> Result<League, BattleError> {
        let entrants = entrant::admit_all(store, setup, asked_bots)?;
        let schedule = Schedule::new(entrants.len(), games_each as usize);
        Ok(League {
            setup,
            entrants,
            schedule,
            results: LeagueResults::default(),
        })
    }

    /// Returns the number of games that each pairing plays, half of them from each seat.
    pub fn games_each(&self) -> usize {
        self.schedule.games_each()
    }

    /// Returns the number of games in the whole league.
    pub fn total_games(&self) -> usize {
        self.schedule.total_games()
    }

    /// Returns whether every game has been played.
    pub fn is_over(&self) -> bool {
        self.results.played() == self.total_games()
    }

    /// Returns the results so far.
    pub fn results(&self) -> &LeagueResults {
        &self.results
    }

    /// Returns the standings after the games so far.
    pub fn standings(&self) -> Standings {
        Standings::new(&self.entrants, &self.schedule, &self.results)
    }

    /// Plays the games that are left, and calls `after_game` after each.
    ///
    /// Nothing but an error can stop it, so after `Ok` the league is over. After an error, the
    /// results of the earlier games are still there.
    pub fn play_to_end(
        &mut self,
        threads: NonZeroUsize,
        after_game: impl FnMut(&League),
    ) -> Result<(), BattleError> {
        self.play_until_cancelled(threads, &CancelToken::default(), after_game)
    }

    /// Plays as [`League::play_to_end`] does, but stops early and returns `Ok` if it is cancelled.
    pub(super) fn play_until_cancelled(
        &mut self,
        threads: NonZeroUsize,
        cancel: &CancelToken,
        mut after_game: impl FnMut(&League),
    ) -> Result<(), BattleError> {
        // The games' threads borrow their players from a copy, so that `self` can take the results.
        let at_start = self.clone();
        let unplayed = self.results.played()..self.total_games();
        let games = unplayed.map(|index| at_start.scheduled_game(index));
        bulk::play(games, threads, cancel, |score| {
            self.record(score);
            after_game(self);
            ControlFlow::Continue(())
        })?;
        Ok(())
    }

    /// Starts game `number` of two entrants again, this time with its log and under the league's
    /// names. Returns the running game and its setup.
    pub fn replay(
        &self,
        entrants: Pair<usize>,
        number: usize,
        wake: impl Fn() + Send + 'static,
    ) -> (LiveGame, Setup) {
        let (setup, seated) = self.setup_and_seats(PairingGame::new(entrants, number));
        let names = seated.map(|entrant| Name::salvaged(&entrant.name));
        let players = seated.map(|entrant| entrant.player.clone());
        let game = LiveGame::start(wake, move |runner, send| {
            live::announce(names, send);
            runner.play(setup, &players, &mut |event| {
                // A script's own name would replace the one that tells it from its namesakes.
                if !matches!(event, BattleEvent::Named(..)) {
                    send(LiveEvent::Battle(event));
                }
            })?;
            Ok(())
        });
        (game, setup)
    }

    /// Returns the setup of one game, and its entrants in their seats.
    fn setup_and_seats(&self, game: PairingGame) -> (Setup, Pair<&Entrant>) {
        let entrants = game.entrants.map(|index| &self.entrants[index]);
        bulk::paired(self.setup, entrants, game.number as u64)
    }

    /// Returns the game at `index` in the schedule, ready to be played.
    fn scheduled_game(&self, index: usize) -> ScheduledGame<'_> {
        let (setup, seated) = self.setup_and_seats(self.schedule.game(index));
        ScheduledGame {
            setup,
            players: seated.map(|entrant| &entrant.player),
        }
    }

    /// Records the score of the next game in the schedule.
    fn record(&mut self, score: GameScore) {
        let game = self.schedule.game(self.results.played());
        if game.has_swapped_seats() {
            self.results.add(score.swapped());
        } else {
            self.results.add(score);
        }
    }
}
