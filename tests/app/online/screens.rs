//! An online game between two people, each on the full screen.

use super::host::CODE;
use crate::test_dir::TestDir;
use crate::window::{Window, wait_until};

const CTRL_C: &str = "\x03";
/// Clears a text field.
const CTRL_U: &str = "\x15";
/// The keys from the home screen to the address field: they open Code battles, change Where twice
/// to reach Join online, and move down three rows.
const KEYS_TO_ADDRESS: &str = "8  \t\t\t";

/// Returns the address that a waiting host shows.
fn address_shown_by(host: &mut Window) -> String {
    let screen = host.shows("ssh -L").parser.screen().contents();
    let address = screen
        .split_whitespace()
        .find(|word| word.starts_with("127.0.0.1:"));
    address.unwrap().into()
}

#[test]
fn two_people_play_on_screen_with_a_clock_until_one_leaves() {
    let dir = TestDir::new();
    let mut arguments = vec!["host", "digits", "human"];
    arguments.extend(["--listen", "127.0.0.1:0", "--code", CODE]);
    let mut host = Window::open(&dir, &arguments);
    let address = address_shown_by(&mut host);

    let mut guest = Window::open(&dir, &[]);
    guest.shows("Play ball");
    guest.send(&format!("{KEYS_TO_ADDRESS}{CTRL_U}{address}\t{CODE}\r"));
    guest.shows("s left").send("987\r");

    host.shows("choose a secret").send("123\r");
    host.shows("guess three").shows("Secret ???");
    assert!(!host.parser.screen().contents().contains("Secret 987"));

    guest.shows("guess three").send(CTRL_C).exit_code();
    host.shows("Player1 wins by forfeit");
    host.shows("the connection was closed");
}

/// Plays a round that the host wins with its first guess.
fn play_a_round(host: &mut Window, guest: &mut Window) {
    host.shows("Mina, choose a secret").send("123\r");
    guest.shows("Joon, choose a secret").send("987\r");
    host.shows("Mina, guess three").send("987\r");
    guest.shows("Joon, guess three").send("456\r");
    host.shows("Mina wins, 1 round to 0");
    guest.shows("Mina wins, 1 round to 0");
}

#[test]
fn a_rematch_begins_once_both_have_asked_for_it() {
    let dir = TestDir::new();
    let mut arguments = vec!["host", "digits", "human:Mina"];
    arguments.extend(["--listen", "127.0.0.1:0", "--code", CODE]);
    let mut host = Window::open(&dir, &arguments);
    let address = address_shown_by(&mut host);
    let mut guest = Window::open(
        &dir,
        &["join", &address, "human:Joon", "--code", CODE, "--plain"],
    );
    play_a_round(&mut host, &mut guest);

    guest.shows("Play again?").send("y\r");
    host.shows("wants a rematch").send("r");
    host.shows("Mina, choose a secret").send("012\r");
    guest.shows("Asked for a rematch").send("345\r012\r");
    host.shows("Mina, guess three").send("678\r");
    host.shows("Joon wins, 1 round to 0");

    guest.shows("Joon wins, 1 round to 0").send("n\r");
    assert_eq!(guest.exit_code(), 0);
    host.shows("The other side has left");
}

#[test]
fn two_people_at_one_terminal_do_not_see_each_other_s_choices() {
    let dir = TestDir::new();
    let mut window = Window::open(
        &dir,
        &["battle", "digits", "human:Mina", "human:Joon", "--plain"],
    );
    window.shows("Mina, choose a secret");
    wait_until("typing is hidden", || window.is_raw());
    window.send("987\r");
    let screen = window
        .shows("Joon, choose a secret")
        .parser
        .screen()
        .contents();
    assert!(!screen.contains("987"), "{screen}");
}
