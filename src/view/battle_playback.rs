//! A position in a battle whose later turns may not have been played yet.

use crate::battle::{BattleEvent, Transcript};
use crate::game::Half;
use crate::game::battle::{Round, TurnResult, Wins};
use crate::ui::autoplay::Seek;

/// Where a forward move ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Turn,
    AtBat,
    HalfInning,
    /// The third out of this half, in the round in hand.
    Through(Half),
    Round,
    Game,
}

impl Goal {
    /// In digits, an at-bat and a half both stand for the round.
    fn is_met_by(self, step: &TurnResult) -> bool {
        let ends_half = step
            .play()
            .filter(|play| play.fact.after.is_over())
            .map(|play| play.half);
        match self {
            Goal::Turn => true,
            Goal::Game => false,
            _ if step.end().is_some() => true,
            Goal::AtBat => step
                .play()
                .is_some_and(|play| play.fact.outcome.ends_at_bat()),
            Goal::HalfInning => ends_half.is_some(),
            Goal::Through(half) => ends_half == Some(half),
            Goal::Round => false,
        }
    }
}

pub struct BattlePlayback {
    pub transcript: Transcript,
    steps: Vec<TurnResult>,
    position: usize,
    /// A move that is waiting for turns to arrive.
    pub goal: Option<Goal>,
    /// Whether the last note has arrived.
    is_whole: bool,
    /// The verdict is one move past the last turn when no turn brings it, as after a forfeit.
    shows_verdict: bool,
}

impl BattlePlayback {
    pub fn new(transcript: Transcript, is_whole: bool) -> BattlePlayback {
        let mut state = transcript.setup.state();
        let steps = transcript
            .turns
            .iter()
            .filter_map(|&turn| state.apply(turn).ok())
            .collect();
        BattlePlayback {
            transcript,
            steps,
            position: 0,
            goal: None,
            is_whole,
            shows_verdict: false,
        }
    }

    pub fn note(&mut self, note: BattleEvent) {
        self.steps.extend(self.transcript.record(note));
        self.advance();
    }

    pub fn close(&mut self) {
        self.is_whole = true;
        self.advance();
    }

    /// Shows everything that has arrived, as a game with a person in it must.
    pub fn catch_up(&mut self) {
        (self.position, self.shows_verdict) = (self.steps.len(), self.is_whole);
    }

    /// All that a screen may show.
    pub fn seen(&self) -> &[TurnResult] {
        &self.steps[..self.position]
    }

    /// The seen turns of the round on the board.
    pub fn this_round(&self) -> &[TurnResult] {
        let (seen, number) = (self.seen(), self.round_number());
        &seen[seen.partition_point(|step| step.round_number() < number)..]
    }

    pub fn round(&self) -> Round {
        self.seen()
            .last()
            .map_or(self.transcript.setup.state().round, |step| step.round())
    }

    pub fn round_number(&self) -> u32 {
        self.seen().last().map_or(1, |step| step.round_number())
    }

    pub fn rounds_won(&self) -> Wins {
        let mut wins = Wins::default();
        self.seen()
            .iter()
            .filter_map(|step| step.end())
            .for_each(|end| wins.count(end.winner));
        wins
    }

    pub fn is_at_latest(&self) -> bool {
        self.position == self.steps.len()
    }

    pub fn is_whole(&self) -> bool {
        self.is_whole
    }

    pub fn is_over(&self) -> bool {
        self.is_whole
            && self.is_at_latest()
            && (self.shows_verdict || self.transcript.state.is_over())
    }

    pub fn seek(&mut self, step: Seek) {
        match step {
            Seek::Forward => self.go_for(Goal::Turn),
            Seek::EndOfAtBat => self.go_for(Goal::AtBat),
            Seek::EndOfHalf => self.go_for(Goal::HalfInning),
            Seek::End => self.go_for(Goal::Game),
            Seek::Back | Seek::Start => {
                let position = if step == Seek::Back {
                    self.position.saturating_sub(1)
                } else {
                    0
                };
                (self.position, self.goal, self.shows_verdict) = (position, None, false);
            }
        }
    }

    pub fn go_for(&mut self, goal: Goal) {
        // Presses that come faster than a slow bot's turns are not queued.
        self.goal = Some(goal);
        self.advance();
    }

    fn advance(&mut self) {
        while let Some((goal, step)) = self.goal.zip(self.steps.get(self.position)) {
            self.goal = Some(goal).filter(|goal| !goal.is_met_by(step));
            self.position += 1;
        }
        if self.is_whole && (self.goal.take().is_some() || self.steps.is_empty()) {
            self.shows_verdict = true;
        }
    }
}
