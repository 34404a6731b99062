//! The pages of the form, and where the cursor can be on them.

use super::detail_rows;
use crate::store::{Detail, Owner, RosterField, RosterFields};
use crate::ui::keys::Key;
use crate::ui::widgets::list::Nav;
use crate::ui::widgets::roster_grid::PlayerList;
use crate::words::Words;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Players(PlayerList),
    Colours,
    League,
}

impl Page {
    pub const LINEUP: Page = Page::Players(PlayerList::Lineup);
    pub const BENCH: Page = Page::Players(PlayerList::Bench);
    pub const STAFF: Page = Page::Players(PlayerList::Staff);
    pub const ALL: [Page; 5] = [
        Page::LINEUP,
        Page::BENCH,
        Page::STAFF,
        Page::Colours,
        Page::League,
    ];

    /// Returns the page that has `field`. The starter is on two, and this gives the lineup's.
    pub fn of(field: RosterField) -> Page {
        match field.owner {
            Owner::Team if field.detail != Detail::Name => Page::Colours,
            Owner::Team | Owner::Batter(_) | Owner::STARTER => Page::LINEUP,
            Owner::Bench(_) => Page::BENCH,
            Owner::Pitcher(_) => Page::STAFF,
            Owner::League => Page::League,
        }
    }

    pub fn key(self) -> Key {
        Key::Function(match self {
            Page::LINEUP => 3,
            Page::BENCH => 4,
            Page::STAFF => 5,
            Page::Colours => 6,
            Page::League => 7,
        })
    }

    pub fn title(self, words: Words) -> &'static str {
        match self {
            Page::LINEUP => words.page_lineup(),
            Page::BENCH => words.table_bench(),
            Page::STAFF => words.table_pitchers(),
            Page::Colours => words.page_colours(),
            Page::League => words.table_league(),
        }
    }

    /// Returns where the cursor goes when the page is turned to.
    pub fn start(self) -> Cursor {
        let field = match self {
            Page::LINEUP => RosterField::FIRST_BATTER,
            Page::BENCH => Owner::Bench(0).field(Detail::Name),
            Page::STAFF => RosterField::STARTER,
            Page::Colours => Owner::Team.field(Detail::PrimaryColour),
            Page::League => Owner::League.field(Detail::Name),
        };
        Cursor { page: self, field }
    }
}

/// A field, and the page on which it is seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cursor {
    pub page: Page,
    pub field: RosterField,
}

impl Cursor {
    pub fn on(field: RosterField) -> Cursor {
        let page = Page::of(field);
        Cursor { page, field }
    }

    /// Returns the cursor on another field of the same page.
    pub fn moved_to(self, field: RosterField) -> Cursor {
        Cursor { field, ..self }
    }

    /// Returns the cursor on any `field` that is in view. The starter is in two lists, so for him it
    /// stays on its page if that has him.
    pub fn clicked_to(self, field: RosterField) -> Cursor {
        let is_starter = field.owner == RosterField::STARTER.owner;
        if is_starter && matches!(self.page, Page::LINEUP | Page::STAFF) {
            self.moved_to(field)
        } else {
            Cursor::on(field)
        }
    }

    /// Returns whether the cursor is in the pane of one player's details.
    pub fn is_in_details(self) -> bool {
        self.field.owner.is_player() && !self.field.detail.is_name_or_average()
    }

    /// Returns the list of players that the cursor is in, unless it is in another kind of pane.
    pub fn list(self) -> Option<PlayerList> {
        match self.page {
            Page::Players(list) if !self.is_in_details() => Some(list),
            _ => None,
        }
    }

    /// Returns the cursor one field on or back in its pane. It goes round at the ends.
    pub fn stepped(self, nav: Nav, fields: &RosterFields) -> Cursor {
        self.moved_to(nav.cycle(&self.rows(fields).concat(), self.field))
    }

    /// Returns the cursor one row up or down in its pane, in the nearest column.
    pub fn in_next_row(self, nav: Nav, fields: &RosterFields) -> Cursor {
        let rows = self.rows(fields);
        for (index, row) in rows.iter().enumerate() {
            if let Some(column) = row.iter().position(|&field| field == self.field) {
                let next_row = &rows[nav.apply(index, rows.len())];
                return self.moved_to(next_row[column.min(next_row.len() - 1)]);
            }
        }
        self.page.start()
    }

    pub fn is_on_last_field(self, fields: &RosterFields) -> bool {
        self.rows(fields).concat().last() == Some(&self.field)
    }

    /// Returns the fields of the cursor's pane, row by row.
    fn rows(self, fields: &RosterFields) -> Vec<Vec<RosterField>> {
        match self.list() {
            Some(list) => list.field_rows(fields),
            None => detail_rows::of(self.field.owner),
        }
    }
}
