//! The outs and the bases as one small index, and what a play does to them.

use crate::game::Half;
use crate::game::real::{Base, Format, HalfInning, Pitch, Place, Play, TurnResult};

const BASES: [Base; 3] = [Base::First, Base::Second, Base::Third];
/// How many ways there are for the bases to be taken.
const WAYS_ON_BASE: u8 = 1 << BASES.len();
/// The rules are asked about these two stand-ins, which shows whether the batter ends up on first.
const BATTER: Place = Place(0);
const RUNNER: Place = Place(1);

/// The outs times [`WAYS_ON_BASE`], plus a bit for each base that is taken.
///
/// The default is nobody out and nobody on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct State(u8);

impl State {
    /// How many states a pitch can be thrown in.
    pub const PLAYABLE: usize = (HalfInning::OUTS * WAYS_ON_BASE) as usize;

    fn new(half_inning: HalfInning) -> State {
        let mut index = half_inning.outs * WAYS_ON_BASE;
        for base in BASES {
            index += u8::from(half_inning.runners.on(base).is_some()) << base as u8;
        }
        State(index)
    }

    /// Returns the state before the first pitch of `half`.
    pub fn at_start_of(half: Half, format: Format) -> State {
        let mut start = HalfInning::default();
        if format.starts_with_runner(half) {
            start.runners = start.runners.with(Base::Second, RUNNER);
        }
        State::new(start)
    }

    /// Returns every state that a pitch can be thrown in, in the order of [`State::index`].
    pub fn playable() -> [State; State::PLAYABLE] {
        std::array::from_fn(|index| State(index as u8))
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    /// Returns whether there are three out.
    pub fn is_over(self) -> bool {
        self.index() >= State::PLAYABLE
    }

    /// Returns a half inning that is in this state, with no count on the batter.
    pub fn half_inning(self) -> HalfInning {
        let mut half_inning = HalfInning {
            outs: self.0 / WAYS_ON_BASE,
            ..HalfInning::default()
        };
        for base in BASES {
            if self.0 & (1 << base as u8) != 0 {
                half_inning.runners = half_inning.runners.with(base, RUNNER);
            }
        }
        half_inning
    }
}

/// What one play does in one state. The fields are narrow, to keep the tables in the cache.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
// With this alignment it is fetched in one piece.
#[repr(align(4))]
pub struct Transition {
    pub after: State,
    pub runs: u8,
    /// If not, first base is empty or has the same runner as before.
    pub puts_batter_on_first: bool,
    /// It decides how many runs count in a walk-off.
    pub result: Option<TurnResult>,
}

impl Transition {
    /// Asks the rules what `play`, which is one of the model's, does in `state`.
    pub fn new(state: State, play: &Play) -> Transition {
        // A state has no count, so a turn's result is shown to the rules without its pitch. Any
        // other play is given a ball, because the rules refuse one in which nothing happens.
        let pitch = play.result.is_none().then_some(Pitch::Ball);
        let play = Play {
            pitch,
            ..play.clone()
        };
        let applied = state.half_inning().apply(BATTER, &play);
        debug_assert!(applied.is_ok(), "the model has an illegal play: {play:?}");
        let Ok(applied) = applied else {
            return Transition::default();
        };
        Transition {
            after: State::new(applied.after),
            runs: applied.runs() as u8,
            puts_batter_on_first: applied.after.runners.on(Base::First) == Some(BATTER),
            result: play.result,
        }
    }
}
