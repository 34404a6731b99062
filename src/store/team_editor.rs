//! A roster that is being edited, and when it is saved.
//!
//! Every key is kept in a draft. Every finished entry that is valid goes into the team's file, so
//! one wrong field holds back no other.

use super::disk::Fingerprint;
use super::{
    Draft, Error, Overwrite, RosterField, RosterFields, Save, SaveOutcome, SavedTeam, Store,
};
use crate::formats::team_file::TeamFile;
use crate::game::{Average, AverageError, Name, NameError, Slot, Team};

/// Why the text of a field is not valid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FieldError {
    Name(NameError),
    Average(AverageError),
    NameInUse,
}

/// The fields of a roster form, with the draft and the team that they are saved in.
pub struct TeamEditor {
    draft: Draft,
    /// The last valid text of each field.
    accepted: RosterFields,
    /// The team's file, once there is one.
    saved: Option<SavedTeam>,
    other_names: Vec<Name>,
    /// The team that the accepted fields make, until it is saved.
    unsaved_team: Option<Team>,
    /// Whether the draft differs from its file. A window in which nothing was typed writes nothing.
    is_draft_unsaved: bool,
}

impl TeamEditor {
    /// Starts from `draft`, which is an edit of `saved` if that is given. `names` are those of all
    /// the saved teams.
    pub fn new(mut draft: Draft, saved: Option<SavedTeam>, mut names: Vec<Name>) -> TeamEditor {
        let mut accepted = RosterFields::default();
        if let Some(saved) = &saved {
            names.retain(|name| name != saved.name());
            accepted = RosterFields::of(saved.team());
        }
        draft.contents.edits = saved.as_ref().map(|saved| saved.fingerprint);
        TeamEditor {
            draft,
            accepted,
            saved,
            other_names: names,
            unsaved_team: None,
            is_draft_unsaved: false,
        }
    }

    /// Returns the fields as they are typed.
    pub fn fields(&self) -> &RosterFields {
        self.draft.fields()
    }

    /// Returns the names of the other saved teams.
    pub fn other_names(&self) -> &[Name] {
        &self.other_names
    }

    /// Returns the name under which the list of teams shows this one.
    pub fn listed_name(&self) -> &str {
        match &self.saved {
            Some(saved) => saved.name().as_str(),
            None => self.fields().get(RosterField::TeamName),
        }
    }

    /// Returns whether the team's file holds exactly what the fields show.
    pub fn matches_saved_team(&self) -> bool {
        self.saved
            .as_ref()
            .is_some_and(|saved| RosterFields::of(saved.team()) == *self.fields())
    }

    /// Returns whether any version of the team is saved, and so can play.
    pub fn has_saved_team(&self) -> bool {
        self.saved.is_some()
    }

    /// Returns whether this is a new team with nothing typed.
    pub fn is_blank(&self) -> bool {
        self.saved.is_none() && *self.fields() == RosterFields::default()
    }

    /// Returns whether something is waiting for a [`Save::save`] that succeeds.
    pub fn has_unsaved_changes(&self) -> bool {
        self.is_draft_unsaved || self.unsaved_team.is_some()
    }

    /// Returns the text of `field` as it would be saved, or why it cannot be.
    pub fn check(&self, field: RosterField) -> Result<String, FieldError> {
        let text = self.fields().get(field);
        if let RosterField::Average(_) = field {
            let average: Average = text.parse().map_err(FieldError::Average)?;
            return Ok(average.to_string());
        }
        let name = Name::new(text).map_err(FieldError::Name)?;
        if field == RosterField::TeamName && self.is_in_use(&name) {
            return Err(FieldError::NameInUse);
        }
        Ok(name.to_string())
    }

    fn is_in_use(&self, name: &Name) -> bool {
        let key = name.key();
        self.other_names.iter().any(|other| other.key() == key)
    }

    /// Returns the fields that are not valid, in the order of entry.
    pub fn invalid_fields(&self) -> Vec<RosterField> {
        let mut fields = RosterField::all();
        fields.retain(|&field| self.check(field).is_err());
        fields
    }

    /// Changes the text of one field.
    pub fn set(&mut self, field: RosterField, text: String) {
        self.draft.contents.fields.set(field, text);
        self.is_draft_unsaved = true;
    }

    /// Changes the batting order. `order` names, for each place, the batter who moves there.
    pub fn reorder(&mut self, order: [Slot; Team::BATTERS]) {
        self.draft.contents.fields.reorder(order);
        self.accepted.reorder(order);
        self.is_draft_unsaved = true;
    }

    /// Tidies and accepts every valid field. If they make a team, the next save writes it.
    pub fn accept_valid_fields(&mut self) {
        for field in RosterField::all() {
            if let Ok(text) = self.check(field) {
                self.accepted.set(field, text.clone());
                self.draft.contents.fields.set(field, text);
            }
        }
        self.unsaved_team = self.accepted.team().filter(|team| self.needs_saving(team));
    }

    fn needs_saving(&self, team: &Team) -> bool {
        match &self.saved {
            Some(saved) => saved.team() != team,
            None => self.invalid_fields().is_empty(),
        }
    }

    fn save_team(&mut self, store: &Store, team: Team) -> Result<SaveOutcome, Error> {
        let contents = match &self.saved {
            Some(saved) => saved.contents().edited(team.clone()),
            None => TeamFile::new(team.clone()),
        };
        if self.draft.is_on_disk() {
            self.draft.contents.becomes = Some(Fingerprint::of(contents.to_text()));
            // This only guards against a kill. The team must be saved even if its draft cannot be.
            let _ = self.draft.write(store);
            self.draft.contents.becomes = None;
        }
        self.is_draft_unsaved = true;

        let result = match &self.saved {
            Some(saved) => store.update_team(saved, team),
            None => store.add_team(contents, Overwrite::Never),
        };
        let outcome = match result {
            Ok(saved) => {
                self.saved = Some(saved);
                SaveOutcome::Saved
            }
            Err(Error::NameTaken(name)) => {
                self.give_up_name(name.clone());
                SaveOutcome::NameTaken(name)
            }
            Err(error) if error.is_changed() => {
                self.give_up_file();
                SaveOutcome::TeamChangedElsewhere
            }
            Err(error) => return Err(error),
        };
        self.unsaved_team = None;
        self.draft.contents.edits = self.saved.as_ref().map(|saved| saved.fingerprint);
        Ok(outcome)
    }

    /// Goes back to the name that the team had, because another team has taken the new one.
    fn give_up_name(&mut self, taken: Name) {
        self.other_names.push(taken);
        let old_name = self.saved.as_ref().map(|saved| saved.name().to_string());
        self.accepted
            .set(RosterField::TeamName, old_name.unwrap_or_default());
    }

    /// Goes on as a team of its own, because the file is somebody else's work now.
    fn give_up_file(&mut self) {
        if let Some(saved) = self.saved.take() {
            self.other_names.push(saved.name().clone());
        }
    }

    fn save_draft(&mut self, store: &Store) -> Result<SaveOutcome, Error> {
        let mut outcome = SaveOutcome::Saved;
        if self.matches_saved_team() || self.is_blank() {
            self.draft.withdraw(store)?;
        } else if self.is_draft_unsaved {
            outcome = self.draft.write(store)?;
        }
        self.is_draft_unsaved = false;
        Ok(outcome)
    }
}

impl Save for TeamEditor {
    fn save(&mut self, store: &Store) -> Result<SaveOutcome, Error> {
        let team_result = match self.unsaved_team.clone() {
            Some(team) => self.save_team(store, team),
            None => Ok(SaveOutcome::Saved),
        };
        // The draft is saved even if the team could not be, since then it is the only copy.
        let draft_result = self.save_draft(store);
        let team_outcome = team_result?;
        let draft_outcome = draft_result?;
        if team_outcome == SaveOutcome::Saved {
            Ok(draft_outcome)
        } else {
            Ok(team_outcome)
        }
    }
}
