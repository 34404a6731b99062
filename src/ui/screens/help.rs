//! The keys of the screen beneath. Enter presses the chosen one, so no command needs a letter.

use ratatui::layout::Rect;
use ratatui::style::Stylize;

use crate::ui::context::Context;
use crate::ui::keys::{Binding, Key};
use crate::ui::screen::{Canvas, Effect, Mode, Screen, ScreenResult};
use crate::ui::theme::Ink;
use crate::ui::widgets::list::{self, List, Nav};
use crate::ui::widgets::paint::{Cut, line, span};
use crate::words::{Words, text};

#[derive(Clone, Copy)]
pub enum Action {
    Choose(Nav),
    Press,
    Close,
}

pub struct Help {
    entries: Vec<Binding<()>>,
    chosen: usize,
}

impl Help {
    pub fn new<A: Copy>(mut entries: Vec<Binding<()>>, common: &[Binding<A>]) -> Help {
        for binding in common {
            if entries.iter().all(|entry| entry.caption != binding.caption) {
                entries.push(binding.clone().map(|_| ()));
            }
        }
        Help { entries, chosen: 0 }
    }
}

impl Screen for Help {
    type Action = Action;

    fn mode(&self) -> Mode {
        Mode::Popup
    }

    fn bindings(&self, words: Words) -> Vec<Binding<Action>> {
        vec![
            list::arrows(Action::Choose, words.key_choose()),
            Binding::new(Key::Enter, Action::Press, words.key_do_it()),
            Binding::letter('?', Action::Close, words.key_back())
                .or(Key::Function(1), Action::Close)
                .help_only(),
        ]
    }

    fn update(&mut self, action: Action, _: &mut Context) -> ScreenResult {
        Ok(match action {
            Action::Choose(step) => {
                self.chosen = step.apply(self.chosen, self.entries.len());
                Effect::Stay
            }
            Action::Press => {
                let key = self
                    .entries
                    .get(self.chosen)
                    .and_then(|entry| entry.keys.first());
                Effect::BackThen(Box::new(
                    key.map_or(Effect::Stay, |&(key, ())| Effect::Press(key)),
                ))
            }
            Action::Close => Effect::Back,
        })
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let inside = canvas.popup(
            area.middle(68, self.entries.len() as u16 + 2),
            canvas.words.help_title(),
        );
        List::focused(self.entries.len(), self.chosen).draw(canvas, inside, |index, _| {
            let entry = &self.entries[index];
            line([
                span(text::fit(&entry.caption, 13), Ink::Amber).bold(),
                span(
                    text::capitalised(entry.explanation.unwrap_or(entry.label)),
                    Ink::Text,
                ),
            ])
        });
    }
}
