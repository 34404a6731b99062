//! A question before something that cannot be undone. Enter alone answers no.

use ratatui::layout::{Alignment, Rect};
use ratatui::style::Stylize;
use ratatui::text::Span;

use crate::store::UnreadableFile;
use crate::ui::binding::Binding;
use crate::ui::canvas::{Button, Canvas};
use crate::ui::context::Context;
use crate::ui::keys::Key;
use crate::ui::layout::RectExt;
use crate::ui::screen::{Effect, Mode, Screen, ScreenResult};
use crate::ui::styled::span;
use crate::ui::theme::Ink;
use crate::words::{Words, text};

const WIDTH: u16 = 54;
const SIDE_MARGIN: u16 = 2;
/// The frame, a blank row inside each end of it, the buttons, and a blank row above those.
const ROWS_BESIDES_QUESTION: u16 = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reply {
    Yes,
    No,
}

#[derive(Clone, Copy)]
pub enum Action {
    Reply(Reply),
    SwitchButton,
}

type OnYes = dyn Fn(&mut Context) -> ScreenResult;

/// A popup with a question, and buttons for yes and no.
pub struct Confirm {
    question: String,
    on_yes: Box<OnYes>,
    chosen: Reply,
}

impl Confirm {
    /// Returns the effect that asks `question`. After a yes, the effect of `on_yes` is carried out
    /// for the screen that asked.
    pub fn ask(
        question: impl Into<String>,
        on_yes: impl Fn(&mut Context) -> ScreenResult + 'static,
    ) -> Effect {
        Effect::open(Confirm {
            question: question.into(),
            on_yes: Box::new(on_yes),
            chosen: Reply::No,
        })
    }

    /// Returns the effect that asks whether to delete a file that cannot be read.
    pub fn delete_unreadable(file: &UnreadableFile, words: Words) -> Effect {
        let location = file.location.clone();
        Confirm::ask(
            words.delete_unreadable(&location.file_name()),
            move |context| {
                context.store.delete_unreadable(&location)?;
                Ok(Effect::Stay)
            },
        )
    }

    fn button(&self, reply: Reply, label: &str) -> Span<'static> {
        if self.chosen == reply {
            span(format!(" ▸ {label} "), Ink::Amber)
                .bold()
                .bg(Ink::Selected)
        } else {
            span(format!("   {label} "), Ink::Dim)
        }
    }
}

struct ConfirmLayout {
    popup: Rect,
    question: Rect,
    buttons: Rect,
}

impl ConfirmLayout {
    fn new(area: Rect, question: &str) -> ConfirmLayout {
        let text_width = area.width.min(WIDTH).saturating_sub(2 * (SIDE_MARGIN + 1));
        let question_rows = text::wrap(question, text_width.into()).len() as u16;
        let popup = area.middle(WIDTH, question_rows + ROWS_BESIDES_QUESTION);
        let inside = popup.inside_frame().inset(SIDE_MARGIN, 1);
        ConfirmLayout {
            popup,
            question: inside,
            buttons: inside.last_row(),
        }
    }
}

impl Screen for Confirm {
    type Action = Action;

    fn mode(&self) -> Mode {
        Mode::Question
    }

    fn bindings(&self, words: Words) -> Vec<Binding<Action>> {
        let switch = Action::SwitchButton;
        vec![
            Binding::letter('y', Action::Reply(Reply::Yes), words.yes()),
            Binding::letter('n', Action::Reply(Reply::No), words.no()),
            Binding::pair(
                (Key::Left, switch),
                (Key::Right, switch),
                words.key_choose(),
            )
            .or(Key::Tab, switch),
            Binding::new(Key::Enter, Action::Reply(self.chosen), words.key_do_it()),
        ]
    }

    fn update(&mut self, action: Action, context: &mut Context) -> ScreenResult {
        match action {
            Action::SwitchButton => {
                self.chosen = match self.chosen {
                    Reply::Yes => Reply::No,
                    Reply::No => Reply::Yes,
                };
                Ok(Effect::Stay)
            }
            Action::Reply(Reply::No) => Ok(Effect::Back),
            Action::Reply(Reply::Yes) => match (self.on_yes)(context) {
                Ok(effect) => Ok(Effect::BackThen(Box::new(effect))),
                // The question is answered, so it closes even though the deed failed.
                Err(error) => {
                    context.report(&error);
                    Ok(Effect::Back)
                }
            },
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let layout = ConfirmLayout::new(area, &self.question);
        canvas.popup(layout.popup, "");
        canvas.centred_paragraph(layout.question, &self.question, Ink::Text);
        let buttons = vec![
            Button::new(
                self.button(Reply::Yes, canvas.words.yes()),
                [Key::Char('y')],
            ),
            Button::new("   ", []),
            Button::new(self.button(Reply::No, canvas.words.no()), [Key::Char('n')]),
        ];
        canvas.buttons(layout.buttons, Alignment::Center, buttons);
    }
}
