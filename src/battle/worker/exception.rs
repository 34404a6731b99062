//! Making a fault of what a script threw.

use rquickjs::Object;

use super::call_stack;
use super::protocol::SeatedScript;
use super::script_api::{JsResult, ScriptApi, to_rust_string};
use crate::battle::fault::{FaultKind, PlayerFault, StackFrame};
use crate::battle::hook::Hook;

/// The most characters of the script's line that a fault quotes.
const LONGEST_QUOTE: usize = 200;

/// What a script threw, as text.
#[derive(Default)]
struct Thrown {
    message: String,
    /// The engine's stack trace. It is empty if the value is not an `Error`.
    stack: String,
}

/// Takes the exception that is pending, and returns it as a fault with its line.
pub fn catch(api: &ScriptApi, seated: &SeatedScript, hook: Hook) -> Box<PlayerFault> {
    // Describing the value can run the script's own code, which may throw again.
    let thrown = describe_pending(api).unwrap_or_default();
    let mut fault = seated.fault(FaultKind::Exception, hook);
    fault.detail = thrown.message;
    fault.stack = call_stack::frames(&thrown.stack, &seated.script.source);
    if let Some(&StackFrame { line, .. }) = fault.stack.first() {
        fault.line = Some(line);
        fault.source = quote_line(&seated.script.source, line);
    }
    fault
}

fn describe_pending(api: &ScriptApi) -> JsResult<Thrown> {
    let description: Object = api.call("describeThrown", (api.ctx().catch(),))?;
    Ok(Thrown {
        message: to_rust_string(description.get("message")?),
        stack: to_rust_string(description.get("stack")?),
    })
}

/// Returns the start of the line with this number, from 1, without its indentation.
fn quote_line(source: &str, number: u32) -> Option<String> {
    let index = number.checked_sub(1)?;
    let line = source.lines().nth(index as usize)?;
    Some(line.trim().chars().take(LONGEST_QUOTE).collect())
}
