//! The line score of a real game.

use crate::game::real::BoxScore;
use crate::game::{Name, Pair, Side};
use crate::view::LineScore;

impl LineScore {
    /// Returns the line score of `box_score`, with its errors and with no half lit.
    pub fn of_box_score(box_score: &BoxScore, names: Pair<Name>) -> LineScore {
        let teams = box_score.teams.each_ref();
        let mut score = LineScore::of_cells(names, teams.map(|team| team.cells.as_slice()));
        for side in Side::BOTH {
            let row = &mut score.teams[side];
            row.runs = teams[side].batting.runs;
            row.hits = teams[side].batting.hits;
            row.errors = Some(teams[side].errors.len() as u32);
        }
        score
    }
}
