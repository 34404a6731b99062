//! Chances as whole numbers, and the dice that pick among them.

use crate::game::Dice;

/// What one die shows: a number below [`Face::COUNT`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Face(pub u32);

impl Face {
    /// Three dice of this many bits fit in one draw from the generator.
    pub const BITS: u32 = 21;
    /// How many faces a die has.
    pub const COUNT: u32 = 1 << Face::BITS;

    /// Rolls one die.
    pub fn roll(dice: &mut Dice) -> Face {
        Face(dice.roll(Face::COUNT))
    }

    /// Returns the share of all the faces that are below this one.
    pub fn fraction(self) -> f64 {
        f64::from(self.0) / f64::from(Face::COUNT)
    }
}

/// The three dice that are rolled for every pitch, whether or not it needs them all.
#[derive(Clone, Copy, Debug)]
pub struct Roll {
    pub pitch: Face,
    pub batted_ball: Face,
    pub runners: Face,
}

impl Roll {
    #[inline]
    pub fn new(dice: &mut Dice) -> Roll {
        let bits = dice.bits();
        let face_at = |shift: u32| Face((bits >> shift) as u32 % Face::COUNT);
        Roll {
            pitch: face_at(u64::BITS - Face::BITS),
            batted_ball: face_at(Face::BITS),
            runners: face_at(0),
        }
    }
}

/// Some things that can happen, each with its share of the faces of a die. It is never empty.
#[derive(Clone, Debug, PartialEq)]
pub struct Table<T> {
    /// Each thing, with the first face that is past its own. The last is [`Face::COUNT`].
    rows: Vec<(T, u32)>,
}

impl<T> Table<T> {
    /// Shares out the faces in proportion to the weights, of which at least one is above zero.
    pub fn new(weighted: impl IntoIterator<Item = (T, f64)>) -> Table<T> {
        let weighted: Vec<(T, f64)> = weighted.into_iter().collect();
        let total: f64 = weighted.iter().map(|(_, weight)| weight).sum();
        let mut so_far = 0.0;
        let mut rows = Vec::with_capacity(weighted.len());
        // Rounding the running sum, and not each weight, leaves no face over.
        for (thing, weight) in weighted {
            so_far += weight;
            let end = (so_far / total * f64::from(Face::COUNT)).round() as u32;
            rows.push((thing, end));
        }
        Table { rows }
    }

    /// Returns the table in which `thing` always happens.
    pub fn certain(thing: T) -> Table<T> {
        Table::new([(thing, 1.0)])
    }

    /// Returns what happens when the die shows `face`.
    pub fn pick(&self, face: Face) -> &T {
        let index = self.rows.partition_point(|&(_, end)| end <= face.0);
        &self.rows[index].0
    }

    /// Returns the table in which each thing has been changed, and keeps its faces.
    pub fn map<U>(&self, mut change: impl FnMut(&T) -> U) -> Table<U> {
        let rows = self.rows.iter().map(|(thing, end)| (change(thing), *end));
        Table {
            rows: rows.collect(),
        }
    }

    /// Returns each thing with the first face that is past its own, in order.
    pub fn ends(&self) -> impl Iterator<Item = (&T, Face)> {
        self.rows.iter().map(|(thing, end)| (thing, Face(*end)))
    }

    /// Returns each thing with its exact chance.
    pub fn chances(&self) -> impl Iterator<Item = (&T, f64)> {
        let mut start = 0;
        self.ends().map(move |(thing, Face(end))| {
            let faces = end - start;
            start = end;
            (thing, f64::from(faces) / f64::from(Face::COUNT))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_face_picks_a_row_that_has_a_chance() {
        let table = Table::new([('a', 1.0), ('b', 0.0), ('c', 3.0), ('d', 0.0)]);
        let quarter = Face::COUNT / 4;
        let faces = [0, quarter - 1, quarter, Face::COUNT - 1];
        assert_eq!(
            faces.map(|face| *table.pick(Face(face))),
            ['a', 'a', 'c', 'c']
        );
        let chances: Vec<f64> = table.chances().map(|(_, chance)| chance).collect();
        assert_eq!(chances, [0.25, 0.0, 0.75, 0.0]);
    }
}
