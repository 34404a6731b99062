//! Signals, suspending, and a window that closes.

use std::io::{Read, Write};

use rustix::process::Signal;

use super::keys::{CTRL_C, CTRL_Z};
use crate::test_dir::TestDir;
use crate::window::{
    USUAL_COLUMNS, USUAL_ROWS, Window, exit_code_of, open_terminal, shell_command, wait_until,
};

/// Waits for a game to start in `window`, and plays to the bottom of the second inning.
fn play_two_innings(window: &mut Window) {
    window.shows("Top 1");
    window.send("2").shows("Bottom 2");
}

/// Blanks the emulator, so that whatever it shows afterwards must have been drawn again.
fn forget_screen(window: &mut Window) {
    window.parser.process(b"\x1b[2J");
}

#[test]
fn a_fatal_signal_restores_the_terminal_and_ends_in_good_order() {
    for signal in [
        Signal::ABORT,
        Signal::ALARM,
        Signal::HUP,
        Signal::INT,
        Signal::PROF,
        Signal::QUIT,
        Signal::TERM,
        Signal::USR1,
        Signal::USR2,
        Signal::VTALARM,
        Signal::XCPU,
        #[cfg(target_os = "linux")]
        Signal::POWER,
    ] {
        let dir = TestDir::new();
        let mut window = Window::open(&dir, &[]);
        window.shows("Play ball").signal(signal).is_restored();
        assert_eq!(window.exit_code(), 0, "{signal:?}");
        assert!(!window.is_raw(), "{signal:?}");
    }
}

#[test]
fn a_stop_from_outside_gives_the_terminal_back_until_the_app_is_continued() {
    let dir = TestDir::new();
    let mut window = Window::open(&dir, &["play"]);
    play_two_innings(&mut window);
    window.signal(Signal::TSTP).is_restored();

    // It may not have stopped yet, and a SIGCONT that comes just before the stop is lost.
    wait_until("the app draws again", || {
        window.signal(Signal::CONT);
        while let Ok(bytes) = window.output.try_recv() {
            window.parser.process(&bytes);
        }
        window.parser.screen().alternate_screen()
    });
    window.shows("Bottom 2");
    wait_until("the terminal is raw", || window.is_raw());

    window.signal(Signal::TERM).exit_code();
    window.is_restored();
    assert!(!window.is_raw());
}

#[test]
fn the_screen_is_drawn_again_after_a_stop_that_cannot_be_caught() {
    let dir = TestDir::new();
    let mut window = Window::open(&dir, &["play"]);
    play_two_innings(&mut window);
    window.signal(Signal::STOP);
    forget_screen(&mut window);
    window.signal(Signal::CONT).shows("Bottom 2");
}

#[test]
fn ctrl_z_stops_a_wrapper_script_too_and_fg_brings_both_back() {
    const SHELL_WITH_JOB_CONTROL: &str = r#"
        set -m
        sh wrapper.sh
        echo "The shell has the terminal."
        until [ -e go ]; do sleep 0.01; done
        fg
    "#;
    let dir = TestDir::new();
    dir.write("wrapper.sh", r#""$DUGOUT" play; echo "It ended with $?.""#);
    let mut window = Window::shell(&dir, SHELL_WITH_JOB_CONTROL);
    play_two_innings(&mut window);

    window.send(CTRL_Z).shows("The shell has the terminal.");
    window.is_restored();
    assert!(!window.is_raw());

    // A key sent this soon could still be read by the app, whose threads stop one by one.
    dir.write("go", "");
    window.shows("Bottom 2");
    window.send("3").shows("Bottom 3");
    window.send("q").shows("It ended with 0.");
}

#[test]
fn ctrl_z_with_no_job_control_draws_again_and_goes_on() {
    let dir = TestDir::new();
    let mut window = Window::open(&dir, &["play"]);
    play_two_innings(&mut window);
    forget_screen(&mut window);

    window.send(&format!("3{CTRL_Z}")).shows("Bottom 3");
    assert!(window.is_raw());
    assert_eq!(window.send(CTRL_C).exit_code(), 0);
}

#[test]
fn a_write_past_the_file_size_limit_is_a_failing_save() {
    let dir = TestDir::new();
    // The first run saves the sample teams, which is not the save under test.
    dir.ok(&["teams", "list"]);
    let mut window = Window::shell(&dir, r#"ulimit -f 0; exec "$DUGOUT" play"#);
    play_two_innings(&mut window);
    window.shows("Not saved, trying again");

    window
        .signal(Signal::TERM)
        .is_restored()
        .shows("Not saved:");
    assert_eq!(window.exit_code(), 1);
    assert!(!window.is_raw());
}

#[test]
fn closing_the_window_ends_the_app_and_reports_what_was_not_saved() {
    // The shell ignores SIGHUP and passes nothing on, so the app has to notice by itself.
    const SCRIPT: &str = r#"trap "" HUP; "$DUGOUT" play --config-dir file 2> report; exit $?"#;
    let dir = TestDir::new();
    dir.write("file", "A file is no folder, so every save fails.");

    // A `Window` cannot close, because its reading thread keeps the terminal open.
    let terminal = open_terminal(USUAL_COLUMNS, USUAL_ROWS);
    let command = shell_command(&dir, SCRIPT);
    let mut shell = terminal.slave.spawn_command(command).unwrap();
    drop(terminal.slave);
    let mut output = terminal.master.try_clone_reader().unwrap();
    let mut input = terminal.master.take_writer().unwrap();
    read_until(&mut output, "Top");
    input.write_all(b"2").unwrap();
    read_until(&mut output, "Bottom");

    drop(input);
    drop(output);
    drop(terminal.master);
    assert_eq!(exit_code_of(shell.as_mut()), 1);
    assert!(dir.read("report").contains("Not saved:"));
}

/// Reads a terminal's output until `word` has been written.
fn read_until(output: &mut dyn Read, word: &str) {
    let mut written = Vec::new();
    while !written.ends_with(word.as_bytes()) {
        let mut byte = [0];
        output.read_exact(&mut byte).unwrap();
        written.extend(byte);
    }
}
