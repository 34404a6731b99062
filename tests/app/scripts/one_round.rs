//! Playing a script for one round, and reading the report.

use serde_json::Value;

use crate::test_dir::TestDir;

/// Whoever plays against the script that is being tested.
pub enum Opponent<'a> {
    /// A built-in opponent, by name.
    Builtin(&'a str),
    /// A script, by its source.
    Script(&'a str),
}

/// The opponent for tests in which it does not matter.
pub const RANDOM: Opponent = Opponent::Builtin("random");

/// Plays one round with `source` as player 1, and returns the JSON report.
pub fn play(kind: &str, source: &str, opponent: Opponent) -> Value {
    play_with_flags(kind, source, opponent, &[])
}

/// Plays as [`play`] does, with more flags for `dugout battle`.
pub fn play_with_flags(kind: &str, source: &str, opponent: Opponent, flags: &[&str]) -> Value {
    let dir = TestDir::new();
    dir.write("a.js", source);
    let opponent = match opponent {
        Opponent::Builtin(name) => name,
        Opponent::Script(opponent_source) => {
            dir.write("b.js", opponent_source);
            "b.js"
        }
    };
    let mut arguments = vec!["battle", kind, "a.js", opponent];
    arguments.extend(["--seed", "1", "--rounds", "1"]);
    arguments.extend(flags);
    dir.json(&arguments)
}

/// Returns the lines that player 1 printed.
pub fn log_of(report: &Value) -> Vec<&str> {
    let entries = report["log"].as_array().unwrap();
    entries
        .iter()
        .filter(|entry| entry["player"] == 0)
        .map(|entry| entry["text"].as_str().unwrap())
        .collect()
}
