//! A round of either battle.

use super::BattleKind;
use super::digits::DigitsRound;
use super::zone::ZoneRound;
use crate::game::Seat;

/// Where a round of either battle stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Round {
    Zone(ZoneRound),
    Digits(DigitsRound),
}

impl Round {
    /// Returns the start of a battle's first round. In zone, player 1 bats first.
    pub(super) fn first(kind: BattleKind) -> Round {
        match kind {
            BattleKind::Zone => Round::Zone(ZoneRound::new(Seat::First)),
            BattleKind::Digits => Round::Digits(DigitsRound::default()),
        }
    }

    /// Returns the start of the round after this one. In zone, the players swap sides.
    pub(super) fn next(self) -> Round {
        match self {
            Round::Zone(round) => Round::Zone(ZoneRound::new(!round.away)),
            Round::Digits(_) => Round::Digits(DigitsRound::default()),
        }
    }

    /// Returns whether the players' next answers are their secrets.
    pub fn awaits_secrets(self) -> bool {
        match self {
            Round::Zone(_) => false,
            Round::Digits(round) => !round.has_begun,
        }
    }
}
