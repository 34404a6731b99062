//! `boss` in the zone battle.
//!
//! It leaves the equilibrium by no more than its *stake*: a small allowance for each round, and
//! whatever the opponent's choices have given away. A pitch can at worst lose the stake, so over a
//! game it expects to fall short of the equilibrium by the allowances at most, whoever it plays.

use crate::analysis::battle::equilibrium::{Mix, Solved};
use crate::analysis::battle::round_equilibrium;
use crate::battle::builtin::habits::Habits;
use crate::battle::builtin::mixing::{draw, index_of_largest};
use crate::battle::builtin::role::ByRole;
use crate::battle::call::{Call, Relative, ZoneView};
use crate::battle::event::EventSink;
use crate::battle::player::{Player, Stop};
use crate::game::battle::Answer;
use crate::game::battle::zone::{CHOICES, Choice, Role, index_of};
use crate::game::{Dice, Half, Side};

/// What is added to the stake for each round, as a share of one win.
const ALLOWANCE: f64 = 0.005;
/// A reply must be expected to gain this share of all that hangs on the pitch.
const WORTHWHILE_GAIN: f64 = 0.003;
/// The share of its trust in its predictions that is carried over to the next pitch.
const TRUST_KEPT: f64 = 0.995;

/// `boss` in a zone game.
pub struct ZoneBoss {
    dice: Dice,
    habits: Habits,
    /// Its side in this round. A player is not told, but the first pitch shows it.
    side: Option<Side>,
    /// The expected wins that it may still risk.
    stake: f64,
    /// What the replies to its predictions would have gained lately, played or not.
    trust: ByRole<f64>,
    /// How it meant to play the pitch that is being played.
    pub(super) plan: Option<Plan>,
}

/// One pitch, as it is seen before the opponent's choice is known.
pub(super) struct Plan {
    view: ZoneView,
    pub(super) solved: Solved,
    /// The best reply to the prediction, as an index into [`CHOICES`].
    reply: usize,
    pub(super) mix: Mix,
}

impl Player for ZoneBoss {
    fn call(&mut self, call: Call, _: EventSink) -> Result<Answer, Stop> {
        match call {
            Call::RoundStart => {
                self.habits.begin_round();
                self.side = None;
                self.stake += ALLOWANCE;
            }
            Call::Aim { inning, view } => {
                let plan = self.make_plan(inning, view);
                let choice = CHOICES[draw(&plan.mix, &mut self.dice)];
                self.plan = Some(plan);
                return Ok(choice.into());
            }
            Call::Pitched { choices, .. } => self.learn(choices),
            _ => {}
        }
        Ok(Answer::Nothing)
    }
}

impl ZoneBoss {
    /// Returns an opponent that has seen nothing yet.
    pub fn new(dice: Dice) -> ZoneBoss {
        ZoneBoss {
            dice,
            habits: Habits::default(),
            side: None,
            stake: 0.0,
            trust: ByRole::default(),
            plan: None,
        }
    }

    fn make_plan(&mut self, inning: u8, view: ZoneView) -> Plan {
        let role = view.role;
        let solved = self.equilibrium(inning, view);
        let prediction = self.habits.predict(inning, view, solved.mix(role.other()));
        let gains = solved.gains(role, &prediction);
        let reply = index_of_largest(&gains);

        let mut mix = solved.mix(role);
        let has_paid = *self.trust.in_view(view) > 0.0;
        if has_paid && gains[reply] > WORTHWHILE_GAIN * at_issue(&solved) {
            let share = self.affordable_share(&solved, role, reply);
            mix = mix.map(|chance| (1.0 - share) * chance);
            mix[reply] += share;
        }
        Plan {
            view,
            solved,
            reply,
            mix,
        }
    }

    fn equilibrium(&mut self, inning: u8, view: ZoneView) -> Solved {
        let side_at_first_pitch = match view.role {
            Role::Batting => Side::Away,
            Role::Pitching => Side::Home,
        };
        let side = *self.side.get_or_insert(side_at_first_pitch);
        let own_lead = view.runs.own as i32 - view.runs.opponent as i32;
        let (batting, lead) = match view.role {
            Role::Batting => (side, own_lead),
            Role::Pitching => (!side, -own_lead),
        };
        round_equilibrium::at(Half { inning, batting }, lead, view.half_inning())
    }

    /// Returns how often `reply` can be played, so that the worst answer to it loses the stake.
    fn affordable_share(&self, solved: &Solved, role: Role, reply: usize) -> f64 {
        let mut worst_loss: f64 = 0.0;
        for theirs in 0..CHOICES.len() {
            worst_loss = worst_loss.max(-solved.gain(role, reply, theirs));
        }
        if worst_loss <= self.stake {
            return 1.0;
        }
        self.stake / worst_loss
    }

    /// Counts what the whole mix gained against the opponent's choice, so luck plays no part.
    fn learn(&mut self, choices: Relative<Choice>) {
        let Some(plan) = self.plan.take() else {
            return;
        };
        let choices = Relative {
            own: index_of(choices.own),
            opponent: index_of(choices.opponent),
        };
        let gain_of = |mine| plan.solved.gain(plan.view.role, mine, choices.opponent);
        for (mine, chance) in plan.mix.into_iter().enumerate() {
            self.stake += chance * gain_of(mine);
        }
        // Rounding can leave it a hair below 0.
        self.stake = self.stake.max(0.0);

        let trust = self.trust.in_view(plan.view);
        *trust = TRUST_KEPT * *trust + gain_of(plan.reply) / at_issue(&plan.solved);
        self.habits.observe(plan.view, choices);
    }
}

/// Returns the difference between the best and the worst that a pitch can bring.
fn at_issue(solved: &Solved) -> f64 {
    let payoffs = solved.payoff.as_flattened().iter().copied();
    let most = payoffs.clone().fold(0.0, f64::max);
    let least = payoffs.fold(most, f64::min);
    (most - least).max(f64::EPSILON)
}
