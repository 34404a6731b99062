//! The runs that one cycle of batters can expect, for each choice of who leads off.
//!
//! The [`Rest`] of a half, from a field and a batter, is the mean of the rests that his turn leads
//! to. These are worked out for two outs, then one, then none. A turn with no out leads to another
//! with as many outs, and so on round the order. So the sum goes backwards round and round, until
//! the chance of that many turns without an out is negligible.
//!
//! That gives each leadoff batter's runs in one inning, and who leads off the next. Each further
//! inning is then only a sum of nine terms for each batter.

use super::rows::{NextFields, Row, Rows};
use crate::analysis::real::NEGLIGIBLE;
use crate::analysis::real::field::Field;
use crate::game::real::HalfInning;
use crate::game::{Innings, Slot, Team};

const BATTERS: usize = Team::BATTERS;

/// What the rest of a half comes to: the chance that each place leads off the next inning, and
/// then the mean runs. They share an array because the same sums are done on all ten.
type Rest = [f64; BATTERS + 1];
const RUNS: usize = BATTERS;

/// The rest of a half from each field, for one batter.
type ByField = [Rest; Field::SLOTS];

/// Returns the runs in so many `innings` when each place in `cycle` bats first.
pub fn by_leadoff(rows: &Rows, cycle: &[Slot; BATTERS], innings: Innings) -> [f64; BATTERS] {
    let mut rests = [[Rest::default(); Field::SLOTS]; BATTERS];
    for outs in (0..HalfInning::OUTS).rev() {
        fill_in(&mut rests, outs, rows, cycle);
    }

    let mut runs = [0.0; BATTERS];
    for _ in 0..innings.get() {
        runs = std::array::from_fn(|leadoff| {
            let inning = &rests[leadoff][Field::EMPTY.index()];
            let later = inning.iter().zip(&runs).map(|(chance, runs)| chance * runs);
            inning[RUNS] + later.sum::<f64>()
        });
    }
    runs
}

/// A turn in one field, with the part of its rest that comes of an out and so is already known.
struct PartlyKnown<'a> {
    field: Field,
    known: Rest,
    with_no_out: &'a NextFields,
}

/// Works out the `rests` with so many `outs`, given those with more.
fn fill_in(rests: &mut [ByField; BATTERS], outs: u8, rows: &Rows, cycle: &[Slot; BATTERS]) {
    let fields: Vec<Field> = Field::all().filter(|field| field.outs() == outs).collect();
    let mut turns = Vec::with_capacity(BATTERS * fields.len());
    for place in 0..BATTERS {
        for &field in &fields {
            let row = rows.row(cycle, place, field);
            turns.push(PartlyKnown {
                field,
                known: known_part(row, place, &rests[next(place)]),
                with_no_out: &row.with_no_out,
            });
        }
    }

    let mut update = |place: usize, is_last_round: bool| {
        for turn in &turns[place * fields.len()..][..fields.len()] {
            // No turn with these outs leads to the other fields, so they can wait.
            if is_last_round || turn.field.can_follow_a_safe_batter() {
                let rest = plus_mean(turn.known, turn.with_no_out, &rests[next(place)]);
                rests[place][turn.field.index()] = rest;
            }
        }
    };
    let mut backwards = (0..BATTERS).rev().cycle();
    let mut left_out = 1.0;
    for place in &mut backwards {
        update(place, false);
        left_out *= rows.best_chance_of_no_out(cycle[place]);
        if left_out < NEGLIGIBLE {
            break;
        }
    }
    for place in backwards.take(BATTERS) {
        update(place, true);
    }
}

/// Returns the runs of `row`, which is the turn of `place`, and all that follows an out in it.
#[inline]
fn known_part(row: &Row, place: usize, next_batter: &ByField) -> Rest {
    let mut rest = plus_mean(Rest::default(), &row.with_more_outs, next_batter);
    rest[RUNS] += row.mean_runs;
    rest[place] += row.is_cut_short;
    rest[next(place)] += row.ends_half;
    rest
}

/// Returns `sum` plus the next batter's rest in each of `fields`, times its chance.
#[inline]
fn plus_mean(mut sum: Rest, fields: &NextFields, next_batter: &ByField) -> Rest {
    for &(field, chance) in fields {
        for (sum, figure) in sum.iter_mut().zip(&next_batter[field]) {
            *sum += chance * figure;
        }
    }
    sum
}

#[inline]
fn next(place: usize) -> usize {
    (place + 1) % BATTERS
}
