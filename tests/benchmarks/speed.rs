//! `cargo bench`: the figures of docs/performance.md, from the release build. It reads /proc.

#![allow(clippy::unwrap_used, clippy::panic, clippy::print_stdout)]

#[cfg(target_os = "linux")]
mod measures;
#[allow(dead_code, reason = "shared with the tests")]
#[path = "../app/test_dir.rs"]
mod test_dir;
#[cfg(target_os = "linux")]
#[allow(dead_code, reason = "shared with the tests")]
#[path = "../app/window.rs"]
mod window;

/// Runs the measures that the arguments name, or else all of them.
#[cfg(target_os = "linux")]
fn main() {
    let mut names: Vec<String> = std::env::args().skip(1).collect();
    // cargo adds options of its own, such as `--bench`.
    names.retain(|argument| !argument.starts_with('-'));
    for measure in measures::ALL {
        if names.is_empty() || names.iter().any(|name| name == measure.name) {
            (measure.run)();
        }
    }
}

#[cfg(not(target_os = "linux"))]
fn main() {
    println!("The benchmark runs on Linux.");
}
