//! One script in a runtime of its own, under the limits of time, memory and stack.
//!
//! The files in `js` are the half of this that runs inside the runtime.

use std::rc::Rc;
use std::sync::Arc;

use cpu_time::ThreadTime;
use rquickjs::{Context, Ctx, Function, Object, Persistent, Runtime};

use super::budget::{Collector, LimitedAllocator};
use super::hooks::HookCaller;
use super::protocol::SeatedScript;
use super::rejections::Rejections;
use super::script_api::{JsResult, ScriptApi};
use super::warnings::Warnings;
use super::{exception, natives, output, watchdog};
use crate::battle::call::Call;
use crate::battle::event::{BattleEvent, EventSink};
use crate::battle::fault::{FaultKind, PlayerFault};
use crate::battle::hook::Hook;
use crate::battle::hook_times::HookTimes;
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
    include_str!("js/globals.js"),
    include_str!("js/fields.js"),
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
    warnings: Rc<Warnings>,
    times: HookTimes,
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
            warnings: Rc::new(Warnings::new(seated.seat)),
            seated: Arc::new(seated),
            engine: None,
            hooks: HookCaller::default(),
            times: HookTimes::default(),
        }
    }

    /// Runs the script's hook for `call`, and returns its answer. After the script's last hook, the
    /// time of them all is sent.
    pub fn run(&mut self, call: Call) -> Result<Answer, Box<PlayerFault>> {
        // Reading the clock would slow a run of many games, whose times nobody reads.
        if !self.seated.setup.keeps_log() {
            return self.run_within_limit(call);
        }
        let started = ThreadTime::now();
        let answer = self.run_within_limit(call);
        self.times.add_call(call.hook(), started.elapsed());
        if answer.is_err() || call.hook() == Hook::OnGameEnd {
            output::send_event(BattleEvent::Timed(self.seated.seat, self.times.clone()));
        }
        answer
    }

    fn run_within_limit(&mut self, call: Call) -> Result<Answer, Box<PlayerFault>> {
        let hook = call.hook();
        if self.engine.is_none() {
            self.engine = Engine::start(&self.seated, &self.warnings).ok();
        }
        let Some(engine) = &self.engine else {
            return Err(self.seated.fault(FaultKind::Crash, hook));
        };

        self.warnings.running_hook.set(hook);
        let timed = watchdog::run_timed(&self.seated, hook, || {
            engine.run(&mut self.hooks, &self.seated, call)
        });
        for warning in engine.rejections.take_warnings(&self.seated.script.source) {
            self.warnings.send(warning);
        }
        if !timed.was_overdue {
            return timed.value;
        }

        // The interrupt shows as an exception, which says where the script had got to.
        let mut timeout = self.seated.fault(FaultKind::Timeout, hook);
        if let Err(interruption) = timed.value {
            timeout.line = interruption.line;
            timeout.source = interruption.source;
            timeout.stack = interruption.stack;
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
    rejections: Rejections,
}

impl Engine {
    fn start(seated: &SeatedScript, warnings: &Rc<Warnings>) -> JsResult<Engine> {
        let collector = Collector::default();
        let runtime = Runtime::new_with_alloc(LimitedAllocator::new(collector.clone()))?;
        runtime.set_max_stack_size(STACK_BYTES);
        runtime.set_interrupt_handler(Some(Box::new(watchdog::is_overdue)));
        let rejections = Rejections::default();
        if seated.setup.keeps_log() {
            rejections.watch(&runtime);
        }
        let context = Context::full(&runtime)?;
        collector.attach(&context);
        let api = context.with(|ctx| -> JsResult<_> {
            let set_up: Function = ctx.eval(SET_UP)?;
            let natives = natives::build(&ctx, seated, warnings)?;
            let api: Object = set_up.call((natives,))?;
            Ok(Persistent::save(&ctx, api))
        })?;
        Ok(Engine {
            api,
            context,
            rejections,
        })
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
