//! How strong each opponent is, on fixed seeds.

use super::Builtin::{self, *};
use crate::battle::call::Call;
use crate::battle::event::EventSink;
use crate::battle::referee::{self, Player, Stop};
use crate::battle::{BattleTotals, GameScore, Setup};
use crate::game::battle::digits::{Clue, Marks, Secret};
use crate::game::battle::zone::{CHOICES, ZoneCell};
use crate::game::battle::{Answer, BattleKind, Wins};
use crate::game::{Dice, Pair, Seat, Seed};

impl<F: FnMut(Call) -> Answer> Player for F {
    fn call(&mut self, call: Call, _: EventSink) -> Result<Answer, Stop> {
        Ok(self(call))
    }
}

fn setup(kind: BattleKind, game: u64) -> Setup {
    Setup::new(kind, kind.usual_rounds(false), Seed::new(game))
}

fn duel(
    kind: BattleKind,
    games: u64,
    ours: Builtin,
    theirs: impl Fn(Setup) -> Box<dyn Player>,
) -> BattleTotals {
    let mut total = BattleTotals::default();
    for setup in (0..games).map(|game| setup(kind, game)) {
        let (mut state, mut score) = (setup.state(), GameScore::default());
        let players = Pair::new(ours.player(setup, Seat::First), theirs(setup));
        referee::play(state, players, &mut Dice::new(setup.seed), &mut |event| {
            _ = score.record(&mut state, &event)
        });
        total.add(score);
    }
    total
}

fn builtin(theirs: Builtin) -> impl Fn(Setup) -> Box<dyn Player> {
    move |setup| theirs.player(setup, Seat::Second)
}

#[track_caller]
fn takes(
    least: f64,
    Wins {
        wins: Pair([ours, theirs]),
        ..
    }: Wins,
) {
    assert!(
        ours as f64 >= least * (ours + theirs) as f64,
        "{ours} to {theirs}"
    );
}

#[test]
fn each_level_beats_the_one_below() {
    for kind in BattleKind::BOTH {
        for (upper, lower) in [(Level1, Random), (Level2, Level1), (Level3, Level2)] {
            takes(0.6, duel(kind, 30, upper, builtin(lower)).games);
        }
    }
}

#[test]
fn zone_level3_beats_the_starter_and_holds_the_equilibrium() {
    takes(
        0.85,
        duel(BattleKind::Zone, 30, Level3, builtin(Random)).rounds,
    );
    takes(
        0.47,
        duel(BattleKind::Zone, 150, Level3, builtin(Solved)).rounds,
    );
}

#[test]
fn zone_level3_finds_any_fixed_habit() {
    // Each is given the turn's number, the count as one number, and the opponent's last choice.
    let habits: [fn(usize, usize, usize) -> usize; 5] = [
        |_, _, _| 4,
        |turn, _, _| turn % 9,
        |turn, _, _| [4, 4, 9, 1, 4, 7, 3, 4, 5, 4, 4, 0, 9, 8, 4, 2, 6][turn % 17],
        |_, _, last| last,
        |_, count, _| count * 7 % 10,
    ];
    for habit in habits {
        let player = move |_| {
            let (mut turn, mut last) = (0, 4);
            Box::new(move |call| match call {
                Call::Aim { view, .. } => {
                    CHOICES[habit(turn, view.half_inning().count().index(), last)].into()
                }
                Call::Pitched { choices, .. } => {
                    (turn, last) = (
                        turn + 1,
                        crate::game::battle::zone::index_of(choices[1].or(Some(ZoneCell::CENTRE))),
                    );
                    Answer::Nothing
                }
                _ => Answer::Nothing,
            }) as Box<dyn Player>
        };
        takes(0.95, duel(BattleKind::Zone, 5, Level3, player).rounds);
    }
}

#[test]
fn digits_level3_wins_dead_heats_and_learns_reused_secrets() {
    takes(
        0.62,
        duel(BattleKind::Digits, 60, Level3, builtin(Level2)).rounds,
    );
    let reuser = |setup: Setup| {
        let (mut guesser, mut dice) = (Level2.player(setup, Seat::Second), Dice::new(setup.seed));
        Box::new(move |call| match (guesser.call(call, &mut drop), call) {
            (_, Call::RoundStart) => Answer::Number(
                dice.pick(&["987", "965", "123", "470", "802"])
                    .unwrap()
                    .parse()
                    .unwrap(),
            ),
            (answer, _) => answer.ok().unwrap(),
        }) as Box<dyn Player>
    };
    takes(0.85, duel(BattleKind::Digits, 60, Level3, reuser).rounds);
}

#[test]
fn digits_solved_needs_3575_guesses_however_it_is_relabelled() {
    let guesses_for = |secret: Secret, seed| {
        let mut solved = Solved.player(setup(BattleKind::Digits, seed), Seat::First);
        let mut call = |call| solved.call(call, &mut drop).ok().unwrap().number();
        call(Call::RoundStart).unwrap();
        let finds = |_: &u32| {
            let guess = call(Call::Guess).unwrap();
            let _ = call(Call::Guessed {
                clue: Clue {
                    guess,
                    marks: secret.mark(guess),
                },
                theirs: guess,
            });
            secret.mark(guess) == Marks::FOUND
        };
        (1..).find(finds).unwrap()
    };
    for seed in [1, 2] {
        assert_eq!(
            Secret::ALL
                .map(|secret| guesses_for(secret, seed))
                .iter()
                .sum::<u32>(),
            3575
        );
    }
}
