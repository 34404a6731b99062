//! A roster that is being edited, and when it is saved.
//!
//! Every key is kept in a draft. Every finished entry that is valid goes into the team's file, so
//! one wrong field holds back no other.
//!
//! Saving a team takes up to three writes, and the app may be killed between any two of them:
//!
//! 1. The draft, naming both the team file that it edits and the one that it is about to become.
//! 2. The team.
//! 3. The draft again, or its removal if the team holds all of it.
//!
//! Wherever the kill comes, the draft is still known as an edit of its team. One that says no more
//! than the team does is dropped when the drafts are next listed.

#[cfg(test)]
mod tests;

use super::disk::Fingerprint;
use super::{
    Detail, Draft, Error, Overwrite, RosterField, RosterFields, Save, SaveOutcome, SavedTeam, Store,
};
use crate::formats::team_file::TeamFile;
use crate::game::Name;

/// How the fields stand to the draft's file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum DraftState {
    /// Nothing has been typed. Such a window writes no draft, so it cannot undo another's work.
    Untouched,
    Unsaved,
    Saved,
}

/// The fields of a roster form, with the draft and the team that they are saved in.
pub struct TeamEditor {
    draft: Draft,
    draft_state: DraftState,
    /// The team that the accepted fields make, until it is saved.
    unsaved_team: Option<TeamFile>,
    /// The team's file, once there is one.
    saved: Option<SavedTeam>,
    other_names: Vec<Name>,
    /// What the next save that succeeds will report. A failure on the way does not lose it.
    outcome: SaveOutcome,
}

impl TeamEditor {
    /// Starts from `draft`, which is an edit of `saved` if that is given. `names` are those of all
    /// the saved teams.
    pub fn new(mut draft: Draft, saved: Option<SavedTeam>, mut names: Vec<Name>) -> TeamEditor {
        if let Some(saved) = &saved {
            names.retain(|name| name != saved.name());
            draft.contents.complete_from(saved.contents());
        }
        draft.contents.edits = saved.as_ref().map(|saved| saved.fingerprint);
        draft.contents.becomes = None;
        TeamEditor {
            draft,
            draft_state: DraftState::Untouched,
            unsaved_team: None,
            saved,
            other_names: names,
            outcome: SaveOutcome::Saved,
        }
    }

    /// Starts a team that is not saved yet.
    pub fn of_new_team(store: &Store) -> TeamEditor {
        let teams = store.teams().teams;
        let names = teams.iter().map(|team| team.name().clone()).collect();
        TeamEditor::new(Draft::new(store, RosterFields::default()), None, names)
    }

    /// Returns the fields as they are typed.
    pub fn fields(&self) -> &RosterFields {
        self.draft.fields()
    }

    /// Returns the draft that keeps the fields, whether or not it is on disk.
    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    /// Returns the version of the team that is saved, and so can play, if there is one.
    pub fn saved_team(&self) -> Option<&SavedTeam> {
        self.saved.as_ref()
    }

    /// Returns the names of the other saved teams.
    pub fn other_names(&self) -> &[Name] {
        &self.other_names
    }

    /// Returns the name under which the list of teams shows this one.
    pub fn listed_name(&self) -> &str {
        match &self.saved {
            Some(saved) => saved.name().as_str(),
            None => self.fields().get(RosterField::TEAM_NAME),
        }
    }

    /// Returns whether the team's file holds exactly what the fields show.
    pub fn matches_saved_team(&self) -> bool {
        self.saved
            .as_ref()
            .is_some_and(|saved| self.fields().show_exactly(saved.roster()))
    }

    /// Returns whether this is a new team with nothing typed.
    pub fn is_blank(&self) -> bool {
        self.saved.is_none() && self.fields().is_blank()
    }

    /// Returns whether the fields hold anything that only a draft can keep.
    pub fn needs_draft(&self) -> bool {
        !self.matches_saved_team() && !self.is_blank()
    }

    /// Returns whether something is waiting for a [`Save::save`] that succeeds.
    pub fn has_unsaved_changes(&self) -> bool {
        self.draft_state == DraftState::Unsaved || self.unsaved_team.is_some()
    }

    /// Returns the fields that are not valid, in the order of entry.
    pub fn invalid_fields(&self) -> Vec<RosterField> {
        self.fields().invalid_fields(&self.other_names)
    }

    /// Returns the field at which to take up the work: the first that is wrong or half typed, or
    /// else the first batter's name.
    pub fn field_to_start_at(&self) -> RosterField {
        let first_invalid = self.invalid_fields().first().copied();
        let unfinished = first_invalid.or_else(|| self.fields().first_unaccepted_field());
        unfinished.unwrap_or(RosterField::FIRST_BATTER)
    }

    /// Returns the fields, to change them. The next save keeps them in the draft.
    pub fn fields_mut(&mut self) -> &mut RosterFields {
        self.draft_state = DraftState::Unsaved;
        &mut self.draft.contents.fields
    }

    /// Goes back to `fields`, with what was accepted in them at the time.
    pub fn restore(&mut self, fields: RosterFields) {
        *self.fields_mut() = fields;
        self.prepare_team();
    }

    /// Tidies and accepts every valid field. If they make a team, the next save writes it.
    pub fn accept_valid_fields(&mut self) {
        let before = self.fields().clone();
        self.draft.contents.fields.accept_valid(&self.other_names);
        if self.draft_state == DraftState::Saved && *self.fields() != before {
            self.draft_state = DraftState::Unsaved;
        }
        self.prepare_team();
    }

    fn prepare_team(&mut self) {
        let contents = self.fields().accepted_file();
        self.unsaved_team = contents.filter(|contents| self.needs_saving(contents));
    }

    fn needs_saving(&self, contents: &TeamFile) -> bool {
        match &self.saved {
            Some(saved) => saved.contents().to_text() != contents.to_text(),
            None => self.invalid_fields().is_empty(),
        }
    }

    /// Makes the first two writes, if there is a team to save.
    fn save_team(&mut self, store: &Store) -> Result<(), Error> {
        let Some(contents) = self.unsaved_team.clone() else {
            return Ok(());
        };
        self.write_draft_ahead_of(&contents, store);
        self.draft_state = DraftState::Unsaved;

        let result = match &self.saved {
            Some(saved) => store.update_team(saved, contents),
            None => store.add_team(contents, Overwrite::Never),
        };
        match result {
            Ok(saved) => self.saved = Some(saved),
            Err(Error::NameTaken(name)) => self.give_up_name(name),
            Err(error) if error.is_changed() => self.give_up_file(),
            Err(error) => return Err(error),
        }
        self.unsaved_team = None;
        self.draft.contents.edits = self.saved.as_ref().map(|saved| saved.fingerprint);
        Ok(())
    }

    /// Makes the first write, unless there is no draft and the team will hold every field.
    fn write_draft_ahead_of(&mut self, contents: &TeamFile, store: &Store) {
        let team_holds_everything = self.fields().show_exactly(contents.roster());
        if team_holds_everything && !self.draft.is_on_disk() {
            return;
        }
        self.draft.contents.becomes = Some(Fingerprint::of(contents.to_text()));
        // This only guards against a kill. The team must be saved even if its draft cannot be.
        let _ = self.write_draft(store);
        self.draft.contents.becomes = None;
    }

    /// Goes back to the name that the team had, because another team has taken the new one.
    fn give_up_name(&mut self, taken: Name) {
        let old_name = match &self.saved {
            Some(saved) => saved.name().to_string(),
            None => String::new(),
        };
        self.fields_mut().team.accepted.set(Detail::Name, old_name);
        self.other_names.push(taken.clone());
        self.outcome = SaveOutcome::NameTaken(taken);
    }

    /// Goes on as a team of its own, because the file holds somebody else's work.
    fn give_up_file(&mut self) {
        if let Some(saved) = self.saved.take() {
            self.other_names.push(saved.name().clone());
        }
        self.outcome = SaveOutcome::TeamChangedElsewhere;
    }

    /// Makes the last write.
    fn save_draft(&mut self, store: &Store) -> Result<(), Error> {
        if self.was_draft_discarded_elsewhere(store) {
            self.draft_state = DraftState::Unsaved;
        }
        if !self.needs_draft() {
            self.withdraw_draft(store)?;
        } else if self.draft_state == DraftState::Unsaved {
            self.write_draft(store)?;
        }
        if self.draft_state == DraftState::Unsaved {
            self.draft_state = DraftState::Saved;
        }
        Ok(())
    }

    /// Returns whether another window has removed a draft that was typed here, without making a
    /// team of it.
    fn was_draft_discarded_elsewhere(&self, store: &Store) -> bool {
        if self.draft_state == DraftState::Untouched || !self.draft.was_removed() {
            return false;
        }
        match store.saved_team(self.listed_name()) {
            // The team is still the one that the draft set out to change.
            Ok(namesake) => self.draft.edits(&namesake),
            Err(_) => true,
        }
    }

    fn write_draft(&mut self, store: &Store) -> Result<(), Error> {
        let outcome = self.draft.write(store)?;
        // What happened to the team matters more.
        if self.outcome == SaveOutcome::Saved {
            self.outcome = outcome;
        }
        Ok(())
    }

    fn withdraw_draft(&mut self, store: &Store) -> Result<(), Error> {
        self.draft.withdraw(store)?;
        // A second draft that lasted only from the first write to the last is not worth a word.
        if self.outcome == SaveOutcome::SavedAsSecondDraft {
            self.outcome = SaveOutcome::Saved;
        }
        Ok(())
    }
}

impl Save for TeamEditor {
    fn save(&mut self, store: &Store) -> Result<SaveOutcome, Error> {
        let team_result = self.save_team(store);
        // The draft is saved even if the team could not be, since then it is the only copy.
        let draft_result = self.save_draft(store);
        team_result?;
        draft_result?;
        Ok(std::mem::replace(&mut self.outcome, SaveOutcome::Saved))
    }
}
