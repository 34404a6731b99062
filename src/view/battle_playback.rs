//! Watching a battle, whose later turns may not have been played yet.

use super::{Seek, Timeline, TimelineEvent};
use crate::battle::{BattleEvent, Setup, Transcript};
use crate::game::Half;
use crate::game::battle::{Round, TurnResult, Wins};

impl TimelineEvent for TurnResult {
    fn ends_at_bat(&self) -> bool {
        self.play()
            .is_some_and(|play| play.fact.outcome.ends_at_bat())
    }

    fn ended_half(&self) -> Option<Half> {
        let play = self.play()?;
        play.fact.after.is_over().then_some(play.half)
    }

    fn ends_round(&self) -> bool {
        self.end().is_some()
    }
}

/// A battle, and how far it has been watched.
pub struct BattlePlayback {
    pub transcript: Transcript,
    pub timeline: Timeline<TurnResult>,
}

impl BattlePlayback {
    /// Returns a battle that is about to be played.
    pub fn live(setup: Setup) -> BattlePlayback {
        BattlePlayback {
            transcript: Transcript::new(setup),
            timeline: Timeline::growing(),
        }
    }

    /// Returns a recorded battle, before its first turn.
    pub fn replay(transcript: Transcript) -> BattlePlayback {
        let mut state = transcript.setup.state();
        let results = transcript
            .turns
            .iter()
            .filter_map(|&turn| state.apply(turn).ok());
        BattlePlayback {
            timeline: Timeline::complete(results.collect()),
            transcript,
        }
    }

    /// Adds an event of a battle that is being played.
    pub fn record(&mut self, event: BattleEvent) {
        if let Some(result) = self.transcript.record(event) {
            self.timeline.push(result);
        }
    }

    pub fn seek(&mut self, seek: Seek) {
        self.timeline.seek(seek);
    }

    /// Returns the turns that have been seen. They are all that may be shown.
    pub fn seen(&self) -> &[TurnResult] {
        self.timeline.seen()
    }

    /// Returns the turns that have been seen of the round on the board.
    pub fn this_round(&self) -> &[TurnResult] {
        let number = self.round_number();
        let first = self
            .seen()
            .partition_point(|turn| turn.round_number() < number);
        &self.seen()[first..]
    }

    /// Returns the round on the board.
    pub fn round(&self) -> Round {
        match self.seen().last() {
            Some(turn) => turn.round(),
            None => self.transcript.setup.state().round,
        }
    }

    pub fn round_number(&self) -> u32 {
        self.seen().last().map_or(1, TurnResult::round_number)
    }

    pub fn rounds_won(&self) -> Wins {
        let mut wins = Wins::default();
        for end in self.seen().iter().filter_map(TurnResult::end) {
            wins.count(end.winner);
        }
        wins
    }

    /// Returns whether the result is on the board. After a forfeit that takes one more move.
    pub fn is_over(&self) -> bool {
        let has_seen_all = self.timeline.is_complete() && self.timeline.is_at_latest();
        has_seen_all && (self.timeline.is_past_the_end() || self.transcript.state.is_over())
    }
}
