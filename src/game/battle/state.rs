//! A game of either battle: rounds of turns, in which both players choose at once.
//!
//! The referee turns two answers into a [`Turn`]. Everyone else, be it a screen, a record or an online
//! guest, only applies turns, and a turn that the rules do not allow is refused.

use serde::{Deserialize, Serialize};

use super::digits::{Clue, DigitsEnding, DigitsRound, Secret, SecretError};
use super::zone::{Choice, ZonePlay, ZoneRound};
use crate::game::{Dice, Pair, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum BattleKind {
    Zone,
    Digits,
}

impl BattleKind {
    pub const BOTH: [BattleKind; 2] = [BattleKind::Zone, BattleKind::Digits];

    /// As it is written in commands and paths.
    pub fn id(self) -> &'static str {
        match self {
            BattleKind::Zone => "zone",
            BattleKind::Digits => "digits",
        }
    }

    /// A person's game is one round.
    pub fn usual_rounds(self, has_person: bool) -> Rounds {
        match self {
            _ if has_person => Rounds(1),
            BattleKind::Zone => Rounds(7),
            BattleKind::Digits => Rounds(31),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u32")]
pub struct Rounds(u32);

impl Rounds {
    pub fn get(self) -> u32 {
        self.0
    }
}

impl TryFrom<u32> for Rounds {
    type Error = &'static str;

    fn try_from(count: u32) -> Result<Rounds, Self::Error> {
        if (1..=10_000).contains(&count) {
            Ok(Rounds(count))
        } else {
            Err("rounds outside 1 to 10000")
        }
    }
}

/// What a player returns. In a zone game anything but a cell is no cell; in digits, a foul.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Answer {
    #[default]
    Nothing,
    Cell(super::zone::ZoneCell),
    Number(Secret),
    #[serde(rename = "foul")]
    Invalid(SecretError),
}

impl Answer {
    pub fn choice(self) -> Choice {
        if let Answer::Cell(spot) = self {
            Some(spot)
        } else {
            None
        }
    }

    pub fn number(self) -> Result<Secret, SecretError> {
        match self {
            Answer::Number(number) => Ok(number),
            Answer::Invalid(foul) => Err(foul),
            Answer::Nothing | Answer::Cell(_) => Err(SecretError::NotThreeDigits),
        }
    }
}

impl From<Choice> for Answer {
    fn from(choice: Choice) -> Answer {
        choice.map_or(Answer::Nothing, Answer::Cell)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Turn {
    Pitch {
        choices: Pair<Choice>,
        drifted: bool,
    },
    Secrets(Pair<Option<Secret>>),
    /// The secrets are shown only by the turn that ends the round.
    Guesses {
        clues: Pair<Clue>,
        secrets: Option<Pair<Secret>>,
    },
    #[serde(rename = "foul")]
    Invalid {
        fouls: Pair<Option<SecretError>>,
        secrets: Pair<Option<Secret>>,
    },
}

impl Turn {
    /// Without what `seat` may not know yet.
    pub fn seen_by(mut self, seat: Seat) -> Turn {
        if let Turn::Secrets(secrets) = &mut self {
            secrets[!seat] = None;
        }
        self
    }
}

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
    pub round_number: u32,
    /// The round as the turn left it, before the next one is set up.
    pub round: Round,
    pub play: Option<ZonePlay>,
    pub clues: Option<Pair<Clue>>,
    pub end: Option<RoundEnd>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoundEnd {
    pub winner: Option<Seat>,
    /// In digits. In zone the runs say it all.
    pub finish: Option<DigitsEnding>,
}

/// Wins for each seat, and draws.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wins {
    pub wins: Pair<u64>,
    pub draws: u64,
}

impl Wins {
    pub fn count(&mut self, winner: Option<Seat>) {
        *winner.map_or(&mut self.draws, |seat| &mut self.wins[seat]) += 1;
    }

    pub fn add(&mut self, other: Wins) {
        Seat::BOTH
            .into_iter()
            .for_each(|seat| self.wins[seat] += other.wins[seat]);
        self.draws += other.draws;
    }

    pub fn total(self) -> u64 {
        self.wins.0.iter().sum::<u64>() + self.draws
    }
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
                let clues = Pair(Seat::BOTH).map(|seat| Clue {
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

    /// `None`, and no change, if the rules do not allow this turn now.
    pub fn apply(&mut self, turn: Turn) -> Option<TurnResult> {
        let mut step = TurnResult {
            round_number: self.round_number(),
            round: self.round,
            play: None,
            clues: None,
            end: None,
        };
        match (&mut step.round, turn) {
            _ if self.is_over() => return None,
            (Round::Zone(round), Turn::Pitch { choices, drifted }) => {
                step.play = Some(round.apply(choices, drifted)?);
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
                round.learn(secrets.map_or(Pair::default(), |secrets| secrets.map(Some)))?;
                (round.agrees_with(clues) && finish.is_some() == secrets.is_some()).then_some(())?;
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
                round.learn(secrets)?;
                let finish = DigitsEnding::Invalid(fouls);
                step.end = Some(RoundEnd {
                    winner: round.winner(finish, None),
                    finish: Some(finish),
                });
            }
            _ => return None,
        }
        step.end.inspect(|end| self.rounds.count(end.winner));
        self.round = match step.round {
            round if step.end.is_none() => round,
            Round::Zone(round) => Round::Zone(ZoneRound::new(!round.away)),
            Round::Digits(_) => Round::Digits(DigitsRound::default()),
        };
        Some(step)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Seed;

    /// The end of a digits round that has these secrets, and then these guesses again and again.
    fn end_of(secrets: [&str; 2], guesses: [&str; 2]) -> (Option<Seat>, DigitsEnding, u8) {
        let mut state = BattleState::new(BattleKind::Digits, Rounds(1));
        let answers = |texts| {
            Pair(texts).map(|text: &str| text.parse().map_or_else(Answer::Invalid, Answer::Number))
        };
        let mut turns = [secrets].into_iter().chain(std::iter::repeat(guesses));
        let step = turns.find_map(|texts| {
            state
                .apply(state.judge(answers(texts), &mut Dice::new(Seed::new(0))))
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
        let mut state = BattleState::new(BattleKind::Zone, Rounds(2));
        let called_strike = |state: &BattleState| {
            let Round::Zone(round) = state.round else {
                unreachable!()
            };
            let choices = Pair(Seat::BOTH).map(|seat| {
                (seat != round.batter()).then_some(crate::game::battle::zone::ZoneCell::CENTRE)
            });
            Turn::Pitch {
                choices,
                drifted: false,
            }
        };
        let plays: Vec<_> =
            std::iter::from_fn(|| state.apply(called_strike(&state))?.play).collect();
        assert_eq!(
            (plays.len(), plays[0].batter, plays[162].batter),
            (2 * 18 * 9, Seat::First, Seat::Second)
        );
        assert_eq!(state.rounds.draws, 2);
    }
}
