//! One script in a runtime of its own, under the limits of time, memory and stack.
//!
//! The files in `js` are the half of this that runs inside the runtime.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;

use rquickjs::{Context, Ctx, Function, Object, Persistent, Runtime};

use super::budget::LimitedAllocator;
use super::hooks::HookCaller;
use super::protocol::SeatedScript;
use super::script_api::{JsResult, ScriptApi};
use super::{exception, natives, watchdog};
use crate::battle::call::Call;
use crate::battle::event::{EventSink, LogTiming};
use crate::battle::fault::{FaultKind, PlayerFault};
use crate::battle::player::{Player, Stop};
use crate::game::battle::Answer;

/// The stack that a script may use. It is about 13,000 calls deep, which is what authors are used
/// to from a browser.
pub const STACK_BYTES: usize = 8 * 1024 * 1024;

/// The source of a function that runs before each script, in the script's own runtime. It sets up
/// the globals that a bot may use, and returns the object of [`ScriptApi`]. The files make up its
/// body, so each sees the names of those before it, and a script sees none of them.
const SET_UP: &str = concat!(
    "(natives) => { 'use strict';\n",
    include_str!("js/builtins.js"),
    include_str!("js/chance_and_time.js"),
    include_str!("js/describe.js"),
    include_str!("js/log.js"),
    include_str!("js/find_bot.js"),
    include_str!("js/answers.js"),
    include_str!("js/api.js"),
    "return api; }",
);

/// A script as a player inside a worker.
pub struct Sandbox {
    seated: Arc<SeatedScript>,
    /// It is started by the first call, so that a failure to start can be that call's fault.
    engine: Option<Engine>,
    hooks: HookCaller,
    /// The timing of a line that the running hook prints. The runtime's log function shares it.
    log_timing: Rc<Cell<LogTiming>>,
}

impl Player for Sandbox {
    /// A script's events go straight to the worker's output, as the referee's own do.
    fn call(&mut self, call: Call, _: EventSink) -> Result<Answer, Stop> {
        Ok(self.run(call)?)
    }
}

impl Sandbox {
    /// Returns a sandbox in which nothing has run yet.
    pub fn new(seated: SeatedScript) -> Sandbox {
        Sandbox {
            seated: Arc::new(seated),
            engine: None,
            hooks: HookCaller::default(),
            log_timing: Rc::new(Cell::new(LogTiming::AfterTheTurn)),
        }
    }

    /// Runs the script's hook for `call` under the time limit, and returns its answer.
    pub fn run(&mut self, call: Call) -> Result<Answer, Box<PlayerFault>> {
        let hook = call.hook();
        if self.engine.is_none() {
            self.engine = Engine::start(&self.seated, &self.log_timing).ok();
        }
        let Some(engine) = &self.engine else {
            return Err(self.seated.fault(FaultKind::Crash, hook));
        };

        self.log_timing.set(LogTiming::of(hook));
        let timed = watchdog::run_timed(&self.seated, hook, || {
            engine.run(&mut self.hooks, &self.seated, call)
        });
        if !timed.was_overdue {
            return timed.value;
        }

        // The interrupt shows as an exception, which says where the script had got to.
        let mut timeout = self.seated.fault(FaultKind::Timeout, hook);
        if let Err(interruption) = timed.value {
            timeout.line = interruption.line;
            timeout.source = interruption.source;
        }
        Err(timeout)
    }
}

/// A JavaScript runtime in which [`SET_UP`] has run.
///
/// The fields drop in this order, which matters: a runtime that a value outlives aborts the
/// process.
struct Engine {
    /// The object of [`ScriptApi`], kept between calls.
    api: Persistent<Object<'static>>,
    context: Context,
}

impl Engine {
    fn start(seated: &SeatedScript, log_timing: &Rc<Cell<LogTiming>>) -> JsResult<Engine> {
        let runtime = Runtime::new_with_alloc(LimitedAllocator::default())?;
        runtime.set_max_stack_size(STACK_BYTES);
        runtime.set_interrupt_handler(Some(Box::new(watchdog::is_overdue)));
        let context = Context::full(&runtime)?;
        let api = context.with(|ctx| -> JsResult<_> {
            let set_up: Function = ctx.eval(SET_UP)?;
            let natives = natives::build(&ctx, seated, Rc::clone(log_timing))?;
            let api: Object = set_up.call((natives,))?;
            Ok(Persistent::save(&ctx, api))
        })?;
        Ok(Engine { api, context })
    }

    /// Runs one hook, and then whatever it has left to promises.
    fn run(
        &self,
        hooks: &mut HookCaller,
        seated: &SeatedScript,
        call: Call,
    ) -> Result<Answer, Box<PlayerFault>> {
        let hook = call.hook();
        self.context.with(|ctx| {
            let Ok(api) = self.api.clone().restore(&ctx).map(ScriptApi) else {
                return Err(seated.fault(FaultKind::Crash, hook));
            };
            let Ok(answer) = hooks.call(&api, seated, call) else {
                return Err(exception::catch(&api, seated, hook));
            };
            run_promise_jobs(&ctx);
            answer.ok_or_else(|| seated.fault(FaultKind::NoHooks, hook))
        })
    }
}

/// Runs the jobs that promises have queued, on the time of the hook that made them. A job that
/// throws does not stop the rest.
fn run_promise_jobs(ctx: &Ctx) {
    while ctx.drain_jobs().is_err() {
        if watchdog::is_overdue() {
            return;
        }
    }
}
