//! One batter against one pitcher.

use super::pitches::PitchTables;
use super::{BattedBall, Line, Table, TurnKind};
use crate::game::real::{Count, Pitch};

/// The chances of everything that one batter can do against one pitcher.
#[derive(Clone, Debug)]
pub struct MatchUp {
    pitches: PitchTables,
    batted_balls: Table<BattedBall>,
}

/// How one batter's turn against one pitcher ends. The chances add up to 1.
#[derive(Clone, Debug)]
pub struct TurnChances {
    pub strikeout: f64,
    pub walk: f64,
    pub hit_by_pitch: f64,
    /// In the order of [`BattedBall::ALL`].
    pub batted_balls: [(BattedBall, f64); BattedBall::ALL.len()],
}

impl TurnChances {
    /// Returns the chances of turns that divide in proportion to `weights`.
    pub(super) fn new(weights: Line, error_chance: f64) -> TurnChances {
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
        TurnChances {
            strikeout: rates[TurnKind::Strikeout],
            walk: rates[TurnKind::Walk],
            hit_by_pitch: rates[TurnKind::HitByPitch],
            batted_balls,
        }
    }
}

impl MatchUp {
    pub(super) fn new(chances: &TurnChances) -> MatchUp {
        let in_play: f64 = chances.batted_balls.iter().map(|(_, chance)| chance).sum();
        MatchUp {
            pitches: PitchTables::new([
                chances.strikeout,
                chances.walk,
                chances.hit_by_pitch,
                in_play,
            ]),
            batted_balls: Table::new(chances.batted_balls),
        }
    }

    /// Returns the match-up of the major leagues' average batter and pitcher.
    pub fn of_average_players() -> MatchUp {
        MatchUp::new(&TurnChances::new(Line::MAJOR_LEAGUES, 0.0))
    }

    /// Returns the table of the next pitch. Every such table has the same pitches in the same order.
    pub fn pitches(&self, count: Count) -> &Table<Pitch> {
        self.pitches.in_count(count)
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
