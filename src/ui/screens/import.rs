//! Importing: pick a file, answer what it leaves open, look at the team, save it.

use ratatui::layout::Rect;

use super::confirm::Confirm;
use super::teams::{Purpose, Teams};
use crate::formats::TableError;
use crate::formats::import::{Imported, Options};
use crate::formats::table::Grouping;
use crate::formats::team_file::TeamFile;
use crate::game::{Name, Team};
use crate::store::{Error, Overwrite, browse};
use crate::ui::binding::Binding;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::jobs::Job;
use crate::ui::keys::Key;
use crate::ui::layout::RectExt;
use crate::ui::screen::{Effect, Mode, Screen, ScreenResult, Typed};
use crate::ui::styled::{span, wrapped};
use crate::ui::theme::Ink;
use crate::ui::widgets::cut::Cut;
use crate::ui::widgets::field::TextField;
use crate::ui::widgets::lineup::{Detail, Lineup};
use crate::ui::widgets::list::{self, Nav};
use crate::ui::widgets::picker::{Pick, Picker};
use crate::words::Words;

#[derive(Clone, Copy)]
pub enum Action {
    Pick(Pick),
    OtherField,
    Scroll(Nav),
    Save,
    Back,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Question {
    Roster,
    People,
    Group(Grouping),
}

enum Stage {
    Asking(Question, Picker),
    Reading(Job<Result<Imported, Error>>),
    Preview(Box<Preview>),
}

struct Preview {
    imported: Imported,
    /// The team's name and the pitcher's.
    fields: [TextField; 2],
    focus: usize,
    scrolled: usize,
}

pub struct Import {
    stage: Stage,
    /// The roster's path, as typed.
    file: String,
    options: Options,
}

impl Default for Import {
    fn default() -> Import {
        Import::in_folder_of("")
    }
}

impl Import {
    fn in_folder_of(file: &str) -> Import {
        let stage = Stage::Asking(Question::Roster, Picker::of_files(Picker::split(file).0));
        Import {
            stage,
            file: String::new(),
            options: Options::default(),
        }
    }

    fn answer(&mut self, question: Question, answer: String, context: &Context) {
        match question {
            Question::Roster => self.file = answer,
            Question::People => self.options.people = Some(browse::typed_path(&answer)),
            Question::Group(by) => self.options.filter.set(by, answer),
        }
        let (path, options) = (browse::typed_path(&self.file), self.options.clone());
        self.stage = Stage::Reading(
            context
                .waker
                .spawn(move || crate::store::read_roster(&path, &options)),
        );
    }

    fn ask_for_people(&self) -> Stage {
        Stage::Asking(
            Question::People,
            Picker::of_files(Picker::split(&self.file).0).starting_on("people"),
        )
    }

    /// An error leads back to the question whose answer caused it.
    fn go_on(&mut self, result: Result<Imported, Error>) -> Result<(), Error> {
        let error = match result {
            Ok(imported) => {
                let fields = [&imported.team.name, &imported.team.pitcher]
                    .map(|name| TextField::new(name.as_str()));
                self.stage = Stage::Preview(Box::new(Preview {
                    imported,
                    fields,
                    focus: 0,
                    scrolled: 0,
                }));
                return Ok(());
            }
            Err(error) => error,
        };
        match error.content_kind() {
            Some(crate::formats::ErrorKind::Table(TableError::NeedsPeople)) => {
                self.stage = self.ask_for_people()
            }
            Some(crate::formats::ErrorKind::Table(TableError::MustChoose { by, among })) => {
                self.stage = Stage::Asking(Question::Group(*by), Picker::of_choices(among.clone()))
            }
            _ => {
                match &error {
                    Error::Disk { path, .. } | Error::Content { path, .. }
                        if self.options.people.as_ref() == Some(path) =>
                    {
                        self.stage = self.ask_for_people()
                    }
                    _ => *self = Import::in_folder_of(&self.file),
                }
                return Err(error);
            }
        }
        Ok(())
    }
}

fn save(file: &TeamFile, existing: Overwrite, context: &mut Context) -> ScreenResult {
    let team = &file.team;
    context.store.add_team(file.clone(), existing)?;
    context.inform(context.words.team_saved(team.name.as_str()));
    Ok(Effect::replace(Teams::on_team(team.name.as_str())))
}

impl Preview {
    fn save(&self, context: &mut Context) -> ScreenResult {
        let [Ok(name), Ok(pitcher)] = self.fields.each_ref().map(|field| Name::new(field.text()))
        else {
            return Ok(Effect::Stay);
        };
        let team = Team {
            name,
            pitcher,
            ..self.imported.team.clone()
        };
        let team = self.imported.to_team_file().edited(team);
        match save(&team, Overwrite::Never, context) {
            Err(Error::NameTaken(name)) => Ok(Confirm::ask(
                context.words.replace_team(&name),
                move |context| save(&team, Overwrite::SameName, context),
            )),
            other => other,
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let words = canvas.words;
        let (top, bottom) = canvas.divide_rows(area, 2);
        for (index, label) in [words.team_name(), words.pitcher()].into_iter().enumerate() {
            let (caption, rest) = top.row(index as u16).cut_left(9);
            let ((entry, aside), field) = (rest.cut_left(42), &self.fields[index]);
            canvas.line_right(caption, span(format!("{label} "), Ink::Dim));
            field.draw_if(index == self.focus, canvas, entry);
            if let Err(error) = Name::new(field.text()) {
                canvas.truncated(aside.cut_left(1).1, words.name_error(error), Ink::Red);
            }
        }
        let (lineup, notes) = canvas.divide_columns(bottom, (bottom.width * 2 / 5).clamp(28, 60));
        Lineup {
            team: &crate::view::TeamView::of_roster(&self.imported.team),
            detail: Detail::Bars,
        }
        .draw(canvas, lineup.below(1).cut_top(9).0);
        let notes = notes.inset(1, 1);
        let rows = wrapped(&words.import_notes(&self.imported.notes), Ink::Dim, notes);
        let hidden = rows.len().saturating_sub(notes.height.into());
        canvas.lines(notes, rows.into_iter().skip(self.scrolled.min(hidden)));
        if self.scrolled < hidden {
            canvas.line_right(bottom.cut_bottom(1).1, span("↓ ", Ink::Amber));
        }
    }
}

impl Screen for Import {
    type Action = Action;

    fn mode(&self) -> Mode {
        Mode::Typing
    }

    fn bindings(&self, words: Words) -> Vec<Binding<Action>> {
        let mut bindings = match self.stage {
            Stage::Asking(..) => Picker::bindings(Action::Pick, words),
            Stage::Reading(_) => Vec::new(),
            Stage::Preview(_) => vec![
                Binding::new(Key::Enter, Action::Save, words.key_save()),
                Binding::new(Key::Tab, Action::OtherField, words.key_next_field())
                    .or(Key::BackTab, Action::OtherField),
                list::arrows(Action::Scroll, words.key_scroll_notes()),
            ],
        };
        bindings.push(Binding::new(Key::Esc, Action::Back, words.key_back()));
        bindings
    }

    fn update(&mut self, action: Action, context: &mut Context) -> ScreenResult {
        match (action, &mut self.stage) {
            (Action::Back, Stage::Asking(Question::Roster, _)) => {
                return Ok(Effect::replace(Teams::new(Purpose::Edit)));
            }
            (Action::Back, _) => *self = Import::in_folder_of(&self.file),
            (Action::Pick(pick), &mut Stage::Asking(question, ref mut picker)) => {
                if let Some(answer) = picker.update(pick) {
                    self.answer(question, answer, context);
                }
            }
            (Action::OtherField, Stage::Preview(preview)) => preview.focus = 1 - preview.focus,
            (Action::Scroll(Nav::Previous), Stage::Preview(preview)) => {
                preview.scrolled = preview.scrolled.saturating_sub(3)
            }
            (Action::Scroll(_), Stage::Preview(preview)) => preview.scrolled += 3,
            (Action::Save, Stage::Preview(preview)) => return preview.save(context),
            _ => {}
        }
        Ok(Effect::Stay)
    }

    fn typed(&mut self, typed: Typed, _: &mut Context) -> ScreenResult {
        match &mut self.stage {
            Stage::Asking(_, picker) => picker.edit(typed),
            Stage::Preview(preview) => drop(preview.fields[preview.focus].edit(typed)),
            Stage::Reading(_) => {}
        }
        Ok(Effect::Stay)
    }

    fn wake(&mut self, _: &mut Context) -> ScreenResult {
        if let Stage::Reading(job) = &self.stage
            && let Some(result) = job.finished()
        {
            self.go_on(result)?;
        }
        Ok(Effect::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let words = canvas.words;
        let state = if let Stage::Preview(_) = self.stage {
            words.preview()
        } else {
            ""
        };
        let inside = canvas.frame(area, words.import_title(), span(state, Ink::Yellow));
        match &self.stage {
            Stage::Asking(Question::Roster, picker) => {
                picker.draw(canvas, inside, words.pick_roster())
            }
            Stage::Asking(Question::People, picker) => {
                picker.draw(canvas, inside, words.pick_people())
            }
            Stage::Asking(Question::Group(by), picker) => {
                picker.draw(canvas, inside, words.pick_group(*by))
            }
            Stage::Reading(_) => {
                canvas.centred(inside.middle(inside.width, 1), words.working(), Ink::Dim)
            }
            Stage::Preview(preview) => preview.draw(canvas, inside),
        }
    }
}
