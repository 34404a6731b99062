//! Importing: pick a file, answer what it leaves open, look at the team, save it. It opens over the
//! list of teams.

mod answers;
mod preview;

use std::cell::RefCell;
use std::rc::Rc;

use ratatui::layout::Rect;

use self::answers::{Answers, Asking, Question, Reading};
use self::preview::Preview;
use super::confirm::Confirm;
use crate::formats::team_file::TeamFile;
use crate::game::Name;
use crate::store::{Error, Overwrite};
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
    ChangeEncoding,
    Save,
    Back,
}

/// How far an import has got. After each answer the file is read again, until it gives a team.
enum Stage {
    Asking(Asking),
    Reading(Job<Result<Reading, Error>>),
    Previewing(Box<Preview>),
}

/// The screen that makes a saved team of a file.
pub struct TeamImport {
    stage: Stage,
    answers: Answers,
    imported_name: ImportedName,
}

impl TeamImport {
    /// Returns an import that starts in the working directory.
    pub fn new(imported_name: ImportedName) -> TeamImport {
        let mut answers = Answers::default();
        TeamImport {
            stage: Stage::Asking(answers.start_again()),
            answers,
            imported_name,
        }
    }

    /// Starts to read the roster with all the answers so far.
    fn read(&self, context: &Context) -> Stage {
        let answers = self.answers.clone();
        Stage::Reading(context.waker.spawn(move || answers.read()))
    }

    /// Asks whatever the roster leaves open. Any other error is reported, and leads back to the
    /// question whose answer caused it.
    fn stage_after(&mut self, result: Result<Reading, Error>, context: &mut Context) -> Stage {
        let error = match result {
            Ok(Reading::Team(imported)) => {
                return Stage::Previewing(Box::new(Preview::new(*imported)));
            }
            Ok(Reading::PitchingFound(tables)) => {
                return Stage::Asking(Asking::for_pitching(tables, context.words));
            }
            Err(error) => error,
        };
        if let Some(asking) = self.answers.question_in(&error) {
            return Stage::Asking(asking);
        }
        context.report(&error);
        match self.answers.take_back_after(&error) {
            Some(asking) => Stage::Asking(asking),
            None => self.read(context),
        }
    }

    fn go_back(&mut self) -> Effect {
        if let Stage::Asking(asking) = &self.stage
            && matches!(asking.question, Question::RosterFile)
        {
            return Effect::Back;
        }
        self.stage = Stage::Asking(self.answers.start_again());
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
        if let Stage::Previewing(preview) = &self.stage
            && self.answers.may_change_encoding(&preview.imported)
        {
            let action = Action::ChangeEncoding;
            bindings.push(Binding::new(Key::Function(2), action, words.key_encoding()));
        }
        bindings.push(Binding::new(Key::Esc, Action::Back, words.key_back()));
        bindings
    }

    fn update(&mut self, action: Action, context: &mut Context) -> ScreenResult {
        match (action, &mut self.stage) {
            (Action::Back, _) => return Ok(self.go_back()),
            (Action::Picker(action), Stage::Asking(asking)) => {
                if let Some(answer) = asking.picker.update(action) {
                    self.answers.take(&asking.question, answer);
                    self.stage = self.read(context);
                }
            }
            (Action::ChangeEncoding, _) => self.stage = Stage::Asking(Asking::for_encoding()),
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
            Stage::Asking(asking) => asking.picker.edit(typed),
            Stage::Reading(_) => {}
            Stage::Previewing(preview) => preview.edit(typed),
        }
        Ok(Effect::Stay)
    }

    fn wake(&mut self, context: &mut Context) -> ScreenResult {
        if let Stage::Reading(job) = &self.stage
            && let Some(result) = job.finished()
        {
            self.stage = self.stage_after(result, context);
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
            Stage::Asking(Asking { question, picker }) => {
                picker.draw(canvas, inside, question.prompt(words))
            }
            Stage::Reading(_) => {
                canvas.centred(inside.middle(inside.width, 1), words.working(), Ink::Dim);
            }
            Stage::Previewing(preview) => preview.draw(canvas, inside),
        }
    }
}
