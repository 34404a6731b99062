//! The board of the digits battle.

use super::playback::BattlePlayback;
use super::question::PendingAnswer;
use crate::game::battle::TurnResult;
use crate::game::battle::digits::{DigitsRound, Secret};
use crate::game::{Name, Seat};
use crate::words::Words;

/// One player's half of a digits round, as far as it has been seen.
pub struct GuesserView {
    pub seat: Seat,
    pub name: Name,
    /// The player's own secret, or `None` while it is hidden or not chosen.
    pub secret: Option<Secret>,
    pub display: NumberDisplay,
    /// The player's guesses in this round, oldest first.
    pub guesses: Vec<GuessView>,
    /// The numbers that the opponent's secret can still be, smallest first.
    pub possible: Vec<Secret>,
}

/// The number that is shown in large digits.
pub struct NumberDisplay {
    /// What a person is typing, or else the last guess. It may have fewer than three characters.
    pub digits: String,
    pub is_being_typed: bool,
}

/// A guess, and what was learnt from it.
pub struct GuessView {
    pub guess: Secret,
    pub strikes: u8,
    pub balls: u8,
    /// How many numbers were still possible after it.
    pub possible: usize,
}

impl GuesserView {
    /// Returns the half of `round` that belongs to `seat`. It is the round on the board.
    pub(super) fn new(
        playback: &BattlePlayback,
        round: DigitsRound,
        seat: Seat,
        answer: Option<&PendingAnswer>,
        words: Words,
    ) -> GuesserView {
        let mut possible = Secret::ALL.to_vec();
        let mut guesses = Vec::new();
        for clues in playback.this_round().iter().filter_map(TurnResult::clues) {
            let clue = clues[seat];
            possible.retain(|&secret| clue.allows(secret));
            guesses.push(GuessView {
                guess: clue.guess,
                strikes: clue.marks.strikes,
                balls: clue.marks.balls,
                possible: possible.len(),
            });
        }
        let display = match answer {
            Some(answer) if answer.question.seat == seat => NumberDisplay::of_typing(answer),
            _ => NumberDisplay::of_last(&guesses),
        };
        GuesserView {
            seat,
            name: playback.names(words)[seat].clone(),
            secret: shown_secret(playback, round, seat),
            display,
            guesses,
            possible,
        }
    }
}

/// Returns the secret of `seat`, unless a person at this keyboard is still trying to find it.
fn shown_secret(playback: &BattlePlayback, round: DigitsRound, seat: Seat) -> Option<Secret> {
    let last_turn = playback.seen().last();
    let is_decided = last_turn.is_some_and(|turn| turn.end().is_some());
    let is_sought_here = playback.is_being_played() && playback.people.includes(!seat);
    if is_sought_here && !is_decided {
        return None;
    }
    round.secrets[seat]
}

impl NumberDisplay {
    fn of_typing(answer: &PendingAnswer) -> NumberDisplay {
        let digits = if answer.is_hidden {
            "X".repeat(answer.typed.len())
        } else {
            answer.typed.clone()
        };
        NumberDisplay {
            digits,
            is_being_typed: true,
        }
    }

    fn of_last(guesses: &[GuessView]) -> NumberDisplay {
        let last_guess = guesses.last().map(|last| last.guess.to_string());
        NumberDisplay {
            digits: last_guess.unwrap_or_default(),
            is_being_typed: false,
        }
    }
}
