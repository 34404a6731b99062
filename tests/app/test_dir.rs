//! A config directory of its own, and the binary pointed at it.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_dugout");
pub const GULLS: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/tests/fixtures/rosters/gulls.json"
);
pub const OTTERS: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/tests/fixtures/rosters/otters.json"
);

pub fn fixture(path: &str) -> String {
    format!("{}/tests/fixtures/{path}", env!("CARGO_MANIFEST_DIR"))
}

pub struct TestDir(TempDir);

pub struct Run {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl TestDir {
    pub fn new() -> TestDir {
        TestDir(tempfile::tempdir().unwrap())
    }

    /// It is the working directory too.
    pub fn root(&self) -> &Path {
        self.0.path()
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.root().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, contents).unwrap();
        path
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.root().join(name)).unwrap()
    }

    pub fn environment(&self) -> [(&str, &OsStr); 4] {
        let config = ("DUGOUT_CONFIG_DIR", self.root().as_os_str());
        [
            config,
            ("LC_ALL", "C.UTF-8".as_ref()),
            ("TERM", "xterm-256color".as_ref()),
            ("NO_COLOR", "".as_ref()),
        ]
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(BINARY);
        command
            .args(arguments)
            .envs(self.environment())
            .current_dir(self.root());
        command
    }

    pub fn feed(&self, arguments: &[&str], input: &str) -> Run {
        let output = assert_cmd::Command::from_std(self.command(arguments))
            .write_stdin(input)
            .output()
            .unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run {
            code: output.status.code(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    #[track_caller]
    pub fn ok(&self, arguments: &[&str]) -> String {
        let run = self.feed(arguments, "");
        assert_eq!(run.code, Some(0), "{}", run.err);
        run.out
    }

    #[track_caller]
    pub fn json(&self, arguments: &[&str]) -> Value {
        serde_json::from_str(&self.ok(&[arguments, &["--json"]].concat())).unwrap()
    }

    /// Checks the exit code, and that standard error has `wanted`.
    #[track_caller]
    pub fn refuses(&self, arguments: &[&str], code: i32, wanted: &str) {
        let run = self.feed(arguments, "");
        assert!(
            run.code == Some(code) && run.err.contains(wanted),
            "{:?} {}",
            run.code,
            run.err
        );
    }
}
