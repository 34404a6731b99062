//! Checks the shape of `src`: which files import which.

#![allow(clippy::unwrap_used, clippy::panic)]

mod circles;
mod imports;
mod parse;

use std::path::Path;

use imports::Imports;

/// The layers, each of which may use only those before it.
const LAYERS: [&str; 10] = [
    "game", "analysis", "season", "formats", "store", "battle", "words", "view", "ui", "cli",
];

/// The layers that hold only rules and mathematics.
const PURE_LAYERS: [&str; 3] = ["game", "analysis", "season"];

/// What the pure layers must not use: I/O, the clock, the terminal and JavaScript.
const IMPURE: [&str; 7] = [
    "std::fs",
    "std::net",
    "std::process",
    "std::time",
    "ratatui",
    "crossterm",
    "rquickjs",
];

fn imports_of_src() -> Imports {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    Imports::read(&|file| std::fs::read_to_string(src.join(file)).ok())
}

/// Returns the layer that a file is in, such as `game` for `game/dice.rs`.
fn layer_of(file: &str) -> &str {
    file.split(['/', '.']).next().unwrap()
}

/// Returns the position of a file's layer in [`LAYERS`].
fn rank_of(file: &str) -> usize {
    let rank = LAYERS.iter().position(|&layer| layer == layer_of(file));
    rank.unwrap_or_else(|| panic!("{file} is in no layer"))
}

#[test]
fn no_files_import_each_other() {
    let circles = circles::find(&imports_of_src().files);
    assert!(
        circles.is_empty(),
        "these files import each other:\n{}",
        circles.join("\n")
    );
}

#[test]
fn a_layer_uses_only_earlier_layers() {
    let mut faults = Vec::new();
    for (file, imported_files) in &imports_of_src().files {
        for imported in imported_files {
            if rank_of(imported) > rank_of(file) {
                faults.push(format!("{file} imports {imported}"));
            }
        }
    }
    assert!(
        faults.is_empty(),
        "these files use a later layer:\n{}",
        faults.join("\n")
    );
}

#[test]
fn the_rules_and_the_mathematics_are_pure() {
    let mut faults = Vec::new();
    for (file, paths) in &imports_of_src().external {
        if !PURE_LAYERS.contains(&layer_of(file)) {
            continue;
        }
        for path in paths {
            if IMPURE.iter().any(|impure| path.starts_with(impure)) {
                faults.push(format!("{file} uses {path}"));
            }
        }
    }
    assert!(
        faults.is_empty(),
        "these files are not pure:\n{}",
        faults.join("\n")
    );
}

/// A crate in which `a/inner.rs`, `b.rs` and `c.rs` form a circle, each by another kind of import.
/// `d.rs` would be in a circle too if test code counted.
fn sample_crate(file: &str) -> Option<String> {
    let source = match file {
        "lib.rs" => "mod a; mod b; mod c; mod d;",
        "a/mod.rs" => "mod inner; pub use inner::A;",
        "a/inner.rs" => "pub struct A(super::super::b::B);",
        "b.rs" => "use crate::c; pub struct B; fn show() { println!(\"{}\", c::NAME); }",
        "c.rs" => "use crate::{a::A as Renamed, d::D}; pub const NAME: &str = \"c\";",
        "d.rs" => {
            "use std::{fs, fmt::Debug}; pub struct D; fn read() { fs::read(\"d\"); }
             #[cfg(test)] mod tests { use crate::c::NAME; }"
        }
        _ => return None,
    };
    Some(source.to_owned())
}

#[test]
fn the_checker_finds_a_circle_and_a_use_of_the_disk() {
    let imports = Imports::read(&sample_crate);
    assert_eq!(
        circles::find(&imports.files),
        ["a/inner.rs -> b.rs -> c.rs -> a/inner.rs"]
    );
    assert!(imports.external["d.rs"].contains("std::fs::read"));
}
