//! Where a battle stands between two turns.

use super::digits::{Clue, DigitsEnding, DigitsRound};
use super::zone::{ZonePlay, ZoneRound};
use super::{Answer, BattleKind, IllegalTurn, Rounds, Turn, Wins};
use crate::game::{Dice, Pair, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Round {
    Zone(ZoneRound),
    Digits(DigitsRound),
}

impl Round {
    pub fn awaits_secrets(self) -> bool {
        matches!(self, Round::Digits(round) if !round.has_begun)
    }
}

/// What a turn did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurnResult {
    /// From 1.
    round_number: u32,
    /// The round as the turn left it, before the next one is set up.
    round: Round,
    play: Option<ZonePlay>,
    clues: Option<Pair<Clue>>,
    end: Option<RoundEnd>,
}

impl TurnResult {
    /// Returns the number of the turn's round, from 1.
    pub fn round_number(&self) -> u32 {
        self.round_number
    }

    /// Returns the round as the turn left it, before the next one is set up.
    pub fn round(&self) -> Round {
        self.round
    }

    /// Returns the pitch, if this was a turn of the zone battle.
    pub fn play(&self) -> Option<ZonePlay> {
        self.play
    }

    /// Returns both players' guesses with their answers, if this was a turn of guessing.
    pub fn clues(&self) -> Option<Pair<Clue>> {
        self.clues
    }

    /// Returns how the round ended, if this turn ended it.
    pub fn end(&self) -> Option<RoundEnd> {
        self.end
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoundEnd {
    pub winner: Option<Seat>,
    /// In digits. In zone the runs say it all.
    pub finish: Option<DigitsEnding>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BattleState {
    length: Rounds,
    pub rounds: Wins,
    /// The round of the next turn.
    pub round: Round,
}

impl BattleState {
    pub fn new(kind: BattleKind, length: Rounds) -> BattleState {
        let round = match kind {
            BattleKind::Zone => Round::Zone(ZoneRound::new(Seat::First)),
            BattleKind::Digits => Round::Digits(DigitsRound::default()),
        };
        BattleState {
            length,
            rounds: Wins::default(),
            round,
        }
    }

    pub fn round_number(&self) -> u32 {
        self.rounds.total() as u32 + 1
    }

    pub fn is_over(&self) -> bool {
        self.round_number() > self.length.get()
    }

    pub fn judge(&self, answers: Pair<Answer>, dice: &mut Dice) -> Turn {
        let round = match self.round {
            Round::Zone(round) => {
                let choices = answers.map(Answer::choice);
                let drifted = choices[!round.batter()].is_some_and(|spot| spot.drifts(dice));
                return Turn::Pitch { choices, drifted };
            }
            Round::Digits(round) => round,
        };
        let numbers = answers.map(Answer::number);
        match (numbers.transpose(), round.secrets.0) {
            (Ok(guesses), [Some(first), Some(second)]) => {
                let secrets = Pair::new(first, second);
                let clues = Pair::by_seat(|seat| Clue {
                    guess: guesses[seat],
                    marks: secrets[!seat].mark(guesses[seat]),
                });
                Turn::Guesses {
                    clues,
                    secrets: round.finish(clues).map(|_| secrets),
                }
            }
            (Ok(secrets), _) => Turn::Secrets(secrets.map(Some)),
            (Err(_), _) => {
                let secrets = if round.has_begun {
                    round.secrets
                } else {
                    numbers.map(Result::ok)
                };
                Turn::Invalid {
                    fouls: numbers.map(Result::err),
                    secrets,
                }
            }
        }
    }

    /// Returns whether the rules allow `turn` now.
    pub fn allows(&self, turn: Turn) -> bool {
        let mut copy = *self;
        copy.apply(turn).is_ok()
    }

    /// Plays one turn. A turn that is refused changes nothing.
    pub fn apply(&mut self, turn: Turn) -> Result<TurnResult, IllegalTurn> {
        let mut step = TurnResult {
            round_number: self.round_number(),
            round: self.round,
            play: None,
            clues: None,
            end: None,
        };
        match (&mut step.round, turn) {
            _ if self.is_over() => return Err(IllegalTurn::AfterTheEnd),
            (Round::Zone(round), Turn::Pitch { choices, drifted }) => {
                step.play = Some(
                    round
                        .apply(choices, drifted)
                        .ok_or(IllegalTurn::Impossible)?,
                );
                step.end = round.is_over().then(|| RoundEnd {
                    winner: Seat::ahead(round.runs),
                    finish: None,
                });
            }
            (Round::Digits(round), Turn::Secrets(secrets)) if !round.has_begun => {
                (round.has_begun, round.secrets) = (true, secrets);
            }
            (Round::Digits(round), Turn::Guesses { clues, secrets }) if round.has_begun => {
                let finish = round.finish(clues);
                round
                    .learn(secrets.map_or(Pair::default(), |secrets| secrets.map(Some)))
                    .ok_or(IllegalTurn::Impossible)?;
                (round.agrees_with(clues) && finish.is_some() == secrets.is_some())
                    .then_some(())
                    .ok_or(IllegalTurn::Impossible)?;
                round.turns += 1;
                step.clues = Some(clues);
                step.end = finish.map(|why| RoundEnd {
                    winner: round.winner(why, step.clues),
                    finish,
                });
            }
            (Round::Digits(round), Turn::Invalid { fouls, secrets })
                if fouls != Pair::default() =>
            {
                round.learn(secrets).ok_or(IllegalTurn::Impossible)?;
                let finish = DigitsEnding::Invalid(fouls);
                step.end = Some(RoundEnd {
                    winner: round.winner(finish, None),
                    finish: Some(finish),
                });
            }
            _ => return Err(IllegalTurn::OutOfPlace),
        }
        step.end.inspect(|end| self.rounds.count(end.winner));
        self.round = match step.round {
            round if step.end.is_none() => round,
            Round::Zone(round) => Round::Zone(ZoneRound::new(!round.away)),
            Round::Digits(_) => Round::Digits(DigitsRound::default()),
        };
        Ok(step)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Seed;
    use crate::game::battle::digits::SecretError;

    /// The end of a digits round that has these secrets, and then these guesses again and again.
    fn end_of(secrets: [&str; 2], guesses: [&str; 2]) -> (Option<Seat>, DigitsEnding, u8) {
        let mut state = BattleState::new(BattleKind::Digits, 1.try_into().unwrap());
        let answers = |texts| {
            Pair(texts).map(|text: &str| text.parse().map_or_else(Answer::Invalid, Answer::Number))
        };
        let mut turns = [secrets].into_iter().chain(std::iter::repeat(guesses));
        let step = turns.find_map(|texts| {
            state
                .apply(state.judge(answers(texts), &mut Dice::new(Seed::new(0))))
                .ok()
                .filter(|step| step.end.is_some())
        });
        let Some(TurnResult {
            end: Some(end),
            round: Round::Digits(round),
            ..
        }) = step
        else {
            unreachable!()
        };
        (end.winner, end.finish.unwrap(), round.turns)
    }

    #[test]
    fn a_digits_round_is_decided_as_the_rules_say() {
        let (first, second) = (Some(Seat::First), Some(Seat::Second));
        assert_eq!(
            end_of(["012", "987"], ["987", "345"]),
            (first, DigitsEnding::FoundFirst, 1)
        );
        assert_eq!(
            end_of(["012", "102"], ["102", "012"]),
            (second, DigitsEnding::FoundTogether, 1)
        );
        assert_eq!(
            end_of(["201", "198"], ["345", "345"]),
            (first, DigitsEnding::OutOfTurns, 30)
        );
        assert_eq!(
            end_of(["012", "012"], ["345", "345"]),
            (None, DigitsEnding::OutOfTurns, 30)
        );
        let repeated = Some(SecretError::RepeatedDigit);
        assert_eq!(
            end_of(["112", "012"], ["345", "345"]),
            (second, DigitsEnding::Invalid(Pair::new(repeated, None)), 0)
        );
        assert_eq!(
            end_of(["012", "012"], ["335", "000"]),
            (
                None,
                DigitsEnding::Invalid(Pair::new(repeated, repeated)),
                0
            )
        );
    }

    #[test]
    fn player_1_bats_first_in_odd_rounds_and_all_18_halves_are_played() {
        let mut state = BattleState::new(BattleKind::Zone, 2.try_into().unwrap());
        let called_strike = |state: &BattleState| {
            let Round::Zone(round) = state.round else {
                unreachable!()
            };
            let choices = Pair::by_seat(|seat| {
                (seat != round.batter()).then_some(crate::game::battle::zone::ZoneCell::CENTRE)
            });
            Turn::Pitch {
                choices,
                drifted: false,
            }
        };
        let plays: Vec<_> =
            std::iter::from_fn(|| state.apply(called_strike(&state)).ok()?.play).collect();
        assert_eq!(
            (plays.len(), plays[0].batter, plays[162].batter),
            (2 * 18 * 9, Seat::First, Seat::Second)
        );
        assert_eq!(state.rounds.draws, 2);
    }
}
