//! Each batter's turn in each field, prepared once for all the orders.
//!
//! A turn depends on the batter, the field and the man on first, and on nothing else in the order.

use crate::analysis::real::field::Field;
use crate::analysis::real::running::Running;
use crate::analysis::real::turn::{Outcome, Turn};
use crate::game::real::Count;
use crate::game::real::model::against_an_average_pitcher;
use crate::game::roster::Roster;
use crate::game::{Slot, Team};

/// Chances of the fields that the next batter can find, each with its [`Field::index`].
pub type NextFields = Vec<(usize, f64)>;

/// What one turn comes to. Of the runs, only the mean is kept.
#[derive(Default)]
pub struct Row {
    pub mean_runs: f64,
    pub with_no_out: NextFields,
    pub with_more_outs: NextFields,
    /// The chance that the half ends with the turn.
    pub ends_half: f64,
    /// The chance that it ends on the bases first, so that the same batter leads off.
    pub is_cut_short: f64,
}

impl Row {
    fn new(field: Field, outcomes: &[Outcome]) -> Row {
        let mut row = Row::default();
        for outcome in outcomes {
            row.mean_runs += outcome.chance * f64::from(outcome.runs);
            match outcome.field {
                Some(next) if next.outs() == field.outs() => {
                    add(&mut row.with_no_out, next, outcome.chance);
                }
                Some(next) => add(&mut row.with_more_outs, next, outcome.chance),
                None if outcome.is_finished => row.ends_half += outcome.chance,
                None => row.is_cut_short += outcome.chance,
            }
        }
        row
    }

    fn chance_of_no_out(&self) -> f64 {
        self.with_no_out.iter().map(|(_, chance)| chance).sum()
    }
}

fn add(fields: &mut NextFields, field: Field, chance: f64) {
    match fields.iter_mut().find(|(index, _)| *index == field.index()) {
        Some((_, so_far)) => *so_far += chance,
        None => fields.push((field.index(), chance)),
    }
}

/// The rows of a team's nine batters against an average pitcher.
pub struct Rows {
    /// By the batter, the man on first and the field.
    rows: Vec<Vec<[Row; Field::SLOTS]>>,
    /// Each batter's best chance, in any field, of a turn that has no out.
    best_chances_of_no_out: [f64; Team::BATTERS],
}

impl Rows {
    pub fn new(roster: &Roster) -> Rows {
        let batters = against_an_average_pitcher(roster);
        let running = batters.each_ref().map(|&(_, habits)| Running::new(habits));
        let mut rows: Vec<Vec<_>> = Vec::new();
        for (match_up, _) in &batters {
            let turn = Turn::new(match_up);
            let by_field = |running: &Running| {
                Field::table(|field| {
                    Row::new(field, &turn.outcomes(Count::default(), field, running))
                })
            };
            rows.push(running.iter().map(by_field).collect());
        }
        let best_chances_of_no_out = std::array::from_fn(|batter| {
            let own = rows[batter].iter().flatten();
            own.map(Row::chance_of_no_out).fold(0.0, f64::max)
        });
        Rows {
            rows,
            best_chances_of_no_out,
        }
    }

    /// Returns the turn of whoever has this `place` in `order`.
    #[inline]
    pub fn row(&self, order: &[Slot; Team::BATTERS], place: usize, field: Field) -> &Row {
        let (batter, on_first) = (order[place], order[field.man_on_first(place)]);
        &self.rows[batter.index()][on_first.index()][field.index()]
    }

    pub fn best_chance_of_no_out(&self, batter: Slot) -> f64 {
        self.best_chances_of_no_out[batter.index()]
    }
}
