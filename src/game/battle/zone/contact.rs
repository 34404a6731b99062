//! What happens when a swing meets a pitch.

use serde::{Deserialize, Serialize};

use super::Choice;
use crate::game::{HalfInning, Pitch, PitchResult};

/// What a swing, or no swing, made of a pitch. The order is that of the numbers that scripts get.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Contact {
    /// The batter swung and missed, or let a pitch in the zone go by.
    Strike,
    /// The batter let a pitch outside the zone go by.
    Ball,
    /// The batter swung at another cell in the pitch's row.
    Hit,
    /// The batter swung at the pitch's own cell.
    HomeRun,
}

impl Contact {
    /// Every contact, in order.
    pub const ALL: [Contact; 4] = [
        Contact::Strike,
        Contact::Ball,
        Contact::Hit,
        Contact::HomeRun,
    ];

    /// Returns what `swing` makes of a pitch. `arrived` is where the pitch crossed the zone, if it
    /// did.
    pub fn of(arrived: Choice, swing: Choice) -> Contact {
        match (arrived, swing) {
            (Some(pitch), Some(swing)) if pitch == swing => Contact::HomeRun,
            (Some(pitch), Some(swing)) if pitch.row() == swing.row() => Contact::Hit,
            (None, None) => Contact::Ball,
            _ => Contact::Strike,
        }
    }

    /// Plays this contact as one pitch of a half inning.
    pub fn apply(self, state: &mut HalfInning) -> PitchResult {
        match self {
            Contact::Strike => state.apply(Pitch::Strike),
            Contact::Ball => state.apply(Pitch::Ball),
            Contact::Hit => state.apply(Pitch::Hit),
            Contact::HomeRun => state.home_run(),
        }
    }

    /// Returns what this contact would do in `state`, without playing it.
    pub fn result_in(self, mut state: HalfInning) -> PitchResult {
        self.apply(&mut state)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::battle::zone::ZoneCell;

    /// The `random` bot picks a row and a column from 0 to 3, where 3 is outside the zone.
    fn random_choices() -> impl Iterator<Item = Choice> {
        (0..16).map(|pick| ZoneCell::new(pick / 4, pick % 4))
    }

    #[test]
    fn two_random_bots_get_the_results_of_the_rules() {
        let mut ways = [0; 4];
        for aim in random_choices() {
            let ninths_outside = aim.map_or(9, ZoneCell::drift_ninths);
            for swing in random_choices() {
                ways[Contact::of(None, swing) as usize] += ninths_outside;
                ways[Contact::of(aim, swing) as usize] += 9 - ninths_outside;
            }
        }
        let all_ways = f64::from(16 * 16 * 9);
        let chances = ways.map(|ways| format!("{:.6}", f64::from(ways) / all_ways));
        assert_eq!(chances, ["0.647569", "0.288628", "0.042535", "0.021267"]);
    }
}
