//! The screen that begins a scored game: two names, and Enter.

use ratatui::layout::Rect;

use super::board::ScorerBoard;
use super::terms_form::{Field, FormAction, TermsForm};
use crate::game::real::Format;
use crate::game::{Pair, Side};
use crate::store::{SavedSheet, SavedTeam, SavedTeams};
use crate::ui::binding::Binding;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::keys::Key;
use crate::ui::layout::RectExt;
use crate::ui::screen::{Effect, Mode, Screen, ScreenResult, Typed};
use crate::ui::widgets::list::Nav;
use crate::ui::widgets::text_field::TextField;
use crate::view::scoring::{NewTeam, new_sheet, today};
use crate::words::Words;

#[derive(Clone, Copy)]
pub enum Action {
    Form(FormAction),
    /// Fill this side's name with another saved team's.
    PickSaved(Side, Nav),
    Start,
}

pub struct ScoreSetup {
    form: TermsForm,
    saved: SavedTeams,
}

impl ScoreSetup {
    pub fn new(format: Format, batters: usize) -> ScoreSetup {
        let form = TermsForm {
            names: Pair::default(),
            batters: Pair::new(batters, batters),
            format,
            chosen: Field::Name(Side::Away),
        };
        ScoreSetup {
            form,
            saved: SavedTeams::default(),
        }
    }

    fn saved_team(&self, side: Side) -> Option<&SavedTeam> {
        let index = self.saved.position(self.form.names[side].text())?;
        Some(&self.saved.teams[index])
    }

    fn pick_saved(&mut self, side: Side, nav: Nav) {
        let teams = &self.saved.teams;
        let index = match self.saved.position(self.form.names[side].text()) {
            Some(index) => nav.apply(index, teams.len()),
            None => 0,
        };
        if let Some(team) = teams.get(index) {
            self.form.names[side] = TextField::new(team.name().as_str());
        }
    }

    fn start(&mut self, context: &mut Context) -> Option<ScorerBoard> {
        let names = self.form.checked_names(context)?;
        let teams = Pair::by_side(|side| {
            let saved = self.saved_team(side);
            NewTeam {
                name: saved.map_or(&names[side], SavedTeam::name).clone(),
                roster: saved.map(|team| team.roster().clone()),
                batters: self.form.batters[side],
            }
        });
        let saved =
            SavedSheet::new(new_sheet(teams, self.form.format, today(), context.words)).ok()?;
        Some(ScorerBoard::new(saved))
    }
}

impl Screen for ScoreSetup {
    type Action = Action;

    fn mode(&self) -> Mode {
        Mode::Typing
    }

    fn enter(&mut self, context: &mut Context) {
        self.saved = context.store.teams();
    }

    fn bindings(&self, words: Words) -> Vec<Binding<Action>> {
        let mut bindings = vec![match self.form.chosen {
            Field::Name(Side::Away) => Binding::new(
                Key::Enter,
                Action::Form(FormAction::Choose(Nav::Next)),
                words.key_next_field(),
            ),
            _ => Binding::new(Key::Enter, Action::Start, words.key_start_scoring()),
        }];
        bindings.extend(
            self.form
                .bindings(words)
                .into_iter()
                .map(|binding| binding.map(Action::Form)),
        );
        if let Field::Name(side) = self.form.chosen {
            let pick = Binding::pair(
                (Key::PageUp, Nav::Previous),
                (Key::PageDown, Nav::Next),
                words.key_saved_teams(),
            );
            bindings.push(pick.map(|nav| Action::PickSaved(side, nav)));
        }
        bindings
    }

    fn update(&mut self, action: Action, context: &mut Context) -> ScreenResult {
        match action {
            Action::Form(action) => self.form.update(action),
            Action::PickSaved(side, nav) => self.pick_saved(side, nav),
            Action::Start => return Ok(self.start(context).map_or(Effect::Stay, Effect::replace)),
        }
        Ok(Effect::Stay)
    }

    fn typed(&mut self, typed: Typed, _: &mut Context) -> ScreenResult {
        self.form.typed(typed);
        Ok(Effect::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let words = canvas.words;
        canvas.frame(area, words.keep_score(), "");
        let saved = match self.form.chosen {
            Field::Name(side) => self.saved_team(side),
            _ => None,
        };
        let footnote = match saved {
            Some(team) => words.team_is_saved(team.roster().player_count()),
            None => words.terms_can_change().to_owned(),
        };
        self.form.draw(canvas, area.inside_frame(), &footnote);
    }
}
