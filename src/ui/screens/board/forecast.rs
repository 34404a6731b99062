//! The win chance through the game, worked out off the screen's thread.

use crate::analysis::Chances;
use crate::analysis::real::odds::Odds;
use crate::game::{AnyGame, Side};
use crate::ui::jobs::{Job, Waker};
use crate::view::real::commentary;
use crate::view::{
    Basis, Forecaster, Playback, Remark, Tone, WinChances, play_view, short_team_name,
};
use crate::words::{Words, text};

/// The keys that jump to the turning points, the greatest first.
const TURNING_POINT_KEYS: [char; 3] = ['x', 'y', 'z'];

/// The win chance of a game, if the user wants it.
#[derive(Default)]
pub enum Forecast {
    #[default]
    Off,
    /// The chances are those to show until the job is done. At first there are none.
    Working(Job<Option<GameChances>>, Vec<Chances>),
    Ready(GameChances),
    /// The odds do not cover this game.
    Unknown,
}

pub struct GameChances {
    /// Before the first pitch, and after each one.
    chances: Vec<Chances>,
    basis: Basis,
    turning_points: Vec<TurningPoint>,
}

/// One of the pitches that moved the win chance most.
#[derive(Clone, Copy)]
pub struct TurningPoint {
    /// The key that jumps to it.
    pub key: char,
    /// The position just after the pitch.
    pub position: usize,
    /// How far it moved the chance towards away. It is negative if home gained.
    swing: f64,
}

impl GameChances {
    fn new(WinChances { chances, basis }: WinChances) -> GameChances {
        GameChances {
            turning_points: turning_points(&chances),
            chances,
            basis,
        }
    }
}

impl Forecast {
    pub fn start(game: AnyGame, waker: &Waker) -> Forecast {
        let job =
            waker.spawn(move || Some(GameChances::new(Forecaster::default().chances(&game)?)));
        Forecast::Working(job, Vec::new())
    }

    /// Works out the rest again, after an order that was given where `playback` is.
    pub fn follow_order(&mut self, playback: &Playback, waker: &Waker) {
        let Some(game) = playback.managed_game().cloned() else {
            return;
        };
        let (mut shown, known_steps) = match std::mem::take(self) {
            Forecast::Ready(game) => (game.chances, playback.position()),
            Forecast::Working(_, shown) => (shown, 0),
            off_or_unknown => {
                *self = off_or_unknown;
                return;
            }
        };
        let mut chances = shown[..known_steps].to_vec();
        shown.truncate(playback.position() + 1);
        if let Some(&last) = shown.last() {
            shown.resize(game.book().steps() + 1, last);
        }
        let job = waker.spawn(move || {
            chances.extend(Odds::from_step(&game, known_steps)?);
            let basis = Basis::Exact;
            Some(GameChances::new(WinChances { chances, basis }))
        });
        *self = Forecast::Working(job, shown);
    }

    /// Takes the result of the job, if it has come.
    pub fn collect(&mut self) {
        if let Forecast::Working(job, _) = self
            && let Some(chances) = job.finished()
        {
            *self = chances.map_or(Forecast::Unknown, Forecast::Ready);
        }
    }

    pub fn is_on(&self) -> bool {
        matches!(self, Forecast::Working(..) | Forecast::Ready(_))
    }

    /// Returns the chances up to the current pitch. There are none until they are worked out.
    pub fn chances_so_far(&self, playback: &Playback) -> &[Chances] {
        match self {
            Forecast::Ready(game) => &game.chances[..=playback.position()],
            Forecast::Working(_, shown) => shown.get(..=playback.position()).unwrap_or_default(),
            Forecast::Off | Forecast::Unknown => &[],
        }
    }

    pub fn basis(&self) -> Basis {
        match self {
            Forecast::Ready(game) => game.basis,
            Forecast::Off | Forecast::Working(..) | Forecast::Unknown => Basis::Exact,
        }
    }

    /// Returns the turning points once the game is over. Any sooner, they would give it away.
    pub fn turning_points(&self, playback: &Playback) -> &[TurningPoint] {
        match self {
            Forecast::Ready(game) if playback.is_over() => &game.turning_points,
            _ => &[],
        }
    }
}

fn turning_points(chances: &[Chances]) -> Vec<TurningPoint> {
    let swing_at = |position: usize| {
        chances[position].share(Side::Away) - chances[position - 1].share(Side::Away)
    };
    let mut positions: Vec<usize> = (1..chances.len()).collect();
    positions.sort_by(|&a, &b| swing_at(b).abs().total_cmp(&swing_at(a).abs()));

    let mut points = Vec::new();
    for (key, position) in TURNING_POINT_KEYS.into_iter().zip(positions) {
        points.push(TurningPoint {
            key,
            position,
            swing: swing_at(position),
        });
    }
    points
}

impl TurningPoint {
    /// Returns who gained how much, and by which pitch.
    pub fn describe(self, playback: &Playback, words: Words) -> Remark {
        const WIDEST_NAME: usize = 20;
        let index = self.position - 1;
        let half = words.half(playback.seen()[index].half);
        let gainer = if self.swing > 0.0 {
            Side::Away
        } else {
            Side::Home
        };
        let team = playback.game().names()[gainer];
        let points = 100.0 * self.swing.abs();
        let text = match playback.game() {
            AnyGame::Classic(game) => {
                let play = play_view(game, &game.plays()[index], words);
                words.turning_point(&half, play.batter.name, play.call.name, team, points)
            }
            AnyGame::Real(game) => {
                let team = text::cut(&short_team_name(team), WIDEST_NAME);
                let what = commentary::headline(game, index, words);
                words.real_turning_point(&team, points, &half, &what)
            }
        };
        Remark::new(Tone::Side(gainer), text)
    }
}
