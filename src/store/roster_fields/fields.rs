//! The fields of a whole roster: typing in them, checking them and accepting them.

use std::rc::Rc;

use super::review::Review;
use super::typed_average::TypedAverage;
use super::{Detail, FieldError, FieldGroup, Owner, RosterField, values};
use crate::formats::team_file::TeamFile;
use crate::game::roster::{BattingStats, PitchingStats, Rgb, Roster};
use crate::game::{Name, Slot, Team};

/// The text of every field.
#[derive(Clone, Debug)]
pub struct RosterFields {
    pub(in crate::store) team: FieldGroup,
    pub(in crate::store) league: FieldGroup,
    pub(in crate::store) batters: [FieldGroup; Team::BATTERS],
    pub(in crate::store) bench: Vec<FieldGroup>,
    /// The starter is first, and is there even if he is blank.
    pub(in crate::store) staff: Vec<FieldGroup>,
    /// The file that the form opened. It has all that no field shows, which saving must not lose.
    pub(in crate::store) original: Option<Rc<TeamFile>>,
}

impl Default for RosterFields {
    fn default() -> RosterFields {
        RosterFields {
            team: FieldGroup::default(),
            league: FieldGroup::default(),
            batters: Default::default(),
            bench: Vec::new(),
            staff: vec![FieldGroup::default()],
            original: None,
        }
    }
}

impl PartialEq for RosterFields {
    fn eq(&self, other: &RosterFields) -> bool {
        self.groups().eq(other.groups())
    }
}

impl RosterFields {
    pub fn get(&self, field: RosterField) -> &str {
        let group = self.group(field.owner);
        group.map_or("", |group| group.typed.get(field.detail))
    }

    /// Returns the last text of `field` that was accepted.
    pub fn accepted(&self, field: RosterField) -> &str {
        let group = self.group(field.owner);
        group.map_or("", |group| group.accepted.get(field.detail))
    }

    /// Changes the text of one field. Typing in the row after the last of the bench or the staff
    /// adds a player, and rubbing that out again takes him away.
    pub fn set(&mut self, field: RosterField, text: String) {
        if self.next_on_bench() == Some(field.owner) {
            self.bench.push(FieldGroup::default());
        } else if self.next_on_staff() == Some(field.owner) {
            self.staff.push(FieldGroup::default());
        }
        if let Some(group) = self.group_mut(field.owner) {
            group.typed.set(field.detail, text);
        }
        self.bench.pop_if(|last| last.is_blank());
        if self.staff.len() > 1 {
            self.staff.pop_if(|last| last.is_blank());
        }
    }

    /// Returns the hitters on the bench.
    pub fn bench(&self) -> impl Iterator<Item = Owner> + use<> {
        (0..self.bench.len()).map(Owner::Bench)
    }

    /// Returns the pitchers, of whom there is at least one.
    pub fn staff(&self) -> impl Iterator<Item = Owner> + use<> {
        (0..self.staff.len()).map(Owner::Pitcher)
    }

    /// Returns the row in which another hitter can be added, unless the bench is full.
    pub fn next_on_bench(&self) -> Option<Owner> {
        let length = self.bench.len();
        (length < Roster::MOST_ON_BENCH).then_some(Owner::Bench(length))
    }

    /// Returns the row in which another pitcher can be added, unless the staff is full.
    pub fn next_on_staff(&self) -> Option<Owner> {
        let length = self.staff.len();
        (length < Roster::MOST_PITCHERS).then_some(Owner::Pitcher(length))
    }

    /// Returns whether `owner` has a row, and not just the offer of one.
    pub fn has_row(&self, owner: Owner) -> bool {
        self.group(owner).is_some()
    }

    /// Returns whether `owner` is a player of whom anything has been said.
    pub fn has_player(&self, owner: Owner) -> bool {
        owner.is_player() && self.group(owner).is_some_and(|group| !group.is_blank())
    }

    /// Returns whether nothing at all is typed.
    pub fn is_blank(&self) -> bool {
        self.groups().all(|(_, group)| group.typed.is_empty())
    }

    /// Returns the batting counts of `owner` as they were last accepted.
    pub fn batting(&self, owner: Owner) -> BattingStats {
        let stats = self.group(owner).map(|group| group.accepted.batting(owner));
        stats.unwrap_or_default()
    }

    /// Returns the pitching counts of `owner` as they were last accepted.
    pub fn pitching(&self, owner: Owner) -> PitchingStats {
        let stats = self.group(owner).map(|group| group.accepted.pitching());
        stats.unwrap_or_default()
    }

    /// Returns the colour that is typed as this `detail` of the team, if it is one.
    pub fn colour(&self, detail: Detail) -> Option<Rgb> {
        values::colour(self.team.typed.get(detail)).ok()
    }

    /// Returns whether `text` is in one of the spellings of an average, in range or not.
    pub fn is_average(text: &str) -> bool {
        TypedAverage::parse(text).is_ok()
    }

    /// Returns what is wrong with the fields of `owner`. `names_in_use` are those of the other teams.
    pub fn errors_of(&self, owner: Owner, names_in_use: &[Name]) -> Vec<(Detail, FieldError)> {
        match self.group(owner) {
            Some(group) => review(group, owner, names_in_use).errors,
            None => Vec::new(),
        }
    }

    /// Returns what is wrong with `field`, if anything.
    pub fn error(&self, field: RosterField, names_in_use: &[Name]) -> Option<FieldError> {
        let errors = self.errors_of(field.owner, names_in_use);
        let (_, error) = errors.iter().find(|(detail, _)| *detail == field.detail)?;
        Some(*error)
    }

    /// Returns the fields that are not valid, in the order of entry.
    pub fn invalid_fields(&self, names_in_use: &[Name]) -> Vec<RosterField> {
        let mut invalid = Vec::new();
        for (owner, group) in self.groups() {
            let errors = review(group, owner, names_in_use).errors;
            for detail in owner.details() {
                if errors.iter().any(|(wrong, _)| *wrong == detail) {
                    invalid.push(owner.field(detail));
                }
            }
        }
        invalid
    }

    /// Returns the first field whose text is not the one that was last accepted.
    pub fn first_unaccepted_field(&self) -> Option<RosterField> {
        for (owner, group) in self.groups() {
            for detail in owner.details() {
                if group.typed.get(detail) != group.accepted.get(detail) {
                    return Some(owner.field(detail));
                }
            }
        }
        None
    }

    /// Tidies and accepts every valid field.
    pub(in crate::store) fn accept_valid(&mut self, names_in_use: &[Name]) {
        self.start_the_named_pitcher();
        let mut accepted = Vec::new();
        for (owner, group) in self.groups() {
            accepted.push((owner, review(group, owner, names_in_use).accepted()));
        }
        for (owner, new_group) in accepted {
            if let Some(group) = self.group_mut(owner) {
                *group = new_group;
            }
        }
    }

    /// Swaps the starter with the pitcher whose name has been typed over his, if there is one.
    fn start_the_named_pitcher(&mut self) {
        let key_of = |name: Option<Name>| name.map(|name| name.key());
        let starter = &self.staff[0];
        let wanted = key_of(starter.typed.name());
        let old_name = starter.accepted.get(Detail::Name).to_owned();
        if wanted.is_none() || old_name.is_empty() || wanted == key_of(starter.accepted.name()) {
            return;
        }
        let mut staff = self.staff.iter();
        if let Some(place) = staff.position(|other| key_of(other.accepted.name()) == wanted) {
            self.staff[0].typed.set(Detail::Name, old_name);
            self.staff.swap(0, place);
        }
    }

    /// Returns every owner with his fields, in the order of entry.
    pub(super) fn groups(&self) -> impl Iterator<Item = (Owner, &FieldGroup)> {
        let batters = Slot::all().map(Owner::Batter).zip(&self.batters);
        [(Owner::Team, &self.team)]
            .into_iter()
            .chain(batters)
            .chain(self.staff().zip(&self.staff))
            .chain(self.bench().zip(&self.bench))
            .chain([(Owner::League, &self.league)])
    }

    pub(super) fn group(&self, owner: Owner) -> Option<&FieldGroup> {
        match owner {
            Owner::Team => Some(&self.team),
            Owner::League => Some(&self.league),
            Owner::Batter(slot) => Some(&self.batters[slot.index()]),
            Owner::Bench(index) => self.bench.get(index),
            Owner::Pitcher(index) => self.staff.get(index),
        }
    }

    pub(super) fn group_mut(&mut self, owner: Owner) -> Option<&mut FieldGroup> {
        match owner {
            Owner::Team => Some(&mut self.team),
            Owner::League => Some(&mut self.league),
            Owner::Batter(slot) => Some(&mut self.batters[slot.index()]),
            Owner::Bench(index) => self.bench.get_mut(index),
            Owner::Pitcher(index) => self.staff.get_mut(index),
        }
    }
}

fn review<'a>(group: &'a FieldGroup, owner: Owner, names_in_use: &[Name]) -> Review<'a> {
    let mut review = Review::new(group, owner);
    if owner == Owner::Team
        && let Some(name) = group.typed.name()
        && names_in_use.iter().any(|other| other.key() == name.key())
    {
        review.refuse(Detail::Name, FieldError::NameInUse);
    }
    review
}
