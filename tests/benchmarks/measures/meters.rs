//! Measuring time, memory and processor use.

use std::hint::black_box;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use crate::test_dir::TestDir;

/// Returns how long `work` takes.
pub fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let began = Instant::now();
    black_box(work());
    began.elapsed()
}

/// Returns the times of `runs` calls of `measure`, the shortest first.
pub fn sorted_times(runs: usize, mut measure: impl FnMut() -> Duration) -> Vec<Duration> {
    let mut times = Vec::new();
    for _ in 0..runs {
        times.push(measure());
    }
    times.sort();
    times
}

/// Returns the median of `runs` calls of `measure`.
pub fn median(runs: usize, measure: impl FnMut() -> Duration) -> Duration {
    sorted_times(runs, measure)[runs / 2]
}

/// Returns the most memory that a process has held so far, or `None` once it has ended.
pub fn peak_megabytes(process: u32) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find(|line| line.starts_with("VmHWM"))?;
    let kilobytes: f64 = line.split_whitespace().nth(1)?.parse().ok()?;
    Some(kilobytes / 1000.0)
}

/// Runs a command, and returns the last peak of memory that was seen before it ended.
pub fn peak_megabytes_of(dir: &TestDir, arguments: &[&str]) -> f64 {
    let mut command = dir.command(arguments);
    command.stdout(Stdio::null()).stderr(Stdio::null());
    let mut child = command.spawn().unwrap();

    let mut peak = 0.0;
    while child.try_wait().unwrap().is_none() {
        peak = peak_megabytes(child.id()).unwrap_or(peak);
        thread::sleep(Duration::from_millis(1));
    }
    peak
}

/// Returns the processor time that the threads of a process have used.
pub fn processor_nanoseconds(process: u32) -> u64 {
    let mut total = 0;
    for thread in fs::read_dir(format!("/proc/{process}/task")).unwrap() {
        let statistics = fs::read_to_string(thread.unwrap().path().join("schedstat")).unwrap();
        let time_running = statistics.split(' ').next().unwrap();
        total += time_running.parse::<u64>().unwrap();
    }
    total
}

/// Runs the shell command in `variable`, if it is set, and returns its output. It is something to
/// compare with, so it runs in the same minute as our own.
pub fn baseline_output(variable: &str) -> Option<String> {
    let command = env::var(variable).ok()?;
    let output = Command::new("sh").args(["-c", &command]).output().unwrap();
    Some(String::from_utf8_lossy(&output.stdout).into_owned())
}

pub fn print_baseline(variable: &str) {
    if let Some(output) = baseline_output(variable) {
        print!("  {variable}: {output}");
    }
}
