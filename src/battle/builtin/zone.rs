//! The zone battle's opponents, apart from `boss`.

use super::habits::Habits;
use super::level::Level;
use super::mixing::{draw, index_of_largest};
use super::role::ByRole;
use crate::analysis::battle::equilibrium::{self, Mix};
use crate::battle::call::{Call, Relative, ZoneView};
use crate::battle::event::EventSink;
use crate::battle::player::{Player, Stop};
use crate::game::Dice;
use crate::game::battle::Answer;
use crate::game::battle::zone::{CHOICES, Choice, Role, ZoneCell, index_of};

/// The number of cells in the zone. They come first in [`CHOICES`].
const CELLS: u32 = 9;
/// Level 2 plays as level 1 does on one pitch in this many.
const LEVEL2_LAPSE: u32 = 4;
/// The gain, in runs a pitch, below which a prediction is not worth leaving the equilibrium for.
const WORTHWHILE_GAIN: f64 = 0.002;
/// The share of level 3's trust in its predictions that is carried over to the next pitch.
const TRUST_KEPT: f64 = 0.995;

/// A built-in opponent in a zone game.
pub struct ZoneBot {
    level: Level,
    dice: Dice,
    /// For level 2, how often the opponent has made each choice. Each count starts at 1.
    opponent_counts: ByRole<Mix>,
    /// For level 3, what predicts the opponent.
    habits: Habits,
    /// For level 3, the runs that acting on its predictions would have gained lately. Below zero,
    /// the opponent is baiting it.
    trust: ByRole<f64>,
    /// For level 3, what its prediction called for at the pitch that is being played.
    plan: Option<Plan>,
}

/// The best reply to a prediction. It is kept to be judged, whether or not it was played.
struct Plan {
    /// The view before the pitch.
    view: ZoneView,
    /// An index into [`CHOICES`].
    reply: usize,
}

impl Player for ZoneBot {
    fn call(&mut self, call: Call, _: EventSink) -> Result<Answer, Stop> {
        match call {
            Call::Aim { inning, view } => return Ok(self.choose(inning, view).into()),
            Call::Pitched { view, choices, .. } => self.learn(view, choices),
            Call::RoundStart => self.habits.begin_round(),
            _ => {}
        }
        Ok(Answer::Nothing)
    }
}

impl ZoneBot {
    /// Returns an opponent that has seen nothing yet.
    pub fn new(level: Level, dice: Dice) -> ZoneBot {
        ZoneBot {
            level,
            dice,
            opponent_counts: ByRole {
                pitching: [1.0; CHOICES.len()],
                batting: [1.0; CHOICES.len()],
            },
            habits: Habits::default(),
            trust: ByRole::default(),
            plan: None,
        }
    }

    fn choose(&mut self, inning: u8, view: ZoneView) -> Choice {
        match self.level {
            Level::Random => self.choose_at_random(),
            Level::One => self.choose_any_cell(view),
            Level::Two => self.choose_against_counts(view),
            Level::Three => self.choose_against_habits(inning, view),
            Level::Solved => self.choose_by_equilibrium(view),
        }
    }

    /// Rolls a row and a column from 0 to 3. A 3 is outside the zone, and means no cell.
    fn choose_at_random(&mut self) -> Choice {
        let row = self.dice.roll(4) as u8;
        let column = self.dice.roll(4) as u8;
        ZoneCell::new(row, column)
    }

    /// Returns any cell, except that a batter does not swing before two strikes.
    fn choose_any_cell(&mut self, view: ZoneView) -> Choice {
        let cell = CHOICES[self.dice.roll(CELLS) as usize];
        let is_waiting = view.role == Role::Batting && view.strikes != 2;
        if is_waiting { None } else { cell }
    }

    /// Mostly returns the best reply to all the opponent's choices so far.
    fn choose_against_counts(&mut self, view: ZoneView) -> Choice {
        if self.dice.roll(LEVEL2_LAPSE) == 0 {
            return self.choose_any_cell(view);
        }
        let counts = self.opponent_counts.in_view(view);
        let gains = equilibrium::at(view.half_inning()).gains(view.role, counts);
        CHOICES[index_of_largest(&gains)]
    }

    /// Returns the best reply to the opponent's predicted choice, if that is worth it and the
    /// predictions have been paying. Otherwise it plays the equilibrium.
    fn choose_against_habits(&mut self, inning: u8, view: ZoneView) -> Choice {
        let solved = equilibrium::at(view.half_inning());
        let perfect_opponent = solved.mix(view.role.other());
        let prediction = self.habits.predict(inning, view, perfect_opponent);
        let gains = solved.gains(view.role, &prediction);
        let reply = index_of_largest(&gains);
        self.plan = Some(Plan { view, reply });

        let is_trusted = *self.trust.in_view(view) >= 0.0;
        if is_trusted && gains[reply] > WORTHWHILE_GAIN {
            CHOICES[reply]
        } else {
            self.choose_by_equilibrium(view)
        }
    }

    /// Draws a choice with the chances that the equilibrium gives.
    fn choose_by_equilibrium(&mut self, view: ZoneView) -> Choice {
        let mix = equilibrium::at(view.half_inning()).mix(view.role);
        CHOICES[draw(&mix, &mut self.dice)]
    }

    /// Learns from a pitch. With `gain` the runs that the planned reply would have gained:
    ///
    /// ```text
    /// trust' = TRUST_KEPT * trust + gain
    /// ```
    fn learn(&mut self, view: ZoneView, choices: Relative<Choice>) {
        let choices = Relative {
            own: index_of(choices.own),
            opponent: index_of(choices.opponent),
        };
        self.opponent_counts.in_view(view)[choices.opponent] += 1.0;

        let Some(plan) = self.plan.take() else {
            return;
        };
        let solved = equilibrium::at(plan.view.half_inning());
        let gain = solved.gain(view.role, plan.reply, choices.opponent);
        let trust = self.trust.in_view(view);
        *trust = TRUST_KEPT * *trust + gain;
        self.habits.observe(plan.view, choices);
    }
}
