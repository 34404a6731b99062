//! The mouse, as a terminal reports it.

use super::keys::CTRL_C;
use crate::test_dir::TestDir;
use crate::window::{Window, reports_the_mouse};

/// Presses and releases the left button on the first letter of `wanted`.
fn click<'a>(window: &'a mut Window, wanted: &str) -> &'a mut Window {
    let screen = window.shows(wanted).parser.screen();
    let rows: Vec<String> = screen.rows(0, screen.size().1.get()).collect();
    let (y, row) = (1..)
        .zip(rows)
        .find(|(_, row)| row.contains(wanted))
        .unwrap();
    let x = row[..row.find(wanted).unwrap()].chars().count() + 1;
    window.send(&format!("\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m"))
}

#[test]
fn clicks_start_a_game_and_quit_and_the_mouse_is_given_back() {
    let dir = TestDir::new();
    let mut window = Window::open(&dir, &[]);
    window.until("the mouse", reports_the_mouse);
    // Reports of every movement would wake an idle app.
    assert_eq!(
        window.parser.screen().mouse_protocol_mode(),
        vt100::MouseProtocolMode::PressRelease
    );

    click(&mut window, "Play ball");
    click(&mut window, "Enter play ball").shows("Top 1");
    click(&mut window, "q back");
    // "q quit" is now where "q back" was, and a second click there would be a double click.
    click(&mut window, "Quit").is_restored();
    assert_eq!(window.exit_code(), 0);
}

#[test]
fn the_setting_gives_the_mouse_back_at_once_and_for_the_next_run() {
    let dir = TestDir::new();
    let mut window = Window::open(&dir, &[]);
    window.shows("Play ball").send("6");
    click(&mut window, "Mouse").shows("▸ Mouse").send("\r");
    window.until("the mouse back", |screen| !reports_the_mouse(screen));
    assert_eq!(window.send(CTRL_C).exit_code(), 0);

    let mut window = Window::open(&dir, &[]);
    assert!(!reports_the_mouse(
        window.shows("Play ball").parser.screen()
    ));
}

#[test]
fn a_report_from_outside_the_window_does_nothing() {
    let dir = TestDir::new();
    let mut window = Window::open(&dir, &[]);
    window
        .shows("Play ball")
        .send("\x1b[<0;0;0M\x1b[<0;65535;65535M\x1b[<0;99999;1M");
    window.send("6").shows("Language");
}
