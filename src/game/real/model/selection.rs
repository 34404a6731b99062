//! Who plays for a team in one game.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::game::real::{Lineup, LineupRow};
use crate::game::roster::{NinthBatter, Pitcher, PlayerId, Position, Roster, RosterPosition};
use crate::game::{Pair, Team};

/// A pitcher with his id.
type StaffMember<'a> = (PlayerId, &'a Pitcher);

/// The starters and the bullpen of one game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Selection {
    pub lineup: Lineup,
    /// The closer, and then the others, from the one who is trusted most.
    pub relievers: Vec<PlayerId>,
}

impl Selection {
    pub const MOST_RELIEVERS: usize = 8;

    /// Returns who plays when these two teams meet in a single game.
    pub fn usual_pair(rosters: Pair<&Roster>) -> Pair<Selection> {
        let ninth_batter = NinthBatter::between(rosters);
        rosters.map(|roster| Selection::usual(roster, ninth_batter, roster.starter_id()))
    }

    /// Returns the regulars and the usual bullpen, behind this `starter`.
    pub fn usual(roster: &Roster, ninth_batter: NinthBatter, starter: PlayerId) -> Selection {
        let regulars = roster.regulars(ninth_batter);
        let mut staff: Vec<StaffMember> = roster.pitchers().collect();
        if ninth_batter == NinthBatter::Pitcher {
            // Someone who both fields and pitches cannot bat in two places.
            for &regular in &regulars {
                let as_pitcher = roster.as_pitcher(regular);
                staff.retain(|&(pitcher, _)| Some(pitcher) != as_pitcher);
            }
        }
        let starter = match staff.iter().position(|&(pitcher, _)| pitcher == starter) {
            Some(index) => staff.remove(index).0,
            None if staff.is_empty() => starter,
            None => staff.remove(0).0,
        };

        let mut order = Vec::new();
        for player in regulars {
            let position = roster
                .player(player)
                .position()
                .and_then(RosterPosition::exact);
            order.push(LineupRow { player, position });
        }
        Selection::new(order, starter, usual_relievers(&staff))
    }

    /// Returns the selection with these hitters in `order`. If they are eight, the `starter` bats
    /// behind them.
    pub fn new(
        mut order: Vec<LineupRow>,
        starter: PlayerId,
        relievers: Vec<PlayerId>,
    ) -> Selection {
        if order.len() < Team::BATTERS {
            order.push(LineupRow {
                player: starter,
                position: Some(Position::Pitcher),
            });
        }
        Selection {
            lineup: Lineup {
                order,
                pitcher: starter,
            },
            relievers,
        }
    }

    pub fn ninth_batter(&self) -> NinthBatter {
        match self.lineup.place_of(self.lineup.pitcher) {
            Some(_) => NinthBatter::Pitcher,
            None => NinthBatter::DesignatedHitter,
        }
    }

    /// Returns the selection in which two players have changed places, or `None` if they cannot.
    ///
    /// Two batters keep their positions. Someone from the bench takes the position with the place.
    pub fn with_swap(&self, roster: &Roster, one: PlayerId, other: PlayerId) -> Option<Selection> {
        let mut swapped = self.clone();
        let lineup = &mut swapped.lineup;
        if let (Some(first), Some(second)) = (lineup.place_of(one), lineup.place_of(other)) {
            lineup.order.swap(first.index(), second.index());
            return Some(swapped);
        }
        if roster.is_pitcher(one) != roster.is_pitcher(other) {
            return None;
        }
        let batters = lineup.order.iter_mut().map(|row| &mut row.player);
        let pitchers = swapped.relievers.iter_mut().chain([&mut lineup.pitcher]);
        for player in batters.chain(pitchers) {
            if *player == one {
                *player = other;
            } else if *player == other {
                *player = one;
            }
        }
        if swapped.ninth_batter() == NinthBatter::Pitcher {
            for row in &swapped.lineup.order {
                let as_pitcher = roster.as_pitcher(row.player);
                if as_pitcher == Some(swapped.lineup.pitcher) {
                    return None;
                }
                swapped
                    .relievers
                    .retain(|&pitcher| Some(pitcher) != as_pitcher);
            }
        }
        Some(swapped)
    }

    /// Returns whether the model can play with it: nine of `roster` bat, and only its pitchers pitch.
    pub fn fits(&self, roster: &Roster) -> bool {
        let Selection { lineup, relievers } = self;
        if lineup.order.len() != Team::BATTERS
            || relievers.len() > Selection::MOST_RELIEVERS
            || lineup.check(roster.player_count()).is_err()
        {
            return false;
        }
        let mut staff = Vec::new();
        for &pitcher in relievers.iter().chain([&lineup.pitcher]) {
            if !roster.is_pitcher(pitcher) || staff.contains(&pitcher) {
                return false;
            }
            staff.push(pitcher);
        }
        let may_bat =
            |row: &LineupRow| !roster.is_pitcher(row.player) || row.player == lineup.pitcher;
        lineup.order.iter().all(may_bat)
    }
}

/// Returns the relievers whom the team used most: the closer, and then the others, the best first.
fn usual_relievers(staff: &[StaffMember]) -> Vec<PlayerId> {
    /// Someone who relieved less than a fifth as often as the busiest is not one of the bullpen.
    const BUSIEST_TO_LEAST_BUSY: u32 = 5;

    let mut staff = staff.to_vec();
    // A pitcher whose games are not known is on the roster to pitch, so he is taken first.
    let relief_games = |(_, pitcher): &StaffMember| pitcher.stats.relief_games();
    staff.sort_by_key(|member| Reverse(relief_games(member).unwrap_or(u32::MAX)));
    let busiest = staff.iter().filter_map(relief_games).max().unwrap_or(0);
    let least_games = busiest.div_ceil(BUSIEST_TO_LEAST_BUSY);
    staff.retain(|member| relief_games(member).is_none_or(|games| games >= least_games));
    staff.truncate(Selection::MOST_RELIEVERS);

    staff.sort_by_key(|(_, pitcher)| pitcher.stats.era().map_or(u32::MAX, |era| era.hundredths));
    let saves = |index: &usize| Reverse(staff[*index].1.stats.saves.unwrap_or(0));
    if let Some(closer) = (0..staff.len()).min_by_key(saves) {
        staff[..=closer].rotate_right(1);
    }
    staff.into_iter().map(|(id, _)| id).collect()
}
