//! Batting practice on the board's lamps.

use std::time::Instant;

use ratatui::layout::Rect;

use crate::game::{PitchResult, Practice, Seed};
use crate::ui::autoplay::{Autoplay, Control, Seek};
use crate::ui::context::Context;
use crate::ui::fresh_seed;
use crate::ui::keys::Binding;
use crate::ui::screen::{Canvas, Effect, Screen, ScreenResult};
use crate::ui::theme::Ink;
use crate::ui::widgets::lamps::Lamps;
use crate::ui::widgets::log::{LogPane, Scroll};
use crate::ui::widgets::paint::{Cut, status};
use crate::ui::widgets::pixels::{LARGE, SMALL};
use crate::ui::widgets::plate;
use crate::view::commentary;
use crate::words::Words;

#[derive(Clone, Copy)]
pub enum Action {
    Control(Control),
    Scroll(Scroll),
    Again,
}

pub struct PracticeBoard {
    practice: Practice,
    pitches: usize,
    autoplay: Autoplay,
    log: LogPane,
}

impl PracticeBoard {
    pub fn new(seed: Seed) -> PracticeBoard {
        let (autoplay, log) = Default::default();
        PracticeBoard {
            practice: Practice::play(seed),
            pitches: 0,
            autoplay,
            log,
        }
    }

    fn shown(&self) -> Option<PitchResult> {
        self.practice.facts()[..self.pitches].last().copied()
    }

    fn is_over(&self) -> bool {
        self.pitches == self.practice.facts().len()
    }

    fn seek(&mut self, step: Seek) {
        let facts = self.practice.facts();
        let rest_of_at_bat = facts[self.pitches..]
            .iter()
            .take_while(|fact| !fact.outcome.ends_at_bat())
            .count();
        let pitches = match step {
            Seek::Forward => self.pitches + 1,
            Seek::EndOfAtBat => self.pitches + rest_of_at_bat + 1,
            Seek::EndOfHalf | Seek::End => facts.len(),
            Seek::Back => self.pitches.saturating_sub(1),
            Seek::Start => 0,
        };
        self.pitches = pitches.min(facts.len());
        self.log.follow();
        if self.is_over() {
            self.autoplay.stop();
        }
    }
}

impl Screen for PracticeBoard {
    type Action = Action;

    fn bindings(&self, words: Words) -> Vec<Binding<Action>> {
        let moves = self
            .autoplay
            .bindings(words, words.pitch_moves(), self.is_over());
        let again = self
            .is_over()
            .then(|| Binding::letter('r', Action::Again, words.key_again()));
        let moves = moves
            .into_iter()
            .map(|binding| binding.map(Action::Control));
        again
            .into_iter()
            .chain(moves)
            .chain([LogPane::binding(Action::Scroll, words).help_only()])
            .collect()
    }

    fn update(&mut self, action: Action, _: &mut Context) -> ScreenResult {
        match action {
            Action::Control(control) => self
                .autoplay
                .control(control)
                .into_iter()
                .for_each(|step| self.seek(step)),
            Action::Scroll(scroll) => self.log.scroll(scroll),
            Action::Again => *self = PracticeBoard::new(fresh_seed()),
        }
        Ok(Effect::Stay)
    }

    fn deadline(&self) -> Option<Instant> {
        self.autoplay.deadline()
    }

    fn wake(&mut self, _: &mut Context) -> ScreenResult {
        if self.autoplay.take_due_step() {
            self.seek(Seek::Forward);
        }
        Ok(Effect::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (words, hits) = (canvas.words, self.practice.hits(self.pitches));
        if area.height < 9 || area.width < 30 {
            canvas.truncated(area, &words.practice_total(hits), Ink::Amber);
            canvas.line(area.row(1), Lamps::of(self.shown()).in_a_row());
            return plate::call(canvas, area.below(2), self.shown(), words.play_ball_call());
        }
        let heading = if self.is_over() {
            words.game_over()
        } else {
            ""
        };
        let notes = [
            self.autoplay.status(words),
            Some(words.seed(self.practice.seed())),
        ];
        let inside = canvas.frame(area, words.practice(), status(heading, notes));
        let side_width = if inside.width >= 66 {
            (inside.width * 2 / 5).min(50)
        } else {
            0
        };
        if side_width == 0 {
            canvas.centred(inside, &words.practice_total(hits), Ink::Amber);
            return plate::draw(
                canvas,
                inside.below(1),
                self.shown(),
                words.play_ball_call(),
            );
        }
        let (field, side) = canvas.divide_columns(inside, inside.width - side_width);
        plate::draw(
            canvas,
            field.middle(field.width, 24).inset(0, 1),
            self.shown(),
            words.play_ball_call(),
        );

        let (total, log) = canvas.divide_rows(side, if side.height >= 16 { 7 } else { 1 });
        let figure = hits.to_string();
        match canvas.largest_fitting(
            total.below(1),
            [LARGE.render(&figure), SMALL.render(&figure)],
            Ink::Amber,
        ) {
            true => canvas.centred(total, words.hits(), Ink::Dim),
            false => canvas.centred(total, &words.practice_total(hits), Ink::Amber),
        }
        let of_pitch = |pitches| commentary::of_practice_pitch(&self.practice, pitches, words);
        self.log
            .draw(canvas, log, (0..=self.pitches).flat_map(of_pitch).rev());
    }
}
