//! Batting practice on the board's lamps.

use std::time::Instant;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use crate::game::{Seed, Side};
use crate::ui::autoplay::{Autoplay, Control, SeekLabels};
use crate::ui::binding::{Binding, Placement};
use crate::ui::canvas::Canvas;
use crate::ui::context::Context;
use crate::ui::layout::{Dividers, RectExt};
use crate::ui::motion::Motion;
use crate::ui::screen::{Effect, Screen, ScreenResult};
use crate::ui::styled::status;
use crate::ui::theme::Ink;
use crate::ui::widgets::lamps;
use crate::ui::widgets::log::{LogPane, Scroll};
use crate::ui::widgets::park::Shirts;
use crate::ui::widgets::plate::{self, Plate};
use crate::view::{FieldView, PracticePlayback, Seek, fresh_seed};
use crate::words::Words;

#[derive(Clone, Copy)]
pub enum Action {
    Control(Control),
    Scroll(Scroll),
    Again,
}

/// The screen on which batting practice is watched.
pub struct PracticeBoard {
    playback: PracticePlayback,
    autoplay: Autoplay,
    log_pane: LogPane,
    /// What is held back is the practice as it stood before the pitch.
    motion: Motion<PracticePlayback>,
}

/// The parts of the screen, at each of its three sizes.
enum PracticeLayout {
    /// No frame: the hits, the lamps and the call, each on a row.
    Bare,
    Narrow {
        hits: Rect,
        plate: Rect,
    },
    /// The field on the left, and the hits over the log on the right.
    Wide {
        dividers: Dividers,
        plate: Rect,
        hits: Rect,
        log: Rect,
    },
}

impl PracticeLayout {
    fn new(area: Rect) -> PracticeLayout {
        const LEAST_WIDTH: u16 = 30;
        const LEAST_HEIGHT: u16 = 9;
        const WIDTH_FOR_LOG: u16 = 66;
        const WIDEST_LOG: u16 = 50;
        const HEIGHT_FOR_BIG_HITS: u16 = 16;

        if area.width < LEAST_WIDTH || area.height < LEAST_HEIGHT {
            return PracticeLayout::Bare;
        }
        let inside = area.inside_frame();
        if inside.width < WIDTH_FOR_LOG {
            let [hits, plate] = Layout::vertical([Length(1), Fill(1)]).areas(inside);
            return PracticeLayout::Narrow { hits, plate };
        }
        let mut dividers = Dividers::default();
        let side_width = (inside.width * 2 / 5).min(WIDEST_LOG);
        let [plate, side] = dividers.split_columns(inside, inside.width - side_width);
        let hits_height = if side.height >= HEIGHT_FOR_BIG_HITS {
            side.height / 3
        } else {
            1
        };
        let [hits, log] = dividers.split_rows(side, hits_height);
        PracticeLayout::Wide {
            dividers,
            plate,
            hits,
            log,
        }
    }
}

impl PracticeBoard {
    pub fn new(seed: Seed) -> PracticeBoard {
        PracticeBoard {
            playback: PracticePlayback::new(seed),
            autoplay: Autoplay::default(),
            log_pane: LogPane::default(),
            motion: Motion::default(),
        }
    }

    fn seek(&mut self, seek: Seek, context: &Context) {
        self.playback.seek(seek);
        let is_watched =
            matches!(seek, Seek::Forward | Seek::EndOfAtBat) && self.autoplay.has_time_for_motion();
        if is_watched && self.motion.can_show_a_play(context) {
            let mut before = self.playback.clone();
            before.seek(Seek::Back);
            self.motion
                .start_play(self.playback.field(context.words), || before, context.now);
        }
        self.log_pane.follow();
        if self.playback.is_over() {
            self.autoplay.stop();
        }
    }

    fn shown(&self) -> &PracticePlayback {
        self.motion.before().unwrap_or(&self.playback)
    }

    fn draw_plate(&self, canvas: &mut Canvas, area: Rect) {
        let words = canvas.words;
        let mut plate = Plate {
            field: self.playback.field(words),
            idle_call: words.play_ball_call(),
            shirts: Shirts::with_at_bat(Side::Away),
            runners: [None; 3],
            phase: self.motion.phase(),
        };
        if let Some(before) = self.motion.before() {
            plate.field = FieldView {
                paths: plate.field.paths,
                ..before.field_before_next_pitch()
            };
            plate.idle_call = "";
        }
        plate.draw(canvas, area);
        self.motion.note_park(plate::shows_park(area, canvas.theme));
    }

    fn draw_frame(&self, canvas: &mut Canvas, area: Rect) {
        let words = canvas.words;
        let heading = if self.shown().is_over() {
            words.game_over()
        } else {
            ""
        };
        let notes = [
            self.autoplay.status(words),
            Some(words.seed(self.playback.seed())),
        ];
        canvas.frame(area, words.practice(), status(heading, notes));
    }

    /// Draws the number of hits in block digits under a label, or else as a sentence.
    fn draw_hits(&self, canvas: &mut Canvas, area: Rect) {
        let words = canvas.words;
        let hits = self.shown().hits();
        if canvas.big_text(
            area.below(1).inset(0, area.height / 8),
            &hits.to_string(),
            Ink::Figure,
        ) {
            canvas.centred(area, words.hits(), Ink::Dim);
        } else {
            canvas.centred(area, &words.practice_total(hits), Ink::Amber);
        }
    }
}

impl Screen for PracticeBoard {
    type Action = Action;

    fn bindings(&self, words: Words) -> Vec<Binding<Action>> {
        let mut bindings = Vec::new();
        let controls = if self.shown().is_over() {
            bindings.push(
                Binding::letter('r', Action::Again, words.key_again()).placed(Placement::First),
            );
            Autoplay::bindings_at_end(words)
        } else {
            self.autoplay
                .bindings(words, SeekLabels::for_pitches(words))
        };
        bindings.extend(
            controls
                .into_iter()
                .map(|binding| binding.map(Action::Control)),
        );
        bindings.push(LogPane::binding(Action::Scroll, words).help_only());
        bindings
    }

    fn update(&mut self, action: Action, context: &mut Context) -> ScreenResult {
        match action {
            Action::Control(control) => {
                if let Some(seek) = self.autoplay.control(control, context.now) {
                    self.seek(seek, context);
                }
            }
            Action::Scroll(scroll) => self.log_pane.scroll(scroll),
            Action::Again => *self = PracticeBoard::new(fresh_seed()),
        }
        Ok(Effect::Stay)
    }

    fn deadline(&self, _: Instant) -> Option<Instant> {
        self.motion.deadline().or(self.autoplay.deadline())
    }

    fn finish_motion(&mut self) {
        self.motion.finish();
    }

    fn wake(&mut self, context: &mut Context) -> ScreenResult {
        if self.motion.is_moving() {
            self.motion.advance(context.now);
            self.autoplay.pause_from(context.now);
        }
        if self.autoplay.take_due_step(context.now) {
            self.seek(Seek::Forward, context);
        }
        Ok(Effect::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let words = canvas.words;
        match PracticeLayout::new(area) {
            PracticeLayout::Bare => {
                let field = self.playback.field(words);
                self.motion.note_park(false);
                canvas.truncated(
                    area,
                    &words.practice_total(self.playback.hits()),
                    Ink::Amber,
                );
                canvas.line(area.row(1), lamps::in_a_row(field.lamps));
                plate::draw_call(canvas, area.below(2), field.call, words.play_ball_call());
            }
            PracticeLayout::Narrow { hits, plate } => {
                self.draw_frame(canvas, area);
                self.draw_hits(canvas, hits);
                self.draw_plate(canvas, plate);
            }
            PracticeLayout::Wide {
                dividers,
                plate,
                hits,
                log,
            } => {
                self.draw_frame(canvas, area);
                canvas.dividers(&dividers);
                self.draw_hits(canvas, hits);
                self.draw_plate(canvas, plate);
                self.log_pane
                    .draw(canvas, log, self.shown().remarks(words).into_iter().rev());
            }
        }
    }
}
