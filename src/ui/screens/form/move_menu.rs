//! The popup that asks where a player is to go.

use ratatui::layout::Rect;

use crate::store::{Destination, Detail, Owner, PlayerMove, RosterFields};
use crate::ui::canvas::Canvas;
use crate::ui::layout::RectExt;
use crate::ui::theme::Ink;
use crate::ui::widgets::list::{self, List, Nav};
use crate::words::Words;

/// The moves that are open to one player, with one of them chosen.
pub struct MoveMenu {
    player: Owner,
    /// There is at least one.
    moves: Vec<PlayerMove>,
    chosen: usize,
}

impl MoveMenu {
    /// Returns the menu for `player`, unless no move is open to him.
    pub fn new(player: Owner, fields: &RosterFields) -> Option<MoveMenu> {
        let moves = fields.moves_for(player);
        (!moves.is_empty()).then_some(MoveMenu {
            player,
            moves,
            chosen: 0,
        })
    }

    pub fn choose(&mut self, nav: Nav) {
        self.chosen = nav.apply(self.chosen, self.moves.len());
    }

    pub fn chosen_move(&self) -> PlayerMove {
        self.moves[self.chosen]
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, fields: &RosterFields) {
        const WIDTH: u16 = 55;
        /// The frame, and a blank row inside each end of it.
        const ROWS_ROUND_LIST: u16 = 4;

        let words = canvas.words;
        let height = self.moves.len() as u16 + ROWS_ROUND_LIST;
        let popup = area.middle(WIDTH, height);
        let title = match fields.get(self.player.field(Detail::Name)) {
            "" => words.fill_place().to_owned(),
            name => words.move_title(name),
        };
        canvas.popup(popup, &title);
        let list = List::menu(self.moves.len(), self.chosen);
        list.draw(canvas, popup.inside_frame().inset(0, 1), |index, width| {
            let (label, other) = self.describe(self.moves[index], fields, words);
            let note = other.map(|other| position_and_average(other, fields));
            list::labelled(
                &label,
                Ink::Text,
                &note.unwrap_or_default(),
                Ink::Dim,
                width,
            )
        });
    }

    /// Returns the words for a move, and the other hitter whom it moves, if any.
    fn describe(
        &self,
        player_move: PlayerMove,
        fields: &RosterFields,
        words: Words,
    ) -> (String, Option<Owner>) {
        let name_of = |owner: Owner| fields.get(owner.field(Detail::Name));
        let PlayerMove { player, to } = player_move;
        match to {
            Destination::Lineup(_) if player != self.player => {
                (words.bring_in(name_of(player)), Some(player))
            }
            Destination::Lineup(slot) => {
                let replaced = Owner::Batter(slot);
                let label = match name_of(replaced) {
                    "" => words.bat_at(slot.number()),
                    name => words.bat_in_place_of(slot.number(), name),
                };
                (label, Some(replaced))
            }
            Destination::Bench => (words.to_bench().to_owned(), None),
            Destination::Staff => (words.to_staff().to_owned(), None),
            Destination::Starter => (words.to_starter().to_owned(), None),
        }
    }
}

fn position_and_average(hitter: Owner, fields: &RosterFields) -> String {
    let position = fields.accepted(hitter.field(Detail::Position));
    let average = fields.accepted(hitter.field(Detail::Average));
    format!("{position} {average}")
}
