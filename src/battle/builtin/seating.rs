//! Making a player of a built-in opponent.

use super::boss::{DigitsBoss, ZoneBoss};
use super::digits::DigitsBot;
use super::level::Builtin;
use super::zone::ZoneBot;
use crate::battle::player::Player;
use crate::battle::setup::Setup;
use crate::game::battle::BattleKind;
use crate::game::{Dice, Seat};

impl Builtin {
    /// Returns this opponent, ready to play one game from `seat` with that seat's dice.
    pub(in crate::battle) fn player(self, setup: Setup, seat: Seat) -> Box<dyn Player> {
        let dice = Dice::of_player(setup.seed, seat);
        match (self, setup.kind) {
            (Builtin::Level(level), BattleKind::Zone) => Box::new(ZoneBot::new(level, dice)),
            (Builtin::Level(level), BattleKind::Digits) => Box::new(DigitsBot::new(level, dice)),
            (Builtin::Boss, BattleKind::Zone) => Box::new(ZoneBoss::new(dice)),
            (Builtin::Boss, BattleKind::Digits) => Box::new(DigitsBoss::new(dice)),
        }
    }
}
