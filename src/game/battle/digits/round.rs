//! One round of the digits battle.

use super::{Clue, DigitsEnding, DigitsPlay, Secret};
use crate::game::battle::{Answer, IllegalTurn, Turn};
use crate::game::{Pair, Seat};

/// A round between two turns. The default is its start. Every pair here is by [`Seat`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DigitsRound {
    /// Whether both players have chosen a secret.
    pub has_begun: bool,
    /// The secrets that are known. An online guest learns the host's only when the round is over.
    pub secrets: Pair<Option<Secret>>,
    /// How many guesses each player has made.
    pub turns: u8,
}

impl DigitsRound {
    /// The most guesses that a player gets in one round.
    pub const TURNS: u8 = 30;

    /// Returns the turn that the answers make. They are secrets at first, and guesses after that.
    pub fn judge(&self, answers: Pair<Answer>) -> Turn {
        let attempts = answers.map(Answer::number);
        let Ok(numbers) = attempts.transpose() else {
            let secrets = if self.has_begun {
                self.secrets
            } else {
                attempts.map(Result::ok)
            };
            let fouls = attempts.map(Result::err);
            return Turn::Invalid { fouls, secrets };
        };

        match self.secrets {
            Pair([Some(first), Some(second)]) => {
                self.judge_guesses(numbers, Pair::new(first, second))
            }
            _ => Turn::Secrets(numbers.map(Some)),
        }
    }

    /// Marks each guess against the opponent's secret.
    fn judge_guesses(&self, guesses: Pair<Secret>, secrets: Pair<Secret>) -> Turn {
        let clues = Pair::by_seat(|seat| Clue {
            guess: guesses[seat],
            marks: secrets[!seat].mark(guesses[seat]),
        });
        let ends_the_round = self.ending_after(clues).is_some();
        Turn::Guesses {
            clues,
            secrets: if ends_the_round { Some(secrets) } else { None },
        }
    }

    /// Plays one turn.
    ///
    /// # Errors
    ///
    /// An [`IllegalTurn`] if `turn` does not belong at this point of a digits round, or contradicts
    /// what is known. Nothing is changed then.
    pub fn apply(&mut self, turn: Turn) -> Result<DigitsPlay, IllegalTurn> {
        match turn {
            Turn::Secrets(secrets) => self.apply_secrets(secrets),
            Turn::Guesses { clues, secrets } => self.apply_guesses(clues, secrets),
            Turn::Invalid { fouls, secrets } => {
                if fouls.iter().all(Option::is_none) {
                    return Err(IllegalTurn::OutOfPlace);
                }
                self.learn(secrets)?;
                Ok(DigitsPlay::Invalid(fouls))
            }
            Turn::Pitch { .. } => Err(IllegalTurn::OutOfPlace),
        }
    }

    fn apply_secrets(&mut self, secrets: Pair<Option<Secret>>) -> Result<DigitsPlay, IllegalTurn> {
        if self.has_begun {
            return Err(IllegalTurn::OutOfPlace);
        }
        self.has_begun = true;
        self.secrets = secrets;
        Ok(DigitsPlay::Secrets)
    }

    fn apply_guesses(
        &mut self,
        clues: Pair<Clue>,
        shown: Option<Pair<Secret>>,
    ) -> Result<DigitsPlay, IllegalTurn> {
        if !self.has_begun {
            return Err(IllegalTurn::OutOfPlace);
        }
        let ending = self.ending_after(clues);
        // The secrets are shown by the turn that ends the round, and by no other.
        if shown.is_some() != ending.is_some() {
            return Err(IllegalTurn::Impossible);
        }

        let mut next = *self;
        if let Some(secrets) = shown {
            next.learn(secrets.map(Some))?;
        }
        if !next.agrees_with(clues) {
            return Err(IllegalTurn::Impossible);
        }
        next.turns += 1;
        *self = next;
        Ok(DigitsPlay::Guesses { clues, ending })
    }

    /// Returns how the round would end with these clues as its next turn, if it would.
    pub fn ending_after(&self, clues: Pair<Clue>) -> Option<DigitsEnding> {
        let first_found = clues[Seat::First].is_found();
        let second_found = clues[Seat::Second].is_found();
        if first_found && second_found {
            Some(DigitsEnding::FoundTogether)
        } else if first_found || second_found {
            Some(DigitsEnding::FoundFirst)
        } else if self.turns + 1 >= DigitsRound::TURNS {
            Some(DigitsEnding::OutOfTurns)
        } else {
            None
        }
    }

    /// Returns who won a round that is over, or `None` for a draw. `clues` are those of its last
    /// turn, if that was a turn of guessing.
    pub fn winner(&self, ending: DigitsEnding, clues: Option<Pair<Clue>>) -> Option<Seat> {
        // `true` is greater than `false`, so the player of whom alone something is true is ahead.
        match ending {
            DigitsEnding::FoundFirst => Seat::ahead(clues?.map(Clue::is_found)),
            DigitsEnding::FoundTogether | DigitsEnding::OutOfTurns => Seat::ahead(self.secrets),
            DigitsEnding::Invalid(errors) => Seat::ahead(errors.map(|error| error.is_none())),
        }
    }

    /// Takes in the secrets that a turn shows, unless one differs from a secret that is known.
    pub fn learn(&mut self, shown: Pair<Option<Secret>>) -> Result<(), IllegalTurn> {
        for seat in Seat::BOTH {
            if let Some(known) = self.secrets[seat]
                && shown[seat].is_some_and(|secret| secret != known)
            {
                return Err(IllegalTurn::Impossible);
            }
        }
        self.secrets = Pair::by_seat(|seat| self.secrets[seat].or(shown[seat]));
        Ok(())
    }

    /// Returns whether each clue is possible, and true of the opponent's secret if that is known.
    pub fn agrees_with(&self, clues: Pair<Clue>) -> bool {
        let agrees = |seat: Seat| match self.secrets[!seat] {
            Some(secret) => clues[seat].allows(secret),
            None => clues[seat].is_possible(),
        };
        agrees(Seat::First) && agrees(Seat::Second)
    }
}
