//! An online game between two people, each on the full screen.

use super::host::CODE;
use crate::test_dir::TestDir;
use crate::window::Window;

const CTRL_C: &str = "\x03";
/// Clears a text field.
const CTRL_U: &str = "\x15";
/// The keys from the home screen to the address field: they open Code battles, change Where twice
/// to reach Join online, and move down two rows.
const KEYS_TO_ADDRESS: &str = "8  \t\t";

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
