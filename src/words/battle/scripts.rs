//! Scripts: what they print, what looks like a mistake, their time, and why one cannot play.

use std::time::Duration;

use super::faults::mark_lines;
use crate::battle::league::MOST_BOTS;
use crate::battle::{BattleError, Hook, HookTimes, LogEntry, PlayerSpec, ScriptWarning};
use crate::game::Name;
use crate::words::{Words, count, text};

/// The most columns of an unknown player's name that an error repeats.
const LONGEST_UNKNOWN_NAME: usize = 200;

sentences! {
    not_a_choice(value: &str) =>
        "onTurnStart returned {value}, which counts as no swing or a deliberate ball. Return [row, col] or null.",
        "onTurnStart의 반환값이 {value}입니다. 스윙하지 않거나 볼로 뺀 것으로 칩니다. [row, col]이나 null을 반환하세요.";
    never_chose => "onTurnStart never returned a cell, so the bot neither aimed nor swung. Is a return missing?",
        "onTurnStart가 칸을 한 번도 반환하지 않아 조준도 스윙도 하지 않았습니다. return이 빠지지 않았나요?";
    hook_is_async(hook: &str) => "{hook} is async. Nothing waits for it, so its value and its errors are lost.",
        "{hook} 훅이 async입니다. 결과를 기다리지 않으므로 반환값과 오류가 모두 사라집니다.";
    uncaught_in_promise(hook: &str, error: &str) =>
        "In {hook}, an async function or a promise failed and nothing caught it: {error}",
        "{hook} 실행 중 async 함수나 프로미스에서 오류가 났지만 아무도 처리하지 않았습니다: {error}";
    error_on_line(error: &str, line: u32) => "{error} (line {line})", "{error} ({line}번째 줄)";
    unknown_field(hook: &str, name: &str, known: &str) =>
        "{hook} read {name}, which is always undefined. That object has {known}.",
        "{hook} 훅이 읽은 {name} 필드는 항상 undefined입니다. 그 객체의 필드: {known}.";
    other_game(asked: &str, kind: &str) => "{asked} is a bot for the other game, {kind}.", "{asked} 봇은 다른 종목({kind})용입니다.";
    name_is_built_in(name: &Name) => "{name} is the name of a built-in player. Choose another.", "{name}: 기본 선수의 이름입니다. 다른 이름을 고르세요.";
    hook_missing(hook: &str) => "There is no {hook}.", "{hook} 훅이 없습니다.";
    hook_misspelt(hook: &str, found: &str) => "There is no {hook}, but there is {found}. Check the spelling.", "{hook} 대신 {found} 훅이 있습니다. 철자를 확인하세요.";
    unknown_player(asked: &str, known: &str) =>
        "\"{asked}\" is neither a player nor a file. Players: {known}.", "\"{asked}\": 그런 선수도, 그런 파일도 없습니다. 선수: {known}.";
    other_version => "dugout has been replaced by another version. Quit, and start it again.",
        "dugout이 다른 버전으로 바뀌었습니다. 종료한 뒤 다시 실행하세요.";
    no_worker(why: &str) => "The process for scripts could not be started: {why}.", "스크립트를 실행할 프로세스를 시작하지 못했습니다. {why}.";

    bot_created(path: &str, kind: &str, name: &Name) =>
        "Wrote {path}\nEdit it, then try: dugout bots check {kind} \"{name}\"", "{path} 파일을 만들었습니다.\n고친 뒤 이렇게 확인하세요: dugout bots check {kind} \"{name}\"";
    built_in(names: &str) => "Built in: {names}", "기본 제공: {names}";
    check_passed(name: &Name, turns: u64) =>
        ("{name} is fine: {} against random and boss, with no error and no doubtful value.", count(turns, "turn")),
        "{name}: random, boss와 {turns}턴을 겨루는 동안 오류도, 의심스러운 값도 없었습니다.";
    check_doubts(name: &Name) => "{name} plays, but see the warnings above.", "{name}: 실행은 되지만 위의 경고를 확인하세요.";
    warning => "Warning", "경고";

    hook_heading => "Hook", "훅";
    calls_heading => "Calls", "호출";
    total_time_heading => "Total", "합계";
    mean_time_heading => "Mean", "평균";
    longest_time_heading => "Longest", "최장";
    longest_calls(name: &str, times: &str) => "{name}, longest call: {times}", "{name}의 최장 호출 시간: {times}";
}

impl Words {
    /// Returns what a script printed, or the notice that its log was cut.
    pub fn log_line(self, entry: &LogEntry) -> &str {
        entry.text.as_deref().unwrap_or(self.log_cut())
    }

    /// Returns the advice for something in `hook` that looks like a mistake.
    pub fn script_warning(self, hook: Hook, warning: &ScriptWarning) -> String {
        match warning {
            ScriptWarning::NotACell(value) => self.not_a_choice(&mark_lines(value)),
            ScriptWarning::Async => self.hook_is_async(hook.name()),
            ScriptWarning::UncaughtInPromise { message, line } => {
                let error = match line {
                    Some(line) => self.error_on_line(message, *line),
                    None => message.clone(),
                };
                self.uncaught_in_promise(hook.name(), &mark_lines(&error))
            }
            ScriptWarning::UnknownField { name, known } => {
                self.unknown_field(hook.name(), &mark_lines(name), known)
            }
            ScriptWarning::Missing(None) => self.hook_missing(hook.name()),
            ScriptWarning::Missing(Some(found)) => {
                self.hook_misspelt(hook.name(), &mark_lines(found))
            }
        }
    }

    /// Returns [`Words::script_warning`] as a line that says whose script it is about.
    pub fn warning_about(self, name: &str, hook: Hook, warning: &ScriptWarning) -> String {
        let advice = self.script_warning(hook, warning);
        format!("{}: {}: {advice}", self.warning(), mark_lines(name))
    }

    /// Returns a table of the time that each hook has used.
    pub fn hook_times_table(self, times: &HookTimes) -> String {
        let headings = [
            self.hook_heading(),
            self.calls_heading(),
            self.total_time_heading(),
            self.mean_time_heading(),
            self.longest_time_heading(),
        ];
        let mut rows = vec![headings.map(String::from).to_vec()];
        for time in &times.0 {
            rows.push(vec![
                time.hook.name().to_owned(),
                time.calls.to_string(),
                milliseconds(time.total),
                milliseconds(time.total / time.calls),
                milliseconds(time.longest),
            ]);
        }
        text::table(&rows, 1).join("\n")
    }

    /// Returns a sentence with the longest call of each hook.
    pub fn longest_hook_times(self, name: &str, times: &HookTimes) -> String {
        let mut parts = Vec::new();
        for time in &times.0 {
            parts.push(format!(
                "{} {}",
                time.hook.name(),
                milliseconds(time.longest)
            ));
        }
        self.longest_calls(name, &parts.join(", "))
    }

    /// Returns why a battle cannot be played.
    pub fn battle_error(self, error: &BattleError) -> String {
        match error {
            BattleError::Unknown { asked, saved } => {
                let mut known: Vec<&str> = PlayerSpec::built_in_names().collect();
                known.extend(saved.iter().map(String::as_str));
                let asked = text::cut(asked, LONGEST_UNKNOWN_NAME);
                self.unknown_player(&asked, &self.some_of(&known))
            }
            BattleError::OtherGame(asked, kind) => self.other_game(asked, kind.id()),
            BattleError::NoScriptsIn(folder) => self.no_scripts_in(folder),
            BattleError::TooFewBots(reasons) => {
                let mut lines = vec![self.too_few_load().to_owned()];
                lines.extend(reasons.iter().map(|reason| self.battle_error(reason)));
                lines.join("\n")
            }
            BattleError::TooManyBots => self.league_size(MOST_BOTS),
            BattleError::WasSetAside(asked) => self.did_not_load(&text::one_line(asked)),
            BattleError::File(error) => self.store_error(error),
            BattleError::DoesNotLoad(fault) => self.marked_fault(fault),
            BattleError::Online(error) => self.connect_error(error),
            BattleError::OtherVersion => self.other_version().into(),
            BattleError::NoWorker(error) => self.no_worker(&self.io_error(error)),
        }
    }
}

fn milliseconds(time: Duration) -> String {
    format!("{:.2} ms", 1000.0 * time.as_secs_f64())
}
