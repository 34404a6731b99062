//! Where a battle stands between two turns.

use super::turn_result::Played;
use super::{Answer, BattleKind, IllegalTurn, Round, Rounds, Turn, TurnResult, Wins};
use crate::game::{Dice, Pair, Seat};

/// A battle between two turns: the rounds that are over, and the one in progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BattleState {
    length: Rounds,
    /// The results of the rounds that are over.
    pub rounds: Wins,
    /// The round of the next turn.
    pub round: Round,
}

impl BattleState {
    /// Returns a battle before its first turn.
    pub fn new(kind: BattleKind, length: Rounds) -> BattleState {
        BattleState {
            length,
            rounds: Wins::default(),
            round: Round::first(kind),
        }
    }

    /// Returns the number of the next turn's round, from 1.
    pub fn round_number(&self) -> u32 {
        self.rounds.total() as u32 + 1
    }

    /// Returns whether every round has been played.
    pub fn is_over(&self) -> bool {
        self.round_number() > self.length.get()
    }

    /// Returns the turn that the players' answers, by seat, make. Only the referee can judge, since
    /// it takes the referee's dice and both secrets.
    pub fn judge(&self, answers: Pair<Answer>, dice: &mut Dice) -> Turn {
        match &self.round {
            Round::Zone(round) => round.judge(answers, dice),
            Round::Digits(round) => round.judge(answers),
        }
    }

    /// Returns whether the rules allow `turn` now.
    pub fn allows(&self, turn: Turn) -> bool {
        let mut copy = *self;
        copy.apply(turn).is_ok()
    }

    /// Returns whether `turn`, which is the next one, has `answer` as what the player at `seat` gave.
    pub fn turn_holds(&self, turn: Turn, seat: Seat, answer: Answer) -> bool {
        let number = answer.number();
        match turn {
            Turn::Pitch { choices, .. } => choices[seat] == answer.choice(),
            Turn::Secrets(secrets) => number.is_ok() && secrets[seat] == number.ok(),
            Turn::Guesses { clues, .. } => Ok(clues[seat].guess) == number,
            Turn::Invalid { fouls, secrets } => {
                let has_secret = !self.round.awaits_secrets() || secrets[seat] == number.ok();
                fouls[seat] == number.err() && has_secret
            }
        }
    }

    /// Plays one turn, and sets up the next round if it ends this one.
    ///
    /// # Errors
    ///
    /// An [`IllegalTurn`] if the rules do not allow `turn` now. Nothing is changed then.
    pub fn apply(&mut self, turn: Turn) -> Result<TurnResult, IllegalTurn> {
        if self.is_over() {
            return Err(IllegalTurn::AfterTheEnd);
        }
        let played = match self.round {
            Round::Zone(mut round) => {
                let play = round.apply(turn)?;
                Played::Zone { round, play }
            }
            Round::Digits(mut round) => {
                let play = round.apply(turn)?;
                Played::Digits { round, play }
            }
        };

        let result = TurnResult::new(self.round_number(), played);
        self.round = result.round();
        if let Some(end) = result.end() {
            self.rounds.count(end.winner);
            self.round = self.round.next();
        }
        Ok(result)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Seed;
    use crate::game::battle::digits::SecretError;
    use crate::game::battle::zone::{CHOICES, ZoneCell};

    fn battle(kind: BattleKind, rounds: u32) -> BattleState {
        BattleState::new(kind, rounds.try_into().unwrap())
    }

    /// Returns a pitch to the centre, at which the batter does not swing.
    fn called_strike(batter: Seat) -> Turn {
        let mut choices = Pair::new(None, None);
        choices[!batter] = Some(ZoneCell::CENTRE);
        Turn::Pitch {
            choices,
            drifted: false,
        }
    }

    #[test]
    fn player_1_bats_first_in_odd_rounds_and_all_18_halves_are_played() {
        const PITCHES_A_ROUND: usize = 18 * 9;
        let mut state = battle(BattleKind::Zone, 2);
        let mut batters = Vec::new();
        while let Round::Zone(round) = state.round
            && let Ok(result) = state.apply(called_strike(round.batter()))
        {
            batters.push(result.play().unwrap().batter);
        }
        assert_eq!(batters.len(), 2 * PITCHES_A_ROUND);
        assert_eq!(batters[0], Seat::First);
        assert_eq!(batters[PITCHES_A_ROUND], Seat::Second);
        assert_eq!(state.rounds.draws, 2);

        let one_more = called_strike(Seat::First);
        assert_eq!(state.apply(one_more), Err(IllegalTurn::AfterTheEnd));
    }

    #[test]
    fn a_turn_holds_only_the_answer_that_it_was_made_of() {
        let number = |text: &str| Answer::Number(text.parse().unwrap());
        let foul = Answer::Invalid(SecretError::RepeatedDigit);
        for (kind, answers) in [
            (
                BattleKind::Zone,
                [Answer::Nothing, CHOICES[0].into(), CHOICES[4].into()],
            ),
            (BattleKind::Digits, [number("012"), number("345"), foul]),
        ] {
            let mut state = battle(kind, 1);
            let mut dice = Dice::new(Seed::new(1));
            // In digits the first turn is of secrets, and the second of guesses.
            for _ in 0..2 {
                for given in answers {
                    let turn = state.judge(Pair::new(answers[0], given), &mut dice);
                    for claimed in answers {
                        assert_eq!(
                            state.turn_holds(turn, Seat::Second, claimed),
                            claimed == given
                        );
                    }
                }
                let turn = state.judge(Pair::new(answers[0], answers[1]), &mut dice);
                state.apply(turn).unwrap();
            }
        }
    }

    #[test]
    fn a_turn_of_the_other_battle_is_refused() {
        for (kind, turn) in [
            (BattleKind::Digits, called_strike(Seat::First)),
            (BattleKind::Zone, Turn::Secrets(Pair::new(None, None))),
        ] {
            let mut state = battle(kind, 1);
            assert!(!state.allows(turn));
            assert_eq!(state.apply(turn), Err(IllegalTurn::OutOfPlace));
            assert_eq!(state, battle(kind, 1));
        }
    }
}
