//! Watching and playing battles. Scripts need the real binary, and are tested with it.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use tempfile::TempDir;

use super::Driver;
use crate::battle::online::{self, AfterGame, Host, OwnSide};
use crate::battle::record::{self, Recording};
use crate::battle::{
    BattleEvent, FaultKind, GameRunner, Level, LiveGame, LogTiming, PlayerFault, PlayerSpec, Setup,
    Transcript,
};
use crate::game::battle::{BattleKind, Turn};
use crate::game::{Name, Pair, Seat, Seed};
use crate::store::RecordFile;
use crate::ui::keys::Key;
use crate::ui::screens::{BattleBoard, Lobby, MenuItem};

/// The pause between two steps of autoplay, at its usual speed.
const AUTOPLAY_PAUSE: Duration = Duration::from_millis(500);

fn three_rounds(kind: BattleKind) -> Setup {
    Setup::new(kind, 3.try_into().unwrap(), Seed::new(7))
}

/// Returns a game of three rounds between two built-in players.
pub fn played(kind: BattleKind) -> Transcript {
    let setup = three_rounds(kind);
    let players = Pair::new(Level::Two, Level::Solved).map(PlayerSpec::of_level);
    let mut transcript = Transcript::new(setup);
    transcript.names = players.each_ref().map(PlayerSpec::label);
    let mut record = |event| {
        transcript.record(event);
    };
    GameRunner::default()
        .play(setup, &players, &mut record)
        .unwrap();
    transcript
}

fn replay_of(kind: BattleKind) -> Driver {
    Driver::on(BattleBoard::replay(played(kind)))
}

fn against_solved(player: &str, kind: BattleKind) -> BattleBoard {
    let asked = Pair::new(player.into(), "solved".into());
    BattleBoard::local(three_rounds(kind), asked)
}

#[test]
fn the_scoreboard_keys_move_through_a_zone_battle() {
    let mut app = replay_of(BattleKind::Zone);
    let start = app.text();
    app.press(Key::Tab).shows("O ● ● ●");
    app.keys("4").press(Key::SPACE).shows("Bottom 4");
    app.keys("2 ").shows("Bottom 2");
    app.keys("o").shows("Round 1:");
    app.press(Key::SPACE).shows("Round 2/3");
    app.press(Key::End).shows("Final");
    app.press(Key::Left).hides("Final");
    assert_eq!(app.press(Key::Home).text(), start);
}

#[test]
fn autoplay_advances_pauses_and_stops_at_the_end() {
    let mut by_hand = replay_of(BattleKind::Digits);
    for _ in 0..3 {
        by_hand.press(Key::SPACE);
    }

    // The first step comes at once, and each later one after a pause.
    let mut app = replay_of(BattleKind::Digits);
    app.keys("a").advance(2 * AUTOPLAY_PAUSE).keys("a");
    assert_eq!(app.text(), by_hand.text());
    app.advance(10 * AUTOPLAY_PAUSE);
    assert_eq!(app.text(), by_hand.text());

    app.keys("a").advance(100 * AUTOPLAY_PAUSE).shows("Final");
    assert_eq!(app.app.deadline(app.now), None);
}

#[test]
fn a_person_never_sees_the_secret_early_and_cannot_give_an_invalid_number() {
    let Turn::Secrets(secrets) = played(BattleKind::Digits).turns[0] else {
        panic!("a round begins with its secrets");
    };
    let their_secret = secrets[Seat::Second].unwrap().to_string();

    let mut app = Driver::on(against_solved("human", BattleKind::Digits));
    app.shows("choose a secret").keys("11").shows("must differ");
    app.keys("02").press(Key::Enter).shows("guess three");
    app.shows("Secret ???").hides(&their_secret);

    app.keys("h").shows("Hint: ");
    for _digit_of_the_hint in 0..3 {
        app.press(Key::Left);
    }
    app.keys(&their_secret).press(Key::Enter);
    app.shows("human wins");
    app.shows(&format!("Secret {their_secret}"));
}

#[test]
fn a_person_aims_with_arrows_or_digits_even_ahead_of_the_question() {
    let mut app = Driver::on(against_solved("human", BattleKind::Zone));
    app.shows("human bats");
    app.press(Key::Up).press(Key::Right).press(Key::Enter);
    app.keys("7").shows("swings at 3.").shows("swings at 7.");

    app.press(Key::End).shows("Final");
    app.keys("k").shows("Recorded in");
    app.relaunch().open(MenuItem::Battles);
    app.keys("v").press(Key::Enter).shows("Replay");
}

#[test]
fn a_reload_comes_back_to_the_same_place() {
    let mut app = Driver::on(against_solved("level2", BattleKind::Zone));
    app.keys("o").shows("Round 1:").keys(" ").shows("Round 2/3");
    let before = app.keys("4").shows("Top 4").shows("O ● ● ●").text();
    app.keys("r").shows("Top 4").shows("O ● ● ●");
    assert_eq!(app.text(), before);

    app.press(Key::End).shows("Final");
    app.keys("r").shows("Final");
}

#[test]
fn at_a_shared_keyboard_nothing_on_screen_shows_a_choice() {
    let screen_after = |keys: &[Key]| {
        let asked = Pair::new("human:Mina".into(), "human:Joon".into());
        let mut app = Driver::on(BattleBoard::local(three_rounds(BattleKind::Zone), asked));
        app.shows("Mina bats").hides("aim");
        for &key in keys {
            app.press(key);
        }
        app.shows("Joon pitches").text()
    };
    assert_eq!(
        screen_after(&[Key::Up, Key::Enter, Key::Char('1')]),
        screen_after(&[Key::Char('9')])
    );
}

#[test]
fn at_a_shared_keyboard_a_turn_s_first_guess_is_hidden_too() {
    let screen_after = |guess: &str| {
        let asked = Pair::new("human:Mina".into(), "human:Joon".into());
        let mut app = Driver::on(BattleBoard::local(three_rounds(BattleKind::Digits), asked));
        app.shows("Mina, choose").keys("123\n");
        app.shows("Joon, choose").keys("456\n");
        app.shows("Mina, guess").keys(guess).text()
    };
    assert_eq!(screen_after("789"), screen_after("012"));
    assert_ne!(screen_after("789"), screen_after(""));
}

#[test]
fn a_person_gives_a_name_once_and_can_read_the_whole_rules() {
    let mut app = Driver::home();
    app.open(MenuItem::Battles);
    for _row_above_the_name in 0..3 {
        app.press(Key::Down);
    }
    app.keys("Mina").press(Key::Enter).shows("Mina bats");
    app.keys("i").shows("5 times in 9");

    app.relaunch().open(MenuItem::Battles);
    app.press(Key::Enter).shows("Mina bats");
}

#[test]
fn every_line_of_a_script_s_text_is_marked() {
    let mut transcript = Transcript::new(three_rounds(BattleKind::Zone));
    transcript.record(BattleEvent::Log {
        seat: Seat::First,
        timing: LogTiming::AfterTheTurn,
        text: "printed\nforged result".into(),
    });
    let mut fault = PlayerFault::new(Seat::First, FaultKind::Exception, None);
    fault.detail = "thrown\nforged fault".into();
    transcript.record(BattleEvent::Fault(fault));

    let mut app = Driver::on(BattleBoard::replay(transcript));
    app.press(Key::End).shows("Player1 │ forged result");
    app.shows("  | forged fault");
}

/// A scratch folder for the file that `--record` names.
struct RecordPlace(TempDir);

impl RecordPlace {
    fn new() -> RecordPlace {
        RecordPlace(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Opens a zone battle of `player` that is recorded in `game.json`.
    fn open(&self, player: &str) -> Driver {
        let file = RecordFile::claim(&self.path("game.json")).unwrap();
        Driver::on(against_solved(player, BattleKind::Zone).recorded_to(Some(file)))
    }

    fn read(&self, name: &str) -> Transcript {
        match record::read(&self.path(name)).unwrap() {
            Recording::Battle(transcript) => *transcript,
            _ => panic!("{name} is not a battle"),
        }
    }
}

fn swing_once(app: &mut Driver) {
    app.shows("human bats").keys("5").shows("swings at 5.");
}

#[test]
fn a_game_that_is_left_half_way_is_recorded_as_far_as_it_went() {
    let place = RecordPlace::new();
    let mut app = place.open("human");
    swing_once(&mut app);
    app.keys("q")
        .shows("cannot be continued")
        .advance(Duration::from_secs(1));
    app.keys("y");
    assert!(!app.app.is_running());
    assert_eq!(place.read("game.json").turns.len(), 1);
}

#[test]
fn a_reload_replaces_its_own_record_and_no_other() {
    let place = RecordPlace::new();
    let mut app = place.open("level2");
    app.press(Key::End).shows("Final");
    app.keys("r").press(Key::End).shows("Final");
    assert!(place.read("game.json").state.is_over());
    assert!(!place.path("game-2.json").exists());

    let another_record = record::to_text(&played(BattleKind::Digits));
    fs::write(place.path("game.json"), &another_record).unwrap();
    app.keys("r").press(Key::End).shows("Final");
    let left_alone = fs::read_to_string(place.path("game.json")).unwrap();
    assert_eq!(left_alone, another_record);
    assert!(place.read("game-2.json").state.is_over());
}

#[test]
fn a_record_that_is_saved_beside_a_new_file_says_so() {
    let place = RecordPlace::new();
    let mut app = place.open("human");
    fs::write(place.path("game.json"), "notes").unwrap();
    app.shows("human bats").press(Key::End);
    app.shows("Something else wrote that file");
    assert!(place.read("game-2.json").state.is_over());
}

#[test]
fn a_record_that_cannot_be_saved_is_shown_and_tried_again() {
    let place = RecordPlace::new();
    let mut app = place.open("human");
    swing_once(&mut app);
    fs::create_dir(place.path("game.json")).unwrap();
    app.keys("q").advance(Duration::from_secs(1));
    app.keys("y").advance(Duration::from_secs(1));
    app.shows("Not saved").shows("Quit anyway?");

    fs::remove_dir(place.path("game.json")).unwrap();
    app.advance(Duration::from_secs(3)).hides("Not saved");
    assert_eq!(place.read("game.json").turns.len(), 1);
}

#[test]
fn a_battle_that_cannot_be_kept_is_shown_and_tried_again() {
    let mut app = Driver::on(against_solved("level2", BattleKind::Digits));
    let games = app.store.root().join("games");
    fs::write(&games, "in the way").unwrap();
    app.press(Key::End).shows("Final").keys("k");
    app.press(Key::Left).shows("Not saved, trying again");

    fs::remove_file(&games).unwrap();
    app.advance(Duration::from_secs(3)).hides("Not saved");
    assert_eq!(fs::read_dir(games.join("battles")).unwrap().count(), 1);
}

/// A person who hosts a digits game on the screen, and what a guest needs in order to join.
struct Hosting {
    app: Driver,
    address: String,
    code: Name,
}

impl Hosting {
    fn start() -> Hosting {
        let code = Name::new("sesame").unwrap();
        let host = Host::listen("127.0.0.1:0", code.clone()).unwrap();
        let address = host.address.to_string();
        let lobby = Lobby::hosting(host, three_rounds(BattleKind::Digits), None, "human".into());
        Hosting {
            app: Driver::on(lobby),
            address,
            code,
        }
    }

    /// Has a bot join. It leaves when the game that is returned is dropped.
    fn bring_guest(&self) -> LiveGame {
        online::join(
            self.app.store.clone(),
            three_rounds(BattleKind::Digits),
            self.address.clone(),
            self.code.clone(),
            OwnSide {
                asked: "random".into(),
                after_game: AfterGame::Leave,
            },
            || (),
        )
    }
}

/// Returns the seconds that the clock shows, in a window with room for the help beneath it.
fn seconds_shown(app: &mut Driver) -> u64 {
    let screen = app.text_at(120, 36);
    assert!(screen.contains("Keys"), "no help in\n{screen}");
    let (before, _) = screen.split_once(" s left").unwrap();
    before.rsplit(' ').next().unwrap().parse().unwrap()
}

#[test]
fn the_online_clock_goes_on_under_the_help() {
    let mut hosting = Hosting::start();
    let _guest = hosting.bring_guest();
    let app = hosting.app.shows("choose a secret").keys("?");
    // The question has the real time, which the driver's clock must first pass.
    app.advance(Duration::from_secs(30));

    let at_first = seconds_shown(app);
    for seconds in 1..=3 {
        let next_frame = app.app.deadline(app.now).unwrap();
        assert!(next_frame <= app.now + Duration::from_secs(1));
        app.advance(Duration::from_secs(1));
        assert_eq!(seconds_shown(app), at_first - seconds);
    }
}

#[test]
fn a_game_that_ends_takes_away_the_question_of_leaving_it() {
    let mut hosting = Hosting::start();
    let guest = hosting.bring_guest();
    let app = hosting.app.shows("choose a secret").keys("q");
    app.shows("Leave the game?");
    drop(guest);
    app.shows("Final").hides("Leave the game?");
}

#[test]
fn a_game_that_begins_under_the_lobby_s_help_takes_over() {
    let mut hosting = Hosting::start();
    hosting.app.keys("?").shows("Keys");
    let _guest = hosting.bring_guest();
    hosting.app.shows("choose a secret").hides("Keys");
}
