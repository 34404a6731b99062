//! The review after a managed game.

use std::sync::Arc;

use ratatui::layout::Rect;

use crate::analysis::real::advice::{Adviser, Review};
use crate::game::Side;
use crate::game::real::Game;
use crate::ui::binding::Binding;
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::jobs::Job;
use crate::ui::layout::RectExt;
use crate::ui::screen::{Effect, Screen, ScreenResult};
use crate::ui::styled::status;
use crate::ui::theme::Ink;
use crate::ui::widgets::list::{self, Nav};
use crate::ui::widgets::skyline;
use crate::ui::widgets::tables::{Scrolled, Tables, View};
use crate::view::managing::review_tables;
use crate::view::short_team_name;
use crate::words::Words;

pub struct ReviewScreen {
    game: Game,
    job: Option<Job<Option<Vec<Review>>>>,
    /// Empty until the job is done, and if the game's events do not follow from its orders.
    reviews: Vec<Review>,
    scrolled: Scrolled,
}

impl ReviewScreen {
    pub fn new(game: &Game, adviser: Arc<Adviser>, context: &Context) -> ReviewScreen {
        let copy = game.clone();
        let work =
            move |is_cancelled: &dyn Fn() -> bool| Review::of_game(&copy, &adviser, is_cancelled);
        ReviewScreen {
            game: game.clone(),
            job: Some(context.waker.spawn_cancellable(work)),
            reviews: Vec::new(),
            scrolled: Scrolled::default(),
        }
    }

    fn final_score(&self) -> String {
        let (names, runs) = (
            self.game.names().map(short_team_name),
            self.game.final_runs(),
        );
        Side::BOTH
            .map(|side| format!("{} {}", names[side], runs[side]))
            .join(", ")
    }
}

impl Screen for ReviewScreen {
    type Action = Nav;

    fn bindings(&self, words: Words) -> Vec<Binding<Nav>> {
        vec![
            list::arrows(|nav| nav, words.key_scroll_page()),
            list::pages(|nav| nav, words),
        ]
    }

    fn update(&mut self, nav: Nav, _: &mut Context) -> ScreenResult {
        self.scrolled.scroll(nav);
        Ok(Effect::Stay)
    }

    fn wake(&mut self, _: &mut Context) -> ScreenResult {
        if let Some(reviews) = Job::take_finished(&mut self.job) {
            self.reviews = reviews.unwrap_or_default();
        }
        Ok(Effect::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        const ROWS_FOR_NOTE: u16 = 3;
        const WIDEST: u16 = 100;
        let words = canvas.words;
        canvas.frame(area, words.review(), status("", [Some(self.final_score())]));
        let inside = area.inside_frame();
        if self.reviews.is_empty() {
            let note = if self.job.is_some() {
                words.working()
            } else {
                words.cannot_review()
            };
            return canvas.centred_paragraph(inside.middle(inside.width, 2), note, Ink::Dim);
        }
        let tables = review_tables(&self.game, &self.reviews, words);
        let tables = Tables::stacked(&tables, View::Scrolled(&self.scrolled));
        let all = inside.middle(WIDEST, tables.height(inside.width) + ROWS_FOR_NOTE);
        let list = Rect {
            height: all.height.saturating_sub(ROWS_FOR_NOTE),
            ..all
        };
        tables.draw_across(canvas, list);
        canvas.centred_paragraph(
            all.below(list.height + 1).inset(2, 0),
            words.review_about(),
            Ink::Faint,
        );
        skyline::fill_blank_foot(canvas, inside);
    }
}
