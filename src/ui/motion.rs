//! The timing of whatever moves after a play. It only changes what is drawn, and never a game.

use std::cell::Cell;
use std::time::{Duration, Instant};

use super::context::Context;
use crate::view::FieldView;

const BETWEEN_FRAMES: Duration = Duration::from_millis(25);
/// A play and its cheer take less than a second together.
const PLAY: Duration = Duration::from_millis(600);
const CHEER: Duration = Duration::from_millis(350);
const CELEBRATION: Duration = Duration::from_millis(1500);

/// What is moving, and how far it has come, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    /// The ball and the runners are on their way.
    Play(f32),
    /// The result is up, with any fireworks.
    Cheer(f32),
    /// The poster is up, and its confetti falls.
    Celebration(f32),
    Still,
}

/// How long each phase takes, and how far they have come. A phase that is left out takes no time.
#[derive(Clone, Copy, Default)]
struct Timing {
    play: Duration,
    cheer: Duration,
    celebration: Duration,
    /// The time from the start to the frame that is shown.
    elapsed: Duration,
}

/// What moves on one screen. `B` is what that showed before a play, which stays up until the ball
/// lands.
pub struct Motion<B> {
    /// `None` while nothing moves.
    started: Option<Instant>,
    timing: Timing,
    before: Option<B>,
    /// It is a `Cell` because only drawing knows the size of the window.
    has_park: Cell<bool>,
}

impl<B> Default for Motion<B> {
    fn default() -> Motion<B> {
        Motion {
            started: None,
            timing: Timing::default(),
            before: None,
            has_park: Cell::new(false),
        }
    }
}

impl<B> Motion<B> {
    /// Notes whether the frame that is being drawn has a park for a play to move in.
    pub fn note_park(&self, has_park: bool) {
        self.has_park.set(has_park);
    }

    pub fn can_show_a_play(&self, context: &Context) -> bool {
        context.settings.motion && self.has_park.get()
    }

    /// Starts the play that left the park as `field`, if anything moved on it.
    pub fn start_play(&mut self, field: FieldView, before: impl FnOnce() -> B, now: Instant) {
        self.finish();
        if field.paths.has_movement() {
            self.started = Some(now);
            self.timing.play = PLAY;
            self.before = (!field.paths.is_award).then(before);
        }
        if field.paths.is_home_run() {
            self.timing.cheer = CHEER;
        }
    }

    /// Does the same for a game's last play. Its result stays up for a moment, and then the game is
    /// celebrated.
    pub fn start_last_play(&mut self, field: FieldView, before: impl FnOnce() -> B, now: Instant) {
        self.start_play(field, before, now);
        self.timing.cheer = CHEER;
        self.add_celebration(now);
    }

    pub fn add_celebration(&mut self, now: Instant) {
        self.started = Some(now);
        self.timing.celebration = CELEBRATION;
    }

    pub fn finish(&mut self) {
        self.started = None;
        self.timing = Timing::default();
        self.before = None;
    }

    /// Moves on to the frame for the time `now`.
    pub fn advance(&mut self, now: Instant) {
        if let Some(started) = self.started {
            self.timing.elapsed = now.saturating_duration_since(started);
        }
        match self.phase() {
            Phase::Play(_) => {}
            Phase::Cheer(_) | Phase::Celebration(_) => self.before = None,
            Phase::Still => self.finish(),
        }
    }

    /// Returns when the next frame is due.
    pub fn deadline(&self) -> Option<Instant> {
        Some(self.started? + self.timing.elapsed + BETWEEN_FRAMES)
    }

    pub fn is_moving(&self) -> bool {
        self.started.is_some()
    }

    pub fn phase(&self) -> Phase {
        let Timing {
            play,
            cheer,
            celebration,
            elapsed,
        } = self.timing;
        if elapsed < play {
            Phase::Play(elapsed.div_duration_f32(play))
        } else if elapsed < play + cheer {
            Phase::Cheer((elapsed - play).div_duration_f32(cheer))
        } else if elapsed < play + cheer + celebration {
            Phase::Celebration((elapsed - play - cheer).div_duration_f32(celebration))
        } else {
            Phase::Still
        }
    }

    /// Returns whether the park is what moves, so that a poster must wait.
    pub fn is_in_the_park(&self) -> bool {
        matches!(self.phase(), Phase::Play(_) | Phase::Cheer(_))
    }

    /// Returns what to show in place of the play's result, for as long as that is held back.
    pub fn before(&self) -> Option<&B> {
        self.before.as_ref()
    }
}
