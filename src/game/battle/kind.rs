//! Which battle is played, and for how many rounds.

use serde::{Deserialize, Serialize};

/// One of the two code battles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum BattleKind {
    /// Aiming and swinging at the cells of a strike zone.
    Zone,
    /// Number baseball: finding the opponent's three digits.
    Digits,
}

impl BattleKind {
    /// Both battles, in the order that menus list them.
    pub const BOTH: [BattleKind; 2] = [BattleKind::Zone, BattleKind::Digits];

    /// Returns the battle's name as it is written in commands and paths.
    pub fn id(self) -> &'static str {
        match self {
            BattleKind::Zone => "zone",
            BattleKind::Digits => "digits",
        }
    }

    /// Returns the length of a game between two bots, unless another is chosen.
    pub fn usual_rounds(self) -> Rounds {
        match self {
            BattleKind::Zone => Rounds(7),
            BattleKind::Digits => Rounds(31),
        }
    }
}

/// How many rounds a battle lasts: 1 to 10,000.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u32")]
pub struct Rounds(u32);

impl Rounds {
    /// The length of a game in which a person plays, unless another is chosen.
    pub const WITH_A_PERSON: Rounds = Rounds(1);
    /// The most rounds that a battle can have.
    const LIMIT: u32 = 10_000;

    /// Returns the number of rounds.
    pub fn get(self) -> u32 {
        self.0
    }
}

impl TryFrom<u32> for Rounds {
    type Error = &'static str;

    fn try_from(count: u32) -> Result<Rounds, Self::Error> {
        if (1..=Rounds::LIMIT).contains(&count) {
            Ok(Rounds(count))
        } else {
            Err("rounds outside 1 to 10000")
        }
    }
}
