//! What the list of teams is a list of.

use std::path::PathBuf;

use crate::game::Name;
use crate::store::{Draft, SavedTeam, Store, TeamEditor, UnreadableFile};

/// Why the list was opened.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Edit,
    /// The drafts are left out, and so are most of the keys in the footer.
    View,
}

/// One row of the list.
pub enum TeamRow {
    /// The row that starts a new team.
    New,
    Saved {
        team: Box<SavedTeam>,
        /// The draft of an edit that is not valid yet.
        unfinished_edit: Option<Draft>,
    },
    Draft(Draft),
    /// A team or a draft whose file could not be read.
    Unreadable(UnreadableFile),
}

/// What a row is known by when the list is read again.
#[derive(Clone, PartialEq, Eq)]
pub enum RowId {
    Team(Name),
    /// Drafts may share a name or have none, so a draft is known by its file.
    Draft(PathBuf),
}

impl RowId {
    /// Returns the row whose draft was begun last, if any has one.
    pub fn of_newest_draft(rows: &[TeamRow]) -> Option<RowId> {
        let with_drafts = rows.iter().filter(|row| row.draft().is_some());
        // The name of a draft's file starts with the time.
        with_drafts
            .max_by_key(|row| row.draft().map(Draft::path))?
            .id()
    }

    /// Returns the row that shows the work of `editor`.
    pub fn of_editor(editor: &TeamEditor) -> RowId {
        match editor.saved_team() {
            Some(team) => RowId::Team(team.name().clone()),
            None => RowId::Draft(editor.draft().path().to_owned()),
        }
    }
}

impl TeamRow {
    /// Reads the rows: a new team, then the drafts, then the saved teams. There is at least one.
    pub fn read_all(store: &Store, purpose: Purpose) -> Vec<TeamRow> {
        let saved = store.teams();
        let mut drafts = Vec::new();
        let mut unreadable_drafts = Vec::new();
        if purpose == Purpose::Edit {
            let found = store.drafts(&saved.teams);
            drafts = found.drafts;
            unreadable_drafts = found.unreadable;
        }

        let mut team_rows = Vec::new();
        for team in saved.teams {
            let edit_index = drafts.iter().position(|draft| draft.edits(&team));
            let unfinished_edit = edit_index.map(|index| drafts.remove(index));
            team_rows.push(TeamRow::Saved {
                team: Box::new(team),
                unfinished_edit,
            });
        }

        let mut rows = Vec::new();
        if purpose == Purpose::Edit || team_rows.is_empty() {
            rows.push(TeamRow::New);
        }
        rows.extend(drafts.into_iter().map(TeamRow::Draft));
        rows.extend(unreadable_drafts.into_iter().map(TeamRow::Unreadable));
        rows.extend(team_rows);
        rows.extend(saved.unreadable.into_iter().map(TeamRow::Unreadable));
        rows
    }

    pub fn id(&self) -> Option<RowId> {
        match self {
            TeamRow::Saved { team, .. } => Some(RowId::Team(team.name().clone())),
            TeamRow::Draft(draft) => Some(RowId::Draft(draft.path().to_owned())),
            TeamRow::New | TeamRow::Unreadable(_) => None,
        }
    }

    /// Returns the row's team, if that is saved.
    pub fn saved_team(&self) -> Option<&SavedTeam> {
        match self {
            TeamRow::Saved { team, .. } => Some(team),
            _ => None,
        }
    }

    /// Returns the row's draft, whether it stands alone or is an edit of a saved team.
    pub fn draft(&self) -> Option<&Draft> {
        match self {
            TeamRow::Saved {
                unfinished_edit, ..
            } => unfinished_edit.as_ref(),
            TeamRow::Draft(draft) => Some(draft),
            TeamRow::New | TeamRow::Unreadable(_) => None,
        }
    }
}
