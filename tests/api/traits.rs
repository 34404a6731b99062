//! The traits that each public type implements. The compiler makes these checks.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::num::ParseIntError;
use std::ops::{Index, IndexMut, Not};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use dugout::analysis::{Chances, Feat, Odds, Order, Orders, Simulation, Totals};
use dugout::game::{
    Average, AverageError, Batter, BatterLine, Cell, Count, Dice, Fact, Game, Half, HalfInning,
    ImpossibleGame, Innings, Name, NameError, Outcome, Pair, Pitch, Play, Practice, Scorecard,
    Seat, Seed, Side, Situation, Slot, Team, TeamLine,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// Compiles only if the type implements the listed traits, and those that the compiler gives.
macro_rules! implements {
    ($type:ty: $($bounds:tt)*) => {
        const _: () = {
            const fn check<T>()
            where
                T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static + $($bounds)*
            {
            }
            check::<$type>();
        };
    };
}

implements!(Average: Copy + Debug + Ord + Hash + Display + FromStr<Err = AverageError>);
implements!(AverageError: Copy + Eq + Error);

implements!(Name: Clone + Debug + Eq + Hash + Display + Serialize + DeserializeOwned);
implements!(Name: TryFrom<String, Error = NameError>);
implements!(NameError: Copy + Eq + Error);

implements!(Seed: Copy + Debug + Ord + Hash + Display + Serialize + DeserializeOwned);
implements!(Seed: FromStr<Err = ParseIntError>);
implements!(Dice: Clone + Debug);

implements!(Innings: Copy + Debug + Eq + Display + Serialize + DeserializeOwned);
implements!(Innings: TryFrom<u8, Error = &'static str>);
implements!(Half: Copy + Debug + Ord + Hash);

implements!(Side: Copy + Debug + Ord + Hash + Not<Output = Side>);
implements!(Seat: Copy + Debug + Eq + Hash + Not<Output = Seat> + Serialize + DeserializeOwned);
implements!(Seat: TryFrom<u8, Error = u8>);
implements!(u8: From<Seat>);

implements!(Pair<u8>: Copy + Debug + Default + Eq + Hash + Serialize + DeserializeOwned);
implements!(Pair<String>: Clone + Default);
implements!(Pair<f64>: PartialEq);
// `Odds` implements next to nothing, so this shows that indexing asks nothing of the values.
implements!(Pair<Odds>: Index<Side, Output = Odds> + IndexMut<Side>);
implements!(Pair<Odds>: Index<Seat, Output = Odds> + IndexMut<Seat>);

implements!(Slot: Copy + Debug + Default + Ord + Hash);
implements!(Batter: Clone + Debug + Eq);
implements!(Team: Clone + Debug + Eq);

implements!(Pitch: Copy + Debug + Eq + Hash + Serialize);
implements!(Count: Copy + Debug + Default + Eq + Hash);
implements!(Outcome: Copy + Debug + Eq + Hash);
implements!(Fact: Copy + Debug + Eq);
implements!(HalfInning: Copy + Debug + Default + Eq + Hash);
implements!(Practice: Clone + Debug + Eq);

implements!(Situation: Copy + Debug + Eq);
implements!(Play: Copy + Debug + Eq);
implements!(Game: Clone + Debug + Eq);
implements!(ImpossibleGame: Copy + Eq + Error);

implements!(Cell: Copy + Debug + Eq);
implements!(BatterLine: Copy + Debug + Default + Eq);
implements!(TeamLine: Clone + Debug + Default + Eq);
implements!(Scorecard: Clone + Debug + Eq);

implements!(Chances: Copy + Debug + PartialEq);
implements!(Odds: Sized);
implements!(Order: Copy + Debug + PartialEq);
implements!(Orders: Copy + Debug + PartialEq);
implements!(Feat: Copy + Debug + Eq);
implements!(Totals: Clone + Debug + Default + Eq);
implements!(Simulation: Sized);
