//! The keys that move through a game, and autoplay. Every game screen shares them.

use std::time::{Duration, Instant};

use super::keys::{Binding, Key};
use crate::words::Words;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seek {
    Forward,
    /// To the end of the at-bat.
    EndOfAtBat,
    /// To the end of the half inning.
    EndOfHalf,
    End,
    Back,
    Start,
}

#[derive(Clone, Copy, Debug)]
pub enum Control {
    Seek(Seek),
    Autoplay,
    Faster,
    Slower,
}

const PAUSES_IN_MS: [u64; 6] = [1600, 900, 500, 250, 100, 30];

#[derive(Debug)]
pub struct Autoplay {
    speed: usize,
    next_step: Option<Instant>,
}

impl Default for Autoplay {
    fn default() -> Autoplay {
        Autoplay {
            speed: 2,
            next_step: None,
        }
    }
}

impl Autoplay {
    /// `labels` name and explain what Space, Enter and Tab do in this game.
    pub fn bindings(
        &self,
        words: Words,
        labels: [(&'static str, &'static str); 3],
        at_end: bool,
    ) -> Vec<Binding<Control>> {
        let to = Control::Seek;
        let playing = self.next_step.is_some();
        let back = [
            Binding::new(Key::Left, to(Seek::Back), words.key_step_back())
                .explained(words.step_back_about()),
            Binding::new(Key::Home, to(Seek::Start), words.key_to_the_start()).in_footer_if(at_end),
        ];
        let forward = [
            Binding::new(Key::SPACE, to(Seek::Forward), labels[0].0)
                .explained(labels[0].1)
                .or(Key::Right, to(Seek::Forward)),
            Binding::new(Key::Enter, to(Seek::EndOfAtBat), labels[1].0)
                .explained(labels[1].1)
                .in_footer_if(!playing),
            Binding::letter(
                'a',
                Control::Autoplay,
                if playing {
                    words.key_pause()
                } else {
                    words.key_autoplay()
                },
            )
            .explained(words.autoplay_about()),
            Binding::pair(
                (Key::Char('+'), Control::Faster),
                (Key::Char('-'), Control::Slower),
                words.key_speed(),
            )
            .explained(words.speed_about())
            .or(Key::Char('='), Control::Faster)
            .in_footer_if(playing),
        ];
        let far = [
            Binding::new(Key::Tab, to(Seek::EndOfHalf), labels[2].0)
                .explained(labels[2].1)
                .in_footer_if(labels[2] != labels[1]),
            Binding::new(Key::End, to(Seek::End), words.key_finish_game())
                .explained(words.finish_game_about()),
        ];
        if at_end {
            back.into()
        } else {
            forward.into_iter().chain(back).chain(far).collect()
        }
    }

    /// The move to make, if the control is one. Moving by hand stops autoplay.
    pub fn control(&mut self, control: Control) -> Option<Seek> {
        match control {
            Control::Seek(step) => {
                self.stop();
                return Some(step);
            }
            Control::Autoplay => self.next_step = self.next_step.xor(Some(Instant::now())),
            Control::Faster => self.speed = (self.speed + 1).min(PAUSES_IN_MS.len() - 1),
            Control::Slower => self.speed = self.speed.saturating_sub(1),
        }
        None
    }

    pub fn stop(&mut self) {
        self.next_step = None;
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.next_step
    }

    /// Whether autoplay takes a step now. If so, the next one is scheduled.
    pub fn take_due_step(&mut self) -> bool {
        let due = self.next_step.is_some_and(|at| at <= Instant::now());
        if due {
            self.next_step = Some(Instant::now() + Duration::from_millis(PAUSES_IN_MS[self.speed]));
        }
        due
    }

    /// Shown while playing, and whenever the speed has been changed.
    pub fn status(&self, words: Words) -> Option<String> {
        let sign = if self.next_step.is_some() { "▸ " } else { "" };
        (self.next_step.is_some() || self.speed != Autoplay::default().speed).then(|| {
            format!(
                "{sign}{}",
                words.autoplay_at(self.speed + 1, PAUSES_IN_MS.len())
            )
        })
    }
}
