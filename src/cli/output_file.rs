//! The file that `--output` names.

use std::path::Path;

use super::console::{CliError, CliResult, Console};
use crate::formats::SizeLimit;
use crate::store::{Durability, TrackedFile};

/// What is done about a file that is already at the path.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum IfPresent {
    Refuse,
    Replace,
}

impl IfPresent {
    /// Returns what the `--replace` flag asks for.
    pub fn of_flag(replace: bool) -> IfPresent {
        if replace {
            IfPresent::Replace
        } else {
            IfPresent::Refuse
        }
    }
}

/// A place that is known to be free, or to hold a file that may be replaced.
pub struct OutputFile(TrackedFile);

impl OutputFile {
    /// Checks that `path` can be written. Call it before any slow work.
    pub fn claim(
        console: &Console,
        path: &Path,
        if_present: IfPresent,
    ) -> Result<OutputFile, CliError> {
        let mut file = TrackedFile::new(path.to_owned(), SizeLimit::LARGE);
        let is_taken = path
            .metadata()
            .is_ok_and(|it| !it.is_dir() && (it.len() > 0 || !it.is_file()));
        if is_taken && if_present == IfPresent::Refuse {
            let message = console.words.file_is_in_the_way(&path.to_string_lossy());
            return Err(CliError::Message(message));
        }
        // A tracked file replaces only what it has read.
        file.read(|_| Ok(()))?;
        file.check_writable()?;
        Ok(OutputFile(file))
    }

    pub fn write(mut self, contents: &str) -> CliResult {
        Ok(self.0.write(contents, Durability::Synced)?)
    }
}
