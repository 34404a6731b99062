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

#[cfg(target_os = "linux")]
fn main() {
    let wanted: Vec<String> = std::env::args()
        .skip(1)
        .filter(|argument| !argument.starts_with('-'))
        .collect();
    for (name, measure) in measures::ALL {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            measure();
        }
    }
}

#[cfg(not(target_os = "linux"))]
fn main() {
    println!("The benchmark runs on Linux.");
}
