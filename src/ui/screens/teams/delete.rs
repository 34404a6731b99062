//! The questions that come before a row is deleted.

use super::rows::TeamRow;
use crate::store::{Draft, RosterField, SavedTeam};
use crate::ui::screen::Effect;
use crate::ui::screens::confirm::Confirm;
use crate::words::{Words, text};

/// The name of a draft may be far longer than that of any team.
const MOST_NAME_COLUMNS: usize = 80;

/// Returns the effect that asks whether to delete `row`, and deletes it after a yes.
pub fn ask(row: &TeamRow, words: Words) -> Effect {
    match row {
        TeamRow::New => Effect::Stay,
        TeamRow::Saved {
            team,
            unfinished_edit,
        } => match unfinished_edit {
            // An unfinished edit goes first, which brings back the team as it was saved.
            Some(draft) => ask_about_draft(draft, words.discard_edit(team.name())),
            None => ask_about_team(team, words),
        },
        TeamRow::Draft(draft) => ask_about_draft(draft, draft_question(draft, words)),
        TeamRow::Unreadable(file) => Confirm::delete_unreadable(file, words),
    }
}

fn draft_question(draft: &Draft, words: Words) -> String {
    match draft.fields().get(RosterField::TEAM_NAME).trim() {
        "" => words.discard_nameless_draft().to_owned(),
        name => words.discard_draft(&text::cut(name, MOST_NAME_COLUMNS)),
    }
}

fn ask_about_draft(draft: &Draft, question: String) -> Effect {
    let draft = draft.clone();
    Confirm::ask(question, move |context| {
        context.store.delete_draft(&draft)?;
        Ok(Effect::Stay)
    })
}

fn ask_about_team(team: &SavedTeam, words: Words) -> Effect {
    let question = words.delete_team(team.name().as_str());
    let team = team.clone();
    Confirm::ask(question, move |context| {
        context.store.remove_team(&team)?;
        context.inform(context.words.team_deleted(team.name()));
        Ok(Effect::Stay)
    })
}
