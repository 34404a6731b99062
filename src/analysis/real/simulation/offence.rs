//! The tables for one side at bat: each batter against each pitcher, and each as a runner.

use super::quick_table::QuickTable;
use super::state::{State, Transition};
use crate::game::real::model::{
    BattedBall, Face, MatchUp, Model, Stealing, Table, moves_between_pitches,
};
use crate::game::real::{Base, Count, Ending, Pitch, Place, Play};
use crate::game::roster::PlayerId;
use crate::game::{Side, Team};

/// The whole batting order against one pitcher, by [`Place`].
pub type MatchUps = [QuickMatchUp; Team::BATTERS];

/// All the tables that depend on who is at bat or on base.
pub struct Offence {
    /// By the pitcher's id. It is `None` for a player whom the bullpen's plan never calls on.
    match_ups: Vec<Option<Box<MatchUps>>>,
    /// By the [`Place`] of the runner on first. With nobody there, they are all the same.
    pub running: [Running; Team::BATTERS],
}

impl Offence {
    pub fn new(model: &Model, batting: Side) -> Offence {
        let places: [Place; Team::BATTERS] = std::array::from_fn(|index| Place(index as u8));
        let mut match_ups = Vec::new();
        match_ups.resize_with(256, || None);
        for pitcher in model.card(!batting).bullpen.pitchers() {
            let against_him = |place| QuickMatchUp::new(model.match_up(batting, place, pitcher));
            match_ups[pitcher.index()] = Some(Box::new(places.map(against_him)));
        }
        let card = model.card(batting);
        Offence {
            match_ups,
            running: places.map(|place| Running::new(card.batter(place).stealing)),
        }
    }

    #[inline]
    pub fn against(&self, pitcher: PlayerId) -> &MatchUps {
        self.match_ups[pitcher.index()].as_ref().unwrap()
    }
}

/// A [`MatchUp`] whose tables are quick to pick from.
pub struct QuickMatchUp {
    /// By [`Count::index`].
    pub pitches: [QuickTable<AfterPitch>; Count::STATES],
    pub batted_balls: QuickTable<BattedBall>,
    pub exact: MatchUp,
}

impl QuickMatchUp {
    fn new(match_up: MatchUp) -> QuickMatchUp {
        QuickMatchUp {
            pitches: Count::all().map(|count| {
                let pitches = match_up.pitches(count);
                QuickTable::new(pitches.map(|&pitch| AfterPitch::new(count, pitch)))
            }),
            batted_balls: QuickTable::new(match_up.batted_balls().clone()),
            exact: match_up,
        }
    }
}

/// Where a turn stands after a pitch.
#[derive(Clone, Copy, Default)]
pub struct AfterPitch {
    /// The [`Count::index`] for the next pitch.
    pub count: u8,
    pub ending: Option<Ending>,
}

impl AfterPitch {
    fn new(count: Count, pitch: Pitch) -> AfterPitch {
        match count.after(pitch) {
            (next, None) => AfterPitch {
                count: next.index() as u8,
                ending: None,
            },
            (_, ending) => AfterPitch { count: 0, ending },
        }
    }
}

/// What the runners do between pitches, with one particular runner on first.
pub struct Running {
    /// By [`State::index`].
    tables: [Table<Transition>; State::PLAYABLE],
    /// By [`State::index`], the face from which nobody moves.
    quiet_from: [Face; State::COUNT],
}

impl Running {
    fn new(stealing: Stealing) -> Running {
        let mut quiet_from = [Face(0); State::COUNT];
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

    #[inline]
    pub fn quiet_from(&self, state: State) -> Face {
        self.quiet_from[state.index()]
    }

    pub fn pick(&self, state: State, face: Face) -> Transition {
        *self.tables[state.index()].pick(face)
    }
}
