//! A whole scoreboard game, as the list of its plays.

use super::{Pitch, Play, Scorecard, Situation};
use crate::game::{Dice, Half, Innings, Pair, Seed, Side, Slot, Team};

/// A game played to its last out. To watch it is to move through its [plays](Game::plays).
///
/// ```
/// # use dugout::game::{Average, Batter, Game, Innings, Name, Pair, Seed, Team};
/// # let name = Name::new("Anybody")?;
/// # let batter = Batter { name: name.clone(), average: Average::new(300)? };
/// # let team = Team::new(name.clone(), std::array::from_fn(|_| batter.clone()), name);
/// # let teams = Pair::new(team.clone(), team);
/// let game = Game::play(teams.clone(), Innings::STANDARD, Seed::new(7));
/// assert!(!game.situation(10).is_over());
///
/// // The pitches alone are enough to rebuild it.
/// let pitches = game.plays().iter().map(|play| play.fact.outcome.pitch());
/// let rebuilt = Game::from_pitches(teams, game.innings(), game.seed(), pitches)?;
/// assert_eq!(rebuilt, game);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    teams: Pair<Team>,
    innings: Innings,
    seed: Seed,
    plays: Vec<Play>,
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

impl Game {
    /// Plays a game. The same teams, innings and seed always give the same one.
    pub fn play(teams: Pair<Team>, innings: Innings, seed: Seed) -> Game {
        let mut dice = Dice::new(seed);
        let plays = play_pitches(innings, |side, batter| {
            let average = teams[side].batter(batter).average;
            Some(Pitch::throw(average, &mut dice))
        });
        Game {
            teams,
            innings,
            seed,
            plays,
        }
    }

    /// Rebuilds a game from its pitches. The seed is only a label here.
    ///
    /// # Errors
    ///
    /// An [`ImpossibleGame`] if the pitches stop before the last out, or go on after it.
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
            plays: play_pitches(innings, |_, _| pitches.next()),
        };

        let end = game.situation(game.plays.len());
        if !end.is_over() {
            return Err(ImpossibleGame::Unfinished(end.half()));
        }
        if pitches.next().is_some() {
            return Err(ImpossibleGame::AfterTheEnd(game.plays.len()));
        }
        Ok(game)
    }

    /// Returns both teams, by [`Side`].
    pub fn teams(&self) -> &Pair<Team> {
        &self.teams
    }

    /// Returns the length of the game.
    pub fn innings(&self) -> Innings {
        self.innings
    }

    /// Returns the seed that the game was played with.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// Returns one play for each pitch, in order.
    pub fn plays(&self) -> &[Play] {
        &self.plays
    }

    /// Returns the situation after the first `pitches`, or at the end if the game has fewer.
    pub fn situation(&self, pitches: usize) -> Situation {
        match self.first_plays(pitches).last() {
            Some(play) => play.next,
            None => Situation::new(self.innings),
        }
    }

    /// Returns the figures after the first `pitches`, or at the end if the game has fewer.
    pub fn scorecard(&self, pitches: usize) -> Scorecard {
        Scorecard::new(self.innings, self.first_plays(pitches))
    }

    /// Returns the final score, by [`Side`].
    pub fn final_runs(&self) -> Pair<u32> {
        self.situation(self.plays.len()).runs()
    }

    /// Returns the side that won, or `None` for a tie.
    pub fn winner(&self) -> Option<Side> {
        Side::ahead(self.final_runs())
    }

    fn first_plays(&self, count: usize) -> &[Play] {
        &self.plays[..count.min(self.plays.len())]
    }
}

/// Asks `pitch_to` for a pitch to each batter in turn, until the game is over or it has no more.
fn play_pitches(
    innings: Innings,
    mut pitch_to: impl FnMut(Side, Slot) -> Option<Pitch>,
) -> Vec<Play> {
    let mut situation = Situation::new(innings);
    let mut plays = Vec::new();
    while !situation.is_over() {
        let half = situation.half();
        let batter = situation.due_up(half.batting);
        let Some(pitch) = pitch_to(half.batting, batter) else {
            break;
        };
        if let Some(result) = situation.apply(pitch) {
            plays.push(Play {
                half,
                batter,
                fact: result,
                next: situation,
            });
        }
    }
    plays
}
