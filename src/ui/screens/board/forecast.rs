//! The win chance through the game, worked out off the screen's thread.

use crate::analysis::{Chances, Odds};
use crate::game::Side;
use crate::ui::jobs::{Job, Waker};
use crate::ui::theme::Ink;
use crate::view::commentary::{Remark, remark};
use crate::view::playback::Playback;
use crate::words::Words;

#[derive(Default)]
pub enum Forecast {
    #[default]
    Off,
    Working(Job<Vec<Chances>>),
    /// Before the first pitch, and after each.
    Ready(Vec<Chances>),
}

impl Forecast {
    pub const KEYS: [char; 3] = ['x', 'y', 'z'];

    pub fn start(playback: &Playback, waker: &Waker) -> Forecast {
        let game = playback.game().clone();
        Forecast::Working(waker.spawn(move || Odds::through(&game)))
    }

    pub fn collect(&mut self) {
        if let Forecast::Working(job) = self
            && let Some(chances) = job.finished()
        {
            *self = Forecast::Ready(chances);
        }
    }

    pub fn is_on(&self) -> bool {
        !matches!(self, Forecast::Off)
    }

    /// Up to the current pitch. Empty until it is ready.
    pub fn seen(&self, playback: &Playback) -> &[Chances] {
        if let Forecast::Ready(chances) = self {
            &chances[..=playback.seen().len()]
        } else {
            &[]
        }
    }

    /// Of a finished game: the positions after the three pitches that moved the chance most, the
    /// greatest first, and by how much each moved it towards away.
    pub fn turning_points(&self, playback: &Playback) -> Vec<(usize, f64)> {
        let pairs = self
            .seen(playback)
            .windows(2)
            .filter(|_| playback.is_over());
        let mut swings: Vec<_> = (1..)
            .zip(pairs.map(|pair| pair[1].share(Side::Away) - pair[0].share(Side::Away)))
            .collect();
        swings.sort_by(|a, b| b.1.abs().total_cmp(&a.1.abs()));
        swings.truncate(Forecast::KEYS.len());
        swings
    }
}

pub fn describe((position, swing): (usize, f64), playback: &Playback, words: Words) -> Remark {
    let (play, teams) = (playback.seen()[position - 1], playback.game().teams());
    let (gainer, batter) = (
        if swing > 0.0 { Side::Away } else { Side::Home },
        teams[play.half.batting].batter(play.batter),
    );
    let what = words.outcome(play.fact.outcome);
    remark(
        Ink::SIDES[gainer],
        words.turning_point(
            &words.half(play.half),
            &batter.name,
            what,
            &teams[gainer].name,
            100.0 * swing.abs(),
        ),
    )
}
