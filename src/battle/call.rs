//! All that a player is ever told. Scripts, built-in opponents and hints get the same calls.

use serde::{Deserialize, Serialize};

use super::hook::Hook;
use crate::game::battle::digits::{Clue, Secret};
use crate::game::battle::zone::{Choice, Contact, Role};
use crate::game::battle::{BattleState, Round, TurnResult};
use crate::game::{HalfInning, Pair, Seat};

/// One thing that the referee tells or asks a player, from that player's point of view.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Call {
    /// Asks a script to run its file.
    Load,
    GameStart,
    /// Announces a round. In digits it also asks for the secret.
    RoundStart,
    /// Asks where to pitch or swing.
    Aim {
        inning: u8,
        view: ZoneView,
    },
    /// Tells what a pitch did. The view is the one after it.
    Pitched {
        view: ZoneView,
        choices: Relative<Choice>,
        contact: Contact,
    },
    /// Asks for a guess at the opponent's secret.
    Guess,
    /// Tells how the player's guess was marked, and what the opponent guessed.
    Guessed {
        clue: Clue,
        opponent_guess: Secret,
    },
    ZoneRoundEnd {
        result: PlayerResult,
        rounds_won: Relative<u64>,
        runs: Relative<u32>,
    },
    DigitsRoundEnd {
        result: PlayerResult,
        rounds_won: Relative<u64>,
        /// `None` if the opponent did not choose a valid one.
        opponent_secret: Option<Secret>,
    },
    GameEnd {
        result: PlayerResult,
    },
}

impl Call {
    /// Returns the hook of a script that receives this call.
    pub fn hook(self) -> Hook {
        match self {
            Call::Load => Hook::Load,
            Call::GameStart => Hook::OnGameStart,
            Call::RoundStart => Hook::OnRoundStart,
            Call::Aim { .. } | Call::Guess => Hook::OnTurnStart,
            Call::Pitched { .. } | Call::Guessed { .. } => Hook::OnTurnEnd,
            Call::ZoneRoundEnd { .. } | Call::DigitsRoundEnd { .. } => Hook::OnRoundEnd,
            Call::GameEnd { .. } => Hook::OnGameEnd,
        }
    }

    /// Returns the call whose answer makes the next turn.
    pub fn question(state: &BattleState, seat: Seat) -> Call {
        match state.round {
            Round::Zone(round) => Call::Aim {
                inning: round.half.inning,
                view: ZoneView::new(round.state, round.batter(), round.runs, seat),
            },
            Round::Digits(round) if round.has_begun => Call::Guess,
            Round::Digits(_) => Call::RoundStart,
        }
    }

    /// Returns the call that tells what a turn did. There is none for the choosing of secrets, or
    /// for an invalid number.
    pub fn turn_end(turn: &TurnResult, seat: Seat) -> Option<Call> {
        if let Some(play) = turn.play() {
            return Some(Call::Pitched {
                view: ZoneView::new(play.fact.after, play.batter, play.runs, seat),
                choices: Relative::to(seat, play.choices),
                contact: play.contact,
            });
        }
        let clues = turn.clues()?;
        Some(Call::Guessed {
            clue: clues[seat],
            opponent_guess: clues[!seat].guess,
        })
    }

    /// Returns the call that tells how a round ended, if `turn` ended one.
    pub fn round_end(turn: &TurnResult, after_turn: &BattleState, seat: Seat) -> Option<Call> {
        let result = PlayerResult::of(seat, turn.end()?.winner);
        let rounds_won = Relative::to(seat, after_turn.rounds.wins);
        let call = match turn.round() {
            Round::Zone(round) => Call::ZoneRoundEnd {
                result,
                rounds_won,
                runs: Relative::to(seat, round.runs),
            },
            Round::Digits(round) => Call::DigitsRoundEnd {
                result,
                rounds_won,
                opponent_secret: round.secrets[!seat],
            },
        };
        Some(call)
    }

    /// Returns the call that tells how the game ended.
    pub fn game_end(winner: Option<Seat>, seat: Seat) -> Call {
        Call::GameEnd {
            result: PlayerResult::of(seat, winner),
        }
    }
}

/// A value for each player, as one of them sees it. A player is never told its seat.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Relative<T> {
    pub own: T,
    pub opponent: T,
}

impl<T: Copy> Relative<T> {
    /// Returns a pair as the player in `seat` sees it.
    fn to(seat: Seat, by_seat: Pair<T>) -> Relative<T> {
        Relative {
            own: by_seat[seat],
            opponent: by_seat[!seat],
        }
    }
}

/// How a round or a game ended for one player. Scripts are given the number.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum PlayerResult {
    Won = 1,
    Drew = 0,
    Lost = -1,
}

impl PlayerResult {
    /// Returns the result for the player in `seat`.
    fn of(seat: Seat, winner: Option<Seat>) -> PlayerResult {
        match winner {
            Some(winner) if winner == seat => PlayerResult::Won,
            Some(_) => PlayerResult::Lost,
            None => PlayerResult::Drew,
        }
    }
}

/// A zone round as one player sees it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct ZoneView {
    pub role: Role,
    pub strikes: u8,
    pub balls: u8,
    pub outs: u8,
    pub runners: u8,
    pub runs: Relative<u32>,
}

impl ZoneView {
    fn new(state: HalfInning, batter: Seat, runs: Pair<u32>, seat: Seat) -> ZoneView {
        ZoneView {
            role: if batter == seat {
                Role::Batting
            } else {
                Role::Pitching
            },
            strikes: state.count().strikes(),
            balls: state.count().balls(),
            outs: state.outs(),
            runners: state.runners(),
            runs: Relative::to(seat, runs),
        }
    }

    /// Returns the count, outs and runners. The view must be from before the third out.
    pub fn half_inning(self) -> HalfInning {
        HalfInning::at(self.outs, self.runners, self.strikes, self.balls)
    }
}
