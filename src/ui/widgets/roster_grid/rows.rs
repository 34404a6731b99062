//! Which rows each list of players has.

use crate::game::Slot;
use crate::store::{Detail, Owner, RosterField, RosterFields};

/// One of the three lists that a player can be in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayerList {
    /// It also has the team's name and the starter's, so that it is all of a plain team.
    Lineup,
    Bench,
    Staff,
}

/// One row of the grid.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum GridRow {
    Blank,
    TeamName,
    Headings,
    Player(Owner),
    /// The row in which typing adds a player.
    NewPlayer(Owner),
    /// The starter, beneath the lineup.
    Starter,
}

impl GridRow {
    pub fn owner(self) -> Option<Owner> {
        match self {
            GridRow::Blank | GridRow::Headings => None,
            GridRow::TeamName => Some(Owner::Team),
            GridRow::Player(owner) | GridRow::NewPlayer(owner) => Some(owner),
            GridRow::Starter => Some(Owner::STARTER),
        }
    }
}

impl PlayerList {
    /// Returns the players who can be put in another order here.
    pub fn players(self, fields: &RosterFields) -> Vec<Owner> {
        match self {
            PlayerList::Lineup => Slot::all().map(Owner::Batter).collect(),
            PlayerList::Bench => fields.bench().collect(),
            PlayerList::Staff => fields.staff().collect(),
        }
    }

    /// Returns the fields of each row that has any, from the top.
    pub fn field_rows(self, fields: &RosterFields) -> Vec<Vec<RosterField>> {
        let mut field_rows = Vec::new();
        for row in self.rows(fields) {
            let Some(owner) = row.owner() else {
                continue;
            };
            let mut field_row = vec![owner.field(Detail::Name)];
            if owner.is_hitter() && row == GridRow::Player(owner) {
                field_row.push(owner.field(Detail::Average));
            }
            field_rows.push(field_row);
        }
        field_rows
    }

    pub(super) fn rows(self, fields: &RosterFields) -> Vec<GridRow> {
        use GridRow::{Blank, Headings, NewPlayer, Player, Starter, TeamName};

        let mut rows = match self {
            PlayerList::Lineup => vec![Blank, TeamName, Blank, Headings],
            PlayerList::Bench | PlayerList::Staff => vec![Blank, Headings],
        };
        rows.extend(self.players(fields).into_iter().map(Player));
        match self {
            PlayerList::Lineup => rows.extend([Blank, Starter]),
            PlayerList::Bench => rows.extend(fields.next_on_bench().map(NewPlayer)),
            PlayerList::Staff => rows.extend(fields.next_on_staff().map(NewPlayer)),
        }
        rows
    }
}
