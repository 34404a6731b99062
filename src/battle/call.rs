//! All that a player is ever told. Scripts, built-in opponents and hints get the same calls.

use serde::{Deserialize, Serialize};

use super::Hook;
use crate::game::battle::digits::{Clue, Secret};
use crate::game::battle::zone::{Choice, Contact};
use crate::game::battle::{BattleState, Round, TurnResult};
use crate::game::{HalfInning, Pair, Seat};

/// Pairs in a call are the player's own value, then the opponent's.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Call {
    Load,
    GameStart,
    RoundStart,
    Aim {
        inning: u8,
        view: ZoneView,
    },
    Pitched {
        view: ZoneView,
        choices: [Choice; 2],
        result: Contact,
    },
    Guess,
    Guessed {
        clue: Clue,
        theirs: Secret,
    },
    RoundEnd {
        win: i8,
        wins: [u64; 2],
        score: Option<[u32; 2]>,
        their_secret: Option<Secret>,
    },
    GameEnd {
        win: i8,
    },
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct ZoneView {
    pub is_offence: bool,
    pub strikes: u8,
    pub balls: u8,
    pub outs: u8,
    pub runners: u8,
    pub score: [u32; 2],
}

fn own_first<T: Copy>(pair: Pair<T>, seat: Seat) -> [T; 2] {
    [pair[seat], pair[!seat]]
}

pub fn win(winner: Option<Seat>, seat: Seat) -> i8 {
    winner.map_or(0, |winner| if winner == seat { 1 } else { -1 })
}

impl ZoneView {
    fn new(half: HalfInning, batter: Seat, runs: Pair<u32>, seat: Seat) -> ZoneView {
        let (strikes, balls) = (half.count().strikes(), half.count().balls());
        ZoneView {
            is_offence: batter == seat,
            strikes,
            balls,
            outs: half.outs(),
            runners: half.runners(),
            score: own_first(runs, seat),
        }
    }

    /// Before the third out.
    pub fn half_inning(self) -> HalfInning {
        HalfInning::at(self.outs, self.runners, self.strikes, self.balls)
    }
}

impl Call {
    pub fn hook(self) -> Hook {
        match self {
            Call::Load => Hook::Load,
            Call::GameStart => Hook::OnGameStart,
            Call::RoundStart => Hook::OnRoundStart,
            Call::Aim { .. } | Call::Guess => Hook::OnTurnStart,
            Call::Pitched { .. } | Call::Guessed { .. } => Hook::OnTurnEnd,
            Call::RoundEnd { .. } => Hook::OnRoundEnd,
            Call::GameEnd { .. } => Hook::OnGameEnd,
        }
    }

    /// The call whose answer makes the next turn.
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

    /// `None` after choosing secrets, and after a foul.
    pub fn result(step: &TurnResult, seat: Seat) -> Option<Call> {
        let pitched = step.play().map(|play| Call::Pitched {
            view: ZoneView::new(play.fact.after, play.batter, play.runs, seat),
            choices: own_first(play.choices, seat),
            result: play.contact,
        });
        pitched.or(step.clues().map(|clues| Call::Guessed {
            clue: clues[seat],
            theirs: clues[!seat].guess,
        }))
    }

    /// `state` has the step in it.
    pub fn round_end(step: &TurnResult, state: &BattleState, seat: Seat) -> Option<Call> {
        let (win, wins) = (
            win(step.end()?.winner, seat),
            own_first(state.rounds.wins, seat),
        );
        Some(match step.round() {
            Round::Zone(round) => Call::RoundEnd {
                win,
                wins,
                score: Some(own_first(round.runs, seat)),
                their_secret: None,
            },
            Round::Digits(round) => Call::RoundEnd {
                win,
                wins,
                score: None,
                their_secret: round.secrets[!seat],
            },
        })
    }
}
