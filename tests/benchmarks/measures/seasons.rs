//! Playing, opening and forecasting a season of 30 teams.

use super::meters::{median, peak_megabytes_of, timed};
use super::screen::{LAUNCHES, launch_to};
use crate::test_dir::TestDir;

const RUNS: usize = 5;
const GAMES_IN_A_SEASON: u32 = 2430;

pub fn seasons() {
    let dir = TestDir::new();
    for threads in ["1", "2"] {
        let time = median(RUNS, || {
            dir.feed(&["season", "remove", "summer"], "");
            dir.ok(&["season", "new", "summer", "--year", "2024"]);
            timed(|| dir.ok(&["season", "play", "summer", "--threads", threads]))
        });
        println!("a season played and saved, threads {threads}: {time:.0?}");
    }
    let time = median(LAUNCHES, || {
        launch_to("Best player", &dir, &["season", "show", "summer"])
    });
    println!("launch to a finished season's first frame: {time:.0?}");

    let forecast = |seasons, threads| {
        [
            "season",
            "forecast",
            "--year",
            "2024",
            "--seasons",
            seasons,
            "--threads",
            threads,
        ]
    };
    for threads in ["1", "2"] {
        let time = median(RUNS, || timed(|| dir.ok(&forecast("200", threads))));
        let games_a_second = f64::from(200 * GAMES_IN_A_SEASON) / time.as_secs_f64();
        println!("forecast, threads {threads}: {games_a_second:.0} games a second");
    }
    for seasons in ["20", "1000"] {
        let megabytes = peak_megabytes_of(&dir, &forecast(seasons, "2"));
        println!("forecast of {seasons} seasons: {megabytes:.1} MB");
    }
}
