//! A short list in a popup, from which one thing is chosen.

use ratatui::layout::Rect;
use ratatui::style::Stylize;

use crate::ui::binding::Binding;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::keys::Key;
use crate::ui::layout::RectExt;
use crate::ui::screen::{Effect, Mode, Screen, ScreenResult};
use crate::ui::styled::{line, span};
use crate::ui::theme::Ink;
use crate::ui::widgets::list::{self, List, Nav};
use crate::words::{Words, text};

/// One thing that can be chosen, and the digit that chooses it.
pub struct Item<T> {
    pub digit: u8,
    pub label: String,
    pub ink: Ink,
    pub value: T,
}

#[derive(Clone, Copy)]
pub enum Action {
    Move(Nav),
    Take(usize),
}

type OnChoice<T> = dyn Fn(T, &mut Context) -> Effect;

pub struct Choice<T> {
    title: &'static str,
    items: Vec<Item<T>>,
    chosen: usize,
    on_choice: Box<OnChoice<T>>,
}

impl<T: Copy + PartialEq + 'static> Choice<T> {
    /// Returns the effect that asks for one of `items`, starting on the `usual` one. The effect of
    /// `on_choice` is carried out for the screen that asked.
    pub fn ask(
        title: &'static str,
        items: Vec<Item<T>>,
        usual: T,
        on_choice: impl Fn(T, &mut Context) -> Effect + 'static,
    ) -> Effect {
        Effect::open(Choice {
            title,
            chosen: items
                .iter()
                .position(|item| item.value == usual)
                .unwrap_or(0),
            items,
            on_choice: Box::new(on_choice),
        })
    }
}

impl<T: Copy> Screen for Choice<T> {
    type Action = Action;

    fn mode(&self) -> Mode {
        Mode::Popup
    }

    fn bindings(&self, words: Words) -> Vec<Binding<Action>> {
        let mut take = Binding::new(Key::Enter, Action::Take(self.chosen), words.key_pick());
        for (index, item) in self.items.iter().enumerate() {
            take = take.or(Key::digit(item.digit), Action::Take(index));
        }
        vec![list::arrows(Action::Move, words.key_choose()), take]
    }

    fn update(&mut self, action: Action, context: &mut Context) -> ScreenResult {
        match action {
            Action::Move(nav) => {
                self.chosen = nav.apply(self.chosen, self.items.len());
                Ok(Effect::Stay)
            }
            Action::Take(index) => {
                let effect = (self.on_choice)(self.items[index].value, context);
                Ok(Effect::BackThen(Box::new(effect)))
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        /// The frame, the list's marker, the digit, and a margin.
        const AROUND_A_LABEL: u16 = 12;
        const LEAST_WIDTH: u16 = 30;
        let widest = self
            .items
            .iter()
            .map(|item| text::width(&item.label))
            .max()
            .unwrap_or(0);
        let width = (widest as u16 + AROUND_A_LABEL).max(LEAST_WIDTH);
        let popup = area.middle(width, self.items.len() as u16 + 4);
        canvas.popup(popup, self.title);
        let rows = popup.inside_frame().inset(0, 1);
        List::menu(self.items.len(), self.chosen).draw(canvas, rows, |index, _| {
            let item = &self.items[index];
            line([
                span(format!("{}  ", item.digit), Ink::Amber).bold(),
                span(&item.label, item.ink),
            ])
        });
    }
}
