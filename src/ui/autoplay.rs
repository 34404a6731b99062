//! The keys that move through a game, and autoplay. Every game screen shares them.

use std::time::{Duration, Instant};

use super::binding::{Binding, Placement};
use super::keys::Key;
use crate::view::Seek;
use crate::words::Words;

/// The pause between two steps at each speed, slowest first.
const PAUSES_IN_MILLISECONDS: [u64; 6] = [1600, 900, 500, 250, 100, 30];
const USUAL_SPEED: usize = 2;

/// What one of the shared keys does.
#[derive(Clone, Copy, Debug)]
pub enum Control {
    Seek(Seek),
    StartOrPause,
    Faster,
    Slower,
}

/// What a key is called in the footer, and how the help explains it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyLabel {
    pub short: &'static str,
    pub explanation: &'static str,
}

impl KeyLabel {
    /// Binds `key` under this label.
    pub fn bind<A: Copy>(self, key: Key, action: A) -> Binding<A> {
        Binding::new(key, action, self.short).explained(self.explanation)
    }
}

/// What Space, Enter and Tab are called in one kind of game.
#[derive(Clone, Copy, Debug)]
pub struct SeekLabels {
    pub forward: KeyLabel,
    pub end_of_at_bat: KeyLabel,
    pub end_of_half: KeyLabel,
    pub end: KeyLabel,
}

impl SeekLabels {
    /// Returns the labels for a game of pitches.
    pub fn for_pitches(words: Words) -> SeekLabels {
        let label = |short, explanation| KeyLabel { short, explanation };
        SeekLabels {
            forward: label(words.key_one_pitch(), words.one_pitch_about()),
            end_of_at_bat: label(words.key_finish_batter(), words.finish_batter_about()),
            end_of_half: label(words.key_finish_half(), words.finish_half_about()),
            end: label(words.key_finish_game(), words.finish_game_about()),
        }
    }
}

/// Whether a game is playing itself, and how fast.
#[derive(Debug)]
pub struct Autoplay {
    /// An index into [`PAUSES_IN_MILLISECONDS`].
    speed: usize,
    /// When the next step is due. `None` while autoplay is paused.
    next_step: Option<Instant>,
}

impl Default for Autoplay {
    fn default() -> Autoplay {
        Autoplay {
            speed: USUAL_SPEED,
            next_step: None,
        }
    }
}

impl Autoplay {
    /// Returns the keys for a game that has more to show.
    pub fn bindings(&self, words: Words, labels: SeekLabels) -> Vec<Binding<Control>> {
        let forward = Control::Seek(Seek::Forward);
        let start_or_pause = if self.is_playing() {
            words.key_pause()
        } else {
            words.key_autoplay()
        };
        let faster = (Key::Char('+'), Control::Faster);
        let slower = (Key::Char('-'), Control::Slower);
        vec![
            labels
                .forward
                .bind(Key::SPACE, forward)
                .or(Key::Right, forward)
                .placed(Placement::Main),
            labels
                .end_of_at_bat
                .bind(Key::Enter, Control::Seek(Seek::EndOfAtBat))
                .in_footer_if(!self.is_playing()),
            Binding::letter('a', Control::StartOrPause, start_or_pause)
                .explained(words.autoplay_about()),
            Binding::pair(faster, slower, words.key_speed())
                .explained(words.speed_about())
                .or(Key::Char('='), Control::Faster)
                .in_footer_if(self.is_playing()),
            step_back(words),
            to_the_start(words).help_only(),
            labels
                .end_of_half
                .bind(Key::Tab, Control::Seek(Seek::EndOfHalf))
                .placed(Placement::Last)
                .in_footer_if(labels.end_of_half != labels.end_of_at_bat),
            labels
                .end
                .bind(Key::End, Control::Seek(Seek::End))
                .placed(Placement::Last),
        ]
    }

    /// Returns the keys for a game that is at its end.
    pub fn bindings_at_end(words: Words) -> Vec<Binding<Control>> {
        vec![step_back(words), to_the_start(words)]
    }

    /// Acts on a key, and returns the move to make if it is one. Moving by hand pauses autoplay.
    pub fn control(&mut self, control: Control, now: Instant) -> Option<Seek> {
        match control {
            Control::Seek(seek) => {
                self.stop();
                return Some(seek);
            }
            Control::StartOrPause if self.is_playing() => self.stop(),
            Control::StartOrPause => self.next_step = Some(now),
            Control::Faster => self.speed = (self.speed + 1).min(PAUSES_IN_MILLISECONDS.len() - 1),
            Control::Slower => self.speed = self.speed.saturating_sub(1),
        }
        None
    }

    /// Returns whether there is time between two steps to show a play in motion.
    pub fn has_time_for_motion(&self) -> bool {
        !self.is_playing() || self.speed <= USUAL_SPEED
    }

    /// Counts the pause before the next step from `now`, if autoplay is on.
    pub fn pause_from(&mut self, now: Instant) {
        if self.is_playing() {
            self.next_step = Some(now + Duration::from_millis(PAUSES_IN_MILLISECONDS[self.speed]));
        }
    }

    pub fn stop(&mut self) {
        self.next_step = None;
    }

    /// Returns when the next step is due.
    pub fn deadline(&self) -> Option<Instant> {
        self.next_step
    }

    /// Returns whether a step is due at the time `now`, and if so schedules the next one.
    pub fn take_due_step(&mut self, now: Instant) -> bool {
        let is_due = self.next_step.is_some_and(|time| time <= now);
        if is_due {
            self.pause_from(now);
        }
        is_due
    }

    /// Returns the note for a screen's frame, while playing or once the speed has been changed.
    pub fn status(&self, words: Words) -> Option<String> {
        let speed = words.autoplay_at(self.speed + 1, PAUSES_IN_MILLISECONDS.len());
        if self.is_playing() {
            Some(format!("▸ {speed}"))
        } else if self.speed != USUAL_SPEED {
            Some(speed)
        } else {
            None
        }
    }

    fn is_playing(&self) -> bool {
        self.next_step.is_some()
    }
}

fn step_back(words: Words) -> Binding<Control> {
    Binding::new(Key::Left, Control::Seek(Seek::Back), words.key_step_back())
        .explained(words.step_back_about())
}

fn to_the_start(words: Words) -> Binding<Control> {
    Binding::new(
        Key::Home,
        Control::Seek(Seek::Start),
        words.key_to_the_start(),
    )
    .placed(Placement::Last)
}
