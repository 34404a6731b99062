//! A league, and the playing of its games.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::sync::Arc;

use super::entrant::{self, Entrant};
use super::entries::{self, Entry, SetAside};
use super::results::LeagueResults;
use super::schedule::{PairingGame, Schedule};
use super::standings::{Standing, Standings};
use crate::battle::CancelToken;
use crate::battle::bulk::{self, ScheduledGame};
use crate::battle::{
    BattleError, BattleEvent, FaultReport, GameRunner, GameScore, LiveEvent, LiveGame, PlayerSpec,
    Setup, Transcript, live, record,
};
use crate::game::{Name, Pair};
use crate::store::{RecordFolder, Store};

/// The fewest bots that make a league.
pub const FEWEST_BOTS: usize = 2;
/// The most bots that a league takes.
pub const MOST_BOTS: usize = 64;
/// The most games that one pairing can be asked to play.
pub const MOST_GAMES: u64 = 10_000;

/// The games that each pairing plays, unless another number is chosen.
pub const USUAL_GAMES: u64 = 20;

/// A round robin: who plays, in which order, and the results so far.
#[derive(Clone)]
pub struct League {
    /// The rules of every game, and the seed from which each game's own is derived.
    pub setup: Setup,
    pub entrants: Vec<Entrant>,
    pub set_aside: Arc<[SetAside]>,
    /// Where each game's record is saved, if it is.
    pub records: Option<RecordFolder>,
    pub(super) schedule: Schedule,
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
        let (entries, set_aside) = entries::load_all(store, setup, asked_bots)?;
        League::of_entries(setup, entries, set_aside, games_each as usize)
    }

    /// Returns the league of bots that have been loaded, before its first game.
    pub(super) fn of_entries(
        setup: Setup,
        entries: Vec<Entry>,
        set_aside: Vec<SetAside>,
        games_each: usize,
    ) -> Result<League, BattleError> {
        if entries.len() < FEWEST_BOTS {
            let reasons = set_aside.into_iter().map(|entry| entry.reason);
            return Err(BattleError::TooFewBots(reasons.collect()));
        }
        if entries.len() > MOST_BOTS {
            return Err(BattleError::TooManyBots);
        }
        Ok(League {
            setup,
            schedule: Schedule::new(entries.len(), games_each),
            entrants: entrant::name_all(entries),
            set_aside: set_aside.into(),
            records: None,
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
        mut after_game: impl FnMut(&League),
    ) -> Result<(), BattleError> {
        self.play_until_cancelled(threads, &CancelToken::default(), |league, _, _| {
            after_game(league)
        })
    }

    /// Plays as [`League::play_to_end`] does, but stops early and returns `Ok` if it is cancelled.
    /// `after_game` is also given what was added to the results.
    pub(super) fn play_until_cancelled(
        &mut self,
        threads: NonZeroUsize,
        cancel: &CancelToken,
        mut after_game: impl FnMut(&League, usize, &GameScore),
    ) -> Result<(), BattleError> {
        // The games' threads borrow their players from a copy, so that `self` can take the results.
        let at_start = self.clone();
        let indices = (0..self.total_games()).filter(|&index| at_start.needs_playing(index));
        let indices: Vec<usize> = indices.collect();
        let mut unreported = indices.iter().copied();
        let play_one = |runner: &mut GameRunner, index| at_start.play_game(runner, index);
        bulk::play_with(
            indices.iter().copied(),
            play_one,
            threads,
            cancel,
            |score| {
                let Some(index) = unreported.next() else {
                    return ControlFlow::Break(());
                };
                self.results.add(index, &score);
                after_game(self, index, &score);
                ControlFlow::Continue(())
            },
        )
    }

    /// Returns whether the game at `index` lacks a result, or a record that is wanted.
    fn needs_playing(&self, index: usize) -> bool {
        let lacks_record = |folder: &RecordFolder| !folder.has(&self.record_name(index));
        !self.results.has(index) || self.records.as_ref().is_some_and(lacks_record)
    }

    /// Plays the game at `index`, and returns its score with the earlier entrant as player 1.
    fn play_game(&self, runner: &mut GameRunner, index: usize) -> Result<GameScore, BattleError> {
        let game = self.schedule.game(index);
        let score = match &self.records {
            Some(folder) => self.play_and_record(runner, index, folder)?,
            None => bulk::play_for_score(runner, self.scheduled_game(game))?,
        };
        if game.has_swapped_seats() {
            return Ok(score.swapped());
        }
        Ok(score)
    }

    fn play_and_record(
        &self,
        runner: &mut GameRunner,
        index: usize,
        folder: &RecordFolder,
    ) -> Result<GameScore, BattleError> {
        let (setup, seated) = self.setup_and_seats(self.schedule.game(index));
        let mut transcript = Transcript::new(setup);
        let players: Pair<PlayerSpec> = seated.map(|entrant| entrant.player.clone());
        runner.play(setup, &players, &mut |event| {
            transcript.record(event);
        })?;
        transcript.names = seated.map(|entrant| Name::salvaged(&entrant.name));
        // A game that was cancelled half way is played again when the league goes on.
        if !runner.cancel.is_cancelled() {
            folder.write(&self.record_name(index), &record::to_text(&transcript))?;
        }
        Ok(transcript.score)
    }

    /// Returns the name of a game's record, which a late entrant does not change.
    fn record_name(&self, index: usize) -> String {
        let game = self.schedule.game(index);
        let (setup, _) = self.setup_and_seats(game);
        let Pair([earlier, later]) = game.entrants.map(|entrant| {
            let label = self.entrants[entrant].player.label();
            format!("{:02}-{}", entrant + 1, RecordFolder::word_for(&label))
        });
        format!(
            "{earlier}_{later}_game-{:03}_seed-{}",
            game.number + 1,
            setup.seed
        )
    }

    /// Returns an entrant's forfeits, each with its game.
    pub fn forfeits_of<'a>(&'a self, standing: &'a Standing) -> Vec<FaultReport<'a>> {
        let mut reports = Vec::new();
        for forfeit in &standing.forfeits {
            let game = self.schedule.game(forfeit.game);
            reports.push(FaultReport {
                name: standing.name.clone(),
                fault: &forfeit.fault,
                number: game.number as u64 + 1,
                game: self.scheduled_game(game),
            });
        }
        reports
    }

    /// Returns the entrants and the number of the first game that an entrant forfeited.
    pub fn first_forfeit_of(&self, standing: &Standing) -> Option<(Pair<usize>, usize)> {
        let game = self.schedule.game(standing.forfeits.first()?.game);
        Some((game.entrants, game.number))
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

    fn scheduled_game(&self, game: PairingGame) -> ScheduledGame<'_> {
        let (setup, seated) = self.setup_and_seats(game);
        ScheduledGame {
            setup,
            players: seated.map(|entrant| &entrant.player),
        }
    }
}
