//! What decides a game of dice, besides its teams and its seed.

use serde::{Deserialize, Serialize};

use super::model::Selection;
use super::{GivenOrder, Managers};
use crate::game::roster::Roster;
use crate::game::{Pair, Side};

/// Who starts, and what the people who manage have ordered.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Instructions {
    pub selections: Pair<Selection>,
    /// Who would have started, if a person has changed that.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub suggested: Option<Pair<Selection>>,
    /// `None` if the automatic manager has both teams.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub managers: Option<Managers>,
    /// In the order in which they were given.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub orders: Vec<GivenOrder>,
}

impl Instructions {
    /// Returns the instructions of a game that nobody manages.
    pub fn automatic(selections: Pair<Selection>) -> Instructions {
        Instructions {
            selections,
            suggested: None,
            managers: None,
            orders: Vec::new(),
        }
    }

    /// Returns those of a single game with each team's usual card.
    pub fn usual(rosters: Pair<&Roster>) -> Instructions {
        Instructions::automatic(Selection::usual_pair(rosters))
    }

    /// Returns whether each selection fits its roster. Only playing the game checks the orders.
    pub fn fit(&self, rosters: Pair<&Roster>) -> bool {
        let mut all = [&self.selections].into_iter().chain(&self.suggested);
        let both_fit = |selections: &Pair<Selection>| {
            Side::BOTH
                .into_iter()
                .all(|side| selections[side].fits(rosters[side]))
        };
        all.all(both_fit) && (self.managers.is_some() || self.orders.is_empty())
    }
}
