//! The outs and the bases, cut down to what changes the odds.

use crate::game::Team;
use crate::game::real::{Base, Count, HalfInning, Place, Play, Runners, TurnResult};

/// The outs, which bases are taken, and who is on first.
///
/// Only the man on first steals, so the other runners need no names. He is known by how many places
/// ahead of the batter he bats. He stays on first only while the batters after him make outs, so
/// that is at most the outs plus one, and there are just 36 fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Field {
    outs: u8,
    /// How many turns ago the man on first batted, or 0 if nobody is there.
    first: u8,
    second: bool,
    third: bool,
}

/// What a play does to a [`Field`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Change {
    /// The field afterwards, or `None` if the half is over.
    pub field: Option<Field>,
    pub runs: u8,
    pub is_home_run: bool,
}

impl Field {
    /// The start of a half.
    pub const EMPTY: Field = Field {
        outs: 0,
        first: 0,
        second: false,
        third: false,
    };
    /// The start of a half that begins with a runner.
    pub const WITH_PLACED_RUNNER: Field = Field {
        second: true,
        ..Field::EMPTY
    };
    /// The length of an array that has room for every [`Field::index`].
    pub const SLOTS: usize = 48;

    /// Returns the field of `state`, which is not over, with `batter` at the plate.
    pub fn new(state: HalfInning, batter: Place) -> Field {
        let turns_ago = |runner: Place| {
            let places = i32::from(batter.0) - i32::from(runner.0);
            let places = places.rem_euclid(Team::BATTERS as i32) as u8;
            places.clamp(1, state.outs + 1)
        };
        Field {
            outs: state.outs,
            first: state.runners.on(Base::First).map_or(0, turns_ago),
            second: state.runners.on(Base::Second).is_some(),
            third: state.runners.on(Base::Third).is_some(),
        }
    }

    /// Returns every field, in the order of [`Field::index`].
    pub fn all() -> impl Iterator<Item = Field> {
        let slots = (0..Field::SLOTS as u8).map(|index| Field {
            outs: index / 16,
            first: index / 4 % 4,
            second: index & 2 != 0,
            third: index & 1 != 0,
        });
        slots.filter(|field| field.first <= field.outs + 1)
    }

    /// Returns `value_of` each field, at its [`Field::index`].
    pub fn table<T: Default>(mut value_of: impl FnMut(Field) -> T) -> [T; Field::SLOTS] {
        let mut table = std::array::from_fn(|_| T::default());
        for field in Field::all() {
            table[field.index()] = value_of(field);
        }
        table
    }

    pub fn index(self) -> usize {
        let bases = 4 * self.first + 2 * u8::from(self.second) + u8::from(self.third);
        usize::from(16 * self.outs + bases)
    }

    pub fn outs(self) -> u8 {
        self.outs
    }

    /// Returns whether the man on first, if there is one, is the last who batted.
    pub fn can_follow_a_safe_batter(self) -> bool {
        self.first <= 1
    }

    /// Returns where in the order the man on first bats, when the one at index `batter` is at the
    /// plate. With first base empty it is the batter, whose habits on the bases then change nothing.
    pub fn man_on_first(self, batter: usize) -> usize {
        (batter + Team::BATTERS - usize::from(self.first)) % Team::BATTERS
    }

    /// Returns a half inning that has this field when the first in the order is at the plate.
    pub fn half_inning(self, count: Count) -> HalfInning {
        let mut runners = Runners::default();
        let bases = [
            (Base::First, self.first > 0),
            (Base::Second, self.second),
            (Base::Third, self.third),
        ];
        for (base, is_taken) in bases {
            if is_taken {
                runners = runners.with(base, Place(self.man_on_first(0) as u8));
            }
        }
        HalfInning {
            outs: self.outs,
            count,
            runners,
        }
    }

    /// Returns what the rules make of `play` in this `count`, or `None` if they refuse it.
    pub fn after(self, count: Count, play: &Play) -> Option<Change> {
        let result = self.half_inning(count).apply(Place(0), play);
        // A test of the model puts every row of its tables through the rules.
        debug_assert!(result.is_ok(), "the model has an illegal play: {play:?}");
        let result = result.ok()?;
        let next_batter = Place(result.ends_turn.into());
        Some(Change {
            field: (!result.after.is_over()).then(|| Field::new(result.after, next_batter)),
            runs: result.runs() as u8,
            is_home_run: play.result == Some(TurnResult::HomeRun),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_of_the_fields_comes_back_from_its_half_inning() {
        assert_eq!(Field::all().count(), 36);
        for field in Field::all() {
            let state = field.half_inning(Count::default());
            assert_eq!(Field::new(state, Place(0)), field);
            assert_eq!(Field::table(Some)[field.index()], Some(field));
        }
    }
}
