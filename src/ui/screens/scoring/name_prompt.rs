//! A popup that asks for a player's name, and offers those that the team has.

use ratatui::layout::Rect;

use super::shared::{self, SharedScorer};
use crate::game::Name;
use crate::ui::binding::Binding;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::keys::Key;
use crate::ui::layout::RectExt;
use crate::ui::screen::{Effect, Mode, Screen, ScreenResult, Typed};
use crate::ui::styled::span;
use crate::ui::theme::Ink;
use crate::ui::widgets::list::{self, List, Nav};
use crate::ui::widgets::text_field::TextField;
use crate::view::scoring::NameQuestion;
use crate::words::{Words, text};

const WIDTH: u16 = 54;
const MOST_OFFERED: u16 = 8;

#[derive(Clone, Copy)]
pub enum Action {
    Choose(Nav),
    Answer,
}

pub struct NamePrompt {
    scorer: SharedScorer,
    question: NameQuestion,
    field: TextField,
    known: Vec<Name>,
    /// Which of the offered names is chosen. `None` takes what is typed.
    chosen: Option<usize>,
}

impl NamePrompt {
    pub fn new(scorer: SharedScorer, question: NameQuestion) -> NamePrompt {
        let known = scorer.borrow().likely_answers(question);
        NamePrompt {
            scorer,
            question,
            field: TextField::default(),
            known,
            chosen: None,
        }
    }

    fn offered(&self) -> Vec<&Name> {
        let typed = self.field.text().trim().to_lowercase();
        self.known
            .iter()
            .filter(|name| name.key().contains(&typed))
            .collect()
    }
}

impl Screen for NamePrompt {
    type Action = Action;

    fn mode(&self) -> Mode {
        Mode::TypingPopup
    }

    fn bindings(&self, words: Words) -> Vec<Binding<Action>> {
        let mut bindings = vec![Binding::new(Key::Enter, Action::Answer, words.key_accept())];
        if !self.offered().is_empty() {
            let choose = list::arrows(Action::Choose, words.key_known_players());
            bindings.push(choose.or(Key::Tab, Action::Choose(Nav::Next)));
        }
        bindings
    }

    fn update(&mut self, action: Action, context: &mut Context) -> ScreenResult {
        let offered = self.offered();
        if let Action::Choose(nav) = action {
            // The field is the row before the first name.
            let row = nav.apply(self.chosen.map_or(0, |index| index + 1), offered.len() + 1);
            self.chosen = row.checked_sub(1);
            return Ok(Effect::Stay);
        }
        let name = match (self.chosen, Name::new(self.field.text())) {
            (Some(index), _) => Some(offered[index].clone()),
            (None, Ok(name)) => Some(name),
            (None, Err(_)) if self.field.text().trim().is_empty() => None,
            (None, Err(error)) => {
                context.warn(text::capitalised(
                    &context.words.bad_name(context.words.name_error(error)),
                ));
                return Ok(Effect::Stay);
            }
        };
        let is_done = shared::change(&self.scorer, context, |scorer, words| {
            scorer.answer(self.question, name, words)
        });
        Ok(if is_done { Effect::Back } else { Effect::Stay })
    }

    fn typed(&mut self, typed: Typed, _: &mut Context) -> ScreenResult {
        if self.field.edit(typed) {
            self.chosen = None;
        }
        Ok(Effect::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        const ROWS_ABOVE_LIST: u16 = 3;
        let words = canvas.words;
        let offered = self.offered();
        let list_height = (self.known.len() as u16).min(MOST_OFFERED);
        let popup = area.middle(WIDTH, ROWS_ABOVE_LIST + list_height + 2);
        canvas.popup(
            popup,
            &self.scorer.borrow().question_in_words(self.question, words),
        );

        let inside = popup.inside_frame();
        self.field
            .draw_focused(canvas, inside.row(1).inset(2, 0), Ink::Text);
        if self.field.text().is_empty() && !matches!(self.question, NameQuestion::WhoIs(..)) {
            canvas.truncated(inside.row(2).inset(2, 0), words.name_can_wait(), Ink::Faint);
        }
        let list = List::focused(offered.len(), self.chosen.unwrap_or(0));
        let list = match self.chosen {
            Some(_) => list,
            None => list.focused_by(Key::Down, false).unmarked(),
        };
        list.draw(canvas, inside.below(ROWS_ABOVE_LIST), |index, width| {
            span(text::cut(offered[index].as_str(), width), Ink::Text).into()
        });
    }
}
