//! The cells of the strike zone, and the choices that a player has.

use serde::{Deserialize, Serialize};

use crate::game::Dice;

/// The rows of the zone, and also its columns.
const WIDTH: u8 = 3;
/// The cells of the zone.
const CELLS: usize = (WIDTH * WIDTH) as usize;

/// A cell of the zone, numbered by rows from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct ZoneCell(u8);

/// Where a player aims or swings. `None` is a deliberate ball, or no swing.
pub type Choice = Option<ZoneCell>;

/// Every choice: the nine cells in order, and then no cell.
pub const CHOICES: [Choice; CELLS + 1] = [
    Some(ZoneCell(0)),
    Some(ZoneCell(1)),
    Some(ZoneCell(2)),
    Some(ZoneCell(3)),
    Some(ZoneCell(4)),
    Some(ZoneCell(5)),
    Some(ZoneCell(6)),
    Some(ZoneCell(7)),
    Some(ZoneCell(8)),
    None,
];

/// Returns the place of `choice` in [`CHOICES`].
pub fn index_of(choice: Choice) -> usize {
    match choice {
        Some(cell) => cell.0.into(),
        None => CELLS,
    }
}

impl ZoneCell {
    /// The middle of the zone.
    pub const CENTRE: ZoneCell = ZoneCell(4);
    /// The sides of the die that decides whether a pitch drifts.
    pub const DRIFT_ROLLS: u32 = 9;

    /// Returns the cell in this row and column, each from 0, or `None` outside the zone.
    pub fn new(row: u8, column: u8) -> Option<ZoneCell> {
        if row < WIDTH && column < WIDTH {
            Some(ZoneCell(row * WIDTH + column))
        } else {
            None
        }
    }

    /// Returns the row, from 0 at the top.
    pub fn row(self) -> u8 {
        self.0 / WIDTH
    }

    /// Returns the column, from 0 at the left.
    pub fn column(self) -> u8 {
        self.0 % WIDTH
    }

    /// Returns the key that a person presses for this cell: 1 to 9, by rows.
    pub fn number(self) -> u8 {
        self.0 + 1
    }

    /// Returns the chance, in ninths, that a pitch aimed here leaves the zone.
    pub fn drift_ninths(self) -> u32 {
        const AT_THE_CENTRE: u32 = 0;
        const ON_AN_EDGE: u32 = 3;
        const IN_A_CORNER: u32 = 5;

        if self == ZoneCell::CENTRE {
            AT_THE_CENTRE
        } else if self.row() == ZoneCell::CENTRE.row() || self.column() == ZoneCell::CENTRE.column()
        {
            ON_AN_EDGE
        } else {
            IN_A_CORNER
        }
    }

    /// Rolls whether a pitch aimed here leaves the zone. It takes one roll, even at the centre.
    pub fn drifts(self, dice: &mut Dice) -> bool {
        dice.roll(ZoneCell::DRIFT_ROLLS) < self.drift_ninths()
    }
}

impl TryFrom<u8> for ZoneCell {
    type Error = u8;

    fn try_from(index: u8) -> Result<ZoneCell, u8> {
        ZoneCell::new(index / WIDTH, index % WIDTH).ok_or(index)
    }
}
