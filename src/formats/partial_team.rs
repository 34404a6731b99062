//! What a file says of a team, before the gaps in it are filled.

use super::ImportNote;
use super::json::UnknownFields;
use crate::game::roster::{BattingStats, Hitter, League, Pitcher, Roster, TeamColours};
use crate::game::{Name, Team};

/// Nine batters, and whatever else a file says of their team.
#[derive(Debug)]
pub struct PartialTeam {
    pub name: Option<Name>,
    pub batters: [Hitter; Team::BATTERS],
    pub bench: Vec<Hitter>,
    pub starter: Option<Pitcher>,
    /// The rest of the staff. There is none without a starter.
    pub other_pitchers: Vec<Pitcher>,
    pub pitchers_batting: BattingStats,
    pub league: Option<League>,
    pub colours: Option<TeamColours>,
    pub notes: Vec<ImportNote>,
    pub unknown: UnknownTeamFields,
}

impl PartialTeam {
    /// Returns a team of which nothing is known but its batters.
    pub fn new(batters: [Hitter; Team::BATTERS]) -> PartialTeam {
        PartialTeam {
            name: None,
            batters,
            bench: Vec::new(),
            starter: None,
            other_pitchers: Vec::new(),
            pitchers_batting: BattingStats::default(),
            league: None,
            colours: None,
            notes: Vec::new(),
            unknown: UnknownTeamFields::default(),
        }
    }

    /// Replaces the staff with `pitchers`, of whom the first starts. `notes` tell how they were read.
    pub(super) fn set_staff(&mut self, pitchers: Vec<Pitcher>, mut notes: Vec<ImportNote>) {
        if let [starter, _, ..] = &pitchers[..] {
            self.notes.push(ImportNote::Staff {
                size: pitchers.len(),
                starter: starter.name.clone(),
            });
        }
        notes.retain(|note| !self.notes.contains(note));
        if !notes.is_empty() {
            self.notes.push(ImportNote::OfPitchers(notes));
        }
        let mut pitchers = pitchers.into_iter();
        self.starter = pitchers.next();
        self.other_pitchers = pitchers.collect();
        self.unknown.staff.clear();
    }

    /// Makes a new pitcher the starter, unless he is on the staff or the starter is only a name.
    pub(super) fn make_room_for_starter(&mut self, name: &Name) {
        let Some(starter) = self.starter.clone() else {
            return;
        };
        let is_only_a_name = starter == Pitcher::named(starter.name.clone());
        let is_he = |pitcher: &Pitcher| pitcher.name.key() == name.key();
        let is_on_staff = is_he(&starter) || self.other_pitchers.iter().any(is_he);
        let is_full = self.other_pitchers.len() + 1 >= Roster::MOST_PITCHERS;
        if is_on_staff || is_full || (is_only_a_name && self.other_pitchers.is_empty()) {
            return;
        }
        self.other_pitchers.insert(0, starter);
        self.unknown.staff.insert(0, UnknownEntryFields::default());
        self.starter = Some(Pitcher::named(name.clone()));
    }
}

/// The fields of a team's file that this release does not know, by whom they belong to.
#[derive(Clone, Debug, Default)]
pub struct UnknownTeamFields {
    pub(super) team: UnknownFields,
    pub(super) batters: [UnknownEntryFields; Team::BATTERS],
    pub(super) bench: Vec<UnknownEntryFields>,
    /// Those of `pitcher`, which names the starter.
    pub(super) pitcher: UnknownFields,
    /// Those of each member of `pitchers`, with the starter's first.
    pub(super) staff: Vec<UnknownEntryFields>,
    pub(super) pitchers_batting: UnknownFields,
    pub(super) league: UnknownEntryFields,
    pub(super) colours: UnknownFields,
}

/// The unknown fields of a player or a league, and those inside its `stats`.
#[derive(Clone, Debug, Default)]
pub struct UnknownEntryFields {
    pub(super) own: UnknownFields,
    pub(super) stats: UnknownFields,
}
