//! How strong `boss` is, on fixed seeds.

use rayon::prelude::*;

use super::best_replies::{DigitsReply, ZoneReply};
use super::secret_habits::SecretHabits;
use super::secret_mixes::HIDING;
use crate::battle::builtin::testing::{assert_wins_at_least, play_builtins, play_games};
use crate::battle::{BattleTotals, Builtin, Level};
use crate::game::battle::BattleKind;
use crate::game::battle::digits::Secret;
use crate::game::{Dice, Pair, Seat};

fn against(kind: BattleKind, games: u64, level: Level) -> BattleTotals {
    play_builtins(kind, games, Builtin::Boss, Builtin::Level(level))
}

fn against_zone_reply(games: u64) -> BattleTotals {
    play_games(BattleKind::Zone, games, Builtin::Boss, |_| {
        Box::new(ZoneReply::new())
    })
}

fn against_digits_reply(games: u64, bait: std::ops::Range<u32>) -> BattleTotals {
    play_games(BattleKind::Digits, games, Builtin::Boss, |setup| {
        let dice = Dice::of_player(setup.seed, Seat::Second);
        Box::new(DigitsReply::new(bait.clone(), dice))
    })
}

/// `random` plays as the original starter does.
#[test]
fn in_zone_it_makes_the_most_of_habits() {
    assert_wins_at_least(0.85, against(BattleKind::Zone, 30, Level::Random).rounds);
    assert_wins_at_least(0.95, against(BattleKind::Zone, 30, Level::One).rounds);
}

/// So few games show only that it is not routed. The measurement below has the true figures.
#[test]
fn it_holds_its_own_against_the_best_replies() {
    assert_wins_at_least(0.42, against_zone_reply(40).rounds);
    assert_wins_at_least(0.42, against_digits_reply(6, 540..720).rounds);
}

#[test]
fn in_digits_it_learns_where_level3_hides_its_secrets() {
    assert_wins_at_least(0.56, against(BattleKind::Digits, 15, Level::Three).rounds);
}

#[test]
fn its_secrets_lean_only_a_little_to_the_large() {
    let percent = |chances: &[f64]| format!("{:.1}", 100.0 * chances.iter().sum::<f64>());
    assert_eq!(percent(&HIDING[..72]), "8.5");
    assert_eq!(percent(&HIDING[648..]), "11.5");
}

fn habits_after(secrets: &str) -> SecretHabits {
    let mut habits = SecretHabits::default();
    for secret in secrets.split(' ') {
        habits.remember(secret.parse().unwrap());
    }
    habits
}

#[test]
fn a_habit_is_acted_on_until_it_proves_to_be_bait() {
    assert!(
        habits_after("987 104 562 378 710 249")
            .prediction()
            .is_none()
    );

    let repeated: Secret = "472".parse().unwrap();
    let prediction = habits_after("472 472").prediction().unwrap();
    assert!(prediction[repeated.place()] > 0.3);

    // This opponent hides large secrets, and a smaller one whenever that habit is acted on.
    let mut habits = SecretHabits::default();
    let mut rounds_fooled = 0;
    for round in 0..200 {
        let is_acted_on = habits.prediction().is_some();
        rounds_fooled += u32::from(is_acted_on);
        let first_place = if is_acted_on {
            rounds_fooled as usize * 173 % 500
        } else {
            648
        };
        habits.remember(Secret::ALL[first_place + round * 29 % 72]);
    }
    assert!((1..=20).contains(&rounds_fooled), "{rounds_fooled}");
}

#[test]
#[ignore = "it takes minutes, and gives the figures in docs/opponents.md"]
fn measure_the_best_replies() {
    let baits = [0..180, 180..270, 270..450, 400..401, 540..720, 0..720];
    let digits_result = |bait| (format!("digits {bait:?}"), against_digits_reply(600, bait));
    let mut results: Vec<_> = baits.into_par_iter().map(digits_result).collect();
    results.push(("zone".to_owned(), against_zone_reply(6000)));
    #[expect(clippy::print_stdout, reason = "the figures are what it is run for")]
    for (reply, totals) in &results {
        let Pair([won, lost]) = totals.rounds.wins;
        let percent = 100.0 * won as f64 / (won + lost) as f64;
        println!("{reply}: {percent:.1}% of {} decided rounds", won + lost);
    }
    for (_, totals) in results {
        assert_wins_at_least(0.47, totals.rounds);
    }
}
