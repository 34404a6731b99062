//! What a zone opponent's next choice might depend on: the situation, and the pitches before it.

use std::ops::RangeInclusive;

use crate::battle::call::{Relative, ZoneView};

/// How many of each player's latest choices are remembered.
const REMEMBERED: usize = 6;
/// The lengths of the cycles that are followed by counting pitches. Every shorter length divides
/// one of these, and a longer cycle shows in the last few choices.
const CYCLE_LENGTHS: RangeInclusive<u64> = 7..=12;

/// The value, at one pitch, of the thing that a theory watches. Contexts are only ever compared.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct TheoryContext(u64);

impl TheoryContext {
    /// Returns the context that is made of up to eight small numbers. They are copied into one
    /// integer, which is quicker to hash than a list.
    fn of(numbers: &[u8]) -> TheoryContext {
        let mut bytes = [0; 8];
        bytes[..numbers.len()].copy_from_slice(numbers);
        TheoryContext(u64::from_le_bytes(bytes))
    }
}

/// The end of a run of pitches.
#[derive(Default)]
pub struct PastPitches {
    /// The bot's choices, the latest first, as indexes into `CHOICES`. They begin as zeros.
    own: [u8; REMEMBERED],
    /// The opponent's choices, in the same form.
    opponent: [u8; REMEMBERED],
    pitches_in_game: u64,
    pitches_in_round: u64,
}

impl PastPitches {
    /// Starts the count of the round's pitches again.
    pub fn begin_round(&mut self) {
        self.pitches_in_round = 0;
    }

    /// Adds a pitch, given as both players' indexes into `CHOICES`.
    pub fn push(&mut self, choices: Relative<usize>) {
        self.own.rotate_right(1);
        self.own[0] = choices.own as u8;
        self.opponent.rotate_right(1);
        self.opponent[0] = choices.opponent as u8;
        self.pitches_in_game += 1;
        self.pitches_in_round += 1;
    }

    /// Adds a context for each theory that the opponent looks at the scoreboard.
    pub fn add_situation_contexts(
        &self,
        inning: u8,
        view: ZoneView,
        contexts: &mut Vec<TheoryContext>,
    ) {
        let ZoneView { strikes, balls, .. } = view;
        // It is one of three numbers: behind, level or ahead.
        let lead = view.runs.own.cmp(&view.runs.opponent) as u8;
        contexts.extend([
            // The opponent has favourites, whatever the situation.
            TheoryContext::of(&[]),
            TheoryContext::of(&[strikes, balls]),
            TheoryContext::of(&[strikes, balls, view.outs, view.runners]),
            TheoryContext::of(&[strikes, balls, inning]),
            TheoryContext::of(&[strikes, balls, lead]),
            TheoryContext::of(&[strikes, balls, self.opponent[0]]),
        ]);
    }

    /// Adds a context for each theory that the opponent's choices follow a pattern.
    pub fn add_pattern_contexts(&self, contexts: &mut Vec<TheoryContext>) {
        contexts.extend([
            // The opponent follows on from its own last choices.
            TheoryContext::of(&self.opponent[..1]),
            TheoryContext::of(&self.opponent[..2]),
            TheoryContext::of(&self.opponent[..3]),
            TheoryContext::of(&self.opponent),
            // It replies to the bot's last choice, to the one before, or to both.
            TheoryContext::of(&[self.own[0]]),
            TheoryContext::of(&[self.own[1]]),
            TheoryContext::of(&self.own[..2]),
            // It replies to how the last pitch went.
            TheoryContext::of(&[self.own[0], self.opponent[0]]),
        ]);
        // It goes round a cycle, which may start again with each round.
        for length in CYCLE_LENGTHS {
            contexts.push(TheoryContext(self.pitches_in_game % length));
            contexts.push(TheoryContext(self.pitches_in_round % length));
        }
    }
}
