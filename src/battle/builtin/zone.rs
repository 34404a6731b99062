//! The zone battle's opponents.

use super::Builtin;
use super::habits::Habits;
use crate::analysis::battle::equilibrium::{self, Mix};
use crate::battle::call::{Call, ZoneView};
use crate::battle::event::EventSink;
use crate::battle::referee::{Player, Stop};
use crate::game::Dice;
use crate::game::battle::Answer;
use crate::game::battle::zone::{CHOICES, Choice, ZoneCell, index_of};

/// The gain, in runs a pitch, below which a prediction is not worth leaving the equilibrium for.
const WORTHWHILE: f64 = 0.002;

pub struct ZoneBot {
    level: Builtin,
    dice: Dice,
    /// How often the opponent has made each choice, while we pitched and while we batted.
    counts: [Mix; 2],
    habits: Habits,
    /// What acting on the predictions has been earning lately, by role. Below zero they are being baited.
    trust: [f64; 2],
    /// The last question, and the reply that the prediction called for.
    asked: Option<(ZoneView, usize)>,
}

fn best(gains: [f64; 10]) -> usize {
    (0..gains.len())
        .max_by(|&a, &b| gains[a].total_cmp(&gains[b]))
        .unwrap_or(0)
}

impl ZoneBot {
    pub fn new(level: Builtin, dice: Dice) -> ZoneBot {
        ZoneBot {
            level,
            dice,
            counts: [[1.0; 10]; 2],
            habits: Habits::default(),
            trust: [0.0; 2],
            asked: None,
        }
    }

    fn choose(&mut self, inning: u8, view: ZoneView) -> Choice {
        let (solved, batting) = (equilibrium::at(view.half_inning()), view.is_offence);
        match self.level {
            Builtin::Random => ZoneCell::new(self.dice.roll(4) as u8, self.dice.roll(4) as u8),
            Builtin::Level2 if self.dice.roll(4) > 0 => {
                CHOICES[best(solved.gains(batting, &self.counts[usize::from(batting)]))]
            }
            // Always a cell, except that a batter waits for two strikes.
            Builtin::Level1 | Builtin::Level2 => {
                CHOICES[self.dice.roll(9) as usize].filter(|_| !batting || view.strikes == 2)
            }
            Builtin::Level3 => {
                let gains = solved.gains(
                    batting,
                    &self.habits.predict(inning, view, solved.mix(!batting)),
                );
                self.asked = Some((view, best(gains)));
                let exploits =
                    gains[best(gains)] > WORTHWHILE && self.trust[usize::from(batting)] >= 0.0;
                if exploits {
                    CHOICES[best(gains)]
                } else {
                    self.draw(solved.mix(batting))
                }
            }
            Builtin::Solved => self.draw(solved.mix(batting)),
        }
    }

    fn draw(&mut self, mix: Mix) -> Choice {
        let mut left = self.dice.fraction();
        let index = mix.iter().position(|chance| {
            left -= chance;
            left < 0.0
        });
        CHOICES[index.unwrap_or(best(mix))]
    }

    fn learn(&mut self, batting: bool, [mine, theirs]: [usize; 2]) {
        self.counts[usize::from(batting)][theirs] += 1.0;
        if let Some((view, reply)) = self.asked.take() {
            let trust = &mut self.trust[usize::from(batting)];
            *trust =
                0.995 * *trust + equilibrium::at(view.half_inning()).gain(batting, reply, theirs);
            self.habits.observe(mine, theirs);
        }
    }
}

impl Player for ZoneBot {
    fn call(&mut self, call: Call, _: EventSink) -> Result<Answer, Stop> {
        match call {
            Call::Aim { inning, view } => return Ok(self.choose(inning, view).into()),
            Call::Pitched { view, choices, .. } => {
                self.learn(view.is_offence, choices.map(index_of))
            }
            Call::RoundStart => self.habits.begin_round(),
            _ => {}
        }
        Ok(Answer::Nothing)
    }
}
