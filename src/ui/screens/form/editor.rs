//! What the form holds, and when it is saved.
//!
//! Every key is kept in a draft. Every finished entry that is valid goes into the team's file, so one
//! wrong field holds back no other.

use crate::game::{Average, AverageError, Name, NameError, Slot, Team};
use crate::store::{Cause, Draft, Error, Overwrite, RosterField, RosterFields, SavedTeam, Store};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    Name(NameError),
    Average(AverageError),
    NameInUse,
}

pub struct Editor {
    draft: Draft,
    /// The last valid text of each field.
    accepted: RosterFields,
    saved: Option<SavedTeam>,
    /// The names of the other teams.
    pub others: Vec<Name>,
}

impl Editor {
    pub fn new(mut draft: Draft, saved: Option<SavedTeam>, mut others: Vec<Name>) -> Editor {
        others.retain(|name| saved.as_ref().is_none_or(|saved| saved.team.name != *name));
        draft.base_on(saved.as_ref());
        let accepted = saved
            .as_ref()
            .map(|saved| RosterFields::of(&saved.team))
            .unwrap_or_default();
        Editor {
            draft,
            accepted,
            saved,
            others,
        }
    }

    pub fn fields(&self) -> &RosterFields {
        &self.draft.fields
    }

    /// The name under which the list of teams shows this one.
    pub fn listed_name(&self) -> &str {
        self.saved
            .as_ref()
            .map_or(self.fields().get(RosterField::TeamName), |saved| {
                saved.team.name.as_str()
            })
    }

    pub fn is_saved(&self) -> bool {
        self.saved
            .as_ref()
            .is_some_and(|saved| RosterFields::of(&saved.team) == *self.fields())
    }

    /// Whether any version of the team is saved, and so can play.
    pub fn has_team(&self) -> bool {
        self.saved.is_some()
    }

    pub fn is_blank(&self) -> bool {
        self.saved.is_none() && *self.fields() == RosterFields::default()
    }

    /// The field's text as it would be saved.
    pub fn check(&self, field: RosterField) -> Result<String, Problem> {
        let text = self.fields().get(field);
        if let RosterField::Average(_) = field {
            return text
                .parse()
                .map(|average: Average| average.to_string())
                .map_err(Problem::Average);
        }
        let name = Name::new(text).map_err(Problem::Name)?;
        match field == RosterField::TeamName
            && self.others.iter().any(|other| other.key() == name.key())
        {
            true => Err(Problem::NameInUse),
            false => Ok(name.to_string()),
        }
    }

    pub fn problems(&self) -> impl Iterator<Item = RosterField> {
        RosterField::all().filter(|&field| self.check(field).is_err())
    }

    pub fn set(&mut self, field: RosterField, text: String) {
        self.draft.fields.set(field, text);
    }

    /// `order` names, for each place, the batter who moves there.
    pub fn reorder(&mut self, order: [Slot; Team::BATTERS]) {
        self.draft.fields.reorder(order);
        self.accepted.reorder(order);
    }

    pub fn save_draft(&self, store: &Store) -> Result<(), Error> {
        if self.is_saved() || self.is_blank() {
            store.delete_draft(&self.draft.id)
        } else {
            store.save_draft(&self.draft)
        }
    }

    /// Accepts every valid field, and saves the team if they make one.
    pub fn commit(&mut self, store: &Store) -> Result<(), Error> {
        for field in RosterField::all() {
            if let Ok(text) = self.check(field) {
                self.accepted.set(field, text.clone());
                self.set(field, text);
            }
        }
        let saving = self.save(store);
        self.draft.base_on(self.saved.as_ref());
        let keeping = self.save_draft(store);
        saving.and(keeping)
    }

    fn save(&mut self, store: &Store) -> Result<(), Error> {
        let is_news = |team: &Team| match &self.saved {
            Some(saved) => saved.team != *team,
            None => self.problems().next().is_none(),
        };
        let Some(team) = self.accepted.team().filter(is_news) else {
            return Ok(());
        };
        let result = store.save_team(
            &team,
            self.saved
                .as_ref()
                .map_or(Overwrite::Never, Overwrite::IfUnchanged),
        );
        match &result {
            Err(Error::NameTaken(name)) => {
                self.others.push(name.clone());
                let old_name = self.saved.as_ref().map(|saved| saved.team.name.to_string());
                self.accepted
                    .set(RosterField::TeamName, old_name.unwrap_or_default());
            }
            // The file is somebody else's work now. Ours goes on as a team of its own.
            Err(error) if matches!(error.cause(), Some(Cause::Changed)) => {
                self.others
                    .extend(self.saved.take().map(|saved| saved.team.name));
            }
            _ => {}
        }
        self.saved = Some(result?);
        Ok(())
    }
}
