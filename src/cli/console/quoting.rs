//! Messages that quote an argument, which may hold anything, even a line break.

use std::env;
use std::sync::LazyLock;

use crate::words::text;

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
