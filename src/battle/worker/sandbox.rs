//! One script in a runtime of its own. `sandbox.js` is the half of this that runs inside.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use rquickjs::context::EvalOptions;
use rquickjs::function::IntoArgs;
use rquickjs::{Context, Ctx, FromJs, Function, Object, Persistent, Runtime, Value};

use super::budget::LimitedAllocator;
use super::{SeatedScript, process, watchdog};
use crate::battle::call::{Call, ZoneView};
use crate::battle::event::EventSink;
use crate::battle::player_spec::seat_name;
use crate::battle::referee::{Player, Stop};
use crate::battle::{BattleEvent, FaultKind, Hook, LogTiming, PlayerFault, ScriptWarning};
use crate::game::battle::zone::{CHOICES, index_of};
use crate::game::battle::{Answer, BattleKind};
use crate::game::{Dice, Name};

/// About 13,000 calls deep, which is what authors are used to from a browser.
pub const STACK_BYTES: usize = 8 << 20;
const MOST_LINES: usize = 20_000;
const LONGEST_LINE: usize = 2000;
const MOST_DOUBTS: usize = 3;
/// What stack traces call the script.
const FILE: &str = "<bot>";
/// The name given to `class {`, which the language allows only as an expression.
const ANONYMOUS: &str = "Player$";

type Js<T> = rquickjs::Result<T>;

pub struct Sandbox {
    seated: Arc<SeatedScript>,
    engine: Option<Engine>,
    /// Whether the running hook is choosing for the next turn.
    is_choosing: Rc<Cell<bool>>,
    has_fouled: Cell<bool>,
}

/// The fields drop in this order. A runtime that is outlived by a value aborts the process.
struct Engine {
    calls: Persistent<Object<'static>>,
    context: Context,
}

impl Player for Sandbox {
    fn call(&mut self, call: Call, _: EventSink) -> Result<Answer, Stop> {
        Ok(self.run(call)?)
    }
}

impl Sandbox {
    pub fn new(seated: SeatedScript) -> Sandbox {
        Sandbox {
            seated: Arc::new(seated),
            engine: None,
            is_choosing: Rc::default(),
            has_fouled: Cell::new(false),
        }
    }

    pub fn run(&mut self, call: Call) -> Result<Answer, Box<PlayerFault>> {
        let (seated, hook) = (self.seated.clone(), call.hook());
        if self.engine.is_none() {
            self.engine = self.start().ok();
        }
        let engine = self
            .engine
            .as_ref()
            .ok_or_else(|| seated.fault(FaultKind::Crash, hook))?;
        self.is_choosing
            .set(matches!(hook, Hook::OnRoundStart | Hook::OnTurnStart));
        let (result, is_overdue) = watchdog::watched(&seated, hook, || {
            engine.context.with(|ctx| {
                let calls = engine
                    .calls
                    .clone()
                    .restore(&ctx)
                    .map_err(|_| seated.fault(FaultKind::Crash, hook))?;
                let answer = self
                    .dispatch(&calls, call)
                    .map_err(|_| self.thrown(&calls, hook))?;
                // What a hook left to promises runs on its time.
                while ctx.drain_jobs().is_err() && !watchdog::is_overdue() {}
                answer.ok_or_else(|| seated.fault(FaultKind::NoHooks, hook))
            })
        });
        if !is_overdue {
            return result;
        }
        let (line, source) = result
            .err()
            .map(|fault| (fault.line, fault.source))
            .unwrap_or_default();
        Err(Box::new(PlayerFault {
            line,
            source,
            ..*seated.fault(FaultKind::Timeout, hook)
        }))
    }

    fn start(&self) -> Js<Engine> {
        let runtime = Runtime::new_with_alloc(LimitedAllocator::default())?;
        runtime.set_max_stack_size(STACK_BYTES);
        runtime.set_interrupt_handler(Some(Box::new(watchdog::is_overdue)));
        let context = Context::full(&runtime)?;
        let calls = context.with(|ctx| {
            let set_up: Function = ctx.eval(include_str!("sandbox.js"))?;
            Js::Ok(Persistent::save(
                &ctx,
                set_up.call::<_, Object>((self.host(&ctx)?,))?,
            ))
        })?;
        Ok(Engine { calls, context })
    }

    /// All that reaches out of the runtime: dice, a log, and doubts.
    fn host<'js>(&self, ctx: &Ctx<'js>) -> Js<Object<'js>> {
        let SeatedScript { setup, seat, .. } = *self.seated;
        let dice = RefCell::new(Dice::of_player(setup.seed, seat));
        let (lines, doubts, is_choosing) = (Cell::new(0), Cell::new(0), self.is_choosing.clone());
        let log = move |text: rquickjs::String| {
            let has_room = lines.replace(lines.get() + 1) < MOST_LINES;
            process::send_event(if has_room {
                let timing = if is_choosing.get() {
                    LogTiming::WhileChoosing
                } else {
                    LogTiming::AfterTheTurn
                };
                BattleEvent::Log {
                    seat,
                    timing,
                    text: shortened(lossy(text)),
                }
            } else {
                BattleEvent::LogCut(seat)
            });
            has_room
        };
        let doubt = move |value: rquickjs::String| {
            if doubts.replace(doubts.get() + 1) < MOST_DOUBTS {
                process::send_event(BattleEvent::Warning(
                    seat,
                    Hook::OnTurnStart,
                    ScriptWarning::NotACell(lossy(value)),
                ));
            }
        };
        let host = Object::new(ctx.clone())?;
        host.set(
            "random",
            Function::new(ctx.clone(), move || dice.borrow_mut().fraction())?,
        )?;
        host.set("log", Function::new(ctx.clone(), log)?)?;
        host.set("doubt", Function::new(ctx.clone(), doubt)?)?;
        host.set("keepsLog", setup.keeps_log)?;
        // In UTF-16 units, of which a character takes at most two.
        host.set("longestLine", 2 * LONGEST_LINE + 1)?;
        host.set("anonymous", ANONYMOUS)?;
        Ok(host)
    }

    /// `None` if the file turns out to hold no bot.
    fn dispatch(&self, calls: &Object, call: Call) -> Js<Option<Answer>> {
        let is_digits = self.seated.setup.kind == BattleKind::Digits;
        match call {
            Call::Load => return Ok(self.load(calls)?.then_some(Answer::Nothing)),
            Call::Aim { inning, view } => {
                let index: usize = spread(calls, "aim", [inning.into()], view)?;
                return Ok(Some(CHOICES.get(index).copied().flatten().into()));
            }
            Call::RoundStart if is_digits => {
                return self.number(calls, "secret", call.hook()).map(Some);
            }
            Call::Guess => return self.number(calls, "guess", call.hook()).map(Some),
            Call::GameStart => {
                invoke(calls, "gameStart", ()).and_then(|()| self.announce_name(calls))?
            }
            Call::RoundStart => invoke(calls, "roundStart", ())?,
            Call::Pitched {
                view,
                choices,
                result,
            } => {
                let [mine, theirs] = choices.map(|choice| index_of(choice) as u32);
                spread(calls, "pitched", [mine, theirs, result as u32], view)?
            }
            Call::Guessed { clue, theirs } => invoke(
                calls,
                "guessed",
                (clue.marks.strikes, clue.marks.balls, theirs.to_string()),
            )?,
            Call::RoundEnd {
                win,
                wins: [won, lost],
                score: Some([me, op]),
                ..
            } => invoke(calls, "zoneRoundEnd", (win, won, lost, me, op))?,
            Call::RoundEnd {
                win,
                wins: [won, lost],
                their_secret,
                ..
            } => invoke(
                calls,
                "digitsRoundEnd",
                (
                    win,
                    won,
                    lost,
                    their_secret.map(String::from).unwrap_or_default(),
                ),
            )?,
            Call::GameEnd { win } => invoke(calls, "gameEnd", (win,))?,
        }
        Ok(Some(Answer::Nothing))
    }

    fn load(&self, calls: &Object) -> Js<bool> {
        let SeatedScript {
            script,
            setup,
            seat,
        } = &*self.seated;
        let (source, last_value) = evaluate(calls.ctx(), &script.source)?;
        if !invoke::<bool>(
            calls,
            "load",
            (source.as_str(), last_value, seat_name(*seat).as_str()),
        )? {
            return Ok(false);
        }
        for hook in Hook::ALL.into_iter().skip(1).filter(|_| setup.keeps_log) {
            let is_needed = hook == Hook::OnTurnStart
                || (hook, setup.kind) == (Hook::OnRoundStart, BattleKind::Digits);
            let folded = hook.name().to_lowercase();
            let mut words = source.split(|character: char| !character.is_alphanumeric());
            let misspelt =
                words.find(|word| word.to_lowercase().starts_with(&folded) && *word != hook.name());
            if (is_needed || misspelt.is_some()) && !invoke::<bool>(calls, "has", (hook.name(),))? {
                process::send_event(BattleEvent::Warning(
                    *seat,
                    hook,
                    ScriptWarning::Missing(misspelt.map(String::from)),
                ));
            } else if invoke(calls, "isAsync", (hook.name(),))? {
                process::send_event(BattleEvent::Warning(*seat, hook, ScriptWarning::Async));
            }
        }
        self.announce_name(calls).map(|()| true)
    }

    fn announce_name(&self, calls: &Object) -> Js<()> {
        let name = lossy(invoke(calls, "name", ())?);
        if !name.trim().is_empty() {
            process::send_event(BattleEvent::Named(self.seated.seat, Name::salvaged(&name)));
        }
        Ok(())
    }

    /// Only the first foul of a game is reported in full.
    fn number(&self, calls: &Object, name: &str, hook: Hook) -> Js<Answer> {
        let foul = match lossy(invoke(calls, name, ())?).parse() {
            Ok(number) => return Ok(Answer::Number(number)),
            Err(foul) => foul,
        };
        if !self.has_fouled.replace(true) {
            let mut fault = self.seated.fault(FaultKind::Invalid, hook);
            (fault.detail, fault.foul) = (lossy(invoke(calls, "returned", ())?), Some(foul));
            process::send_event(BattleEvent::Fault(fault));
        }
        Ok(Answer::Invalid(foul))
    }

    fn thrown(&self, calls: &Object, hook: Hook) -> Box<PlayerFault> {
        let mut fault = self.seated.fault(FaultKind::Exception, hook);
        let explained: Js<Vec<rquickjs::String>> = invoke(calls, "explain", (calls.ctx().catch(),));
        let mut parts = explained.unwrap_or_default().into_iter().map(lossy);
        fault.detail = parts.next().unwrap_or_default();
        let line_in = |stack: String| {
            stack
                .split_once(&format!("{FILE}:"))?
                .1
                .split([':', ')', '\n'])
                .next()?
                .parse()
                .ok()
        };
        // A brace left open is noticed just past the last line.
        let last_line = self.seated.script.source.trim_end().lines().count() as u32;
        fault.line = parts
            .next()
            .and_then(line_in)
            .map(|line: u32| line.min(last_line));
        let text = fault.line.and_then(|line: u32| {
            self.seated
                .script
                .source
                .lines()
                .nth(line.checked_sub(1)? as usize)
        });
        fault.source = text.map(|text| text.trim().chars().take(200).collect());
        fault
    }
}

/// Runs the file, and returns the text that ran and its last value. If the engine objects to a class
/// without a name, each `class` in turn is given one until it does not: a syntax error runs nothing.
fn evaluate<'js>(ctx: &Ctx<'js>, source: &str) -> Js<(String, Value<'js>)> {
    let is_unnamed = |end: &usize| {
        ["{", "extends ", "/"]
            .iter()
            .any(|next| source[*end..].trim_start().starts_with(next))
    };
    let ends = source
        .match_indices("class")
        .map(|(start, word)| start + word.len())
        .filter(is_unnamed);
    let mut renamed = ends
        .take(50)
        .map(|end| format!("{} {ANONYMOUS} {}", &source[..end], &source[end..]));
    let mut text = source.to_owned();
    loop {
        let mut options = EvalOptions::default();
        // Bots use implicit globals.
        (options.strict, options.filename) = (false, Some(FILE.into()));
        let error = match ctx.eval_with_options(text.replace('\0', " "), options) {
            Ok(value) => return Ok((text, value)),
            Err(_) => ctx.catch(),
        };
        let message = error.as_exception().and_then(rquickjs::Exception::message);
        match renamed
            .next()
            .filter(|_| message.as_deref() == Some("class statement requires a name"))
        {
            Some(next) => text = next,
            None => return Err(ctx.throw(error)),
        }
    }
}

fn invoke<'js, T: FromJs<'js>>(
    calls: &Object<'js>,
    name: &str,
    arguments: impl IntoArgs<'js>,
) -> Js<T> {
    calls.get::<_, Function>(name)?.call(arguments)
}

/// Calls with some numbers and then a view of the game, which are more arguments than a tuple can pass.
fn spread<'js, T: FromJs<'js>, const N: usize>(
    calls: &Object<'js>,
    name: &str,
    first: [u32; N],
    view: ZoneView,
) -> Js<T> {
    let mut arguments = rquickjs::function::Args::new(calls.ctx().clone(), N + 7);
    arguments.push_args(first)?;
    arguments.push_arg(view.is_offence)?;
    arguments.push_args([view.strikes, view.balls, view.outs, view.runners])?;
    arguments.push_args(view.score)?;
    calls.get::<_, Function>(name)?.call_arg(arguments)
}

/// Half an emoji is a valid string in JavaScript, and not in Rust.
fn lossy(text: rquickjs::String) -> String {
    text.to_string_lossy().unwrap_or_default()
}

fn shortened(line: String) -> String {
    match line.chars().nth(LONGEST_LINE) {
        Some(_) => line.chars().take(LONGEST_LINE - 1).chain(['…']).collect(),
        None => line,
    }
}
