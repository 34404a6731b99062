//! Where steals, pickoffs and wild pitches leave the runners while one batter is at the plate.
//!
//! The runners do not change the pitches, and the pitches matter to the runners only in how many
//! *openings* they give: pitches that let the runners go and do not end the turn. So the running is
//! worked out once for each number of openings, whoever bats and pitches.

use super::field::{Change, Field};
use crate::game::real::model::{Stealing, moves_between_pitches};
use crate::game::real::{Count, Pitch, Play, Runner};

/// The most openings in a turn, which are three balls and two strikes.
pub const MOST_OPENINGS: usize = 5;

/// A chance for each number of openings, from none.
pub type ByOpenings = [f64; MOST_OPENINGS + 1];

/// One way that things can stand before the last pitch of a turn.
#[derive(Clone, Copy, Debug)]
pub struct Standing {
    /// The field, or `None` if a runner has made the third out.
    pub field: Option<Field>,
    pub runs: u8,
    pub chances: ByOpenings,
}

/// All that the runners can do in a turn that begins with a given man on first, or with nobody.
pub struct Running([Vec<Standing>; Field::SLOTS]);

impl Running {
    /// Works out the running when whoever is on first has these habits. Nobody else can get to
    /// first during the turn.
    pub fn new(on_first: Stealing) -> Running {
        let on_one_opening = Field::table(|field| changes_on_an_opening(field, on_first));
        Running(Field::table(|start| standings(start, &on_one_opening)))
    }

    /// Returns every way that things can come to stand from `start`.
    pub fn standings(&self, start: Field) -> &[Standing] {
        &self.0[start.index()]
    }
}

fn changes_on_an_opening(field: Field, on_first: Stealing) -> Vec<(Change, f64)> {
    let count = Count::default();
    let runners = field.half_inning(count).runners;
    let stealing = runners.has(Runner::OnFirst).then_some(on_first);
    let mut changes = Vec::new();
    for (moves, chance) in moves_between_pitches(runners, stealing).chances() {
        let play = Play {
            moves: moves.clone(),
            ..Play::of_pitch(Pitch::Ball)
        };
        changes.extend(field.after(count, &play).map(|change| (change, chance)));
    }
    changes
}

fn standings(start: Field, on_one_opening: &[Vec<(Change, f64)>]) -> Vec<Standing> {
    let mut standings = Vec::new();
    chances_of(&mut standings, Some(start), 0)[0] = 1.0;
    for openings in 0..MOST_OPENINGS {
        for index in 0..standings.len() {
            let before = standings[index];
            let so_far = before.chances[openings];
            let Some(field) = before.field else {
                // A half that is over stays over, however many pitches the turn would have had.
                standings[index].chances[openings + 1] += so_far;
                continue;
            };
            for &(change, chance) in &on_one_opening[field.index()] {
                let runs = before.runs + change.runs;
                chances_of(&mut standings, change.field, runs)[openings + 1] += so_far * chance;
            }
        }
    }
    standings
}

/// Returns the chances of the standing that has this `field` and these `runs`, which may be new.
fn chances_of(standings: &mut Vec<Standing>, field: Option<Field>, runs: u8) -> &mut ByOpenings {
    let is_it = |standing: &Standing| (standing.field, standing.runs) == (field, runs);
    let index = standings.iter().position(is_it).unwrap_or_else(|| {
        standings.push(Standing {
            field,
            runs,
            chances: ByOpenings::default(),
        });
        standings.len() - 1
    });
    &mut standings[index].chances
}
