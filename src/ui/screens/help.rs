//! The keys of the screen beneath. Enter presses the chosen one, so no command needs a letter.

use ratatui::layout::Rect;
use ratatui::style::Stylize;

use crate::ui::binding::{Binding, KeyHint};
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::keys::Key;
use crate::ui::layout::RectExt;
use crate::ui::screen::{Effect, Mode, Screen, ScreenResult};
use crate::ui::styled::{line, span};
use crate::ui::theme::Ink;
use crate::ui::widgets::list::{self, List, Nav};
use crate::words::{Words, text};

const WIDTH: u16 = 68;
const CAPTION_WIDTH: usize = 13;
const FRAME_ROWS: u16 = 2;

#[derive(Clone, Copy)]
pub enum Action {
    Choose(Nav),
    PressChosen,
    Close,
}

/// A popup that lists key hints.
pub struct Help {
    hints: Vec<KeyHint>,
    chosen: usize,
    /// A paragraph beneath the keys. Most screens have none.
    note: &'static str,
}

impl Help {
    /// Lists a screen's `own` keys, and then the `common` ones that it has not taken over.
    pub fn new(own: Vec<KeyHint>, common: Vec<KeyHint>) -> Help {
        let mut hints = own;
        for hint in common {
            if hints.iter().all(|listed| listed.caption != hint.caption) {
                hints.push(hint);
            }
        }
        Help {
            hints,
            chosen: 0,
            note: "",
        }
    }

    pub fn with_note(self, note: &'static str) -> Help {
        Help { note, ..self }
    }

    fn chosen_key(&self) -> Option<Key> {
        let &(key, ()) = self.hints.get(self.chosen)?.keys.first()?;
        Some(key)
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
            Binding::new(Key::Enter, Action::PressChosen, words.key_do_it()),
            Binding::letter('?', Action::Close, words.key_back())
                .or(Key::Function(1), Action::Close)
                .help_only(),
        ]
    }

    fn update(&mut self, action: Action, _: &mut Context) -> ScreenResult {
        match action {
            Action::Choose(nav) => {
                self.chosen = nav.apply(self.chosen, self.hints.len());
                Ok(Effect::Stay)
            }
            Action::PressChosen => match self.chosen_key() {
                Some(key) => Ok(Effect::BackThen(Box::new(Effect::Press(key)))),
                None => Ok(Effect::Back),
            },
            Action::Close => Ok(Effect::Back),
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        const NOTE_MARGIN: u16 = 3;
        let note_width = area
            .middle(WIDTH, area.height)
            .inset(NOTE_MARGIN + 1, 0)
            .width;
        let note_height = match text::wrap(self.note, note_width.into()).len() as u16 {
            0 => 0,
            // A blank row sets the note apart.
            rows => 1 + rows,
        };
        let list_height = self.hints.len() as u16;
        let popup = area.middle(WIDTH, list_height + note_height + FRAME_ROWS);
        canvas.popup(popup, canvas.words.help_title());

        let note = popup.inside_frame().below(list_height + 1);
        canvas.paragraph(note.inset(NOTE_MARGIN, 0), self.note, Ink::Dim);
        let list = List::menu(self.hints.len(), self.chosen);
        list.draw(canvas, popup.inside_frame(), |index, _| {
            let hint = &self.hints[index];
            let explanation = hint.explanation.unwrap_or(hint.label);
            line([
                span(text::fit(&hint.caption, CAPTION_WIDTH), Ink::Amber).bold(),
                span(text::capitalised(explanation), Ink::Text),
            ])
        });
    }
}
