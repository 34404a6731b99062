//! Running a script's file, with the two things in it that a plain script may not have: a class
//! without a name, and `export default`.
//!
//! Each is rewritten only once the engine has objected to it, so the same words in a comment or a
//! string are left alone. Trying again is safe, because a syntax error runs nothing.

use rquickjs::context::EvalOptions;
use rquickjs::{Ctx, Value};

use super::call_stack::{self, FILE_NAME};
use super::script_api::JsResult;

/// The name that is given to `class {`. Bots are written so, but the language allows a class
/// without a name only as an expression.
pub const UNNAMED_CLASS: &str = "Player$";
/// The engine's message for such a class.
const UNNAMED_CLASS_ERROR: &str = "class statement requires a name";
/// The most places in a file at which [`UNNAMED_CLASS`] is tried.
const MOST_NAMINGS: usize = 50;

const EXPORT: &str = "export default";
const EXPORT_ERROR: &str = "unsupported keyword: export";
/// What takes the place of [`EXPORT`]. `js/find_bot.js` looks for this name.
const EXPORT_ASSIGNMENT: &str = "var exported$ =";

/// A file that has been run.
pub struct Evaluated<'js> {
    /// The text that ran, which has the same lines as the file.
    pub source: String,
    /// The value of its last statement, which may be the bot's class.
    pub last_value: Value<'js>,
}

/// Runs a file.
pub fn evaluate<'js>(ctx: &Ctx<'js>, original: &str) -> JsResult<Evaluated<'js>> {
    let mut without_export = original.to_owned();
    let mut namings_tried = 0;
    let mut source = original.to_owned();
    loop {
        if let Ok(last_value) = evaluate_as_written(ctx, &source) {
            return Ok(Evaluated { source, last_value });
        }
        let thrown = ctx.catch();
        let exception = thrown.as_exception();
        let message = exception.and_then(|it| it.message()).unwrap_or_default();
        let trace = exception.and_then(|it| it.stack()).unwrap_or_default();

        if message == UNNAMED_CLASS_ERROR
            && namings_tried < MOST_NAMINGS
            && let Some(place) = unnamed_class_places(&without_export).nth(namings_tried)
        {
            namings_tried += 1;
            let (before, after) = without_export.split_at(place);
            source = format!("{before} {UNNAMED_CLASS} {after}");
        } else if message == EXPORT_ERROR
            && without_export == original
            && let Some(frame) = call_stack::frames(&trace, original).first()
            && let Some(rewritten) = with_export_assigned(original, frame.line)
        {
            namings_tried = 0;
            source.clone_from(&rewritten);
            without_export = rewritten;
        } else {
            return Err(ctx.throw(thrown));
        }
    }
}

/// Returns `source` with the `export default` on this line, from 1, made into an assignment.
fn with_export_assigned(source: &str, line: u32) -> Option<String> {
    let mut lines = source.split_inclusive('\n');
    let earlier_lines = lines.by_ref().take(line.checked_sub(1)? as usize);
    let line_start: usize = earlier_lines.map(str::len).sum();
    let start = line_start + lines.next()?.find(EXPORT)?;
    let (before, after) = (&source[..start], &source[start + EXPORT.len()..]);

    // A class or a function with a name must stay a declaration, for the rest of the file to use.
    let mut words = after.split(|character: char| character.is_whitespace() || character == '(');
    if let Some("class" | "function") = words.find(|word| !word.is_empty())
        && let Some(word) = words.next()
        && let Some(name) = word.split('{').next()
        && !["", "extends"].contains(&name)
        && !name.contains([')', ',', '/'])
    {
        return Some(format!("{before}{after}\n;{EXPORT_ASSIGNMENT} {name};"));
    }
    Some(format!("{before}{EXPORT_ASSIGNMENT}{after}"))
}

fn evaluate_as_written<'js>(ctx: &Ctx<'js>, source: &str) -> JsResult<Value<'js>> {
    let mut options = EvalOptions::default();
    // Bots use implicit globals, which strict mode forbids.
    options.strict = false;
    options.filename = Some(FILE_NAME.into());
    // The engine takes a C string, which cannot hold a zero byte.
    ctx.eval_with_options(source.replace('\0', " "), options)
}

/// Returns the offset just after each word `class` that no name seems to follow. Some of them may
/// be in comments or strings.
fn unnamed_class_places(source: &str) -> impl Iterator<Item = usize> {
    source
        .match_indices("class")
        .map(|(start, word)| start + word.len())
        .filter(|&place| {
            let rest = source[place..].trim_start();
            // A slash begins a comment.
            rest.starts_with(['{', '/']) || rest.starts_with("extends ")
        })
}
