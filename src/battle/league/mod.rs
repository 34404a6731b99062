//! A round robin. Its games have a fixed order, so the results so far are all the state there is.

mod standings;
mod state;

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

pub use self::standings::{Standing, Standings};
use super::bulk::{self, CancelToken, ScheduledGame};
use super::{
    BattleError, BattleEvent, BattleTotals, GameRunner, GameScore, LiveEvent, LiveGame,
    PlayerFault, PlayerSpec, Setup, live,
};
use crate::game::{Name, Pair, Seat};
use crate::store::Store;

pub const MOST_BOTS: usize = 64;
pub const MOST_GAMES: u64 = 10_000;

#[derive(Clone)]
struct Entrant {
    /// As it was given.
    asked: String,
    /// Unique in the league.
    name: String,
    player_spec: PlayerSpec,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Forfeit {
    /// Its place in the league's order of games.
    game: usize,
    fault: PlayerFault,
}

#[derive(Clone)]
pub struct League {
    pub setup: Setup,
    entrants: Vec<Entrant>,
    /// For each pairing: an even number, half from each seat.
    pub games: usize,
    /// The winner of each game, with the pairing's earlier entrant as the first seat.
    results: Vec<Option<Seat>>,
    /// The first [`BattleTotals::MOST_FAULTS`], seated likewise.
    forfeits: Vec<Forfeit>,
    state_file: Option<state::StateFile>,
}

impl League {
    pub fn new(
        store: &Store,
        setup: Setup,
        asked: &[String],
        games: u64,
    ) -> Result<League, BattleError> {
        let players = asked
            .iter()
            .map(|asked| GameRunner::default().admit(store, setup, asked))
            .collect::<Result<Vec<_>, _>>()?;
        let labels: Vec<String> = players
            .iter()
            .map(|player_spec| player_spec.label().to_string())
            .collect();
        let mut entrants: Vec<Entrant> = Vec::new();
        for ((asked, player_spec), label) in asked.iter().zip(players).zip(&labels) {
            let is_shared = labels.iter().filter(|other| *other == label).count() > 1;
            let base = if is_shared && !asked.eq_ignore_ascii_case(label) {
                format!("{label} ({asked})")
            } else {
                label.clone()
            };
            let mut names = [base.clone()]
                .into_iter()
                .chain((2..).map(|copy| format!("{base} #{copy}")));
            let name = names
                .find(|name| entrants.iter().all(|entrant| entrant.name != *name))
                .unwrap_or_default();
            entrants.push(Entrant {
                asked: asked.clone(),
                name,
                player_spec,
            });
        }
        let (results, forfeits, state_file) = Default::default();
        Ok(League {
            setup,
            entrants,
            games: games.next_multiple_of(2) as usize,
            results,
            forfeits,
            state_file,
        })
    }

    fn pairings(&self) -> Vec<Pair<usize>> {
        (0..self.entrants.len())
            .flat_map(|later| (0..later).map(move |earlier| Pair::new(earlier, later)))
            .collect()
    }

    /// Each game's entrants and its number within their pairing. Every pairing plays two games before
    /// any plays a third, so the standings are fair at all times.
    fn schedule(&self) -> impl Iterator<Item = (Pair<usize>, usize)> + use<> {
        let pairings = self.pairings();
        (0..self.length()).map(move |game| {
            (
                pairings[game / 2 % pairings.len()],
                game / 2 / pairings.len() * 2 + game % 2,
            )
        })
    }

    pub fn length(&self) -> usize {
        self.pairings().len() * self.games
    }

    /// The setup of one game of a pairing, and the entrants in their seats.
    fn game(&self, entrants: Pair<usize>, number: usize) -> (Setup, Pair<&Entrant>) {
        let Pair([a, b]) = entrants;
        bulk::paired(
            self.setup,
            Pair::new(a.min(b), a.max(b)).map(|index| &self.entrants[index]),
            number as u64,
        )
    }

    /// Plays one of a pairing's games again, with its logs, under the league's names.
    pub fn replay(
        &self,
        entrants: Pair<usize>,
        number: usize,
        wake: impl Fn() + Send + 'static,
    ) -> (LiveGame, Setup) {
        let (setup, seated) = self.game(entrants, number);
        let (names, players) = (
            seated.map(|entrant| Name::salvaged(&entrant.name)),
            seated.map(|entrant| entrant.player_spec.clone()),
        );
        let live = LiveGame::start(wake, move |runner, tell| {
            live::announce(names, tell);
            Ok(runner.play(setup, &players, &mut |event| {
                if !matches!(event, BattleEvent::Named(..)) {
                    tell(LiveEvent::Battle(event));
                }
            })?)
        });
        (live, setup)
    }

    /// Plays the games that are left. Now and then, and at the end, it saves and calls `report`.
    pub fn play(
        &mut self,
        threads: NonZeroUsize,
        cancel: &CancelToken,
        mut report: impl FnMut(&League),
    ) -> Result<(), BattleError> {
        const REPORT_EVERY: Duration = Duration::from_millis(100);
        let plan = self.clone();
        let fixtures = plan
            .schedule()
            .skip(plan.results.len())
            .map(|(entrants, number)| {
                let (setup, seated) = plan.game(entrants, number);
                ScheduledGame {
                    setup,
                    players: seated.map(|entrant| &entrant.player_spec),
                }
            });
        self.save()?;
        let mut reported = Instant::now();
        bulk::play(fixtures, threads, cancel, |score| {
            self.record(score);
            if reported.elapsed() >= REPORT_EVERY {
                // The save at the end reports the fault.
                if self.save().is_err() {
                    return ControlFlow::Break(());
                }
                report(self);
                reported = Instant::now();
            }
            ControlFlow::Continue(())
        })?;
        report(self);
        Ok(self.save()?)
    }

    fn record(&mut self, score: GameScore) {
        let game = self.results.len();
        let score = if game % 2 == 1 {
            score.swapped()
        } else {
            score
        };
        self.results.push(score.winner());
        let forfeits = score
            .faults
            .into_iter()
            .filter(PlayerFault::forfeits)
            .map(|fault| Forfeit { game, fault });
        self.forfeits
            .extend(forfeits.take(BattleTotals::MOST_FAULTS.saturating_sub(self.forfeits.len())));
    }
}
