//! Changing a team's names, averages and order, while all else stays with its owner.

use super::TeamFile;
use super::players::place_in_staff;
use super::rescale::rescale;
use crate::game::roster::Pitcher;
use crate::game::{Name, Slot, Team};

impl TeamFile {
    /// Returns the file with the names, the averages and the order of `team`.
    pub fn edited(&self, team: Team) -> TeamFile {
        let file = self.in_order_of(&team).with_starter(team.pitcher);
        let mut roster = file.roster().clone();
        roster.name = team.name;
        for (hitter, batter) in roster.batters.iter_mut().zip(team.batters) {
            hitter.name = batter.name;
            if hitter.average != batter.average {
                hitter.average = batter.average;
                rescale(&mut hitter.stats, batter.average.thousandths());
            }
        }
        TeamFile::with_unknown_fields(roster, file.unknown().clone())
    }

    /// Returns the file of the same team under another name.
    pub fn renamed(&self, name: Name) -> TeamFile {
        let mut roster = self.roster().clone();
        roster.name = name;
        TeamFile::with_unknown_fields(roster, self.unknown().clone())
    }

    /// Returns the file in another batting order. `order` names, for each place, the batter who
    /// moves there.
    pub fn reordered(&self, order: [Slot; Team::BATTERS]) -> TeamFile {
        let mut roster = self.roster().clone();
        let mut unknown = self.unknown().clone();
        roster.batters = order.map(|slot| roster.batters[slot.index()].clone());
        unknown.batters = order.map(|slot| unknown.batters[slot.index()].clone());
        TeamFile::with_unknown_fields(roster, unknown)
    }

    /// Returns the file with each batter moved to the place that he has in `team`, an edit of it.
    fn in_order_of(&self, team: &Team) -> TeamFile {
        self.reordered(earlier_slots(self.team(), team))
    }

    /// Returns the file with a starter called `name`. A member of the staff who has that name swaps
    /// places with the starter. If there is none, the starter is renamed.
    pub fn with_starter(&self, name: Name) -> TeamFile {
        let mut roster = self.roster().clone();
        let mut unknown = self.unknown().clone();
        let mut staff: Vec<Pitcher> = roster.pitchers().map(|(_, one)| one.clone()).collect();
        if let Some(place) = place_in_staff(&staff, &name) {
            staff.swap(0, place);
            unknown.staff.swap(0, place);
        }
        roster.starter = staff.remove(0);
        roster.starter.name = name;
        roster.other_pitchers = staff;
        TeamFile::with_unknown_fields(roster, unknown)
    }
}

/// Returns, for each batter of `after`, the place that the same player had in `before`.
fn earlier_slots(before: &Team, after: &Team) -> [Slot; Team::BATTERS] {
    // Players have no ids, so the surest sign is tried first. The last test matches anyone, so
    // every batter gets a place.
    let tests: [&dyn Fn(Slot, Slot) -> bool; 6] = [
        &|old, new| old == new && before.batter(old) == after.batter(new),
        &|old, new| before.batter(old) == after.batter(new),
        &|old, new| old == new && before.batter(old).name == after.batter(new).name,
        &|old, new| before.batter(old).name == after.batter(new).name,
        &|old, new| old == new,
        &|_, _| true,
    ];
    let mut slots = [None; Team::BATTERS];
    for is_same_player in tests {
        for new in Slot::ALL {
            if slots[new.index()].is_none() {
                let mut unclaimed = Slot::all().filter(|old| !slots.contains(&Some(*old)));
                slots[new.index()] = unclaimed.find(|&old| is_same_player(old, new));
            }
        }
    }
    slots.map(Option::unwrap_or_default)
}
