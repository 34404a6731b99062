//! What went wrong with a player, where, and how to see it again.

use crate::battle::bulk::ScheduledGame;
use crate::battle::{Advice, FaultKind, FaultReport, Hook, PlayerFault, PlayerSpec, TimeLimit};
use crate::game::battle::digits::SecretError;
use crate::words::lists::grouped;
use crate::words::{Words, text};

/// What a line break in a script's own text becomes. The mark keeps the next line from passing for
/// one of dugout's.
const MARKED_LINE_BREAK: &str = "\n  | ";
/// The most games that are listed beneath one fault.
const MOST_GAMES_LISTED: usize = 3;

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

    at_function(function: &str, line: u32) => "at {function}, line {line}", "{function} 함수, {line}번째 줄";
    at_line(line: u32) => "at line {line}", "{line}번째 줄";
    in_round(round: u32) => "in round {round}", "{round}라운드에서 발생";
    game_and_round(game: u64, round: u32) => "Game {game}, round {round}", "{game}차전 {round}라운드";
    game_alone(game: u64) => "Game {game}", "{game}차전";
    more_games_in_json(more: usize) => "and {more} more, which --json lists", "나머지 {more}경기는 --json으로 볼 수 있습니다";

    import_advice => "A bot is one file, and can load no other. Paste in what it needs, or bundle it.",
        "봇은 파일 하나여야 하며 다른 파일을 불러올 수 없습니다. 필요한 코드를 붙여 넣거나 번들로 묶으세요.";
    export_advice => "Keep only one export, at the end of the file, as in: export default Bot",
        "export는 파일 끝에 하나만 두세요. 예: export default Bot";
    no_bot_advice => "If the bot is an object or a constructor, end the file with: export default Bot",
        "봇이 객체나 생성자 함수라면 파일 끝에 이렇게 쓰세요: export default Bot";
    typescript_advice => "This looks like TypeScript. Take out the types, or compile it to JavaScript with tsc --target es2020.",
        "TypeScript로 보입니다. 타입을 지우거나 tsc --target es2020으로 변환하세요.";
    missing_global_advice => "A bot has plain JavaScript only: no Intl, timers, network, files or page.",
        "봇은 순수 JavaScript만 쓸 수 있습니다. Intl, 타이머, 네트워크, 파일, DOM은 없습니다.";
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

    /// Returns [`Words::fault`] for a person to read: with the calls that led to it, any advice, and
    /// a mark before each line that the script's own text begins.
    pub fn marked_fault(self, fault: &PlayerFault) -> String {
        self.fault_with_calls(fault, "\n    ")
    }

    /// Returns [`Words::marked_fault`] after the name of the player, unless that is its file's.
    pub fn marked_fault_of(self, name: &str, fault: &PlayerFault) -> String {
        if fault.file.as_deref() == Some(name) {
            return self.marked_fault(fault);
        }
        format!("{}: {}", mark_lines(name), self.marked_fault(fault))
    }

    /// Returns the same with the calls on one line, so that a short log still shows the cause.
    pub fn compact_fault_of(self, name: &str, fault: &PlayerFault) -> String {
        format!(
            "{}: {}",
            mark_lines(name),
            self.fault_with_calls(fault, " · ")
        )
    }

    fn fault_with_calls(self, fault: &PlayerFault, between_calls: &str) -> String {
        let mut lines = vec![self.fault(&with_marked_lines(fault))];
        let mut stack = fault.stack.clone();
        // Recursion repeats one call, and a lone call without a name is the line that is quoted.
        stack.dedup();
        if stack.len() > 1 || stack.iter().any(|frame| !frame.function.is_empty()) {
            let mut calls = Vec::new();
            for frame in stack {
                calls.push(match frame.function.as_str() {
                    "" => self.at_line(frame.line),
                    function => self.at_function(&mark_lines(function), frame.line),
                });
            }
            lines.push(format!("    {}", calls.join(between_calls)));
        }
        if let Some(advice) = self.fault_advice(fault) {
            lines.push(format!("  {advice}"));
        }
        lines.join("\n")
    }

    /// Returns [`Words::marked_fault_of`] and its round, for a game that is played by itself.
    pub fn fault_with_round(self, name: &str, fault: &PlayerFault) -> String {
        let message = self.marked_fault_of(name, fault);
        match fault.round {
            Some(round) => format!("{message}\n  {}", self.in_round(round)),
            None => message,
        }
    }

    /// Returns what the author must change, if the engine's message does not say.
    pub fn fault_advice(self, fault: &PlayerFault) -> Option<&'static str> {
        Some(match Advice::for_fault(fault)? {
            Advice::Import => self.import_advice(),
            Advice::Export => self.export_advice(),
            Advice::NoBot => self.no_bot_advice(),
            Advice::TypeScript => self.typescript_advice(),
            Advice::MissingGlobal => self.missing_global_advice(),
        })
    }

    /// Returns each different fault once, with the commands that play its first games again.
    pub fn fault_reports(self, reports: &[FaultReport]) -> Vec<String> {
        let message_of = |report: &&FaultReport| self.marked_fault_of(&report.name, report.fault);
        let mut paragraphs = Vec::new();
        for (message, alike) in grouped(reports, message_of) {
            let mut lines = vec![self.with_times(message, alike.len())];
            for report in alike.iter().take(MOST_GAMES_LISTED) {
                let game = match report.fault.round {
                    Some(round) => self.game_and_round(report.number, round),
                    None => self.game_alone(report.number),
                };
                lines.push(format!(
                    "  {game}: {}",
                    mark_lines(&self.command_for(report.game))
                ));
            }
            if alike.len() > MOST_GAMES_LISTED {
                lines.push(format!(
                    "  {}",
                    self.more_games_in_json(alike.len() - MOST_GAMES_LISTED)
                ));
            }
            paragraphs.push(lines.join("\n"));
        }
        paragraphs
    }

    /// Returns the command that plays `game` again by itself.
    pub fn command_for(self, ScheduledGame { setup, players }: ScheduledGame) -> String {
        let mut command = format!("dugout battle {}", setup.kind.id());
        for player in players.iter() {
            command += &format!(" {}", text::shell_word(&argument_for(player)));
        }
        command += &format!(" --seed {}", setup.seed);
        if setup.rounds != setup.kind.usual_rounds() {
            command += &format!(" --rounds {}", setup.rounds.get());
        }
        if setup.time_limit != TimeLimit::default() {
            command += &format!(" --time-limit {}", f64::from(setup.time_limit));
        }
        command
    }
}

/// Returns what names `player` on a command line, whichever config directory is in use.
fn argument_for(player: &PlayerSpec) -> String {
    match player.script() {
        Some(script) if script.path.starts_with('-') => format!("./{}", script.path),
        Some(script) => script.path.clone(),
        None => player.label().to_string(),
    }
}

/// Returns `fault` with every line break in it marked. A record can hold any text in any field.
fn with_marked_lines(fault: &PlayerFault) -> PlayerFault {
    PlayerFault {
        detail: mark_lines(&fault.detail),
        file: fault.file.as_deref().map(mark_lines),
        source: fault.source.as_deref().map(mark_lines),
        ..fault.clone()
    }
}

pub(super) fn mark_lines(text: &str) -> String {
    text.replace('\n', MARKED_LINE_BREAK)
}
