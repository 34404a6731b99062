//! Which battle is played, and for how many rounds.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum BattleKind {
    Zone,
    Digits,
}

impl BattleKind {
    pub const BOTH: [BattleKind; 2] = [BattleKind::Zone, BattleKind::Digits];

    /// As it is written in commands and paths.
    pub fn id(self) -> &'static str {
        match self {
            BattleKind::Zone => "zone",
            BattleKind::Digits => "digits",
        }
    }

    /// A person's game is one round.
    pub fn usual_rounds(self, has_person: bool) -> Rounds {
        match self {
            _ if has_person => Rounds(1),
            BattleKind::Zone => Rounds(7),
            BattleKind::Digits => Rounds(31),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u32")]
pub struct Rounds(u32);

impl Rounds {
    pub fn get(self) -> u32 {
        self.0
    }
}

impl TryFrom<u32> for Rounds {
    type Error = &'static str;

    fn try_from(count: u32) -> Result<Rounds, Self::Error> {
        if (1..=10_000).contains(&count) {
            Ok(Rounds(count))
        } else {
            Err("rounds outside 1 to 10000")
        }
    }
}
