//! Noticing a promise that is rejected and never caught, as when an `async` helper throws.

use std::cell::RefCell;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::rc::Rc;

use rquickjs::{Runtime, Value};

use super::call_stack;
use super::script_api::to_rust_string;
use crate::battle::event::ScriptWarning;

/// The most rejections that are kept from one hook.
const MOST_REJECTIONS: usize = 16;
const LONGEST_MESSAGE: usize = 200;

/// The promises that have been rejected in the running hook, and have no handler so far.
#[derive(Clone, Default)]
pub struct Rejections(Rc<RefCell<Vec<Rejection>>>);

/// One rejection as text. A runtime aborts if the host holds a value of its own when it is dropped.
struct Rejection {
    /// The hash of the promise, which is that of its address.
    promise: u64,
    message: String,
    trace: String,
}

impl Rejections {
    /// Has `runtime` tell of each rejection, and of each handler that comes after one.
    pub fn watch(&self, runtime: &Runtime) {
        let Rejections(rejections) = self.clone();
        runtime.set_host_promise_rejection_tracker(Some(Box::new(
            move |_, promise, reason, is_handled| {
                let promise = BuildHasherDefault::<DefaultHasher>::new().hash_one(&promise);
                if is_handled {
                    rejections
                        .borrow_mut()
                        .retain(|earlier| earlier.promise != promise);
                } else if rejections.borrow().len() < MOST_REJECTIONS {
                    let rejection = Rejection::new(promise, &reason);
                    rejections.borrow_mut().push(rejection);
                }
            },
        )));
    }

    /// Returns a warning for each rejection since the last call. `source` is the script's text.
    pub fn take_warnings(&self, source: &str) -> Vec<ScriptWarning> {
        let mut warnings = Vec::new();
        for Rejection { message, trace, .. } in self.0.take() {
            let line = call_stack::frames(&trace, source)
                .first()
                .map(|frame| frame.line);
            warnings.push(ScriptWarning::UncaughtInPromise { message, line });
        }
        warnings
    }
}

impl Rejection {
    /// Describes `reason` without calling its `toString`, which would be the script's own code.
    fn new(promise: u64, reason: &Value) -> Rejection {
        let mut message = reason.type_name().to_owned();
        let mut trace = String::new();
        if let Some(exception) = reason.as_exception() {
            message = exception.message().unwrap_or_default();
            trace = exception.stack().unwrap_or_default();
        } else if let Some(text) = reason.as_string() {
            message = to_rust_string(text.clone());
        }
        Rejection {
            promise,
            message: message.chars().take(LONGEST_MESSAGE).collect(),
            trace,
        }
    }
}
