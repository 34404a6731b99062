//! How the board is being looked at: its page, what is scrolled, and what is in motion. None of it
//! is saved, and none of it changes the game.

use super::layout::Page;
use crate::ui::context::Context;
use crate::ui::motion::Motion;
use crate::ui::widgets::log::LogPane;
use crate::ui::widgets::tables::Scrolled;
use crate::view::Playback;

pub struct Showing {
    page: Page,
    pub log_pane: LogPane,
    pub box_scroll: Scrolled,
    pub motion: Motion<Playback>,
    /// The inning that the user has scrolled to, away from the current one.
    scrolled_to_inning: Option<u8>,
    /// The place that a jump back was made from. The chart keeps all that had been seen there.
    jumped_from: Option<Playback>,
}

impl Showing {
    pub fn on(page: Page) -> Showing {
        Showing {
            page,
            log_pane: LogPane::default(),
            box_scroll: Scrolled::default(),
            motion: Motion::default(),
            scrolled_to_inning: None,
            jumped_from: None,
        }
    }

    /// Returns the page that is on the screen. A poster waits until the last play has been seen.
    pub fn page(&self) -> Page {
        if self.motion.is_in_the_park() {
            Page::Field
        } else {
            self.page
        }
    }

    pub fn turn_to(&mut self, page: Page) {
        self.page = page;
    }

    pub fn inning_in_view(&self, playback: &Playback) -> u8 {
        self.scrolled_to_inning.unwrap_or(playback.half().inning)
    }

    pub fn scroll_innings(&mut self, change: i8, playback: &Playback) {
        let inning = self.inning_in_view(playback).saturating_add_signed(change);
        self.scrolled_to_inning = Some(inning.clamp(1, playback.innings()));
    }

    /// Returns the game as far as the chart has it.
    pub fn charted<'a>(&'a self, playback: &'a Playback) -> &'a Playback {
        self.jumped_from.as_ref().unwrap_or(playback)
    }

    /// Notes the place that a jump is about to leave.
    pub fn jump_from(&mut self, playback: &Playback) {
        self.jumped_from.get_or_insert_with(|| playback.clone());
    }

    pub fn forget_jump(&mut self) {
        self.jumped_from = None;
    }

    /// Follows a move to where `playback` is now.
    pub fn follow(&mut self, playback: &Playback, was_over: bool) {
        self.log_pane.follow();
        self.motion.finish();
        self.scrolled_to_inning = None;
        self.jumped_from
            .take_if(|from| from.position() <= playback.position());
        if playback.is_over() != was_over && self.page != Page::Tv {
            self.box_scroll = Scrolled::default();
            self.page = Page::usual(playback);
        }
    }

    /// Sets the last step of `playback` in motion, if there is a park for it.
    pub fn show_last_step(&mut self, playback: &Playback, context: &Context) {
        if !self.motion.can_show_a_play(context) {
            return;
        }
        let field = playback.board(context.words).field;
        let before = || playback.before_last_step();
        if self.page == Page::Poster {
            self.motion.start_last_play(field, before, context.now);
        } else {
            self.motion.start_play(field, before, context.now);
        }
    }

    /// Lets the confetti fall, if a poster has just gone up.
    pub fn celebrate(&mut self, context: &Context) {
        if context.settings.motion && context.theme.paints_pixels() && self.page == Page::Poster {
            self.motion.add_celebration(context.now);
        }
    }
}
