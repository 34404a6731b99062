//! How a digits round is decided, and which turns it refuses.

use super::{Clue, DigitsEnding, DigitsRound, Marks, Secret, SecretError};
use crate::game::battle::{Answer, BattleKind, BattleState, IllegalTurn, Round, Turn};
use crate::game::{Dice, Pair, Seat, Seed};

fn answers(texts: [&str; 2]) -> Pair<Answer> {
    Pair(texts).map(|text| match text.parse() {
        Ok(number) => Answer::Number(number),
        Err(error) => Answer::Invalid(error),
    })
}

struct Decision {
    winner: Option<Seat>,
    ending: DigitsEnding,
    turns: u8,
}

/// Plays a round with these secrets, and then these guesses again and again until it ends.
fn play_round(secrets: [&str; 2], guesses: [&str; 2]) -> Decision {
    let mut state = BattleState::new(BattleKind::Digits, 1.try_into().unwrap());
    let mut dice = Dice::new(Seed::new(0));
    let mut texts = secrets;
    loop {
        let result = state.apply(state.judge(answers(texts), &mut dice)).unwrap();
        if let Some(end) = result.end()
            && let Round::Digits(round) = result.round()
        {
            return Decision {
                winner: end.winner,
                ending: end.ending.unwrap(),
                turns: round.turns,
            };
        }
        texts = guesses;
    }
}

#[test]
fn the_first_to_find_the_secret_wins() {
    let decision = play_round(["012", "987"], ["987", "345"]);
    assert_eq!(decision.winner, Some(Seat::First));
    assert_eq!(decision.ending, DigitsEnding::FoundFirst);
    assert_eq!(decision.turns, 1);
}

#[test]
fn the_greater_secret_wins_when_both_find_it_together() {
    let decision = play_round(["012", "102"], ["102", "012"]);
    assert_eq!(decision.winner, Some(Seat::Second));
    assert_eq!(decision.ending, DigitsEnding::FoundTogether);
    assert_eq!(decision.turns, 1);
}

#[test]
fn after_30_turns_the_greater_secret_wins_and_equal_secrets_draw() {
    for (secrets, winner) in [(["201", "198"], Some(Seat::First)), (["012", "012"], None)] {
        let decision = play_round(secrets, ["345", "345"]);
        assert_eq!(decision.winner, winner);
        assert_eq!(decision.ending, DigitsEnding::OutOfTurns);
        assert_eq!(decision.turns, 30);
    }
}

#[test]
fn one_invalid_number_loses_and_two_draw() {
    let repeated = Some(SecretError::RepeatedDigit);

    let one = play_round(["112", "012"], ["345", "345"]);
    assert_eq!(one.winner, Some(Seat::Second));
    assert_eq!(one.ending, DigitsEnding::Invalid(Pair::new(repeated, None)));
    assert_eq!(one.turns, 0);

    let two = play_round(["012", "012"], ["335", "000"]);
    assert_eq!(two.winner, None);
    assert_eq!(
        two.ending,
        DigitsEnding::Invalid(Pair::new(repeated, repeated))
    );
    assert_eq!(two.turns, 0);
}

fn number(text: &str) -> Secret {
    text.parse().unwrap()
}

fn clue(guess: &str, strikes: u8, balls: u8) -> Clue {
    Clue {
        guess: number(guess),
        marks: Marks { strikes, balls },
    }
}

/// Returns a round as an online guest has it: its own secret is 345, and the host's is hidden.
fn guest_s_round() -> DigitsRound {
    let mut round = DigitsRound::default();
    let secrets = Pair::new(None, Some(number("345")));
    round.apply(Turn::Secrets(secrets)).unwrap();
    round
}

fn guesses(host: Clue, guest: Clue, shown: Option<[&str; 2]>) -> Turn {
    Turn::Guesses {
        clues: Pair::new(host, guest),
        secrets: shown.map(|texts| Pair(texts).map(number)),
    }
}

#[track_caller]
fn assert_refused(before: DigitsRound, turn: Turn, error: IllegalTurn) {
    let mut round = before;
    assert_eq!(round.apply(turn), Err(error));
    assert_eq!(round, before);
}

#[test]
fn a_turn_from_another_part_of_the_round_is_refused() {
    let miss = clue("789", 0, 0);
    let early_guesses = guesses(miss, miss, None);
    assert_refused(
        DigitsRound::default(),
        early_guesses,
        IllegalTurn::OutOfPlace,
    );

    let second_secrets = Turn::Secrets(Pair::new(None, None));
    assert_refused(guest_s_round(), second_secrets, IllegalTurn::OutOfPlace);

    let nothing_invalid = Turn::Invalid {
        fouls: Pair::new(None, None),
        secrets: Pair::new(None, None),
    };
    assert_refused(guest_s_round(), nothing_invalid, IllegalTurn::OutOfPlace);
}

#[test]
fn guesses_that_contradict_what_is_known_are_refused() {
    let miss = clue("789", 0, 0);
    let found = clue("012", 3, 0);
    assert!(guest_s_round().apply(guesses(miss, miss, None)).is_ok());
    assert!(
        guest_s_round()
            .apply(guesses(miss, found, Some(["012", "345"])))
            .is_ok()
    );

    let wrong_marks = guesses(clue("789", 1, 0), miss, None);
    let impossible_marks = guesses(miss, clue("789", 2, 1), None);
    let shown_too_soon = guesses(miss, miss, Some(["012", "345"]));
    let never_shown = guesses(miss, found, None);
    let guest_s_secret_changed = guesses(miss, found, Some(["012", "346"]));
    let not_the_secret_found = guesses(miss, found, Some(["013", "345"]));
    for turn in [
        wrong_marks,
        impossible_marks,
        shown_too_soon,
        never_shown,
        guest_s_secret_changed,
        not_the_secret_found,
    ] {
        assert_refused(guest_s_round(), turn, IllegalTurn::Impossible);
    }
}
