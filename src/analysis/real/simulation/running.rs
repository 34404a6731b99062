//! What steals, pickoffs and wild pitches do to the outs and the bases.

use super::groups::search;
use super::state::{State, Transition};
use crate::game::real::model::{Face, Stealing, Table, moves_between_pitches};
use crate::game::real::{Base, Play};

/// What the runners do between pitches, when first base is empty or has one particular runner.
pub struct Running {
    /// By [`State::index`].
    tables: [Table<Transition>; State::PLAYABLE],
    /// By [`State::index`], the first face from which nobody moves.
    quiet_from: [Face; State::PLAYABLE],
}

impl Running {
    /// Returns the tables for a runner on first who has these habits of `stealing`.
    pub fn new(stealing: Stealing) -> Running {
        let mut quiet_from = [Face(0); State::PLAYABLE];
        let tables = State::playable().map(|state| {
            let runners = state.half_inning().runners;
            let on_first = runners.on(Base::First).map(|_| stealing);
            let table = moves_between_pitches(runners, on_first);
            for (moves, end) in table.ends() {
                if !moves.is_empty() {
                    quiet_from[state.index()] = end;
                }
            }
            table.map(|moves| {
                let play = Play {
                    moves: moves.clone(),
                    ..Play::default()
                };
                Transition::new(state, &play)
            })
        });
        Running { tables, quiet_from }
    }

    /// Returns the first face from which nobody moves. Nearly every pitch rolls one of those, so a
    /// comparison with this is all that it needs.
    #[inline]
    pub fn quiet_from(&self, state: State) -> Face {
        self.quiet_from[state.index()]
    }

    /// Returns what the runners do on a pitch that lets them go.
    #[inline]
    pub fn pick(&self, state: State, face: Face) -> Transition {
        search(&self.tables[state.index()], face)
    }
}
