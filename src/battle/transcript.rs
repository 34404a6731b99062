//! A game's notes, added up or kept.

use serde::{Deserialize, Serialize};

use super::player_spec::seat_name;
use super::{BattleEvent, BattleTotals, GameScore, LogTiming, Setup};
use crate::game::battle::{BattleState, Turn, TurnResult, Wins};
use crate::game::{Name, Pair, Seat};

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
    pub score: GameScore,
    pub state: BattleState,
}

impl Transcript {
    pub fn new(setup: Setup) -> Transcript {
        let (turns, log, score) = Default::default();
        Transcript {
            setup,
            names: Pair::by_seat(seat_name),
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
            BattleEvent::Log { seat, timing, text } => {
                let is_ahead = timing == LogTiming::WhileChoosing;
                self.log.push(entry(seat, is_ahead, Some(text)))
            }
            BattleEvent::LogCut(seat) => self.log.push(entry(seat, true, None)),
            BattleEvent::Fault(_) | BattleEvent::Warning(..) | BattleEvent::Asks(..) => {}
        }
        step
    }

    /// As a sum of one game, or of none if it was left half way.
    pub fn total(&self) -> BattleTotals {
        let mut total = BattleTotals::default();
        total.add(self.score.clone());
        let has_result = self.state.is_over() || self.score.has_forfeit();
        BattleTotals {
            games: if has_result {
                total.games
            } else {
                Wins::default()
            },
            ..total
        }
    }
}
