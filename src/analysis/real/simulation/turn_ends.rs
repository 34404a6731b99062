//! What the end of a turn does to the outs and the bases, whoever is playing.

use super::quick_table::QuickTable;
use super::state::{State, Transition};
use crate::game::real::model::{BattedBall, Face, Table, play_without_contact, plays_on};
use crate::game::real::{Ending, Pitch};

/// The endings without contact, in the order of the enum, each with a pitch that leads to it.
const WITHOUT_CONTACT: [(Ending, Pitch); 3] = [
    (Ending::Strikeout, Pitch::SwingingStrike),
    (Ending::Walk, Pitch::Ball),
    (Ending::HitByPitch, Pitch::HitByPitch),
];
const WAYS_TO_END: usize = WITHOUT_CONTACT.len() + BattedBall::ALL.len();
/// Most of these tables have only one row, so a few groups are enough.
const GROUPS: usize = 32;

/// For each state, a table for each ending without contact, and then one for each batted ball.
pub struct TurnEnds(Vec<QuickTable<Transition, GROUPS>>);

impl TurnEnds {
    pub fn new() -> TurnEnds {
        let mut tables = Vec::with_capacity(State::PLAYABLE * WAYS_TO_END);
        for state in State::playable() {
            let half_inning = state.half_inning();
            let without_contact = WITHOUT_CONTACT.iter().filter_map(|&(ending, pitch)| {
                play_without_contact(pitch, ending, half_inning.runners).map(Table::certain)
            });
            let in_play = BattedBall::ALL.map(|ball| plays_on(ball, half_inning));
            for plays in without_contact.chain(in_play) {
                tables.push(QuickTable::new(
                    plays.map(|play| Transition::new(state, play)),
                ));
            }
        }
        TurnEnds(tables)
    }

    /// Returns what a turn's `ending` does. The `ball` matters only if it is in play.
    #[inline]
    pub fn pick(&self, state: State, ending: Ending, ball: BattedBall, face: Face) -> Transition {
        // The dice decide the ending, so a branch on it would often be mispredicted.
        let way = std::hint::select_unpredictable(
            ending == Ending::InPlay,
            WITHOUT_CONTACT.len() + ball as usize,
            ending as usize,
        );
        self.0[state.index() * WAYS_TO_END + way].pick(face)
    }
}
