//! The events of one game, kept so that it can be shown, recorded and replayed.

use serde::{Deserialize, Serialize};

use super::event::{BattleEvent, LogTiming};
use super::player_spec::seat_name;
use super::score::{BattleTotals, GameScore};
use super::setup::Setup;
use crate::game::battle::{BattleState, Turn, TurnResult, Wins};
use crate::game::{Name, Pair, Seat};

/// A line of a script's log.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LogEntry {
    pub player: Seat,
    /// How many turns must have been seen before the line is shown.
    pub turn: usize,
    /// The line, or `None` for the notice that the log was cut here.
    pub text: Option<String>,
}

/// One game in full, as far as it has been played.
#[derive(Clone, Debug, PartialEq)]
pub struct Transcript {
    pub setup: Setup,
    pub names: Pair<Name>,
    pub turns: Vec<Turn>,
    /// Both players' lines, in order of [`LogEntry::turn`].
    pub log: Vec<LogEntry>,
    pub score: GameScore,
    /// Where the game stands after the last of `turns`.
    pub state: BattleState,
}

impl Transcript {
    /// Returns the transcript of a game that has not begun.
    pub fn new(setup: Setup) -> Transcript {
        Transcript {
            setup,
            names: Pair::by_seat(seat_name),
            turns: Vec::new(),
            log: Vec::new(),
            score: GameScore::default(),
            state: setup.state(),
        }
    }

    /// Adds one event. Returns what the event did if it was a legal turn.
    pub fn record(&mut self, event: BattleEvent) -> Option<TurnResult> {
        let result = self.score.record(&mut self.state, &event);
        match event {
            BattleEvent::Named(seat, name) => self.names[seat] = name,
            BattleEvent::Turn(turn) => {
                if result.is_some() {
                    self.turns.push(turn);
                }
            }
            BattleEvent::Log { seat, timing, text } => self.add_to_log(seat, timing, Some(text)),
            BattleEvent::LogCut(seat) => self.add_to_log(seat, LogTiming::WhileChoosing, None),
            BattleEvent::Fault(_)
            | BattleEvent::Warning(..)
            | BattleEvent::Timed(..)
            | BattleEvent::Asks(..) => {}
        }
        result
    }

    fn add_to_log(&mut self, player: Seat, timing: LogTiming, text: Option<String>) {
        let own_turn = match timing {
            // The line could give the choice away, so it waits for the turn that shows it.
            LogTiming::WhileChoosing => self.turns.len() + 1,
            LogTiming::AfterTheTurn => self.turns.len(),
        };
        // No line is shown before one that was printed earlier.
        let previous_turn = self.log.last().map_or(0, |entry| entry.turn);
        self.log.push(LogEntry {
            player,
            turn: own_turn.max(previous_turn),
            text,
        });
    }

    /// Returns the game's figures as a total. A game that was left half way adds its rounds and
    /// turns, but counts as no win, loss or draw.
    pub fn total(&self) -> BattleTotals {
        let mut total = BattleTotals::default();
        total.add(self.score.clone());
        let has_result = self.state.is_over() || self.score.has_forfeit();
        if !has_result {
            total.games = Wins::default();
        }
        total
    }
}
