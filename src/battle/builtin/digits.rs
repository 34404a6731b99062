//! The digits battle's opponents, apart from `boss`.

use super::level::Level;
use super::past_secrets::PastSecrets;
use super::relabelling::Relabelling;
use crate::analysis::battle::guessing;
use crate::battle::call::Call;
use crate::battle::event::EventSink;
use crate::battle::player::{Player, Stop};
use crate::game::Dice;
use crate::game::battle::Answer;
use crate::game::battle::digits::{Clue, Secret};

/// How many of its latest clues level 1 reasons from.
const LEVEL1_MEMORY: usize = 2;
/// How many of the largest numbers level 3 takes its secret from. It is the top quarter.
const LARGE_SECRETS: u32 = 180;

/// A built-in opponent in a digits game.
pub struct DigitsBot {
    level: Level,
    dice: Dice,
    /// Its guesses in this round, with their marks.
    clues: Vec<Clue>,
    /// For the levels that follow the guessing tree, this round's disguise of it. It is chosen at
    /// the first guess.
    relabelling: Option<Relabelling>,
    /// For those levels, what the opponent's secret can still be, in the tree's numbers.
    possible: Vec<Secret>,
    /// The opponent's earlier secrets. Only level 3 remembers any.
    past_secrets: PastSecrets,
}

impl Player for DigitsBot {
    fn call(&mut self, call: Call, _: EventSink) -> Result<Answer, Stop> {
        match call {
            Call::RoundStart => {
                self.begin_round();
                return Ok(Answer::Number(self.choose_secret()));
            }
            Call::Guess => return Ok(Answer::Number(self.guess())),
            Call::Guessed { clue, .. } => self.learn(clue),
            Call::DigitsRoundEnd {
                opponent_secret: Some(secret),
                ..
            } => self.remember(secret),
            _ => {}
        }
        Ok(Answer::Nothing)
    }
}

impl DigitsBot {
    /// Returns an opponent that has seen nothing yet.
    pub fn new(level: Level, dice: Dice) -> DigitsBot {
        DigitsBot {
            level,
            dice,
            clues: Vec::new(),
            relabelling: None,
            possible: Vec::new(),
            past_secrets: PastSecrets::default(),
        }
    }

    fn begin_round(&mut self) {
        self.clues.clear();
        self.relabelling = None;
        self.possible = Secret::ALL.to_vec();
    }

    fn choose_secret(&mut self) -> Secret {
        if self.level != Level::Three {
            return random_number(&mut self.dice, |_| true);
        }
        // The larger secret wins a dead heat. The lower of two rolls leans towards the largest, and
        // the spread keeps the secret hard to guess.
        let first_roll = self.dice.roll(LARGE_SECRETS);
        let second_roll = self.dice.roll(LARGE_SECRETS);
        let places_from_top = first_roll.min(second_roll) as usize;
        Secret::ALL[Secret::ALL.len() - 1 - places_from_top]
    }

    fn guess(&mut self) -> Secret {
        let clues = &self.clues;
        let is_new = |number| clues.iter().all(|clue| clue.guess != number);
        match self.level {
            Level::Random => random_number(&mut self.dice, is_new),
            Level::One => {
                let latest = &clues[clues.len().saturating_sub(LEVEL1_MEMORY)..];
                random_number(&mut self.dice, |number| {
                    is_new(number) && fits(number, latest)
                })
            }
            Level::Two => random_number(&mut self.dice, |number| fits(number, clues)),
            Level::Three | Level::Solved => self.guess_by_tree(),
        }
    }

    /// Returns the guessing tree's next guess, or an old secret that is likely to have come again.
    fn guess_by_tree(&mut self) -> Secret {
        let favourite = self.past_secrets.favourite(&self.clues);
        let Some(relabelling) = self.relabelling else {
            // All openings are alike, so trying an old secret first costs nothing.
            let opening = favourite.unwrap_or_else(|| random_number(&mut self.dice, |_| true));
            self.relabelling = Some(Relabelling::opening_with(opening, &mut self.dice));
            return opening;
        };
        if let Some(favourite) = favourite
            && self.past_secrets.expects_a_repeat()
        {
            return favourite;
        }
        relabelling.apply(guessing::guess(&self.possible))
    }

    /// Learns from the marks that a guess was given.
    fn learn(&mut self, clue: Clue) {
        self.clues.push(clue);
        // Only a level that guesses by the tree has a relabelling.
        if let Some(relabelling) = self.relabelling {
            self.possible
                .retain(|&number| clue.allows(relabelling.apply(number)));
        }
    }

    fn remember(&mut self, opponent_secret: Secret) {
        if self.level == Level::Three {
            self.past_secrets.remember(opponent_secret);
        }
    }
}

/// Returns whether `number` could be the secret that gave all of `clues`.
fn fits(number: Secret, clues: &[Clue]) -> bool {
    clues.iter().all(|clue| clue.allows(number))
}

/// Returns one of the numbers that `is_allowed`, each with the same chance.
fn random_number(dice: &mut Dice, is_allowed: impl Fn(Secret) -> bool) -> Secret {
    let allowed: Vec<Secret> = Secret::ALL
        .into_iter()
        .filter(|&number| is_allowed(number))
        .collect();
    // Only an online host that marks guesses falsely can leave no number allowed.
    dice.pick(&allowed).unwrap_or(Secret::ALL[0])
}
