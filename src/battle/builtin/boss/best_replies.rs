//! The strongest opponents for `boss` that we can write. They know all of it but its dice.

use super::digits::second_guess_of_the_best_tree;
use super::secret_habits::SecretHabits;
use super::secret_mixes::HIDING;
use super::zone::ZoneBoss;
use crate::analysis::battle::race::{Effort, Race};
use crate::battle::builtin::mixing::index_of_largest;
use crate::battle::call::{Call, Relative, ZoneView};
use crate::battle::event::EventSink;
use crate::battle::player::{Player, Stop};
use crate::game::battle::Answer;
use crate::game::battle::digits::Secret;
use crate::game::battle::zone::CHOICES;
use crate::game::{Dice, Seed};

/// Runs a copy of `boss` to learn its mix for each pitch, and plays the best reply to that.
///
/// Of equally good replies it always takes the same, which costs nothing and looks like a habit. So
/// `boss` is led to leave the equilibrium, and loses its whole allowance.
pub struct ZoneReply(ZoneBoss);

impl ZoneReply {
    pub fn new() -> ZoneReply {
        ZoneReply(ZoneBoss::new(Dice::new(Seed::new(0))))
    }
}

impl Player for ZoneReply {
    fn call(&mut self, call: Call, events: EventSink) -> Result<Answer, Stop> {
        self.0.call(as_the_opponent_hears_it(call), events)?;
        let (Call::Aim { view, .. }, Some(plan)) = (call, &self.0.plan) else {
            return Ok(Answer::Nothing);
        };
        let gains = plan.solved.gains(view.role, &plan.mix);
        let rounded = gains.map(|gain| (gain * 1e10).round() + 0.0);
        Ok(CHOICES[index_of_largest(&rounded)].into())
    }
}

fn as_the_opponent_hears_it(mut call: Call) -> Call {
    fn swap<T>(both: &mut Relative<T>) {
        std::mem::swap(&mut both.own, &mut both.opponent);
    }
    let turn_round = |view: &mut ZoneView| {
        view.role = view.role.other();
        swap(&mut view.runs);
    };
    match &mut call {
        Call::Aim { view, .. } => turn_round(view),
        Call::Pitched { view, choices, .. } => {
            turn_round(view);
            swap(choices);
        }
        _ => {}
    }
    call
}

/// Searches four times as widely as `boss`, with the true chances of its secrets.
///
/// It hides secrets from one range, which may make `boss` act on a habit. Whenever `boss` is about
/// to, it hides a large secret that is least expected.
pub struct DigitsReply {
    dice: Dice,
    /// The places in [`Secret::ALL`] of its usual secrets.
    bait: std::ops::Range<u32>,
    /// What `boss` has learnt of it.
    habits: SecretHabits,
    secret: Secret,
    race: Race,
}

impl DigitsReply {
    pub fn new(bait: std::ops::Range<u32>, dice: Dice) -> DigitsReply {
        DigitsReply {
            dice,
            bait,
            habits: SecretHabits::default(),
            secret: Secret::ALL[0],
            race: Race::new(Secret::ALL[0]),
        }
    }

    fn choose_secret(&mut self) -> Secret {
        let Some(prediction) = self.habits.prediction() else {
            let place = self.bait.start + self.dice.roll(self.bait.end - self.bait.start);
            return Secret::ALL[place as usize];
        };
        // The largest secret gains about as much in dead heats as four bits of surprise do.
        let worth = Secret::ALL.map(|secret| {
            let size = secret.place() as f64 / Secret::ALL.len() as f64;
            4.0 * size - prediction[secret.place()].log2()
        });
        Secret::ALL[index_of_largest(&worth)]
    }

    fn guess(&mut self) -> Secret {
        let effort = Effort {
            guesses: 16,
            most_candidates: 90,
        };
        match *self.race.clues() {
            [] => Secret::ALL[self.dice.roll(Secret::ALL.len() as u32) as usize],
            [opening] if self.race.numbers_left() > effort.most_candidates => {
                second_guess_of_the_best_tree(opening, &mut self.dice)
            }
            _ => self.race.best_guess(&HIDING, effort),
        }
    }
}

impl Player for DigitsReply {
    fn call(&mut self, call: Call, _: EventSink) -> Result<Answer, Stop> {
        match call {
            Call::RoundStart => {
                self.secret = self.choose_secret();
                self.race = Race::new(self.secret);
                return Ok(Answer::Number(self.secret));
            }
            Call::Guess => return Ok(Answer::Number(self.guess())),
            Call::Guessed {
                clue,
                opponent_guess,
            } => self.race.add_turn(clue, opponent_guess),
            Call::DigitsRoundEnd { .. } => self.habits.remember(self.secret),
            _ => {}
        }
        Ok(Answer::Nothing)
    }
}
