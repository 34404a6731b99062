//! One batter against one pitcher.

use super::{BattedBall, Line, Table, TurnKind, pitches};
use crate::game::real::{Count, Ending, Pitch};

/// The chances of everything that one batter can do against one pitcher.
#[derive(Clone, Debug)]
pub struct MatchUp {
    pitches: [Table<Pitch>; Count::STATES],
    batted_balls: Table<BattedBall>,
}

impl MatchUp {
    /// Returns the match-up whose turns divide in proportion to `weights`.
    pub(super) fn new(weights: Line, error_chance: f64) -> MatchUp {
        let rates = within_bounds(weights);
        let fielded = rates[TurnKind::Other] * (1.0 - error_chance);
        let batted_balls = [
            (BattedBall::Single, rates[TurnKind::Single]),
            (BattedBall::Double, rates[TurnKind::Double]),
            (BattedBall::Triple, rates[TurnKind::Triple]),
            (BattedBall::HomeRun, rates[TurnKind::HomeRun]),
            (BattedBall::Error, rates[TurnKind::Other] * error_chance),
            (BattedBall::GroundBall, fielded * 0.471),
            (BattedBall::Fly, fielded * 0.294),
            (BattedBall::LineDrive, fielded * 0.132),
            (BattedBall::PopUp, fielded * 0.103),
        ];
        let in_play: f64 = batted_balls.iter().map(|(_, chance)| chance).sum();
        MatchUp {
            pitches: pitches::tables(|ending| match ending {
                Ending::Strikeout => rates[TurnKind::Strikeout],
                Ending::Walk => rates[TurnKind::Walk],
                Ending::HitByPitch => rates[TurnKind::HitByPitch],
                Ending::InPlay => in_play,
            }),
            batted_balls: Table::new(batted_balls),
        }
    }

    /// Returns the table of the next pitch. Every such table has the same pitches in the same order.
    pub fn pitches(&self, count: Count) -> &Table<Pitch> {
        &self.pitches[count.index()]
    }

    /// Returns the table of a ball in play. Its rows are in the order of [`BattedBall::ALL`].
    pub fn batted_balls(&self) -> &Table<BattedBall> {
        &self.batted_balls
    }
}

/// Returns the rates of `weights`, with the chance of reaching base held within bounds. No real
/// match-up comes near them, and past them an inning might never end, or never see a run.
fn within_bounds(weights: Line) -> Line {
    let outs = weights.sum_of(&[TurnKind::Strikeout, TurnKind::Other]);
    let on_base = Line::from_fn(|kind| f64::from(kind.reaches_base()) * weights[kind]).total();
    let chance_on_base = (on_base / (on_base + outs)).clamp(0.02, 0.75);
    Line::from_fn(|kind| {
        if kind.reaches_base() {
            chance_on_base * weights[kind] / on_base
        } else {
            (1.0 - chance_on_base) * weights[kind] / outs
        }
    })
}
