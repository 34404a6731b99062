//! The screen that changes a game's terms while it is being scored.

use ratatui::layout::Rect;

use super::shared::{self, SharedScorer};
use super::terms_form::{Field, FormAction, TermsForm};
use crate::ui::binding::Binding;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::keys::Key;
use crate::ui::layout::RectExt;
use crate::ui::screen::{Effect, Mode, Screen, ScreenResult, Typed};
use crate::ui::widgets::text_field::TextField;
use crate::words::{Words, text};

#[derive(Clone, Copy)]
pub enum Action {
    Form(FormAction),
    Apply,
}

pub struct TermsEditor {
    scorer: SharedScorer,
    form: TermsForm,
}

impl TermsEditor {
    pub fn new(scorer: SharedScorer) -> TermsEditor {
        let sheet = scorer.borrow().sheet().clone();
        let lineups = scorer.borrow().lineups().clone();
        let form = TermsForm {
            names: sheet
                .teams
                .each_ref()
                .map(|team| TextField::new(team.name.as_str())),
            batters: lineups.map(|lineup| lineup.order.len()),
            format: sheet.format,
            chosen: Field::Innings,
        };
        TermsEditor { scorer, form }
    }
}

impl Screen for TermsEditor {
    type Action = Action;

    fn mode(&self) -> Mode {
        Mode::Typing
    }

    fn bindings(&self, words: Words) -> Vec<Binding<Action>> {
        let mut bindings = vec![Binding::new(
            Key::Enter,
            Action::Apply,
            words.key_apply_terms(),
        )];
        bindings.extend(
            self.form
                .bindings(words)
                .into_iter()
                .map(|binding| binding.map(Action::Form)),
        );
        bindings
    }

    fn update(&mut self, action: Action, context: &mut Context) -> ScreenResult {
        if let Action::Form(action) = action {
            self.form.update(action);
        } else if let Some(names) = self.form.checked_names(context) {
            let TermsForm {
                batters, format, ..
            } = self.form;
            if shared::change(&self.scorer, context, |scorer, words| {
                scorer.set_terms(names, batters, format, words)
            }) {
                return Ok(Effect::Back);
            }
        }
        Ok(Effect::Stay)
    }

    fn typed(&mut self, typed: Typed, _: &mut Context) -> ScreenResult {
        self.form.typed(typed);
        Ok(Effect::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let words = canvas.words;
        canvas.frame(area, &text::capitalised(words.key_terms()), "");
        self.form.draw(
            canvas,
            area.inside_frame(),
            words.terms_hold_from_the_start(),
        );
    }
}
