//! How strong each opponent is, on fixed seeds.

use super::testing::{assert_wins_at_least, play_builtins, play_games, setup};
use super::{Builtin, Level};
use crate::battle::call::Call;
use crate::battle::event::EventSink;
use crate::battle::player::{Player, Stop};
use crate::game::battle::digits::{Clue, Marks, Secret};
use crate::game::battle::zone::{CHOICES, ZoneCell, index_of};
use crate::game::battle::{Answer, BattleKind};
use crate::game::{Dice, Seat};

const RANDOM: Builtin = Builtin::Level(Level::Random);
const LEVEL1: Builtin = Builtin::Level(Level::One);
const LEVEL2: Builtin = Builtin::Level(Level::Two);
const LEVEL3: Builtin = Builtin::Level(Level::Three);
const SOLVED: Builtin = Builtin::Level(Level::Solved);

#[test]
fn each_level_beats_the_one_below() {
    for kind in BattleKind::BOTH {
        for (upper, lower) in [(LEVEL1, RANDOM), (LEVEL2, LEVEL1), (LEVEL3, LEVEL2)] {
            assert_wins_at_least(0.6, play_builtins(kind, 30, upper, lower).games);
        }
    }
}

#[test]
fn zone_level3_beats_the_starter_and_holds_the_equilibrium() {
    let against_random = play_builtins(BattleKind::Zone, 30, LEVEL3, RANDOM);
    assert_wins_at_least(0.85, against_random.rounds);

    let against_solved = play_builtins(BattleKind::Zone, 150, LEVEL3, SOLVED);
    assert_wins_at_least(0.47, against_solved.rounds);
}

/// What a zone player with a fixed habit chooses from.
#[derive(Clone, Copy)]
struct Cues {
    pitches_played: usize,
    /// The index of the count.
    count: usize,
    /// The index of the opponent's last choice. No cell is taken as the centre.
    opponent_choice: usize,
}

/// A zone player whose choice, as an index into [`CHOICES`], is a fixed function of its cues.
struct HabitualPlayer {
    habit: fn(Cues) -> usize,
    cues: Cues,
}

impl Player for HabitualPlayer {
    fn call(&mut self, call: Call, _: EventSink) -> Result<Answer, Stop> {
        match call {
            Call::Aim { view, .. } => {
                self.cues.count = view.half_inning().count().index();
                return Ok(CHOICES[(self.habit)(self.cues)].into());
            }
            Call::Pitched { choices, .. } => {
                self.cues.pitches_played += 1;
                self.cues.opponent_choice = index_of(choices.opponent.or(Some(ZoneCell::CENTRE)));
            }
            _ => {}
        }
        Ok(Answer::Nothing)
    }
}

#[test]
fn zone_level3_finds_any_fixed_habit() {
    const CENTRE: usize = 4;
    const LONG_CYCLE: [usize; 17] = [4, 4, 9, 1, 4, 7, 3, 4, 5, 4, 4, 0, 9, 8, 4, 2, 6];
    let habits: [fn(Cues) -> usize; 5] = [
        |_| CENTRE,
        |cues| cues.pitches_played % 9,
        |cues| LONG_CYCLE[cues.pitches_played % LONG_CYCLE.len()],
        |cues| cues.opponent_choice,
        |cues| cues.count * 7 % CHOICES.len(),
    ];
    let cues = Cues {
        pitches_played: 0,
        count: 0,
        opponent_choice: CENTRE,
    };
    for habit in habits {
        let total = play_games(BattleKind::Zone, 5, LEVEL3, |_| {
            Box::new(HabitualPlayer { habit, cues })
        });
        assert_wins_at_least(0.95, total.rounds);
    }
}

/// A digits player that guesses as level 2 does, but has only five secrets.
struct SecretReuser {
    guesser: Box<dyn Player>,
    dice: Dice,
}

impl Player for SecretReuser {
    fn call(&mut self, call: Call, events: EventSink) -> Result<Answer, Stop> {
        let answer = self.guesser.call(call, events)?;
        if let Call::RoundStart = call {
            let secrets = ["987", "965", "123", "470", "802"];
            let secret = self.dice.pick(&secrets).unwrap();
            return Ok(Answer::Number(secret.parse().unwrap()));
        }
        Ok(answer)
    }
}

#[test]
fn digits_level3_wins_dead_heats_and_learns_reused_secrets() {
    let against_level2 = play_builtins(BattleKind::Digits, 60, LEVEL3, LEVEL2);
    assert_wins_at_least(0.62, against_level2.rounds);

    let against_reuser = play_games(BattleKind::Digits, 60, LEVEL3, |setup| {
        Box::new(SecretReuser {
            guesser: LEVEL2.player(setup, Seat::Second),
            dice: Dice::new(setup.seed),
        })
    });
    assert_wins_at_least(0.85, against_reuser.rounds);
}

/// Returns how many guesses `solved` takes to find `secret` in its first round.
fn guesses_to_find(secret: Secret, seed: u64) -> u32 {
    let mut solved = SOLVED.player(setup(BattleKind::Digits, seed), Seat::First);
    let mut call = |call| solved.call(call, &mut drop).unwrap();
    assert!(call(Call::RoundStart).number().is_ok());
    let mut guesses = 0;
    loop {
        let guess = call(Call::Guess).number().unwrap();
        guesses += 1;
        let marks = secret.mark(guess);
        if marks == Marks::FOUND {
            return guesses;
        }
        call(Call::Guessed {
            clue: Clue { guess, marks },
            opponent_guess: guess,
        });
    }
}

#[test]
fn digits_solved_needs_3575_guesses_however_it_is_relabelled() {
    for seed in [1, 2] {
        let guesses = Secret::ALL.map(|secret| guesses_to_find(secret, seed));
        assert_eq!(guesses.iter().sum::<u32>(), 3575);
    }
}
