//! The Rust functions that the files in `js` are given. They are all that reaches out of a runtime:
//! the dice, the log and the warnings.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use rquickjs::{Ctx, Function, Object};

use super::evaluation::UNNAMED_CLASS;
use super::output;
use super::protocol::SeatedScript;
use super::script_api::{JsResult, to_rust_string};
use super::warnings::Warnings;
use crate::battle::event::{BattleEvent, LogTiming, ScriptWarning};
use crate::battle::setup::Reporting;
use crate::game::{Dice, Seat};

/// The lines that a script may print in one game.
const MOST_LINES: usize = 20_000;
/// The characters in a line of the log.
const LONGEST_LINE: usize = 2000;
/// The UTF-16 units at which `js/log.js` cuts a line. A character takes at most two, so this much
/// is enough to show that a line is too long.
const LONGEST_LINE_UNITS: usize = 2 * LONGEST_LINE + 1;

/// Returns the object that the files in `js` know as `natives`.
pub fn build<'js>(
    ctx: &Ctx<'js>,
    seated: &SeatedScript,
    warnings: &Rc<Warnings>,
) -> JsResult<Object<'js>> {
    let dice = RefCell::new(Dice::of_player(seated.setup.seed, seated.seat));
    let random = move || dice.borrow_mut().fraction();
    let log = log_function(seated.seat, Rc::clone(warnings));
    let of_cells = Rc::clone(warnings);
    let warn_not_a_cell =
        move |value| of_cells.send(ScriptWarning::NotACell(to_rust_string(value)));
    let of_fields = Rc::clone(warnings);
    let warn_unknown_field = move |name, known| {
        of_fields.send(ScriptWarning::UnknownField {
            name: to_rust_string(name),
            known: to_rust_string(known),
        });
    };

    let natives = Object::new(ctx.clone())?;
    natives.set("random", Function::new(ctx.clone(), random)?)?;
    natives.set("log", Function::new(ctx.clone(), log)?)?;
    natives.set("warnNotACell", Function::new(ctx.clone(), warn_not_a_cell)?)?;
    natives.set(
        "warnUnknownField",
        Function::new(ctx.clone(), warn_unknown_field)?,
    )?;
    natives.set("keepsLog", seated.setup.keeps_log())?;
    natives.set("watchesFields", seated.setup.reporting == Reporting::Check)?;
    natives.set("longestLine", LONGEST_LINE_UNITS)?;
    natives.set("unnamedClass", UNNAMED_CLASS)?;
    Ok(natives)
}

/// Returns the function that sends a line of the log. That function returns whether the log is
/// still open.
fn log_function(seat: Seat, warnings: Rc<Warnings>) -> impl Fn(rquickjs::String) -> bool {
    let lines_sent = Cell::new(0);
    move |text| {
        if lines_sent.get() == MOST_LINES {
            output::send_event(BattleEvent::LogCut(seat));
            return false;
        }
        lines_sent.set(lines_sent.get() + 1);
        output::send_event(BattleEvent::Log {
            seat,
            timing: LogTiming::of(warnings.running_hook.get()),
            text: shortened(to_rust_string(text)),
        });
        true
    }
}

/// Returns `line` cut to [`LONGEST_LINE`] characters. If it is cut, the last is an ellipsis.
fn shortened(line: String) -> String {
    if line.chars().count() <= LONGEST_LINE {
        return line;
    }
    let mut start: String = line.chars().take(LONGEST_LINE - 1).collect();
    start.push('…');
    start
}
