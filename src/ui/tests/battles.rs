//! Watching and playing battles. Scripts need the real binary, and are tested with it.

use super::Driver;
use crate::battle::{Builtin, GameRunner, PlayerSpec, Setup, Transcript};
use crate::game::battle::{BattleKind, Turn};
use crate::game::{Pair, Seat, Seed};
use crate::ui::keys::Key;
use crate::ui::screens::BattleBoard;

pub fn played(kind: BattleKind) -> Transcript {
    let mut transcript = Transcript::new(Setup::new(kind, 3.try_into().unwrap(), Seed::new(7)));
    let players = Pair::new(Builtin::Level2, Builtin::Solved).map(PlayerSpec::Builtin);
    transcript.names = players.each_ref().map(PlayerSpec::label);
    GameRunner::default()
        .play(transcript.setup, &players, &mut |note| {
            _ = transcript.record(note)
        })
        .unwrap();
    transcript
}

fn human_against_solved(kind: BattleKind) -> Driver {
    Driver::on(BattleBoard::local(
        played(kind).setup,
        Pair::new("human".into(), "solved".into()),
    ))
}

#[test]
fn the_scoreboard_keys_move_through_a_zone_battle() {
    let mut app = Driver::on(BattleBoard::replay(played(BattleKind::Zone)));
    let start = app.text();
    app.keys("\t")
        .shows("O  ● ● ●")
        .keys("4 ")
        .shows("Bottom 4")
        .keys("2")
        .shows("already over");
    app.keys("o")
        .shows("Round 1:")
        .keys(" ")
        .shows("Round 2/3")
        .press(Key::End)
        .shows("Final");
    assert_eq!(
        app.press(Key::Left).hides("Final").press(Key::Home).text(),
        start
    );
}

#[test]
fn a_person_never_sees_the_secret_early_and_cannot_foul() {
    let Turn::Secrets(secrets) = played(BattleKind::Digits).turns[0] else {
        unreachable!()
    };
    let theirs = secrets[Seat::Second].unwrap().to_string();
    let mut app = human_against_solved(BattleKind::Digits);
    app.shows("choose a secret")
        .keys("11")
        .shows("must differ")
        .keys("02\n")
        .shows("guess three")
        .shows("Secret ???");
    app.hides(&theirs)
        .keys("h")
        .shows("Hint: ")
        .press(Key::Left)
        .press(Key::Left)
        .press(Key::Left);
    app.keys(&theirs)
        .keys("\n")
        .shows("human wins")
        .shows(&format!("Secret {theirs}"));
}

#[test]
fn a_person_aims_with_arrows_or_digits_even_ahead_of_the_question() {
    let mut app = human_against_solved(BattleKind::Zone);
    app.shows("human bats")
        .press(Key::Up)
        .press(Key::Right)
        .keys("\n7")
        .shows("swing 3:")
        .shows("swing 7:");
    app.press(Key::End)
        .shows("Final")
        .keys("k")
        .shows("Recorded in");
    app.relaunch().keys("8v\n").shows("Replay");
}
