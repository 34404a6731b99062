//! Messages that quote an argument or a path, which may hold anything, even a line break.

use std::env;
use std::sync::LazyLock;

use crate::cli::environment;
use crate::store::Error;
use crate::words::{Words, text};

/// What this run was given that has a line break in it. There is almost never anything.
static GIVEN_WITH_LINE_BREAKS: LazyLock<Vec<String>> = LazyLock::new(|| {
    let mut given = Vec::new();
    for argument in env::args_os() {
        let argument = argument.to_string_lossy();
        given.push(argument.to_string());
        // A message may quote either half of `--option=value`.
        if let Some((_, value)) = argument.split_once('=') {
            given.push(value.to_owned());
        }
    }
    if let Some(folder) = environment::config_dir() {
        given.push(folder.display().to_string());
    }
    given.retain(|text| text.contains('\n'));
    given
});

/// Returns `lines` as they are safe to print. An argument that they quote stays on its line.
pub fn safe_text(lines: &str) -> String {
    let mut lines = lines.to_owned();
    for given in GIVEN_WITH_LINE_BREAKS.iter() {
        lines = text::keep_on_one_line(given, &lines);
    }
    text::clean(&lines)
}

/// Returns the message for an error of the store. A file's name stays on its line.
pub fn store_message(error: &Error, words: Words) -> String {
    let mut paths = Vec::new();
    match error {
        Error::NoSuchTeam { unreadable, .. } => {
            paths.extend(unreadable.iter().filter_map(Error::path));
        }
        Error::BotExists(path) => paths.push(path.as_path()),
        _ => paths.extend(error.path()),
    }

    let mut message = words.store_error(error);
    for path in paths {
        message = text::keep_on_one_line(&path.display().to_string(), &message);
    }
    message
}
