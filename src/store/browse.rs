//! Looking through folders for a file picker.

use std::fs;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use percent_encoding::percent_decode_str;

/// What a file is wanted for, which decides the files that are worth listing.
#[derive(Clone, Copy)]
pub enum Wanted {
    Roster,
    Script,
    Record,
    EventFile,
}

impl Wanted {
    /// Returns whether a file called `name` is likely to be one.
    pub fn suits(self, name: &str) -> bool {
        let extensions: &[&str] = match self {
            // The last letter is the league's, and `ed` is for games deduced from newspapers.
            Wanted::EventFile => &[
                "eva", "evn", "evf", "evr", "eve", "evx", "eda", "edn", "edf", "edr",
            ],
            Wanted::Roster => &[
                "csv", "tsv", "tab", "psv", "txt", "prn", "json", "xlsx", "xlsm", "xls", "html",
                "htm", "md", "markdown",
            ],
            Wanted::Script => &["js", "mjs", "cjs"],
            Wanted::Record => &["json"],
        };
        // Excel keeps a file such as `~$stats.xlsx` beside a workbook while that is open.
        let is_lock_file = name.starts_with("~$");
        let extension = Path::new(name).extension().unwrap_or_default();
        !is_lock_file
            && extensions
                .iter()
                .any(|known| extension.eq_ignore_ascii_case(known))
    }
}

/// Returns the names in a folder: first its folders, each ending in a separator, then its files.
/// A folder that cannot be read has none.
pub fn entries(folder: &str) -> Vec<String> {
    let folder = if folder.is_empty() { "." } else { folder };
    let Ok(entries) = fs::read_dir(typed_path(folder)) else {
        return Vec::new();
    };
    let mut folders = Vec::new();
    let mut files = Vec::new();
    for entry in entries.flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        if entry.path().is_dir() {
            folders.push(name);
        } else {
            files.push(name);
        }
    }
    folders.sort_by_cached_key(|name| name.to_lowercase());
    files.sort_by_cached_key(|name| name.to_lowercase());
    for name in &mut folders {
        name.push(MAIN_SEPARATOR);
    }
    folders.extend(files);
    folders
}

/// Returns the path that a person means, who typed it or dropped it on the terminal. It may start
/// with `~`, be quoted or escaped as for a shell, or be a `file://` address.
pub fn typed_path(text: &str) -> PathBuf {
    if fs::exists(text).unwrap_or(false) {
        return text.into();
    }
    // A path that is dropped on PowerShell gets `&` in front.
    let text = text.trim().trim_start_matches("& ");
    let unquoted = text.trim_matches(['"', '\'']);
    if let Some(path) = path_in_address(unquoted) {
        return path;
    }
    let as_written = with_home_folder(unquoted);
    if as_written.exists() {
        return as_written;
    }
    match shell_word(text) {
        Some(word) => with_home_folder(&word),
        None => as_written,
    }
}

/// Returns the path in an address such as `file:///home/stats%20(1).csv`.
fn path_in_address(address: &str) -> Option<PathBuf> {
    let host_and_path = address.strip_prefix("file://")?;
    let mut path = host_and_path
        .strip_prefix("localhost")
        .unwrap_or(host_and_path);
    // On Windows the path starts at its drive, as in `file:///C:/stats.csv`.
    if cfg!(windows) {
        path = path.trim_start_matches('/');
    }
    Some(percent_decode_str(path).decode_utf8_lossy().as_ref().into())
}

/// Returns `text` as a shell would read it. On Windows a backslash is no escape, so it is `None`.
fn shell_word(text: &str) -> Option<String> {
    if cfg!(windows) {
        return None;
    }
    let words = shlex::split(text)?;
    // A person may escape some spaces and forget others.
    Some(words.join(" ")).filter(|word| !word.is_empty())
}

fn with_home_folder(path: &str) -> PathBuf {
    if let Some(in_home) = path.strip_prefix("~/")
        && let Some(folders) = directories::BaseDirs::new()
    {
        return folders.home_dir().join(in_home);
    }
    path.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[cfg(unix)]
    #[test]
    fn a_path_is_found_however_a_terminal_spells_it() {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path().display();
        for (name, typed) in [
            ("stats (1).csv", format!(r"{root}/stats\ \(1\).csv ")),
            ("stats (1).csv", format!("'{root}/stats (1).csv' ")),
            ("stats (1).csv", format!("\"{root}/stats (1).csv\"")),
            ("stats (1).csv", format!("& '{root}/stats (1).csv'")),
            (
                "stats (1).csv",
                format!("file://{root}/stats%20(1).csv\r\n"),
            ),
            ("팀.csv", format!("file://localhost{root}/%ED%8C%80.csv")),
            ("Lark's.csv", format!(r"'{root}/Lark'\''s.csv'")),
            ("Lark's.csv", format!(r"{root}/Lark\'s.csv")),
            ("Lark's.csv", format!("{root}/Lark's.csv ")),
            (r"a\b 50%20.csv", format!(r"'{root}/a\b 50%20.csv'")),
        ] {
            let path = folder.path().join(name);
            fs::write(&path, "").unwrap();
            assert_eq!(typed_path(&typed), path, "{typed}");
        }
    }

    #[test]
    fn a_file_suits_by_its_extension_in_any_case() {
        assert!(Wanted::Roster.suits("Stats.XLSX"));
        assert!(Wanted::Script.suits("bot.js"));
        for name in ["photo.png", "bot.js", "csv", "~$stats.xlsx"] {
            assert!(!Wanted::Roster.suits(name), "{name}");
        }
    }
}
