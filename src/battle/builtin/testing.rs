//! Playing the built-in opponents on fixed seeds, for the tests of their strength.

use super::Builtin;
use crate::battle::player::Player;
use crate::battle::{BattleTotals, GameScore, Setup, referee};
use crate::game::battle::{BattleKind, Wins};
use crate::game::{Dice, Pair, Seat, Seed};

/// Returns the setup of a game of the usual length for two bots.
pub fn setup(kind: BattleKind, seed: u64) -> Setup {
    Setup::new(kind, kind.usual_rounds(), Seed::new(seed))
}

/// Plays `builtin` as player 1 against a fresh opponent on each of the first `games` seeds.
pub fn play_games(
    kind: BattleKind,
    games: u64,
    builtin: Builtin,
    new_opponent: impl Fn(Setup) -> Box<dyn Player>,
) -> BattleTotals {
    let mut total = BattleTotals::default();
    for seed in 0..games {
        let setup = setup(kind, seed);
        let players = Pair::new(builtin.player(setup, Seat::First), new_opponent(setup));
        let mut state = setup.state();
        let mut score = GameScore::default();
        referee::play(state, players, &mut Dice::new(setup.seed), &mut |event| {
            score.record(&mut state, &event);
        });
        total.add(score);
    }
    total
}

pub fn play_builtins(
    kind: BattleKind,
    games: u64,
    first: Builtin,
    second: Builtin,
) -> BattleTotals {
    play_games(kind, games, first, |setup| {
        second.player(setup, Seat::Second)
    })
}

/// Checks that player 1 has at least `share` of the wins. Draws are left out.
#[track_caller]
pub fn assert_wins_at_least(share: f64, tally: Wins) {
    let won = tally.wins[Seat::First];
    let lost = tally.wins[Seat::Second];
    assert!(won as f64 >= share * (won + lost) as f64, "{won} to {lost}");
}
