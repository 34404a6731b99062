//! What kind of file a text is, judged by how it begins and not by the file's name.

/// How JSON begins. A bracket alone is not enough, since a table's title may be `[Gulls]`.
const JSON_STARTS: [&str; 5] = ["{", "[\n", "[ ", "[{", "[]"];
/// How a comment and a Markdown fence begin.
const COMMENT_OR_FENCE_STARTS: [char; 2] = ['/', '`'];

/// A kind of file that people bring to be imported.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Empty,
    Json,
    Table,
}

impl FileKind {
    /// Returns the kind of file that holds `text`. Whatever is nothing else is taken for a table.
    pub fn of(text: &str) -> FileKind {
        let text = text.trim_start();
        if text.is_empty() {
            return FileKind::Empty;
        }
        if JSON_STARTS.iter().any(|start| text.starts_with(start)) {
            return FileKind::Json;
        }
        // A comment or a Markdown fence before JSON gets JSON's error message, not a table's.
        if text.starts_with(COMMENT_OR_FENCE_STARTS) && text.contains("\"batters\"") {
            return FileKind::Json;
        }
        FileKind::Table
    }
}
