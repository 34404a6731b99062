//! Giving a player his name, which holds for all that he has done.

use super::scorer::{Reply, Scorer};
use crate::game::real::scoresheet::{Change, SheetPlayer};
use crate::game::real::{Event, Substitution};
use crate::game::roster::PlayerId;
use crate::game::{Name, Side};
use crate::words::Words;

impl Scorer {
    pub(super) fn give_name(
        &mut self,
        side: Side,
        player: PlayerId,
        name: Name,
        words: Words,
    ) -> Reply {
        let mut team = self.sheet().teams[side].clone();
        if let Some(other) = team.find(&name).filter(|&other| other != player) {
            return self.give_name_of_another(side, player, other, words);
        }
        let old = std::mem::replace(&mut team.players[player.index()], SheetPlayer::named(name));
        let member = self.game().squads()[side].member(player);
        let is_on_roster = member.average.is_some() || member.pitching.outs.is_some();
        if is_on_roster && team.find(&old.name).is_none() {
            team.add(old);
        }
        self.make(vec![Change::Team(side, team)], words)
    }

    /// Gives `player` the name that `other` has. They are one man if only one of them bats. If not,
    /// they were written in each other's places.
    fn give_name_of_another(
        &mut self,
        side: Side,
        player: PlayerId,
        other: PlayerId,
        words: Words,
    ) -> Reply {
        let mut team = self.sheet().teams[side].clone();
        let both_bat = self.has_batted(side, player) && self.has_batted(side, other);
        if !both_bat && self.has_played(side, other) {
            let merge = Change::Merge {
                side,
                from: player,
                into: other,
            };
            return self.make(vec![merge], words);
        }
        let [old_name, name] = [player, other].map(|it| team.player(it).name.clone());
        if both_bat && team.player(player).is_unnamed {
            return Reply::Refused(words.name_is_in_the_order(&name));
        }
        team.players.swap(player.index(), other.index());
        match self.make(vec![Change::Team(side, team)], words) {
            Reply::Done if both_bat => Reply::Explained(words.changed_places(&name, &old_name)),
            reply => reply,
        }
    }

    fn has_played(&self, side: Side, player: PlayerId) -> bool {
        let starts = self.sheet().teams[side].starters.pitcher == player;
        starts
            || self.has_batted(side, player)
            || self.substitutions_of(side, player).next().is_some()
    }

    fn has_batted(&self, side: Side, player: PlayerId) -> bool {
        let starts = self.sheet().teams[side].starters.place_of(player).is_some();
        starts
            || self
                .substitutions_of(side, player)
                .any(|change| change.place.is_some())
    }

    fn substitutions_of(&self, side: Side, player: PlayerId) -> impl Iterator<Item = Substitution> {
        self.sheet()
            .written
            .iter()
            .filter_map(move |written| match written.event {
                Event::Substitution(change) if (change.side, change.player) == (side, player) => {
                    Some(change)
                }
                _ => None,
            })
    }
}
