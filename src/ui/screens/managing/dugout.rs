//! The dugout: every order that can be given now, each with its change in the win chance.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;

use ratatui::layout::Rect;

use super::sides::KEY;
use crate::analysis::real::advice::{Advice, Adviser};
use crate::game::Side;
use crate::game::real::{DecisionPoint, Game, Managers, Order};
use crate::store::SettingChange;
use crate::ui::binding::Binding;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::jobs::Job;
use crate::ui::keys::Key;
use crate::ui::layout::{Dividers, RectExt};
use crate::ui::mouse::RowClick;
use crate::ui::screen::{Effect, Mode, Screen, ScreenResult};
use crate::ui::styled::status;
use crate::ui::theme::Ink;
use crate::ui::widgets::list::{self, Nav};
use crate::ui::widgets::tables::{Tables, View};
use crate::view::managing::{Advising, DugoutView};
use crate::words::Words;

/// Where the dugout leaves an order for the board beneath it.
pub type ChosenOrder = Rc<Cell<Option<Order>>>;

#[derive(Clone, Copy)]
pub enum Action {
    Choose(Nav),
    Give,
    OtherTeam,
    SwitchAdvice,
    Close,
}

pub struct Dugout {
    game: Game,
    point: DecisionPoint,
    adviser: Arc<Adviser>,
    side: Side,
    chosen: usize,
    advising: Advising,
    advice: Option<Arc<Advice>>,
    job: Option<Job<Arc<Advice>>>,
    chosen_order: ChosenOrder,
}

impl Dugout {
    /// Returns the dugout of `side`, which a person manages.
    pub fn new(
        game: Game,
        point: DecisionPoint,
        side: Side,
        adviser: Arc<Adviser>,
        chosen_order: ChosenOrder,
    ) -> Dugout {
        Dugout {
            game,
            point,
            adviser,
            side,
            chosen: 0,
            advising: Advising::Off,
            advice: None,
            job: None,
            chosen_order,
        }
    }

    fn view(&self, words: Words) -> DugoutView<'_> {
        DugoutView {
            game: &self.game,
            state: &self.point.state,
            words,
        }
    }

    fn shown_advice(&self) -> Option<&Advice> {
        match self.advising {
            Advising::On => self.advice.as_deref(),
            Advising::Off => None,
        }
    }

    /// Returns the team's win chance, or that it is being worked out.
    fn chance_in_words(&self, words: Words) -> String {
        let title = self
            .view(words)
            .team_and_chance(self.side, self.shown_advice());
        if self.advising == Advising::On && self.advice.is_none() {
            return format!("{title} · {}", words.working());
        }
        title
    }
}

impl Screen for Dugout {
    type Action = Action;

    fn mode(&self) -> Mode {
        Mode::Popup
    }

    fn bindings(&self, words: Words) -> Vec<Binding<Action>> {
        let mut bindings = vec![
            list::arrows(Action::Choose, words.key_choose()),
            Binding::new(Key::Enter, Action::Give, words.key_give_order()),
        ];
        if self.adviser.managers() == Managers::Both {
            bindings.push(Binding::new(
                Key::Tab,
                Action::OtherTeam,
                words.key_other_team(),
            ));
        }
        let switch_label = match self.advising {
            Advising::On => words.key_hide_advice(),
            Advising::Off => words.key_show_advice(),
        };
        bindings.extend([
            Binding::letter('v', Action::SwitchAdvice, switch_label),
            list::pages(Action::Choose, words),
            Binding::new(KEY, Action::Close, words.key_back())
                .or(Key::SPACE, Action::Close)
                .help_only(),
        ]);
        bindings
    }

    fn update(&mut self, action: Action, context: &mut Context) -> ScreenResult {
        let choices = self.view(context.words).choices(self.side);
        match action {
            Action::Choose(nav) => self.chosen = nav.apply(self.chosen, choices.len()),
            Action::Give => {
                self.chosen_order.set(choices[self.chosen]);
                return Ok(Effect::Back);
            }
            Action::Close => return Ok(Effect::Back),
            Action::OtherTeam => (self.side, self.chosen) = (!self.side, 0),
            Action::SwitchAdvice => {
                context.change_setting(SettingChange::Advice(!context.settings.advice))
            }
        }
        self.wake(context)
    }

    fn wake(&mut self, context: &mut Context) -> ScreenResult {
        self.advising = Advising::if_wanted(context.settings.advice);
        if let Some(advice) = Job::take_finished(&mut self.job) {
            self.advice = Some(advice);
        }
        if self.advising == Advising::On && self.advice.is_none() && self.job.is_none() {
            let (adviser, point) = (Arc::clone(&self.adviser), self.point.clone());
            self.job = Some(context.waker.spawn(move || adviser.advise(&point)));
        }
        Ok(Effect::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        const WIDEST: u16 = 84;
        /// The frame, the batter, the pitcher, a divider, and the table's heading.
        const ROWS_BESIDES_OPTIONS: u16 = 6;
        /// A tall window keeps the line score in view above.
        const ROWS_OF_LINE_SCORE: u16 = 5;
        let words = canvas.words;
        let view = self.view(words);
        let tables = [view.table(self.side, self.shown_advice())];

        let room = match area.height {
            ..20 => area,
            _ => area.below(ROWS_OF_LINE_SCORE.max(area.height / 4)),
        };
        let height = (tables[0].rows.len() as u16 + ROWS_BESIDES_OPTIONS).min(room.height);
        let top = canvas.row_between_letters(room.bottom() - height);
        let popup = room.below(top.saturating_sub(room.top()));
        let mut dividers = Dividers::default();
        let [players, options] = dividers.split_rows(popup.inside_frame(), 2);
        canvas.clear(popup);
        canvas.frame(popup, words.dugout(), status(&view.situation(), []));
        canvas.dividers(&dividers);

        let batting = self.point.state.situation().half().batting;
        let [players, options] = [players, options].map(|pane| pane.middle(WIDEST, pane.height));
        let players = players.inset(2, 0);
        canvas.truncated(players.row(0), &view.batter(), Ink::SIDES[batting]);
        canvas.truncated(players.row(1), &view.pitcher(), Ink::SIDES[!batting]);
        canvas.pane_title(options, &self.chance_in_words(words), Ink::SIDES[self.side]);
        Tables::stacked(&tables, View::Chosen(self.chosen, RowClick::OPENS))
            .draw_across(canvas, options);
    }
}
