//! From a team's file to fields, and back.

use std::rc::Rc;

use super::{Detail, FieldGroup, Owner, RosterField, RosterFields, Texts};
use crate::formats::team_file::TeamFile;
use crate::game::roster::{PlayerId, Roster};
use crate::game::{Name, Slot, Team};

/// A roster, and who each of its players was in the file that the form opened.
struct TracedRoster {
    roster: Roster,
    origins: Vec<Option<PlayerId>>,
}

/// Returns a name for where one is needed but never shown.
fn placeholder() -> Name {
    Name::salvaged("")
}

impl RosterFields {
    /// Returns the fields as they show `file`.
    pub fn of(file: &TeamFile) -> RosterFields {
        let roster = file.roster();
        let mut fields = RosterFields {
            team: FieldGroup::new(Texts::of_team(&roster.name, roster.colours), None),
            staff: Vec::new(),
            original: Some(Rc::new(file.clone())),
            ..RosterFields::default()
        };
        if let Some(league) = &roster.league {
            fields.league = FieldGroup::new(Texts::of_league(league), None);
        }
        for (id, hitter) in roster.hitters() {
            let group = FieldGroup::new(Texts::of_hitter(hitter), Some(id));
            match fields.batters.get_mut(id.index()) {
                Some(batter) => *batter = group,
                None => fields.bench.push(group),
            }
        }
        for (id, pitcher) in roster.pitchers() {
            let group = FieldGroup::new(Texts::of_pitcher(pitcher), Some(id));
            fields.staff.push(group);
        }
        fields
    }

    /// Returns the fields of `file`, with these fields' twenty names and averages typed over them.
    pub(in crate::store) fn typed_over(&self, file: &TeamFile) -> RosterFields {
        let mut fields = RosterFields::of(file);
        for field in [RosterField::TEAM_NAME, RosterField::STARTER] {
            fields.set(field, self.get(field).to_owned());
        }
        for (group, typed_group) in fields.batters.iter_mut().zip(&self.batters) {
            for detail in [Detail::Name, Detail::Average] {
                group.typed.set(detail, typed_group.typed.get(detail));
            }
            group.unknown_in_draft = typed_group.unknown_in_draft.clone();
        }
        fields
    }

    /// Returns whether there is nothing here but twenty names and averages.
    pub(in crate::store) fn is_plain(&self) -> bool {
        let has_details =
            |group: &FieldGroup| group.typed.has_details() || group.accepted.has_details();
        let holds_more =
            |file: &TeamFile| file.to_text() != TeamFile::new(file.team().clone()).to_text();
        self.bench.is_empty()
            && self.staff.len() == 1
            && self.league.is_blank()
            && self.staff[0].typed.get(Detail::Average).is_empty()
            && !self.groups().any(|(_, group)| has_details(group))
            && !self.original.as_deref().is_some_and(holds_more)
    }

    /// Returns the file that the accepted texts make, if they make one.
    pub(in crate::store) fn accepted_file(&self) -> Option<TeamFile> {
        let TracedRoster { roster, origins } = self.accepted_roster()?;
        match &self.original {
            Some(original) => Some(original.with_roster(roster, &origins)),
            None => Some(TeamFile::from(roster)),
        }
    }

    /// Returns whether these fields show `roster`, and hold nothing besides.
    pub(in crate::store) fn show_exactly(&self, roster: &Roster) -> bool {
        let players = Team::BATTERS + self.bench.len() + self.staff.len();
        players == roster.player_count()
            && self.first_unaccepted_field().is_none()
            && self
                .accepted_roster()
                .is_some_and(|traced| traced.roster == *roster)
    }

    /// Returns the roster with what is being typed, if all nine averages are valid. The names need
    /// not be, since no run depends on them.
    pub fn roster_so_far(&self) -> Option<Roster> {
        let mut fields = self.clone();
        fields.accept_valid(&[]);
        let is_valid = |batter: &FieldGroup| {
            batter.typed.get(Detail::Average) == batter.accepted.get(Detail::Average)
        };
        if !fields.batters.iter().all(is_valid) {
            return None;
        }
        let hitters = fields.batters.iter_mut().chain(&mut fields.bench);
        for group in hitters.chain(&mut fields.staff).chain([&mut fields.team]) {
            group.accepted.set(Detail::Name, placeholder().as_str());
        }
        fields
            .bench
            .retain(|group| !group.accepted.get(Detail::Average).is_empty());
        Some(fields.accepted_roster()?.roster)
    }

    /// A player who is being added is left out until he is complete. Anyone else who is not holds
    /// back the whole roster, so that the file does not lose him.
    fn accepted_roster(&self) -> Option<TracedRoster> {
        let mut origins = Vec::new();
        let mut batters = Vec::new();
        for (slot, group) in Slot::all().zip(&self.batters) {
            batters.push(group.accepted.hitter(Owner::Batter(slot))?);
            origins.push(group.origin);
        }
        let mut bench = Vec::new();
        for (owner, group) in self.bench().zip(&self.bench) {
            let hitter = group.accepted.hitter(owner);
            if hitter.is_some() || group.origin.is_some() {
                bench.push(hitter?);
                origins.push(group.origin);
            }
        }
        let mut staff = Vec::new();
        for group in &self.staff {
            let pitcher = group.accepted.pitcher();
            if pitcher.is_some() || group.origin.is_some() || staff.is_empty() {
                staff.push(pitcher?);
                origins.push(group.origin);
            }
        }
        let original = self.original.as_deref().map(TeamFile::roster);
        let pitchers_batting = original.map(|roster| roster.pitchers_batting);
        let mut staff = staff.into_iter();
        let roster = Roster {
            name: self.team.accepted.name()?,
            batters: batters.try_into().ok()?,
            bench,
            starter: staff.next()?,
            other_pitchers: staff.collect(),
            pitchers_batting: pitchers_batting.unwrap_or_default(),
            league: self.league.accepted.league(),
            colours: self.team.accepted.colours(),
        };
        Some(TracedRoster { roster, origins })
    }
}
