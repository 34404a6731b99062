//! Reading the engine's stack traces.

use crate::battle::fault::StackFrame;

/// What the engine's stack traces call the script.
pub const FILE_NAME: &str = "<bot>";
/// The most calls that are kept, which is as many as the engine gives unless a script asks for more.
const MOST_FRAMES: usize = 10;

/// Returns the calls in `trace` that are in the script, whose text is `source`.
pub fn frames(trace: &str, source: &str) -> Vec<StackFrame> {
    // A brace that is left open is noticed just past the last line.
    let last_line = source.trim_end().lines().count() as u32;
    let mut frames: Vec<StackFrame> = trace.lines().filter_map(frame).take(MOST_FRAMES).collect();
    for frame in &mut frames {
        frame.line = frame.line.min(last_line);
    }
    frames
}

/// Reads `at onTurnEnd (<bot>:3:5)`, or `at <bot>:3:5` for a syntax error.
fn frame(text: &str) -> Option<StackFrame> {
    let (caller, position) = text.split_once(&format!("{FILE_NAME}:"))?;
    let line = position.split([':', ')']).next()?.parse().ok()?;
    let name = caller
        .trim_start()
        .strip_prefix("at")?
        .trim_end_matches('(')
        .trim();
    // The engine's names for code outside any named function are in angle brackets.
    let function = if name.starts_with('<') { "" } else { name };
    Some(StackFrame {
        function: function.to_owned(),
        line,
    })
}
