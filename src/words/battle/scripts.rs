//! Scripts: what they print, what went wrong with them, and why one cannot play.

use crate::battle::{
    BattleError, FaultKind, Hook, LogEntry, PlayerFault, PlayerSpec, ScriptWarning,
};
use crate::game::Name;
use crate::game::battle::digits::SecretError;
use crate::words::{Words, count, text};

/// What a line break in a script's own text becomes. The mark keeps the next line from passing for
/// one of dugout's.
const MARKED_LINE_BREAK: &str = "\n  | ";
/// The most columns of an unknown player's name that an error repeats.
const LONGEST_UNKNOWN_NAME: usize = 200;

sentences! {
    fault_in(place: &str, hook: &str, what: &str) => "{place}in {hook}: {what}", "{place}{hook} 실행 중: {what}";
    fault_loading(place: &str, what: &str) => "{place}on load: {what}", "{place}불러오는 중(load): {what}";
    timed_out(seconds: &str) => "over the time limit of {seconds} s", "시간 한도인 {seconds}초를 넘었습니다";
    over_time => "over the time limit", "시간 한도를 넘었습니다";
    out_of_memory => "over the memory limit of 256 MiB", "메모리 한도인 256 MiB를 넘었습니다";
    crashed => "the script's process died", "스크립트의 프로세스가 죽었습니다";
    threw => "an uncaught exception", "처리되지 않은 예외가 발생했습니다";
    no_hooks => "there is no class and no hook such as onTurnStart", "클래스도, onTurnStart 같은 훅도 없습니다";
    returned_invalid(value: &str, why: &str) => "it returned {value}, which {why}, and lost the round", "{value} 반환({why}), 이 라운드는 패배입니다";
    not_a_choice(value: &str) =>
        "onTurnStart returned {value}, which counts as no swing or a deliberate ball. Return [row, col] or null.",
        "onTurnStart의 반환값이 {value}입니다. 스윙하지 않거나 볼로 뺀 것으로 칩니다. [row, col]이나 null을 반환하세요.";
    never_chose => "onTurnStart never returned a cell, so the bot neither aimed nor swung. Is a return missing?",
        "onTurnStart가 칸을 한 번도 반환하지 않아 조준도 스윙도 하지 않았습니다. return이 빠지지 않았나요?";
    hook_is_async(hook: &str) => "{hook} is async. Nothing waits for it, so its value and its errors are lost.",
        "{hook} 훅이 async입니다. 결과를 기다리지 않으므로 반환값과 오류가 모두 사라집니다.";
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
        ("{name} is fine: {} against random, with no error and no doubtful value.", count(turns, "turn")),
        "{name}: random과 {turns}턴을 겨루는 동안 오류도, 의심스러운 값도 없었습니다.";
    check_doubts(name: &Name) => "{name} plays, but see the warnings above.", "{name}: 실행은 되지만 위의 경고를 확인하세요.";
    warning => "Warning", "경고";
}

impl Words {
    /// Returns what went wrong, without where. The script's own text is left as it is.
    pub fn fault_cause(self, fault: &PlayerFault) -> String {
        let detail = fault.detail.as_str();
        match fault.kind {
            FaultKind::Exception if detail.is_empty() => self.threw().into(),
            FaultKind::Exception => detail.into(),
            FaultKind::Timeout if detail.is_empty() => self.over_time().into(),
            FaultKind::Timeout => self.timed_out(detail),
            FaultKind::Memory => self.out_of_memory().into(),
            FaultKind::Crash => self.crashed().into(),
            FaultKind::Disconnected => self.disconnected().into(),
            FaultKind::Stalled => self.has_stalled(),
            FaultKind::Protocol => self.broke_protocol().into(),
            FaultKind::NoHooks => self.no_hooks().into(),
            FaultKind::Invalid => {
                let error = fault.foul.unwrap_or(SecretError::NotThreeDigits);
                self.returned_invalid(detail, self.secret_error(error))
            }
        }
    }

    /// Returns `file:line: in hook: cause`, with the script's line beneath.
    ///
    /// The script's own text is left as it is, which suits JSON. Whatever a person reads must come
    /// from [`Words::marked_fault`].
    pub fn fault(self, fault: &PlayerFault) -> String {
        let place = match (&fault.file, fault.line) {
            (Some(file), Some(line)) => format!("{file}:{line}: "),
            (Some(file), None) => format!("{file}: "),
            (None, _) => String::new(),
        };
        let cause = self.fault_cause(fault);
        let mut message = match fault.hook {
            Some(Hook::Load) => self.fault_loading(&place, &cause),
            Some(hook) => self.fault_in(&place, hook.name(), &cause),
            None => place + &cause,
        };
        if let Some(line) = fault.line
            && let Some(source) = &fault.source
        {
            message += &format!("\n  {line} | {source}");
        }
        message
    }

    /// Returns [`Words::fault`] after the name of the player.
    pub fn fault_of(self, name: &str, fault: &PlayerFault) -> String {
        format!("{name}: {}", self.fault(fault))
    }

    /// Returns [`Words::fault`] with a mark before each line that the script's own text begins.
    pub fn marked_fault(self, fault: &PlayerFault) -> String {
        self.fault(&with_marked_lines(fault))
    }

    /// Returns [`Words::marked_fault`] after the name of the player.
    pub fn marked_fault_of(self, name: &str, fault: &PlayerFault) -> String {
        self.fault_of(&mark_lines(name), &with_marked_lines(fault))
    }

    /// Returns what a script printed, or the notice that its log was cut.
    pub fn log_line(self, entry: &LogEntry) -> &str {
        entry.text.as_deref().unwrap_or(self.log_cut())
    }

    /// Returns the advice for something in `hook` that looks like a mistake.
    pub fn script_warning(self, hook: Hook, warning: &ScriptWarning) -> String {
        match warning {
            ScriptWarning::NotACell(value) => self.not_a_choice(&mark_lines(value)),
            ScriptWarning::Async => self.hook_is_async(hook.name()),
            ScriptWarning::Missing(None) => self.hook_missing(hook.name()),
            ScriptWarning::Missing(Some(found)) => {
                self.hook_misspelt(hook.name(), &mark_lines(found))
            }
        }
    }

    /// Returns why a battle cannot be played.
    pub fn battle_error(self, error: &BattleError) -> String {
        match error {
            BattleError::Unknown { asked, saved } => {
                let mut known: Vec<&str> = PlayerSpec::reserved_names().collect();
                known.extend(saved.iter().map(String::as_str));
                let asked = text::cut(asked, LONGEST_UNKNOWN_NAME);
                self.unknown_player(&asked, &self.some_of(&known))
            }
            BattleError::OtherGame(asked, kind) => self.other_game(asked, kind.id()),
            BattleError::Unreadable(error) => self.store_error(error),
            BattleError::DoesNotLoad(fault) => self.marked_fault(fault),
            BattleError::Online(error) => self.connect_error(error),
            BattleError::OtherVersion => self.other_version().into(),
            BattleError::NoWorker(error) => self.no_worker(&self.io_error(error)),
        }
    }
}

/// Returns `fault` with every line break in it marked. A record can hold any text in any field.
fn with_marked_lines(fault: &PlayerFault) -> PlayerFault {
    PlayerFault {
        detail: mark_lines(&fault.detail),
        file: fault.file.as_deref().map(mark_lines),
        source: fault.source.as_deref().map(mark_lines),
        ..*fault
    }
}

fn mark_lines(text: &str) -> String {
    text.replace('\n', MARKED_LINE_BREAK)
}
