//! Importing: pick a file, answer what it leaves open, look at the team, save it. It opens over the
//! list of teams.

mod preview;

use std::cell::RefCell;
use std::rc::Rc;

use ratatui::layout::Rect;

use self::preview::Preview;
use super::confirm::Confirm;
use crate::formats::import::{ImportOptions, Imported};
use crate::formats::table::Grouping;
use crate::formats::team_file::TeamFile;
use crate::formats::{ErrorKind, TableError};
use crate::game::Name;
use crate::store::{Error, Overwrite, browse, read_roster};
use crate::ui::binding::Binding;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::jobs::Job;
use crate::ui::keys::Key;
use crate::ui::layout::RectExt;
use crate::ui::screen::{Effect, Mode, Screen, ScreenResult, Typed};
use crate::ui::styled::span;
use crate::ui::theme::Ink;
use crate::ui::widgets::list::{self, Nav};
use crate::ui::widgets::picker::{Picker, PickerAction};
use crate::words::Words;

/// Where an import leaves the name of the team that it saved, for the screen that opened it.
pub type ImportedName = Rc<RefCell<Option<Name>>>;

#[derive(Clone, Copy)]
pub enum Action {
    Picker(PickerAction),
    SwitchField,
    ScrollNotes(Nav),
    Save,
    Back,
}

/// What a picker asks for.
#[derive(Clone, Copy)]
enum Question {
    RosterFile,
    /// The table that gives names to the roster's player ids.
    PeopleFile,
    /// One of the several teams or years in a table.
    Group(Grouping),
}

impl Question {
    fn prompt(self, words: Words) -> &'static str {
        match self {
            Question::RosterFile => words.pick_roster(),
            Question::PeopleFile => words.pick_people(),
            Question::Group(grouping) => words.pick_group(grouping),
        }
    }
}

/// How far an import has got. After each answer the file is read again, until it gives a team.
enum Stage {
    Asking(Question, Picker),
    Reading(Job<Result<Imported, Error>>),
    Previewing(Box<Preview>),
}

/// The screen that makes a saved team of a file.
pub struct TeamImport {
    stage: Stage,
    /// The roster's path, as it was typed.
    roster_path: String,
    /// The answers to the later questions.
    options: ImportOptions,
    imported_name: ImportedName,
}

impl TeamImport {
    /// Returns an import that starts in the working directory.
    pub fn new(imported_name: ImportedName) -> TeamImport {
        TeamImport {
            stage: Stage::Asking(
                Question::RosterFile,
                Picker::of_files("", browse::Wanted::Roster),
            ),
            roster_path: String::new(),
            options: ImportOptions::default(),
            imported_name,
        }
    }

    /// Forgets every answer, and asks for a roster in the folder of the last one.
    fn start_again(&mut self) {
        let picker = Picker::of_files_beside(&self.roster_path, browse::Wanted::Roster);
        self.stage = Stage::Asking(Question::RosterFile, picker);
        self.options = ImportOptions::default();
    }

    fn ask_for_people(&mut self) {
        let mut picker = Picker::of_files_beside(&self.roster_path, browse::Wanted::Roster);
        picker.choose_first_containing("people");
        self.stage = Stage::Asking(Question::PeopleFile, picker);
    }

    /// Takes the answer to `question`, and reads the roster with all the answers so far.
    fn take_answer(&mut self, question: Question, answer: String, context: &Context) {
        match question {
            Question::RosterFile => self.roster_path = answer,
            Question::PeopleFile => self.options.people = Some(browse::typed_path(&answer)),
            Question::Group(grouping) => self.options.filter.set(grouping, answer),
        }
        let path = browse::typed_path(&self.roster_path);
        let options = self.options.clone();
        let job = context.waker.spawn(move || read_roster(&path, &options));
        self.stage = Stage::Reading(job);
    }

    /// Asks whatever the roster leaves open. Any other error is reported, and leads back to the
    /// question whose answer caused it.
    fn ask_after(&mut self, error: &Error, context: &mut Context) {
        match error.content_kind() {
            Some(ErrorKind::Table(TableError::NeedsPeople)) => self.ask_for_people(),
            Some(ErrorKind::Table(TableError::MustChoose { by, among })) => {
                let picker = Picker::of_choices(among.clone());
                self.stage = Stage::Asking(Question::Group(*by), picker);
            }
            _ => {
                context.report(error);
                if self.is_about_people_file(error) {
                    self.ask_for_people();
                } else {
                    self.start_again();
                }
            }
        }
    }

    fn is_about_people_file(&self, error: &Error) -> bool {
        match &self.options.people {
            Some(people) => error.path() == Some(people),
            None => false,
        }
    }

    fn go_back(&mut self) -> Effect {
        if let Stage::Asking(Question::RosterFile, _) = self.stage {
            return Effect::Back;
        }
        self.start_again();
        Effect::Stay
    }

    /// Saves the team, but asks first if that would replace another.
    fn save_or_ask(&self, file: TeamFile, context: &mut Context) -> ScreenResult {
        let imported_name = self.imported_name.clone();
        match save_and_leave(&file, Overwrite::Never, &imported_name, context) {
            Err(Error::NameTaken(name)) => {
                let question = context.words.replace_team(&name);
                Ok(Confirm::ask(question, move |context| {
                    save_and_leave(&file, Overwrite::SameName, &imported_name, context)
                }))
            }
            result => result,
        }
    }
}

fn save_and_leave(
    file: &TeamFile,
    overwrite: Overwrite,
    imported_name: &ImportedName,
    context: &mut Context,
) -> ScreenResult {
    let saved = context.store.add_team(file.clone(), overwrite)?;
    context.inform(context.words.team_saved(saved.name().as_str()));
    imported_name.replace(Some(saved.name().clone()));
    Ok(Effect::Back)
}

impl Screen for TeamImport {
    type Action = Action;

    fn mode(&self) -> Mode {
        Mode::Typing
    }

    fn bindings(&self, words: Words) -> Vec<Binding<Action>> {
        let mut bindings = match self.stage {
            Stage::Asking(..) => Picker::bindings(words)
                .into_iter()
                .map(|binding| binding.map(Action::Picker))
                .collect(),
            Stage::Reading(_) => Vec::new(),
            Stage::Previewing(_) => vec![
                Binding::new(Key::Enter, Action::Save, words.key_save()),
                Binding::new(Key::Tab, Action::SwitchField, words.key_next_field())
                    .or(Key::BackTab, Action::SwitchField),
                list::arrows(Action::ScrollNotes, words.key_scroll_notes()),
            ],
        };
        bindings.push(Binding::new(Key::Esc, Action::Back, words.key_back()));
        bindings
    }

    fn update(&mut self, action: Action, context: &mut Context) -> ScreenResult {
        match (action, &mut self.stage) {
            (Action::Back, _) => return Ok(self.go_back()),
            (Action::Picker(action), Stage::Asking(question, picker)) => {
                let question = *question;
                if let Some(answer) = picker.update(action) {
                    self.take_answer(question, answer, context);
                }
            }
            (Action::SwitchField, Stage::Previewing(preview)) => preview.switch_field(),
            (Action::ScrollNotes(nav), Stage::Previewing(preview)) => preview.scroll_notes(nav),
            (Action::Save, Stage::Previewing(preview)) => {
                if let Some(file) = preview.team_file() {
                    return self.save_or_ask(file, context);
                }
            }
            // A stage binds no keys to the actions of another.
            _ => {}
        }
        Ok(Effect::Stay)
    }

    fn typed(&mut self, typed: Typed, _: &mut Context) -> ScreenResult {
        match &mut self.stage {
            Stage::Asking(_, picker) => picker.edit(typed),
            Stage::Reading(_) => {}
            Stage::Previewing(preview) => preview.edit(typed),
        }
        Ok(Effect::Stay)
    }

    fn wake(&mut self, context: &mut Context) -> ScreenResult {
        if let Stage::Reading(job) = &self.stage
            && let Some(result) = job.finished()
        {
            match result {
                Ok(imported) => self.stage = Stage::Previewing(Box::new(Preview::new(imported))),
                Err(error) => self.ask_after(&error, context),
            }
        }
        Ok(Effect::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let words = canvas.words;
        let status = match self.stage {
            Stage::Previewing(_) => words.preview(),
            _ => "",
        };
        canvas.frame(area, words.import_title(), span(status, Ink::Yellow));
        let inside = area.inside_frame();
        match &self.stage {
            Stage::Asking(question, picker) => picker.draw(canvas, inside, question.prompt(words)),
            Stage::Reading(_) => {
                canvas.centred(inside.middle(inside.width, 1), words.working(), Ink::Dim);
            }
            Stage::Previewing(preview) => preview.draw(canvas, inside),
        }
    }
}
