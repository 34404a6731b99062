//! Watching a battle, whose later turns may not have been played yet.

use crate::battle::{BattleEvent, Hook, HookTimes, People, ScriptWarning, Setup, Transcript};
use crate::game::battle::zone::ZonePlay;
use crate::game::battle::{Round, TurnResult};
use crate::game::{Half, Name, Pair, Seat, Side};
use crate::view::{Seek, Timeline, TimelineEvent};
use crate::words::Words;

impl TimelineEvent for TurnResult {
    fn ends_at_bat(&self) -> bool {
        self.play()
            .is_some_and(|play| play.fact.outcome.ends_at_bat())
    }

    fn ended_half(&self) -> Option<Half> {
        let play = self.play()?;
        if play.fact.after.is_over() {
            Some(play.half)
        } else {
            None
        }
    }

    fn ends_round(&self) -> bool {
        self.end().is_some()
    }
}

/// A battle, and how far it has been watched.
pub struct BattlePlayback {
    /// All that has been played, which may be more than has been seen.
    pub transcript: Transcript,
    pub timeline: Timeline<TurnResult>,
    pub people: People,
    /// What looked like a mistake in the scripts. A record keeps neither this nor their times.
    pub(super) warnings: Vec<(Seat, Hook, ScriptWarning)>,
    pub(super) times: Pair<Option<HookTimes>>,
    /// The place that is to be shown once the game has got that far.
    wanted_place: Option<Place>,
}

/// A place in a battle that can be found again in another game, whose rounds may be longer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    InRound { number: u32, turns_seen: usize },
    End,
}

impl BattlePlayback {
    /// Returns a battle that is about to be played.
    pub fn live(setup: Setup, people: People) -> BattlePlayback {
        BattlePlayback {
            transcript: Transcript::new(setup),
            timeline: Timeline::growing(),
            people,
            warnings: Vec::new(),
            times: Pair::default(),
            wanted_place: None,
        }
    }

    /// Returns a recorded battle, before its first turn.
    pub fn replay(transcript: Transcript) -> BattlePlayback {
        let mut state = transcript.setup.state();
        let mut results = Vec::with_capacity(transcript.turns.len());
        for &turn in &transcript.turns {
            // A transcript holds only turns that the rules allow.
            if let Ok(result) = state.apply(turn) {
                results.push(result);
            }
        }
        let mut playback = BattlePlayback::live(transcript.setup, People::Nobody);
        playback.transcript = transcript;
        playback.timeline = Timeline::complete(results);
        playback
    }

    /// Adds an event of a battle that is being played.
    pub fn record(&mut self, event: BattleEvent) {
        match event {
            BattleEvent::Warning(seat, hook, warning) => self.warnings.push((seat, hook, warning)),
            BattleEvent::Timed(seat, times) => self.times[seat] = Some(times),
            other => {
                if let Some(result) = self.transcript.record(other) {
                    self.timeline.push(result);
                    self.move_towards_wanted_place();
                }
            }
        }
    }

    /// Notes that no more events will come. A game that ends before the wanted place shows its end.
    pub fn mark_complete(&mut self) {
        self.timeline.mark_complete();
        if self.wanted_place.is_some() {
            self.timeline.catch_up();
        }
    }

    /// Returns the place on the board, or the one that it is on its way to.
    pub fn place(&self) -> Place {
        if let Some(wanted) = self.wanted_place {
            return wanted;
        }
        if self.is_over() && !self.transcript.score.has_forfeit() {
            return Place::End;
        }
        self.place_on_the_board()
    }

    fn place_on_the_board(&self) -> Place {
        Place::InRound {
            number: self.round_number(),
            turns_seen: self.this_round().len(),
        }
    }

    /// Has a game that is about to be played open at `place`.
    pub fn open_at(&mut self, place: Place) {
        self.wanted_place = Some(place);
    }

    /// Shows the turn that has just come, unless it is past the wanted place.
    fn move_towards_wanted_place(&mut self) {
        let Some(wanted) = self.wanted_place else {
            return;
        };
        self.timeline.seek(Seek::Forward);
        if self.place_on_the_board() > wanted {
            self.seek(Seek::Back);
        }
    }

    /// Moves forward or back through the turns.
    pub fn seek(&mut self, seek: Seek) {
        self.wanted_place = None;
        self.timeline.seek(seek);
    }

    /// Returns whether a person here is in mid-game. Afterwards they may go back through it like
    /// anyone else.
    pub fn is_being_played(&self) -> bool {
        self.people.any() && !self.timeline.is_complete()
    }

    /// Returns whether the result is on the board. After a forfeit that takes one more move.
    pub fn is_over(&self) -> bool {
        let has_seen_all = self.timeline.is_complete() && self.timeline.is_at_latest();
        has_seen_all && (self.timeline.is_past_the_end() || self.transcript.state.is_over())
    }

    /// Returns the half of the next pitch, or `None` in the digits battle.
    fn next_half(&self) -> Option<Half> {
        match self.round() {
            Round::Zone(round) if round.is_over() => Some(Half::FIRST),
            Round::Zone(round) => Some(round.half),
            Round::Digits(_) => None,
        }
    }

    /// Goes to the start of `half` in a zone round, or during that half to its end.
    pub fn skip_to_half(&mut self, half: Half) {
        if self.next_half() == Some(half) {
            self.seek(Seek::EndOfHalf);
        } else {
            self.go_to_half(half);
        }
    }

    /// Goes on or back to the start of `half` in the round on the board.
    pub fn go_to_half(&mut self, half: Half) {
        if self.next_half().is_some_and(|next| next < half) && !self.is_over() {
            let before = match half.batting {
                Side::Home => Half {
                    batting: Side::Away,
                    ..half
                },
                Side::Away => Half::bottom(half.inning - 1),
            };
            return self.seek(Seek::Through(before));
        }
        self.wanted_place = None;
        let from_that_half = self
            .this_round()
            .iter()
            .filter_map(TurnResult::play)
            .filter(|play| play.half >= half);
        self.timeline
            .go_to(self.timeline.position() - from_that_half.count());
    }

    /// Returns the players' names as the screen shows them.
    pub(super) fn names(&self, words: Words) -> Pair<Name> {
        words.player_names(&self.transcript.names)
    }

    /// Returns the turns that have been seen. They are all that may be shown.
    pub(super) fn seen(&self) -> &[TurnResult] {
        self.timeline.seen()
    }

    /// Returns the turns that have been seen of the round on the board.
    pub(super) fn this_round(&self) -> &[TurnResult] {
        let number = self.round_number();
        let first = self
            .seen()
            .partition_point(|turn| turn.round_number() < number);
        &self.seen()[first..]
    }

    /// Returns the round on the board.
    pub(super) fn round(&self) -> Round {
        match self.seen().last() {
            Some(turn) => turn.round(),
            None => self.transcript.setup.state().round,
        }
    }

    /// Returns the number of the round on the board, from 1.
    pub(super) fn round_number(&self) -> u32 {
        self.seen().last().map_or(1, TurnResult::round_number)
    }

    /// Returns the last pitch that has been seen of a zone battle.
    pub(super) fn last_play(&self) -> Option<ZonePlay> {
        self.seen().last()?.play()
    }
}
