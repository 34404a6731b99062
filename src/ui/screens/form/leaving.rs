//! Going back from the form to the list of teams.

use std::path::Path;

use super::editing::Editing;
use crate::store::{SaveOutcome, TeamEditor};
use crate::ui::context::Context;
use crate::ui::screen::Effect;
use crate::ui::screens::confirm::Confirm;

/// Saves and goes back to the list, unless there is something that the user must read first. It
/// accepts nothing, so a slip that a kill left in the draft stays out of the team.
pub fn leave(editing: &Editing, first_draft_path: &Path, context: &mut Context) -> Effect {
    let was_failing = editing.editor().has_unsaved_changes();
    match editing.save(context) {
        Some(SaveOutcome::Saved) => {
            tell_of_draft(&editing.editor(), first_draft_path, context);
            Effect::Back
        }
        None if was_failing => Confirm::ask(context.words.leave_unsaved(), |_| Ok(Effect::Back)),
        _ => Effect::Stay,
    }
}

/// Explains any draft that the list is about to show. A second draft was reported when it was
/// made, but the next key took that notice away.
fn tell_of_draft(editor: &TeamEditor, first_draft_path: &Path, context: &mut Context) {
    let words = context.words;
    if editor.draft().path() != first_draft_path {
        if editor.needs_draft() {
            context.warn(words.saved_as_second_draft());
        } else {
            context.warn(words.other_draft_kept());
        }
    } else if editor.needs_draft() {
        match editor.saved_team() {
            Some(_) => context.inform(words.rest_kept_as_draft()),
            None => context.inform(words.kept_as_draft()),
        }
    }
}
