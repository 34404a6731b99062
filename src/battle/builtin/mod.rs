//! The built-in opponents. They hear the calls that a script hears, and nothing more.

mod digits;
mod habits;
#[cfg(test)]
mod tests;
mod zone;

use serde::{Deserialize, Serialize};

use super::Setup;
use super::referee::Player;
use crate::game::battle::BattleKind;
use crate::game::{Dice, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Builtin {
    Random,
    Level1,
    Level2,
    Level3,
    Solved,
}

impl Builtin {
    pub const ALL: [Builtin; 5] = [
        Builtin::Random,
        Builtin::Level1,
        Builtin::Level2,
        Builtin::Level3,
        Builtin::Solved,
    ];

    pub fn id(self) -> &'static str {
        ["random", "level1", "level2", "level3", "solved"][self as usize]
    }

    pub(super) fn player(self, setup: Setup, seat: Seat) -> Box<dyn Player> {
        let dice = Dice::of_player(setup.seed, seat);
        match setup.kind {
            BattleKind::Zone => Box::new(zone::ZoneBot::new(self, dice)),
            BattleKind::Digits => Box::new(digits::DigitsBot::new(self, dice)),
        }
    }
}
