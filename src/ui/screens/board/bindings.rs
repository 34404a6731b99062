//! The keys of the board.

use super::forecast::Forecast;
use super::keeping::Keeping;
use super::layout::Page;
use crate::game::Half;
use crate::game::real::Origin;
use crate::ui::autoplay::{Autoplay, Control, KeyLabel, SeekLabels};
use crate::ui::binding::{Binding, Placement};
use crate::ui::keys::Key;
use crate::ui::screens::{managing, share};
use crate::ui::widgets::list::Nav;
use crate::ui::widgets::log::{LogPane, Scroll};
use crate::ui::widgets::tables::Scrolled;
use crate::ui::widgets::tv;
use crate::view::Playback;
use crate::words::Words;

/// The last inning that has a digit key.
const LAST_DIGIT: u8 = 9;
/// A longer game may not fit the line score, so the footer offers the keys that scroll it.
const INNINGS_THAT_FIT: u8 = 9;
const INNINGS_IN_A_SCROLL: i8 = 3;

#[derive(Clone, Copy)]
pub enum Action {
    /// Move through the game, or start, stop or speed up autoplay.
    SeekOrAutoplay(Control),
    /// Go to the bottom half of this inning, if the game has it. During that half, go to its end.
    SkipToBottom(u8),
    /// Go on or back to the start of this half.
    GoToHalf(Half),
    Show(Page),
    Scroll(Scroll),
    ScrollBoxScore(Nav),
    ScrollInnings(i8),
    /// Go to just after this many pitches.
    GoTo(usize),
    Rematch,
    Share,
    /// Open the dugout, or at the end the review.
    Manage,
    /// Ask whether to play the rest of a managed game with no more stops.
    Finish,
}

/// All that decides which keys work.
pub struct BoardKeys<'a> {
    pub playback: &'a Playback,
    /// The game as far as the chart has it.
    pub charted: &'a Playback,
    pub autoplay: &'a Autoplay,
    pub forecast: &'a Forecast,
    pub keeping: &'a Keeping,
    pub page: Page,
}

impl BoardKeys<'_> {
    pub fn bindings(&self, words: Words) -> Vec<Binding<Action>> {
        let mut bindings = self.seek_bindings(words);
        bindings.extend(self.managing_binding(words));
        if self.takes_orders() {
            bindings.push(
                Binding::letter('f', Action::Finish, words.key_finish_without_me())
                    .explained(words.key_finish_without_me_about())
                    .placed(Placement::Last),
            );
        }
        if self.page == Page::BoxScore {
            bindings.push(Scrolled::binding(Action::ScrollBoxScore, words));
        }
        if self.playback.is_over() {
            if matches!(self.playback.game().origin(), Origin::Dice(_))
                && !self.keeping.is_in_season()
            {
                bindings.push(
                    Binding::letter('r', Action::Rematch, words.key_rematch())
                        .placed(Placement::First),
                );
            }
            bindings.push(share::binding(Action::Share, words).placed(Placement::First));
        }
        bindings.push(self.page_binding('b', Page::BoxScore, words.key_box_score(), words));
        if self.forecast.is_on() {
            bindings.push(self.page_binding('w', Page::Chart, words.key_to_chart(), words));
        }
        let tv = if self.page == Page::Tv {
            Page::usual(self.playback)
        } else {
            Page::Tv
        };
        bindings.push(tv::binding(Action::Show(tv), words));
        bindings.extend(self.last_play_binding(words));
        for point in self.forecast.turning_points(self.charted) {
            let jump = Binding::letter(
                point.key,
                Action::GoTo(point.position),
                words.key_to_turning_point(),
            );
            bindings.push(jump.placed(Placement::Last).help_only());
        }
        let earlier = (Key::Char('['), Action::ScrollInnings(-INNINGS_IN_A_SCROLL));
        let later = (Key::Char(']'), Action::ScrollInnings(INNINGS_IN_A_SCROLL));
        bindings.push(
            Binding::pair(earlier, later, words.key_scroll_innings())
                .placed(Placement::Last)
                .in_footer_if(self.playback.innings() > INNINGS_THAT_FIT),
        );
        let mut scroll_log = LogPane::binding(Action::Scroll, words).help_only();
        if self.page == Page::BoxScore {
            scroll_log = scroll_log.captioned("Shift-↑↓");
        }
        bindings.push(scroll_log);
        bindings
    }

    /// Returns the key that turns between the poster and the field, once the game is over.
    fn last_play_binding(&self, words: Words) -> Option<Binding<Action>> {
        let (page, label, placement) = match self.page {
            _ if !self.playback.is_over() => return None,
            Page::Field => (Page::Poster, words.key_to_result(), Placement::First),
            _ => (Page::Field, words.key_to_last_play(), Placement::Main),
        };
        Some(Binding::letter('l', Action::Show(page), label).placed(placement))
    }

    fn takes_orders(&self) -> bool {
        self.keeping.is_live()
            && self.playback.managed_game().is_some()
            && self.playback.furthest() < self.playback.game().steps()
    }

    /// Returns the key of a game that a person manages. A replay has only its review.
    fn managing_binding(&self, words: Words) -> Option<Binding<Action>> {
        let game = self.playback.managed_game()?;
        let bind =
            |label, about| Binding::new(managing::KEY, Action::Manage, label).explained(about);
        if self.takes_orders() {
            Some(bind(words.key_dugout(), words.key_dugout_about()).placed(Placement::Main))
        } else if self.playback.furthest() == game.book().steps() {
            Some(bind(words.key_review(), words.key_review_about()).placed(Placement::First))
        } else {
            None
        }
    }

    /// Returns the keys that move through the game.
    fn seek_bindings(&self, words: Words) -> Vec<Binding<Action>> {
        let is_over = self.playback.is_over();
        let controls = if is_over {
            Autoplay::bindings_at_end(words)
        } else {
            let mut labels = SeekLabels::for_pitches(words);
            if self.takes_orders() {
                labels.end = KeyLabel {
                    short: words.key_next_stop(),
                    explanation: words.key_next_stop_about(),
                };
            }
            self.autoplay.bindings(words, labels)
        };
        let mut bindings: Vec<_> = controls
            .into_iter()
            .map(|binding| binding.map(Action::SeekOrAutoplay))
            .collect();

        // Every digit is bound, so that one past the last inning is told why it does nothing.
        let skip = Binding::digits(
            1..=LAST_DIGIT,
            Action::SkipToBottom,
            words.key_skip_to_bottom(),
        )
        .explained(words.skip_to_bottom_about())
        .captioned(format!("1-{}", self.playback.innings().min(LAST_DIGIT)));
        if is_over {
            bindings.push(skip.help_only());
        } else {
            bindings.push(skip.placed(Placement::AfterMain));
        }
        bindings
    }

    /// Returns the key that shows `page`. While the page is shown, the same key leads back.
    fn page_binding(
        &self,
        letter: char,
        page: Page,
        label: &'static str,
        words: Words,
    ) -> Binding<Action> {
        if self.page == page {
            return Binding::letter(
                letter,
                Action::Show(Page::usual(self.playback)),
                words.key_to_board(),
            )
            .placed(Placement::First);
        }
        // Once the game is over, the pages are all that is left to see. And from the chart, the box
        // score is as likely a next step as the way back.
        let is_likely = self.playback.is_over() || self.page == Page::Chart;
        let placement = if is_likely {
            Placement::First
        } else {
            Placement::Late
        };
        Binding::letter(letter, Action::Show(page), label).placed(placement)
    }
}
