//! `sim`, on one thread and on two, beside the program in `SIM_BASELINE`.

use super::meters::{baseline_output, peak_megabytes_of, print_baseline, timed};
use crate::test_dir::{GULLS, OTTERS, TestDir};

const RUNS: usize = 11;
const BASELINE: &str = "SIM_BASELINE";

/// What to simulate.
#[derive(Clone, Copy)]
pub struct Simulation {
    pub teams: [&'static str; 2],
    pub games: u32,
}

/// The games a second of runs that came one straight after another.
struct Speeds {
    one_thread: f64,
    two_threads: f64,
    baseline: Option<f64>,
}

pub fn sim() {
    let dir = TestDir::new();
    let teams = [GULLS, OTTERS];
    let games = 2_000_000;
    print_speeds(&dir, "sim", Simulation { teams, games });

    let for_few = peak_megabytes_of(&dir, &arguments(teams, "100000", "2"));
    let for_many = peak_megabytes_of(&dir, &arguments(teams, "5000000", "2"));
    println!("  {for_few:.1} MB for 100,000 games, {for_many:.1} MB for 5,000,000");
}

pub fn print_speeds(dir: &TestDir, title: &str, simulation: Simulation) {
    // They take turns, so that a machine whose speed drifts treats all alike.
    let mut runs = Vec::new();
    for _ in 0..RUNS {
        runs.push(Speeds {
            baseline: baseline_games_a_second(),
            one_thread: games_a_second(dir, simulation, "1"),
            two_threads: games_a_second(dir, simulation, "2"),
        });
    }
    let speed = middle(&runs, |run| Some(run.one_thread)).unwrap();
    let speed_up = middle(&runs, |run| Some(run.two_threads / run.one_thread)).unwrap();
    println!("{title}: {speed:.0} games a second on one thread, {speed_up:.2} times that on two");

    print_baseline(BASELINE);
    if let Some(ratio) = middle(&runs, |run| Some(run.one_thread / run.baseline?)) {
        println!("  one thread plays {ratio:.2} times the games of {BASELINE}");
    }
}

/// Returns the median of a figure, over the runs that have it.
fn middle(runs: &[Speeds], figure: impl Fn(&Speeds) -> Option<f64>) -> Option<f64> {
    let mut figures: Vec<f64> = runs.iter().filter_map(figure).collect();
    figures.sort_by(f64::total_cmp);
    figures.get(figures.len() / 2).copied()
}

/// Runs the baseline, if there is one. Its output should begin with its games a second.
fn baseline_games_a_second() -> Option<f64> {
    let output = baseline_output(BASELINE)?;
    output.split_whitespace().next()?.parse().ok()
}

fn games_a_second(dir: &TestDir, simulation: Simulation, threads: &str) -> f64 {
    let games = simulation.games.to_string();
    let time = timed(|| dir.ok(&arguments(simulation.teams, &games, threads)));
    f64::from(simulation.games) / time.as_secs_f64()
}

fn arguments<'a>([away, home]: [&'a str; 2], games: &'a str, threads: &'a str) -> [&'a str; 7] {
    ["sim", away, home, "--games", games, "--threads", threads]
}
