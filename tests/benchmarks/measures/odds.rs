//! The exact odds, the search of batting orders, and `sim`.

use dugout::analysis::{Odds, Orders};
use dugout::game::{Average, Innings, Pair, Situation};

use super::meters::{median, peak_megabytes_of, print_baseline, timed};
use crate::test_dir::{GULLS, OTTERS, TestDir};

const RUNS: usize = 11;
/// Looking up one pitch is so quick that its times scatter more.
const LOOK_UPS: usize = 101;

const SIMULATED_GAMES: u32 = 2_000_000;

pub fn odds() {
    let thousandths = [312, 287, 341, 298, 276, 254, 263, 231, 219];
    let averages = thousandths.map(|average| Average::new(average).unwrap());

    for innings in [6, 99] {
        let innings = Innings::new(innings).unwrap();
        let solve = || Odds::new(Pair::new(averages, averages), innings);
        let odds = solve();
        let start = Situation::new(innings);
        let solving = median(RUNS, || timed(solve));
        let looking_up = median(LOOK_UPS, || timed(|| odds.at(&start)));
        println!("odds of {innings} innings: {solving:.1?}, then {looking_up:.0?} a pitch");
    }

    let search = || Orders::search(averages, Innings::STANDARD);
    let searching = median(RUNS, || timed(search));
    println!("all batting orders: {searching:.0?}");
}

/// The games a second of two runs, one straight after the other.
struct SimSpeeds {
    one_thread: f64,
    two_threads: f64,
}

impl SimSpeeds {
    fn speed_up(&self) -> f64 {
        self.two_threads / self.one_thread
    }
}

pub fn sim() {
    let dir = TestDir::new();
    // The two take turns, so that a machine whose speed drifts treats both alike.
    let mut runs = Vec::new();
    for _ in 0..RUNS {
        runs.push(SimSpeeds {
            one_thread: games_a_second(&dir, "1"),
            two_threads: games_a_second(&dir, "2"),
        });
    }
    runs.sort_by(|a, b| a.speed_up().total_cmp(&b.speed_up()));
    let middle = &runs[RUNS / 2];
    println!(
        "sim: {:.0} games a second on one thread, and {:.2} times that on two",
        middle.one_thread,
        middle.speed_up()
    );

    let for_few = peak_megabytes_of(&dir, &sim_arguments("100000", "2"));
    let for_many = peak_megabytes_of(&dir, &sim_arguments("5000000", "2"));
    println!("  {for_few:.1} MB for 100,000 games, {for_many:.1} MB for 5,000,000");
    print_baseline("SIM_BASELINE");
}

fn games_a_second(dir: &TestDir, threads: &str) -> f64 {
    let games = SIMULATED_GAMES.to_string();
    let time = timed(|| dir.ok(&sim_arguments(&games, threads)));
    f64::from(SIMULATED_GAMES) / time.as_secs_f64()
}

fn sim_arguments<'a>(games: &'a str, threads: &'a str) -> [&'a str; 7] {
    ["sim", GULLS, OTTERS, "--games", games, "--threads", threads]
}
