//! A whole scoreboard game, as the list of its plays.

use super::{Pitch, PitchResult, Scorecard, Situation};
use crate::game::{Dice, Half, Innings, Pair, Seed, Side, Slot, Team};

/// One pitch of a game, and what came of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Play {
    /// When it was thrown.
    pub half: Half,
    /// To whom.
    pub batter: Slot,
    /// What it did.
    pub fact: PitchResult,
    /// The game as the next pitch finds it.
    pub next: Situation,
}

/// Why a list of pitches is not a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ImpossibleGame {
    /// The pitches run out in this half.
    #[error("the pitches stop before the last out")]
    Unfinished(Half),
    /// The game was over after this many pitches, and there are more.
    #[error("pitches follow the last out")]
    AfterTheEnd(usize),
}

/// A game played to its last out. Watching it is moving through [`Game::plays`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    teams: Pair<Team>,
    innings: Innings,
    seed: Seed,
    plays: Vec<Play>,
}

impl Game {
    /// Plays a game. The same teams, innings and seed always give the same one.
    pub fn play(teams: Pair<Team>, innings: Innings, seed: Seed) -> Game {
        let mut dice = Dice::new(seed);
        let plays = plays(innings, |side, slot| {
            Some(Pitch::throw(teams[side].batter(slot).average, &mut dice))
        });
        Game {
            teams,
            innings,
            seed,
            plays,
        }
    }

    /// Rebuilds a game from its pitches. The seed is only a label here.
    pub fn from_pitches(
        teams: Pair<Team>,
        innings: Innings,
        seed: Seed,
        pitches: impl IntoIterator<Item = Pitch>,
    ) -> Result<Game, ImpossibleGame> {
        let mut pitches = pitches.into_iter();
        let game = Game {
            teams,
            innings,
            seed,
            plays: plays(innings, |_, _| pitches.next()),
        };
        let end = game.situation(game.plays.len());
        if !end.is_over() {
            Err(ImpossibleGame::Unfinished(end.half()))
        } else if pitches.next().is_some() {
            Err(ImpossibleGame::AfterTheEnd(game.plays.len()))
        } else {
            Ok(game)
        }
    }

    /// Away and home.
    pub fn teams(&self) -> &Pair<Team> {
        &self.teams
    }

    /// The length of the game.
    pub fn innings(&self) -> Innings {
        self.innings
    }

    /// The seed that it was played with.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// Every pitch, in order.
    pub fn plays(&self) -> &[Play] {
        &self.plays
    }

    /// The game after its first `pitches`.
    pub fn situation(&self, pitches: usize) -> Situation {
        self.first(pitches)
            .last()
            .map_or(Situation::new(self.innings), |play| play.next)
    }

    /// The figures after its first `pitches`.
    pub fn scorecard(&self, pitches: usize) -> Scorecard {
        Scorecard::new(self.innings, self.first(pitches))
    }

    /// The final score.
    pub fn final_runs(&self) -> Pair<u32> {
        self.situation(self.plays.len()).runs()
    }

    /// `None` for a tie.
    pub fn winner(&self) -> Option<Side> {
        Side::ahead(self.final_runs())
    }

    fn first(&self, pitches: usize) -> &[Play] {
        self.plays.get(..pitches).unwrap_or(&self.plays)
    }
}

/// Applies pitches from `throw` until the game or the pitches end.
fn plays(innings: Innings, mut throw: impl FnMut(Side, Slot) -> Option<Pitch>) -> Vec<Play> {
    let mut situation = Situation::new(innings);
    let next_play = || {
        let half = (!situation.is_over()).then_some(situation.half())?;
        let batter = situation.due_up(half.batting);
        let fact = situation.apply(throw(half.batting, batter)?)?;
        Some(Play {
            half,
            batter,
            fact,
            next: situation,
        })
    };
    std::iter::from_fn(next_play).collect()
}
