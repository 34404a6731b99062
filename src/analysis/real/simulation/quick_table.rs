//! A table that usually answers with one look-up, and no search.

use crate::game::real::model::{Face, Table};

/// How many of a face's top bits are looked up.
const TOP_BITS: u32 = 8;
/// A *group* is the faces that have the same top bits.
const GROUPS: usize = 1 << TOP_BITS;
const FACES_IN_A_GROUP: u32 = Face::COUNT >> TOP_BITS;

/// A [`Table`] that is quicker to pick from, and picks the same.
///
/// A search takes branches that the processor cannot foresee. But a table has few rows, so nearly
/// every group of faces lies within one row, and its answer can be written down in advance.
pub struct QuickTable<T> {
    /// What each group picks, or `None` if a row ends within it.
    by_group: [Option<T>; GROUPS],
    table: Table<T>,
}

impl<T: Copy> QuickTable<T> {
    pub fn new(table: Table<T>) -> QuickTable<T> {
        let mut by_group = [None; GROUPS];
        let mut start: u32 = 0;
        for (&thing, Face(end)) in table.ends() {
            let first_whole_group = start.div_ceil(FACES_IN_A_GROUP) as usize;
            let past_whole_groups = (end / FACES_IN_A_GROUP) as usize;
            if first_whole_group < past_whole_groups {
                by_group[first_whole_group..past_whole_groups].fill(Some(thing));
            }
            start = end;
        }
        QuickTable { by_group, table }
    }

    /// Returns what happens when the die shows `face`.
    #[inline]
    pub fn pick(&self, face: Face) -> T {
        match self.by_group[(face.0 / FACES_IN_A_GROUP) as usize] {
            Some(thing) => thing,
            None => self.search(face),
        }
    }

    #[cold]
    fn search(&self, face: Face) -> T {
        *self.table.pick(face)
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
        let quick = QuickTable::new(table.clone());
        for face in (0..Face::COUNT).map(Face) {
            assert_eq!(quick.pick(face), *table.pick(face), "{face:?}");
        }
    }
}
