//! Managing: the wait for the dugout's prices, and for a whole game's.

use std::time::Duration;

use super::meters::{median, peak_megabytes_of, timed};
use crate::test_dir::TestDir;
use crate::window::Window;

const RUNS: usize = 5;
/// With a full bench and the bases loaded, a manager has the most options that he ever can.
const WALKS_TO_LOAD_THE_BASES: usize = 3;

pub fn managing() {
    for teams in [
        ["2024 Yankees", "2024 Dodgers"],
        ["1927 Yankees", "1927 Pirates"],
    ] {
        let time = median(RUNS, || prices_with_the_bases_loaded(teams));
        println!(
            "every option of both managers, {} with the bases loaded: {time:.0?}",
            teams[0]
        );

        let dir = TestDir::new();
        let arguments = [
            "play", teams[0], teams[1], "--manage", "home", "--seed", "7",
        ];
        let time = median(RUNS, || timed(|| dir.ok(&arguments)));
        let megabytes = peak_megabytes_of(&dir, &arguments);
        println!(
            "one manager's options in a whole game, for its review: {time:.1?}, {megabytes:.0} MB"
        );
    }
}

/// Loads the bases in the first inning with the advice off, so that nothing is known beforehand, and
/// times it from being turned on.
fn prices_with_the_bases_loaded([away, home]: [&str; 2]) -> Duration {
    let dir = TestDir::new();
    dir.write("settings.json", r#"{"advice": false, "win_chance": false}"#);
    let mut window = Window::sized(&dir, &["play", away, home, "--manage", "both"], 120, 60);
    window.shows("Lineup card").send("\r").shows("dugout");
    for _ in 0..WALKS_TO_LOAD_THE_BASES {
        window
            .send("m")
            .shows("Play on")
            .send("\t")
            .shows("Intentional walk:")
            .send("\x1b[B\r");
        window.until("the board", |screen| !screen.contents().contains("Play on"));
    }
    window.send("m").shows("loaded");
    timed(|| {
        window.send("v").shows("Win chance of");
    })
}
