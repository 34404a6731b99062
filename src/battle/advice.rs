//! Telling from a fault that a script was written for another kind of JavaScript.

use super::fault::{FaultKind, PlayerFault};

/// What a browser or Node.js has, and a script does not.
const MISSING_GLOBALS: [&str; 7] = [
    "Intl",
    "document",
    "fetch",
    "process",
    "setInterval",
    "setTimeout",
    "Buffer",
];
/// The words that begin a line only in TypeScript.
const TYPESCRIPT_STARTS: [&str; 9] = [
    "abstract",
    "declare",
    "enum",
    "interface",
    "private",
    "protected",
    "public",
    "readonly",
    "type",
];
const TYPESCRIPT_TYPES: [&str; 6] = ["any", "boolean", "number", "string", "unknown", "void"];

/// What an author must change for a script to run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    /// It loads another file.
    Import,
    /// It exports something in a way that is not understood.
    Export,
    /// Its hooks, if it has any, are where they are not looked for.
    NoBot,
    TypeScript,
    /// It uses something of a browser or of Node.js.
    MissingGlobal,
}

impl Advice {
    /// Returns the advice for `fault`, if the engine's own message would not be enough.
    pub fn for_fault(fault: &PlayerFault) -> Option<Advice> {
        if fault.kind == FaultKind::NoHooks {
            return Some(Advice::NoBot);
        }
        if fault.kind != FaultKind::Exception {
            return None;
        }
        let is_undefined = |name| fault.detail == format!("ReferenceError: {name} is not defined");
        if is_undefined("require") {
            return Some(Advice::Import);
        }
        if MISSING_GLOBALS.into_iter().any(is_undefined) {
            return Some(Advice::MissingGlobal);
        }
        if !fault.detail.starts_with("SyntaxError") {
            return None;
        }

        let line = fault.source.as_deref().unwrap_or_default();
        let has_typescript_name = fault
            .file
            .as_ref()
            .is_some_and(|file| file.ends_with(".ts"));
        if first_word(line) == "import" || fault.detail.contains("import") {
            Some(Advice::Import)
        } else if fault.detail.ends_with(": export") {
            Some(Advice::Export)
        } else if has_typescript_name || looks_like_typescript(line) {
            Some(Advice::TypeScript)
        } else {
            None
        }
    }
}

fn first_word(text: &str) -> &str {
    let text = text.trim_start();
    let end = text.find(|character: char| !character.is_alphanumeric());
    &text[..end.unwrap_or(text.len())]
}

/// Returns whether a line that the engine has refused seems to have a type in it.
fn looks_like_typescript(line: &str) -> bool {
    let declares_a_type = line
        .split_once(' ')
        .is_some_and(|(first, rest)| TYPESCRIPT_STARTS.contains(&first) && !rest.starts_with('='));
    let has_annotation = line.split(':').skip(1).any(starts_with_a_type);
    let has_cast = line.split(" as ").skip(1).any(starts_with_a_type);
    let has_return_type = line.contains("):");
    let has_type_argument = TYPESCRIPT_TYPES
        .iter()
        .any(|name| line.contains(&format!("<{name}")));
    declares_a_type
        || has_annotation
        || has_cast
        || has_return_type
        || has_type_argument
        || line.contains(" implements ")
        || line.contains(" as const")
}

/// Returns whether `text` begins as `number[]` and `Turn)` do, and `Math.random()` does not.
fn starts_with_a_type(text: &str) -> bool {
    let word = first_word(text);
    let is_used_as_a_value = text.trim_start()[word.len()..].starts_with(['.', '(']);
    let is_type_name = word.starts_with(char::is_uppercase) && word.contains(char::is_lowercase);
    TYPESCRIPT_TYPES.contains(&word) || (is_type_name && !is_used_as_a_value)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn types_are_told_from_ordinary_slips() {
        for line in [
            "onTurnStart(data: TurnData) {",
            "let seen: number[] = [];",
            "private seen = [];",
            "interface Turn {",
            "pick(): [0, 1] {",
            "const all = new Map<string, Cell>();",
            "return cell as Cell;",
        ] {
            assert!(looks_like_typescript(line), "{line}");
        }
        for line in [
            "return { row: Math.random( };",
            "type = 3 +;",
            "x = a ? b : CENTRE)",
            "",
        ] {
            assert!(!looks_like_typescript(line), "{line}");
        }
    }
}
