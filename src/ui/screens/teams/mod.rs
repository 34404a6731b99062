//! The list of teams, beside the chosen one's lineup. The form, the import and the almanac open
//! over it.

mod copy_name;
mod delete;
mod draw;
mod rows;

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Instant;

use ratatui::layout::Rect;

use self::copy_name::name_for_copy;
use self::draw::TeamsView;
pub use self::rows::Purpose;
use self::rows::{RowId, TeamRow};
use super::almanac::{Almanac, Command, PickedTeam};
use super::form::RosterForm;
use super::import::{ImportedName, TeamImport};
use super::totals::TotalsPage;
use crate::formats::almanac::Entry;
use crate::formats::team_file::TeamFile;
use crate::game::{Name, Rules};
use crate::store::{Draft, Error, Overwrite, RosterField, RosterFields, Store, TeamEditor};
use crate::ui::binding::Binding;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::keys::Key;
use crate::ui::screen::{Effect, Screen, ScreenResult};
use crate::ui::widgets::list::{self, Nav};
use crate::ui::widgets::roster_sheet::{self, SheetPage};
use crate::view::name_of_own_copy;
use crate::words::Words;

type SharedEditor = Rc<RefCell<TeamEditor>>;

#[derive(Clone, Copy)]
pub enum Action {
    Choose(Nav),
    Edit,
    Rename,
    Create,
    Duplicate,
    Delete,
    Import,
    OpenAlmanac,
    OpenTotals,
    TurnPage(SheetPage),
}

/// Something that was done from the list, and that ends in one of its rows.
enum Work {
    Form(SharedEditor),
    Import(ImportedName),
    Copy(Name),
}

impl Work {
    /// Returns the row that shows the work, if it got as far as one.
    fn row_id(&self) -> Option<RowId> {
        match self {
            Work::Form(editor) => Some(RowId::of_editor(&editor.borrow())),
            Work::Import(name) => name.borrow().clone().map(RowId::Team),
            Work::Copy(name) => Some(RowId::Team(name.clone())),
        }
    }
}

/// The screen that lists the teams and the drafts.
pub struct TeamList {
    purpose: Purpose,
    rows: Vec<TeamRow>,
    chosen: usize,
    /// The page of the chosen team's players.
    page: SheetPage,
    /// The built-in team that is to be copied as soon as the list is on top.
    to_copy: PickedTeam,
    /// What the choice follows until the user moves it, so that it lands on a team even if that is
    /// saved only at a later try.
    followed: Option<Work>,
    /// The editors of the forms opened from here. One whose save is failing knows more than the
    /// disk does, so its team opens in the same editor again.
    editors: Vec<SharedEditor>,
    /// When the failed saves were to be tried next, as the rows were read. Once that changes, one
    /// of them may have succeeded.
    retry_at_when_read: Option<Instant>,
}

impl TeamList {
    /// Returns a list that is read as it opens.
    pub fn new(purpose: Purpose) -> TeamList {
        TeamList {
            purpose,
            rows: Vec::new(),
            chosen: 0,
            page: SheetPage::FIRST,
            to_copy: PickedTeam::default(),
            followed: None,
            editors: Vec::new(),
            retry_at_when_read: None,
        }
    }

    /// Returns a list that copies a built-in team as it opens, and goes on to the copy's form.
    pub fn with_copy_of(team: &'static Entry) -> TeamList {
        let list = TeamList::new(Purpose::Edit);
        list.to_copy.set(Some(team));
        list
    }

    /// Reads the rows, and chooses the one that is followed. Failing that it stays on the row that
    /// was chosen, or on the one that took its place. The first time, it chooses the newest draft.
    fn read_rows(&mut self, context: &Context) {
        let followed = self.followed.as_ref().and_then(Work::row_id);
        let is_first_time = self.rows.is_empty();
        let mut chosen_before = self.rows.get(self.chosen).and_then(TeamRow::id);
        self.rows = TeamRow::read_all(&context.store, self.purpose);
        if is_first_time {
            chosen_before = RowId::of_newest_draft(&self.rows);
        }
        self.retry_at_when_read = context.retry_at();
        let found = self.position(followed).or(self.position(chosen_before));
        self.chosen = found.unwrap_or(self.chosen).min(self.rows.len() - 1);
    }

    fn position(&self, id: Option<RowId>) -> Option<usize> {
        let id = id?;
        self.rows
            .iter()
            .position(|row| row.id().as_ref() == Some(&id))
    }

    fn follow(&mut self, work: Work) {
        self.followed = Some(work);
        // The work may end in a draft, which only a list for editing shows.
        self.purpose = Purpose::Edit;
    }

    fn saved_names(&self) -> Vec<Name> {
        let teams = self.rows.iter().filter_map(TeamRow::saved_team);
        teams.map(|team| team.name().clone()).collect()
    }

    /// Returns an editor of what `row` shows.
    fn editor_of(&self, row: &TeamRow, store: &Store) -> SharedEditor {
        for shared in &self.editors {
            let editor = shared.borrow();
            if editor.has_unsaved_changes() && row.id() == Some(RowId::of_editor(&editor)) {
                return shared.clone();
            }
        }
        let saved = row.saved_team();
        let draft = match (row.draft(), saved) {
            (Some(draft), _) => draft.clone(),
            (None, Some(saved)) => Draft::new(store, RosterFields::of(saved.contents())),
            (None, None) => {
                let editor = TeamEditor::of_new_team(store);
                return Rc::new(RefCell::new(editor));
            }
        };
        let editor = TeamEditor::new(draft, saved.cloned(), self.saved_names());
        Rc::new(RefCell::new(editor))
    }

    /// Opens the chosen row on the first field that needs attention, or else on its first batter.
    fn edit_chosen(&mut self, context: &Context) -> Effect {
        let row = &self.rows[self.chosen];
        if let TeamRow::Unreadable(_) = row {
            return Effect::Stay;
        }
        let editor = self.editor_of(row, &context.store);
        let field = editor.borrow().field_to_start_at();
        self.open_form(editor, field, context)
    }

    fn open_form(&mut self, editor: SharedEditor, field: RosterField, context: &Context) -> Effect {
        Effect::open(self.form_for(editor, field, context))
    }

    /// Returns a form for `editor`, whose work the list then follows.
    fn form_for(
        &mut self,
        editor: SharedEditor,
        field: RosterField,
        context: &Context,
    ) -> RosterForm {
        self.editors
            .retain(|kept| kept.borrow().has_unsaved_changes() && !Rc::ptr_eq(kept, &editor));
        self.editors.push(editor.clone());
        self.follow(Work::Form(editor.clone()));
        RosterForm::new(editor, field, context.now)
    }

    fn open_import(&mut self) -> Effect {
        let imported_name = ImportedName::default();
        self.follow(Work::Import(imported_name.clone()));
        Effect::open(TeamImport::new(imported_name))
    }

    /// Saves a copy of the chosen team under a name of its own, and chooses the copy.
    fn duplicate_chosen(&mut self, context: &mut Context) -> Result<(), Error> {
        let Some(original) = self.rows[self.chosen].saved_team() else {
            return Ok(());
        };
        let name = name_for_copy(original.name(), &self.saved_names());
        self.add_copy(original.contents().renamed(name), context)
    }

    /// Saves a built-in team among the user's own, and opens the copy in the form.
    fn copy_and_edit(&mut self, team: &Entry, context: &mut Context) -> ScreenResult {
        let taken = self.saved_names();
        let mut roster = team.roster();
        roster.name = name_of_own_copy(&roster.name, context.words);
        if taken.iter().any(|name| name.key() == roster.name.key()) {
            roster.name = name_for_copy(&roster.name, &taken);
        }
        self.add_copy(roster.into(), context)?;
        let editor = self.editor_of(&self.rows[self.chosen], &context.store);
        let form = self.form_for(editor, RosterField::FIRST_BATTER, context);
        Ok(Effect::open(form.under(Rules::Real)))
    }

    fn add_copy(&mut self, contents: TeamFile, context: &mut Context) -> Result<(), Error> {
        let copy = context.store.add_team(contents, Overwrite::Never)?;
        context.inform(context.words.team_saved(copy.name().as_str()));
        self.follow(Work::Copy(copy.name().clone()));
        self.read_rows(context);
        Ok(())
    }
}

impl Screen for TeamList {
    type Action = Action;

    fn enter(&mut self, context: &mut Context) {
        self.read_rows(context);
    }

    fn wake(&mut self, context: &mut Context) -> ScreenResult {
        if context.retry_at() != self.retry_at_when_read {
            self.read_rows(context);
        }
        match self.to_copy.take() {
            Some(team) => self.copy_and_edit(team, context),
            None => Ok(Effect::Stay),
        }
    }

    fn bindings(&self, words: Words) -> Vec<Binding<Action>> {
        let is_editing = self.purpose == Purpose::Edit;
        let command =
            |letter, action, label| Binding::letter(letter, action, label).in_footer_if(is_editing);
        let mut bindings = vec![
            list::arrows(Action::Choose, words.key_choose()).in_footer_if(!is_editing),
            Binding::new(Key::Enter, Action::Edit, words.key_edit())
                .or(Key::Char('e'), Action::Edit),
            command('n', Action::Create, words.key_create()),
            command('i', Action::Import, words.key_import()),
            Binding::new(Almanac::KEY, Action::OpenAlmanac, words.key_almanac())
                .explained(words.key_copy_from_almanac()),
        ];
        let row = &self.rows[self.chosen];
        if !matches!(row, TeamRow::New) {
            let delete = command('d', Action::Delete, words.key_delete());
            bindings.push(delete.or(Key::Delete, Action::Delete));
        }
        if row.saved_team().is_some() {
            bindings.push(command('u', Action::Duplicate, words.key_duplicate()));
            bindings.push(command('m', Action::Rename, words.key_rename()));
            let totals = Binding::letter('s', Action::OpenTotals, words.key_scored_games());
            bindings.push(
                totals
                    .explained(words.key_totals_about())
                    .in_footer_if(!is_editing),
            );
        }
        if row
            .saved_team()
            .is_some_and(|team| draw::needs_a_sheet(team.roster()))
        {
            bindings.push(roster_sheet::page_keys(self.page, words).map(Action::TurnPage));
        }
        bindings.push(list::pages(Action::Choose, words));
        bindings
    }

    fn update(&mut self, action: Action, context: &mut Context) -> ScreenResult {
        let effect = match action {
            Action::Choose(nav) => {
                self.chosen = nav.apply(self.chosen, self.rows.len());
                self.followed = None;
                self.page = SheetPage::FIRST;
                Effect::Stay
            }
            Action::Edit => self.edit_chosen(context),
            Action::Rename => {
                let editor = self.editor_of(&self.rows[self.chosen], &context.store);
                self.open_form(editor, RosterField::TEAM_NAME, context)
            }
            Action::Create => {
                let editor = self.editor_of(&TeamRow::New, &context.store);
                self.open_form(editor, RosterField::TEAM_NAME, context)
            }
            Action::Duplicate => {
                self.duplicate_chosen(context)?;
                Effect::Stay
            }
            Action::Delete => delete::ask(&self.rows[self.chosen], context.words),
            Action::Import => self.open_import(),
            Action::OpenAlmanac => {
                let words = context.words;
                let copy = Command::pick(&self.to_copy, words.key_copy_and_edit());
                Effect::open(Almanac::new(words.almanac(), vec![copy]))
            }
            Action::OpenTotals => {
                let name = self.rows[self.chosen]
                    .saved_team()
                    .map(|team| team.name().clone());
                Effect::open(TotalsPage::of_teams(name.into_iter().collect()))
            }
            Action::TurnPage(page) => {
                self.page = page;
                Effect::Stay
            }
        };
        Ok(effect)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let view = TeamsView {
            purpose: self.purpose,
            rows: &self.rows,
            chosen: self.chosen,
            page: self.page,
        };
        view.draw(canvas, area);
    }
}
