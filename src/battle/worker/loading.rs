//! Running a script's file, finding the bot in it, and warning of hooks that look like mistakes.

use rquickjs::context::EvalOptions;
use rquickjs::{Ctx, Exception, Value};

use super::output;
use super::protocol::SeatedScript;
use super::script_api::{JsResult, ScriptApi};
use crate::battle::event::{BattleEvent, ScriptWarning};
use crate::battle::hook::Hook;
use crate::battle::player_spec::seat_name;
use crate::game::battle::BattleKind;
use crate::game::{Name, Seat};

/// What the engine's stack traces call the script.
pub const FILE_NAME: &str = "<bot>";
/// The name that is given to `class {`. Bots are written so, but the language allows a class
/// without a name only as an expression.
pub const UNNAMED_CLASS: &str = "Player$";
/// The engine's message for such a class.
const UNNAMED_CLASS_ERROR: &str = "class statement requires a name";
/// The most places in a file at which [`UNNAMED_CLASS`] is tried.
const MOST_NAMINGS: usize = 50;

/// Runs the script's file, and returns whether it holds a bot.
pub fn load(api: &ScriptApi, seated: &SeatedScript) -> JsResult<bool> {
    let Evaluated { source, last_value } = evaluate(api.ctx(), &seated.script.source)?;
    let default_name = seat_name(seated.seat);
    let has_bot: bool = api.call("load", (source.as_str(), last_value, default_name.as_str()))?;
    if !has_bot {
        return Ok(false);
    }
    if seated.setup.keeps_log {
        for hook in Hook::FUNCTIONS {
            if let Some(warning) = warning_for(hook, api, &source, seated.setup.kind)? {
                output::send_event(BattleEvent::Warning(seated.seat, hook, warning));
            }
        }
    }
    announce_name(api, seated.seat)?;
    Ok(true)
}

/// Sends the name that the bot has given itself, if it has one.
pub fn announce_name(api: &ScriptApi, seat: Seat) -> JsResult<()> {
    let name = api.call_for_text("name")?;
    if !name.trim().is_empty() {
        output::send_event(BattleEvent::Named(seat, Name::salvaged(&name)));
    }
    Ok(())
}

/// A file that has been run.
struct Evaluated<'js> {
    /// The text that ran, in which a class may have been given a name.
    source: String,
    /// The value of its last statement, which may be the bot's class.
    last_value: Value<'js>,
}

/// Runs a file.
///
/// If the engine objects to a class without a name, each place that looks like one is given a name
/// in turn, until it does not. Trying again is safe, because a syntax error runs nothing.
fn evaluate<'js>(ctx: &Ctx<'js>, original: &str) -> JsResult<Evaluated<'js>> {
    let mut places = unnamed_class_places(original).take(MOST_NAMINGS);
    let mut source = original.to_owned();
    loop {
        if let Ok(last_value) = evaluate_as_written(ctx, &source) {
            return Ok(Evaluated { source, last_value });
        }
        let thrown = ctx.catch();
        let message = thrown.as_exception().and_then(Exception::message);
        if message.as_deref() == Some(UNNAMED_CLASS_ERROR)
            && let Some(place) = places.next()
        {
            let (before, after) = original.split_at(place);
            source = format!("{before} {UNNAMED_CLASS} {after}");
        } else {
            return Err(ctx.throw(thrown));
        }
    }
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

/// Returns what looks wrong about one hook of a bot that has been loaded, if anything does.
fn warning_for(
    hook: Hook,
    api: &ScriptApi,
    source: &str,
    kind: BattleKind,
) -> JsResult<Option<ScriptWarning>> {
    let misspelling = misspelling_of(hook, source);
    if is_needed(hook, kind) || misspelling.is_some() {
        let is_defined: bool = api.call("has", (hook.name(),))?;
        if !is_defined {
            return Ok(Some(ScriptWarning::Missing(misspelling.map(String::from))));
        }
    }
    let is_async: bool = api.call("isAsync", (hook.name(),))?;
    if is_async {
        return Ok(Some(ScriptWarning::Async));
    }
    Ok(None)
}

/// Returns whether a bot cannot play without `hook`, because the game wants its answer.
fn is_needed(hook: Hook, kind: BattleKind) -> bool {
    match hook {
        Hook::OnTurnStart => true,
        Hook::OnRoundStart => kind == BattleKind::Digits,
        _ => false,
    }
}

/// Returns the first word of `source` that is the hook's name in another case, or with more letters
/// after it.
fn misspelling_of(hook: Hook, source: &str) -> Option<&str> {
    let lower_case_name = hook.name().to_lowercase();
    source
        .split(|character: char| !character.is_alphanumeric())
        .find(|&word| word != hook.name() && word.to_lowercase().starts_with(&lower_case_name))
}
