//! A question before something that cannot be undone. No is the answer that Enter gives first.

use ratatui::layout::Rect;
use ratatui::style::Stylize;

use crate::ui::context::Context;
use crate::ui::keys::{Binding, Key};
use crate::ui::screen::{Canvas, Effect, Mode, Screen, ScreenResult};
use crate::ui::theme::Ink;
use crate::ui::widgets::paint::{Cut, line, span, wrapped};
use crate::words::Words;

#[derive(Clone, Copy)]
pub enum Action {
    Answer(bool),
    Switch,
}

type Deed = dyn Fn(&mut Context) -> ScreenResult;

pub struct Confirm {
    question: String,
    on_yes: Box<Deed>,
    yes_is_chosen: bool,
}

impl Confirm {
    /// The effect of `on_yes` is carried out for the screen that asked.
    pub fn ask(
        question: impl Into<String>,
        on_yes: impl Fn(&mut Context) -> ScreenResult + 'static,
    ) -> Effect {
        Effect::open(Confirm {
            question: question.into(),
            on_yes: Box::new(on_yes),
            yes_is_chosen: false,
        })
    }
}

impl Screen for Confirm {
    type Action = Action;

    fn mode(&self) -> Mode {
        Mode::Popup
    }

    fn bindings(&self, words: Words) -> Vec<Binding<Action>> {
        vec![
            Binding::letter('y', Action::Answer(true), words.yes()),
            Binding::letter('n', Action::Answer(false), words.no()),
            Binding::pair(
                (Key::Left, Action::Switch),
                (Key::Right, Action::Switch),
                words.key_choose(),
            )
            .or(Key::Tab, Action::Switch),
            Binding::new(
                Key::Enter,
                Action::Answer(self.yes_is_chosen),
                words.key_do_it(),
            ),
        ]
    }

    fn update(&mut self, action: Action, context: &mut Context) -> ScreenResult {
        Ok(match action {
            Action::Switch => {
                self.yes_is_chosen = !self.yes_is_chosen;
                Effect::Stay
            }
            Action::Answer(false) => Effect::Back,
            Action::Answer(true) => {
                let effect = (self.on_yes)(context).map_err(|error| context.report(&error));
                Effect::BackThen(Box::new(effect.unwrap_or_default()))
            }
        })
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let rows = wrapped(&self.question, Ink::Text, area.middle(54, 3).inset(3, 0));
        let inside = canvas
            .popup(area.middle(54, rows.len() as u16 + 6), "")
            .inset(2, 1);
        canvas.lines(inside, rows.into_iter().map(|row| row.centered()));
        let button = |label: &str, chosen: bool| match chosen {
            true => span(format!(" ▸ {label} "), Ink::Amber)
                .bold()
                .bg(Ink::Selected),
            false => span(format!("   {label} "), Ink::Dim),
        };
        let yes = button(canvas.words.yes(), self.yes_is_chosen);
        let no = button(canvas.words.no(), !self.yes_is_chosen);
        canvas.line(
            inside.cut_bottom(1).1,
            line([yes, "   ".into(), no]).centered(),
        );
    }
}
