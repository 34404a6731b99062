//! `boss` in the digits battle.

use super::secret_habits::SecretHabits;
use super::secret_mixes::{self, HIDING, Weights};
use crate::analysis::battle::guessing;
use crate::analysis::battle::race::{Effort, Race};
use crate::battle::builtin::mixing::draw;
use crate::battle::builtin::relabelling::Relabelling;
use crate::battle::call::Call;
use crate::battle::event::EventSink;
use crate::battle::player::{Player, Stop};
use crate::game::Dice;
use crate::game::battle::Answer;
use crate::game::battle::digits::{Clue, Secret};

/// A deeper search takes five times as long, and wins hardly more.
const EFFORT: Effort = Effort {
    guesses: 4,
    most_candidates: 90,
};
/// In each round every weight is raised by a random share up to this, so that no secret is always
/// the last of its kind to be tried.
const JITTER: f64 = 0.6;
/// With more numbers than this left after the opening, the end of the race is too far off to matter.
const MANY_NUMBERS: usize = 30;

/// `boss` in a digits game.
pub struct DigitsBoss {
    dice: Dice,
    habits: SecretHabits,
    race: Race,
    /// The chance of each secret in this round, if the opponent has a habit.
    prediction: Option<Weights>,
    /// How much each number is worth looking for in this round.
    weights: Weights,
}

impl Player for DigitsBoss {
    fn call(&mut self, call: Call, _: EventSink) -> Result<Answer, Stop> {
        match call {
            Call::RoundStart => return Ok(Answer::Number(self.begin_round())),
            Call::Guess => return Ok(Answer::Number(self.guess())),
            Call::Guessed {
                clue,
                opponent_guess,
            } => self.race.add_turn(clue, opponent_guess),
            Call::DigitsRoundEnd {
                opponent_secret: Some(secret),
                ..
            } => self.habits.remember(secret),
            _ => {}
        }
        Ok(Answer::Nothing)
    }

    fn take_secret(&mut self, secret: Secret) {
        self.race = Race::new(secret);
    }
}

impl DigitsBoss {
    /// Returns an opponent that has seen nothing yet.
    pub fn new(dice: Dice) -> DigitsBoss {
        DigitsBoss {
            dice,
            habits: SecretHabits::default(),
            race: Race::new(Secret::ALL[0]),
            prediction: None,
            weights: *HIDING,
        }
    }

    /// Gets ready for a round, and returns its secret. No habit of the opponent changes that.
    fn begin_round(&mut self) -> Secret {
        self.prediction = self.habits.prediction();
        let mut weights = secret_mixes::seeking();
        // A prediction only tilts the usual weights, so a large secret is still sought in time.
        if let Some(prediction) = &self.prediction {
            for (place, weight) in weights.iter_mut().enumerate() {
                *weight *= prediction[place] / HIDING[place];
            }
        }
        self.weights = weights.map(|weight| weight * (1.0 + JITTER * self.dice.fraction()));

        let secret = Secret::ALL[draw(&*HIDING, &mut self.dice)];
        self.race = Race::new(secret);
        secret
    }

    fn guess(&mut self) -> Secret {
        match (self.race.clues(), &self.prediction) {
            ([], None) => Secret::ALL[self.dice.roll(Secret::ALL.len() as u32) as usize],
            ([], Some(prediction)) => Secret::ALL[draw(prediction, &mut self.dice)],
            (&[opening], None) if self.race.numbers_left() > MANY_NUMBERS => {
                second_guess_of_the_best_tree(opening, &mut self.dice)
            }
            _ => self.race.best_guess(&self.weights, EFFORT),
        }
    }
}

/// Returns one of the equally good second guesses that the best tree has, at random.
pub(super) fn second_guess_of_the_best_tree(opening: Clue, dice: &mut Dice) -> Secret {
    let relabelling = Relabelling::opening_with(opening.guess, dice);
    let mut possible = Secret::ALL.to_vec();
    possible.retain(|&number| opening.allows(relabelling.apply(number)));
    relabelling.apply(guessing::guess(&possible))
}
