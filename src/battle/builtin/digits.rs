//! The digits battle's opponents.

use super::Builtin;
use crate::analysis::battle::guessing;
use crate::battle::call::Call;
use crate::battle::event::EventSink;
use crate::battle::referee::{Player, Stop};
use crate::game::Dice;
use crate::game::battle::Answer;
use crate::game::battle::digits::{Clue, Secret};

/// A renaming of the digits and of the three places. Any of them leaves the tree as good as it was.
#[derive(Clone, Copy)]
struct Relabelling {
    digits: [u8; 10],
    places: [usize; 3],
}

impl Relabelling {
    /// A random one under which the tree opens with `opening`.
    fn opening_with(opening: Secret, dice: &mut Dice) -> Relabelling {
        let (mut digits, mut places) = ([0, 1, 2, 3, 4, 5, 6, 7, 8, 9], [0, 1, 2]);
        dice.shuffle(&mut digits);
        dice.shuffle(&mut places);
        let root = guessing::guess(&Secret::ALL).digits();
        for (place, wanted) in places.into_iter().zip(opening.digits()) {
            let holder = digits
                .iter()
                .position(|&digit| digit == wanted)
                .unwrap_or(0);
            digits.swap(holder, root[place].into());
        }
        Relabelling { digits, places }
    }

    /// From the tree's numbers to the game's.
    fn apply(self, number: Secret) -> Secret {
        Secret::new(
            self.places
                .map(|place| self.digits[usize::from(number.digits()[place])]),
        )
        .unwrap_or(number)
    }
}

pub struct DigitsBot {
    level: Builtin,
    dice: Dice,
    clues: Vec<Clue>,
    /// Chosen at the round's first guess.
    relabelling: Option<Relabelling>,
    /// What the opponent's secret can still be, in the tree's numbers.
    possible: Vec<Secret>,
    /// The opponent's past secrets, the latest last, each with the times that it was used.
    past: Vec<(Secret, u32)>,
}

impl DigitsBot {
    pub fn new(level: Builtin, dice: Dice) -> DigitsBot {
        DigitsBot {
            level,
            dice,
            clues: Vec::new(),
            relabelling: None,
            possible: Vec::new(),
            past: Vec::new(),
        }
    }

    fn any(&mut self, is_allowed: impl Fn(Secret, &[Clue]) -> bool) -> Secret {
        let allowed: Vec<Secret> = Secret::ALL
            .into_iter()
            .filter(|&secret| is_allowed(secret, &self.clues))
            .collect();
        self.dice.pick(&allowed).unwrap_or(Secret::ALL[0])
    }

    fn secret(&mut self) -> Secret {
        (self.clues, self.relabelling, self.possible) = (Vec::new(), None, Secret::ALL.into());
        match self.level {
            // The larger secret wins a dead heat. A spread over the top quarter keeps it hard to guess.
            Builtin::Level3 => {
                Secret::ALL
                    [Secret::ALL.len() - 1 - self.dice.roll(180).min(self.dice.roll(180)) as usize]
            }
            _ => self.any(|_, _| true),
        }
    }

    fn guess(&mut self) -> Secret {
        let is_new = |guess, clues: &[Clue]| clues.iter().all(|clue| clue.guess != guess);
        match self.level {
            Builtin::Random => self.any(is_new),
            // It remembers only its last two answers.
            Builtin::Level1 => self.any(|guess, clues| {
                is_new(guess, clues) && clues.iter().rev().take(2).all(|clue| clue.allows(guess))
            }),
            Builtin::Level2 => self.any(|guess, clues| clues.iter().all(|clue| clue.allows(guess))),
            Builtin::Level3 | Builtin::Solved => self.guess_well(),
        }
    }

    fn guess_well(&mut self) -> Secret {
        let still_possible = self
            .past
            .iter()
            .filter(|(secret, _)| self.clues.iter().all(|clue| clue.allows(*secret)));
        let favourite = still_possible
            .max_by_key(|(_, times)| times)
            .map(|&(secret, _)| secret);
        let Some(relabelling) = self.relabelling else {
            // All openings are alike, so trying an old secret first costs nothing.
            let opening = favourite.unwrap_or_else(|| self.any(|_, _| true));
            self.relabelling = Some(Relabelling::opening_with(opening, &mut self.dice));
            return opening;
        };
        favourite
            .filter(|_| self.expects_a_repeat())
            .unwrap_or_else(|| relabelling.apply(guessing::guess(&self.possible)))
    }

    /// Early in the game, or once a sixth of the secrets have been old ones.
    fn expects_a_repeat(&self) -> bool {
        let rounds: u32 = self.past.iter().map(|(_, times)| times).sum();
        6 * (rounds - self.past.len() as u32 + 1) > rounds
    }

    fn take_in(&mut self, clue: Clue) {
        self.clues.push(clue);
        if matches!(self.level, Builtin::Level3 | Builtin::Solved) {
            // A person whom this is advising may have opened with something else.
            let relabelling = match self.relabelling {
                Some(chosen)
                    if self.clues.len() > 1
                        || chosen.apply(guessing::guess(&Secret::ALL)) == clue.guess =>
                {
                    chosen
                }
                _ => Relabelling::opening_with(clue.guess, &mut self.dice),
            };
            self.relabelling = Some(relabelling);
            self.possible
                .retain(|&secret| clue.allows(relabelling.apply(secret)));
        }
    }

    fn remember(&mut self, secret: Secret) {
        let earlier = self
            .past
            .iter()
            .position(|&(past, _)| past == secret)
            .map(|index| self.past.remove(index));
        self.past
            .push((secret, earlier.map_or(1, |(_, times)| times + 1)));
    }
}

impl Player for DigitsBot {
    fn call(&mut self, call: Call, _: EventSink) -> Result<Answer, Stop> {
        match call {
            Call::RoundStart => return Ok(Answer::Number(self.secret())),
            Call::Guess => return Ok(Answer::Number(self.guess())),
            Call::Guessed { clue, .. } => self.take_in(clue),
            Call::RoundEnd {
                their_secret: Some(secret),
                ..
            } if self.level == Builtin::Level3 => self.remember(secret),
            _ => {}
        }
        Ok(Answer::Nothing)
    }
}
