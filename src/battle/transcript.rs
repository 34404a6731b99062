//! A game's notes, added up or kept.

use serde::{Deserialize, Serialize};

use super::player_spec::seat_name;
use super::{BattleEvent, PlayerFault, Setup};
use crate::game::battle::{BattleState, Turn, TurnResult, Wins};
use crate::game::{Name, Pair, Seat};

/// The figures of one game, or the sum of many.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Score {
    pub games: Wins,
    pub rounds: Wins,
    pub turns: u64,
    pub runs: Pair<u64>,
    /// The first [`Score::MOST_FAULTS`].
    pub faults: Vec<PlayerFault>,
    pub forfeits: Pair<u64>,
}

impl Score {
    pub const MOST_FAULTS: usize = 1000;

    /// Takes in one note of a game that stands at `state`.
    pub fn record(&mut self, state: &mut BattleState, event: &BattleEvent) -> Option<TurnResult> {
        match event {
            BattleEvent::Turn(turn) => {
                let step = state.apply(*turn)?;
                self.rounds = state.rounds;
                self.turns += u64::from(step.play.is_some() || step.clues.is_some());
                step.play
                    .inspect(|play| self.runs[play.batter] += u64::from(play.fact.runs));
                return Some(step);
            }
            BattleEvent::Fault(fault) => {
                self.forfeits[fault.player] |= u64::from(fault.forfeits());
                self.faults.push(PlayerFault::clone(fault));
            }
            _ => {}
        }
        None
    }

    /// Of one game. A forfeit loses it whatever the rounds say, and two draw it.
    pub fn winner(&self) -> Option<Seat> {
        match self.forfeits.0 {
            [0, 0] => Seat::ahead(self.rounds.wins),
            _ => Seat::ahead(self.forfeits.swapped()),
        }
    }

    /// As if the players had sat the other way round.
    pub fn swapped(mut self) -> Score {
        for pair in [
            &mut self.games.wins,
            &mut self.rounds.wins,
            &mut self.runs,
            &mut self.forfeits,
        ] {
            *pair = pair.swapped();
        }
        self.faults
            .iter_mut()
            .for_each(|fault| fault.player = !fault.player);
        self
    }

    /// Adds one finished game to a sum.
    pub fn add(&mut self, game: Score) {
        self.games.count(game.winner());
        self.rounds.add(game.rounds);
        self.turns += game.turns;
        for seat in Seat::BOTH {
            self.runs[seat] += game.runs[seat];
            self.forfeits[seat] += game.forfeits[seat];
        }
        self.faults.extend(
            game.faults
                .into_iter()
                .take(Score::MOST_FAULTS - self.faults.len()),
        );
    }
}

/// A line of a script's log.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LogEntry {
    pub player: Seat,
    /// How many turns must have been seen before it is shown.
    pub turn: usize,
    /// `None` is the notice that the log was cut here.
    pub text: Option<String>,
}

/// One game in full.
#[derive(Clone, Debug, PartialEq)]
pub struct Transcript {
    pub setup: Setup,
    pub names: Pair<Name>,
    pub turns: Vec<Turn>,
    pub log: Vec<LogEntry>,
    pub score: Score,
    pub state: BattleState,
}

impl Transcript {
    pub fn new(setup: Setup) -> Transcript {
        let (turns, log, score) = Default::default();
        Transcript {
            setup,
            names: Pair(Seat::BOTH).map(seat_name),
            turns,
            log,
            score,
            state: setup.state(),
        }
    }

    pub fn record(&mut self, event: BattleEvent) -> Option<TurnResult> {
        let step = self.score.record(&mut self.state, &event);
        let earliest = self.log.last().map_or(0, |entry| entry.turn);
        let entry = |player, is_ahead: bool, text| LogEntry {
            player,
            turn: earliest.max(self.turns.len() + usize::from(is_ahead)),
            text,
        };
        match event {
            BattleEvent::Named(seat, name) => self.names[seat] = name,
            BattleEvent::Turn(turn) => self.turns.extend(step.map(|_| turn)),
            BattleEvent::Log(seat, is_ahead, text) => {
                self.log.push(entry(seat, is_ahead, Some(text)))
            }
            BattleEvent::LogCut(seat) => self.log.push(entry(seat, true, None)),
            BattleEvent::Fault(_) | BattleEvent::Warning(..) | BattleEvent::Asks(..) => {}
        }
        step
    }

    /// As a sum of one game, or of none if it was left half way.
    pub fn total(&self) -> Score {
        let mut total = Score::default();
        total.add(self.score.clone());
        let has_result = self.state.is_over() || self.score.forfeits != Pair::default();
        Score {
            games: if has_result {
                total.games
            } else {
                Wins::default()
            },
            ..total
        }
    }
}
