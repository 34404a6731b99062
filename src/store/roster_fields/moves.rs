//! Moving players within and between the lineup, the bench and the staff.

use std::mem;

use super::{FieldGroup, Owner, RosterFields, Texts};
use crate::game::{Slot, Team};

/// Where a player can be sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Destination {
    /// Whoever bats there now goes to the bench.
    Lineup(Slot),
    Bench,
    Staff,
    /// The head of the staff.
    Starter,
}

/// A player, and where he is to go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayerMove {
    pub player: Owner,
    pub to: Destination,
}

impl RosterFields {
    /// Changes the batting order. `order` names, for each place, the batter who moves there.
    pub fn reorder(&mut self, order: [Slot; Team::BATTERS]) {
        self.batters = order.map(|slot| self.batters[slot.index()].clone());
    }

    /// Makes two players change places, if both have a row.
    pub fn swap(&mut self, first: Owner, second: Owner) {
        let (Some(of_first), Some(of_second)) = (self.group(first), self.group(second)) else {
            return;
        };
        for (owner, new_group) in [(first, of_second.clone()), (second, of_first.clone())] {
            if let Some(group) = self.group_mut(owner) {
                *group = new_group;
            }
        }
    }

    /// Takes a player off the team. A place in the lineup, or that of the only pitcher, is left blank.
    pub fn remove(&mut self, player: Owner) {
        self.take(player);
    }

    /// Takes away the rows of the bench that a swap with a blank place in the lineup has left.
    pub fn remove_blank_rows(&mut self) {
        self.bench.retain(|group| !group.is_blank());
    }

    /// Empties a player's fields for another to be typed in. The team keeps the accepted texts
    /// until then.
    pub fn start_over(&mut self, player: Owner) {
        if let Some(group) = self.group_mut(player) {
            group.typed = Texts::default();
            group.origin = None;
            group.before_rescaling = None;
        }
    }

    /// Returns the moves that a user may want with the cursor on `player`.
    pub fn moves_for(&self, player: Owner) -> Vec<PlayerMove> {
        let mut moves = Vec::new();
        let mut offer = |player, to| moves.push(PlayerMove { player, to });
        let bench_has_room = self.next_on_bench().is_some();
        if let Owner::Batter(slot) = player {
            for substitute in self.bench() {
                offer(substitute, Destination::Lineup(slot));
            }
        }
        if !self.has_player(player) {
            return moves;
        }
        if matches!(player, Owner::Pitcher(1..)) {
            offer(player, Destination::Starter);
        }
        if !matches!(player, Owner::Bench(_)) && bench_has_room {
            offer(player, Destination::Bench);
        }
        let can_join_lineup = match player {
            Owner::Bench(_) => true,
            Owner::Pitcher(_) => bench_has_room,
            _ => false,
        };
        if can_join_lineup {
            for slot in Slot::ALL {
                offer(player, Destination::Lineup(slot));
            }
        }
        if player.is_hitter() && self.next_on_staff().is_some() {
            offer(player, Destination::Staff);
        }
        moves
    }

    /// Makes one of the moves that [`RosterFields::moves_for`] offers, and returns where the player
    /// is afterwards.
    pub fn make_move(&mut self, PlayerMove { player, to }: PlayerMove) -> Owner {
        let group = self.take(player);
        match to {
            Destination::Lineup(slot) => {
                let replaced = mem::replace(&mut self.batters[slot.index()], group);
                let seat = match player {
                    Owner::Bench(index) => index,
                    _ => self.bench.len(),
                };
                self.bench.insert(seat.min(self.bench.len()), replaced);
                self.remove_blank_rows();
                Owner::Batter(slot)
            }
            Destination::Bench => {
                self.bench.push(group);
                Owner::Bench(self.bench.len() - 1)
            }
            Destination::Staff => {
                self.staff.pop_if(|last| last.is_blank());
                self.staff.push(group);
                Owner::Pitcher(self.staff.len() - 1)
            }
            Destination::Starter => {
                self.staff.retain(|other| !other.is_blank());
                self.staff.insert(0, group);
                Owner::STARTER
            }
        }
    }

    fn take(&mut self, player: Owner) -> FieldGroup {
        match player {
            Owner::Bench(index) if self.has_row(player) => self.bench.remove(index),
            Owner::Pitcher(index) if self.has_row(player) && self.staff.len() > 1 => {
                self.staff.remove(index)
            }
            _ => self.group_mut(player).map(mem::take).unwrap_or_default(),
        }
    }
}
