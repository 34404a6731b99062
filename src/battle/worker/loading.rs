//! Running a script's file, finding the bot in it, and warning of hooks that look like mistakes.

use super::evaluation::{Evaluated, evaluate};
use super::output;
use super::protocol::SeatedScript;
use super::script_api::{JsResult, ScriptApi};
use crate::battle::event::{BattleEvent, ScriptWarning};
use crate::battle::hook::Hook;
use crate::battle::player_spec::seat_name;
use crate::game::battle::BattleKind;
use crate::game::{Name, Seat};

/// Runs the script's file, and returns whether it holds a bot.
pub fn load(api: &ScriptApi, seated: &SeatedScript) -> JsResult<bool> {
    api.call::<()>("addGlobalsFor", (&*seated.script.source,))?;
    let Evaluated { source, last_value } = evaluate(api.ctx(), &seated.script.source)?;
    let default_name = seat_name(seated.seat);
    let has_bot: bool = api.call("load", (source.as_str(), last_value, default_name.as_str()))?;
    if !has_bot {
        return Ok(false);
    }
    if seated.setup.keeps_log() {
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
