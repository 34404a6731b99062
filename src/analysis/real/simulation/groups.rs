//! Dividing a die's faces into groups, so that a table's answers can be written down in advance.
//!
//! To search a table takes branches that the processor cannot foresee. But a table has few rows, so
//! most groups lie within one row, and only the other groups need a search. More groups make for
//! fewer searches, but push the answers out of the cache, so each kind of table has its own number.

use std::ops::Range;

use crate::game::real::model::{Face, Table};

/// The faces of a die, divided into `COUNT` equal groups. `COUNT` is a power of two.
pub struct Groups<const COUNT: usize>;

impl<const COUNT: usize> Groups<COUNT> {
    const FACES_IN_EACH: u32 = Face::COUNT / COUNT as u32;

    /// Returns the index of the group that `face` is in.
    #[inline]
    pub fn index_of(face: Face) -> usize {
        (face.0 / Self::FACES_IN_EACH) as usize
    }

    /// Returns things from `table`, each with a range of groups in which every face picks it.
    pub fn within_rows<T: Copy + PartialEq>(table: &Table<T>) -> Vec<(T, Range<usize>)> {
        let mut found = Vec::new();
        let mut start: u32 = 0;
        let mut rows = table.ends().peekable();
        while let Some((&thing, end)) = rows.next() {
            // Neighbouring rows that come to the same, as the kinds of strike do, count as one.
            if rows.peek().is_some_and(|&(&next, _)| next == thing) {
                continue;
            }
            let groups = start.div_ceil(Self::FACES_IN_EACH) as usize..Self::index_of(end);
            if !groups.is_empty() {
                found.push((thing, groups));
            }
            start = end.0;
        }
        found
    }
}

/// Picks from `table` the slow way. It is kept apart, to leave the registers to the usual way.
#[cold]
#[inline(never)]
pub fn search<T: Copy>(table: &Table<T>, face: Face) -> T {
    *table.pick(face)
}
