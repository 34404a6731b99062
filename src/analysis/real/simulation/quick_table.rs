//! A table that usually answers with one look-up, and no search.

use super::groups::{Groups, search};
use crate::game::real::model::{Face, Table};

/// A [`Table`] that is quicker to pick from, and picks the same. It has so many [`Groups`].
pub struct QuickTable<T, const GROUPS: usize> {
    /// What each group picks, or `None` if its faces pick different things.
    by_group: [Option<T>; GROUPS],
    table: Table<T>,
}

impl<T: Copy + PartialEq, const GROUPS: usize> QuickTable<T, GROUPS> {
    pub fn new(table: Table<T>) -> QuickTable<T, GROUPS> {
        let mut by_group = [None; GROUPS];
        for (thing, groups) in Groups::<GROUPS>::within_rows(&table) {
            by_group[groups].fill(Some(thing));
        }
        QuickTable { by_group, table }
    }

    /// Returns what happens when the die shows `face`.
    #[inline]
    pub fn pick(&self, face: Face) -> T {
        match self.by_group[Groups::<GROUPS>::index_of(face)] {
            Some(thing) => thing,
            None => search(&self.table, face),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::real::model::against_an_average_pitcher;
    use crate::game::real::testing;

    #[test]
    fn every_face_picks_what_it_does_in_the_table() {
        // This table has wide rows, and one for triples that is narrower than two groups.
        let [(match_up, _), ..] = against_an_average_pitcher(&testing::average("Nine"));
        let table = match_up.batted_balls();
        let quick: QuickTable<_, 256> = QuickTable::new(table.clone());
        for face in (0..Face::COUNT).map(Face) {
            assert_eq!(quick.pick(face), *table.pick(face), "{face:?}");
        }
    }
}
