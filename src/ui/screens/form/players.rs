//! What the keys do that move or remove the player under the cursor.

use super::editing::Editing;
use super::page::{Cursor, Page};
use super::search::BattingOrder;
use crate::game::roster::{BattingStats, PitchingStats};
use crate::store::{Destination, Detail, Owner, PlayerMove, RosterFields};
use crate::ui::context::Context;
use crate::ui::widgets::list::Nav;
use crate::words::Words;

/// Swaps the player with a neighbour in his list. The cursor goes with him.
pub fn swap_with_neighbour(editing: &mut Editing, nav: Nav, context: &mut Context) {
    let cursor = editing.cursor();
    let Page::Players(list) = cursor.page else {
        return;
    };
    let players = list.players(&editing.fields());
    let Some(from) = players.iter().position(|&one| one == cursor.field.owner) else {
        return;
    };
    let to = match nav {
        Nav::Previous => from.checked_sub(1),
        _ => Some(from + 1),
    };
    let Some(&neighbour) = to.and_then(|to| players.get(to)) else {
        return;
    };
    editing.change(context, |fields| {
        fields.swap(cursor.field.owner, neighbour);
        cursor.moved_to(neighbour.field(cursor.field.detail))
    });
}

pub fn reorder(editing: &mut Editing, order: BattingOrder, context: &mut Context) {
    let cursor = editing.cursor();
    editing.change(context, |fields| {
        fields.reorder(order);
        cursor
    });
}

/// Makes a move between the lineup, the bench and the staff. The cursor goes with the player.
pub fn make_move(editing: &mut Editing, player_move: PlayerMove, context: &mut Context) {
    if let Some(warning) = warning_for(player_move, &editing.fields(), context.words) {
        context.inform(warning);
    }
    editing.change(context, |fields| {
        let moved = fields.make_move(player_move);
        let name = moved.field(Detail::Name);
        // A pitcher needs an average before he can bat.
        let average = moved.field(Detail::Average);
        match moved {
            Owner::Pitcher(_) => Page::STAFF.start().moved_to(name),
            _ if fields.get(average).is_empty() => Cursor::on(average),
            _ => Cursor::on(name),
        }
    });
}

/// Returns a warning if the move takes a player out of the role in which he has counts.
fn warning_for(
    player_move: PlayerMove,
    fields: &RosterFields,
    words: Words,
) -> Option<&'static str> {
    let PlayerMove { player, to } = player_move;
    let will_pitch = matches!(to, Destination::Staff | Destination::Starter);
    if player.is_hitter() {
        let has_counts = fields.batting(player) != BattingStats::default();
        (will_pitch && has_counts).then(|| words.batting_not_kept())
    } else {
        let has_counts = fields.pitching(player) != PitchingStats::default();
        (!will_pitch && has_counts).then(|| words.pitching_not_kept())
    }
}

/// Takes the player off the team. The cursor stays in his row.
pub fn remove(editing: &mut Editing, context: &mut Context) {
    let cursor = editing.cursor();
    let name = cursor.field.owner.field(Detail::Name);
    if !editing.fields().has_player(name.owner) {
        return context.warn(context.words.needs_a_player());
    }
    // This comes first, so that any word about the save replaces it.
    context.inform(context.words.player_removed(editing.fields().get(name)));
    editing.change(context, |fields| {
        fields.remove(name.owner);
        cursor.moved_to(name)
    });
}
