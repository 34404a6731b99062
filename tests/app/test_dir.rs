//! A config directory for one test, and the binary pointed at it.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

/// The path of the program under test.
pub const BINARY: &str = env!("CARGO_BIN_EXE_dugout");

/// The file of the Harbor Gulls, a team with English names.
pub const GULLS: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/tests/fixtures/rosters/gulls.json"
);

/// The file of 한강 수달즈, a team with Korean names.
pub const OTTERS: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/tests/fixtures/rosters/otters.json"
);

/// The event file of the real games that are built in.
pub const REAL_GAMES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/retrosheet/samples.evx");

/// The variables that change what the program prints, so that no test depends on the machine. An
/// empty one counts as not set.
const FIXED_VARIABLES: [(&str, &str); 6] = [
    ("LC_ALL", "C.UTF-8"),
    ("LANGUAGE", ""),
    ("TERM", "xterm-256color"),
    ("COLORTERM", ""),
    ("NO_COLOR", ""),
    ("CLICOLOR_FORCE", ""),
];

/// Returns the full path of a file under `tests/fixtures`.
pub fn fixture(path: &str) -> String {
    format!("{}/tests/fixtures/{path}", env!("CARGO_MANIFEST_DIR"))
}

/// A temporary folder that is both the config directory and the working directory of each run.
pub struct TestDir {
    folder: TempDir,
    /// The names and values of variables. A later one overrides an earlier one.
    variables: Vec<(&'static str, &'static str)>,
}

/// How a run of the program ended, and what it printed.
pub struct Run {
    /// `None` if a signal killed it.
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Run {
    /// Runs `command` to its end, with `input` on standard input.
    pub fn of(command: Command, input: &str) -> Run {
        let mut command = assert_cmd::Command::from_std(command);
        let output = command.write_stdin(input).output().unwrap();
        Run {
            code: output.status.code(),
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

impl TestDir {
    pub fn new() -> TestDir {
        TestDir {
            folder: tempfile::tempdir().unwrap(),
            variables: FIXED_VARIABLES.to_vec(),
        }
    }

    /// Sets an environment variable for every run.
    pub fn with_variable(mut self, name: &'static str, value: &'static str) -> TestDir {
        self.variables.push((name, value));
        self
    }

    pub fn root(&self) -> &Path {
        self.folder.path()
    }

    /// Writes a file, and any folders above it, and returns its full path.
    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.root().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, contents).unwrap();
        path
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.root().join(name)).unwrap()
    }

    /// Returns the files in `folder` that have this extension. A missing folder has none.
    pub fn files_in(&self, folder: &str, extension: &str) -> Vec<PathBuf> {
        let Ok(entries) = fs::read_dir(self.root().join(folder)) else {
            return Vec::new();
        };
        let mut paths: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
        paths.retain(|path| path.extension() == Some(extension.as_ref()));
        paths
    }

    /// Returns the names and values of the variables that every run gets.
    pub fn environment(&self) -> Vec<(&str, &OsStr)> {
        let mut environment = vec![("DUGOUT_CONFIG_DIR", self.root().as_os_str())];
        for &(name, value) in &self.variables {
            environment.push((name, value.as_ref()));
        }
        environment
    }

    /// Returns a command for the program, which has not been started.
    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(BINARY);
        command.args(arguments);
        command.envs(self.environment()).current_dir(self.root());
        command
    }

    /// Runs the program with `input` on standard input.
    pub fn feed(&self, arguments: &[&str], input: &str) -> Run {
        Run::of(self.command(arguments), input)
    }

    /// Runs the program, checks that it succeeds, and returns its standard output.
    #[track_caller]
    pub fn ok(&self, arguments: &[&str]) -> String {
        let run = self.feed(arguments, "");
        assert_eq!(run.code, Some(0), "{}", run.err);
        run.out
    }

    /// Runs the program with `--json`, checks that it succeeds, and returns its document.
    #[track_caller]
    pub fn json(&self, arguments: &[&str]) -> Value {
        let arguments = [arguments, &["--json"]].concat();
        serde_json::from_str(&self.ok(&arguments)).unwrap()
    }

    /// Runs the program, and checks that it exits with `code` and says `wanted` on standard error.
    #[track_caller]
    pub fn refuses(&self, arguments: &[&str], code: i32, wanted: &str) {
        let run = self.feed(arguments, "");
        assert_eq!(run.code, Some(code), "{}", run.err);
        assert!(run.err.contains(wanted), "no {wanted:?} in {}", run.err);
    }
}
