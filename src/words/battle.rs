//! The code battles: the boards, the results, and what went wrong with a script.

use super::{Words, count, text};
use crate::analysis::interval::Share;
use crate::battle::{
    BattleError, Builtin, FaultKind, Hook, LogEntry, PlayerFault, PlayerSpec, ScriptWarning,
};
use crate::game::battle::digits::{Clue, DigitsEnding, Secret, SecretError};
use crate::game::battle::zone::{Choice, ZonePlay};
use crate::game::battle::{Answer, BattleKind, Round, Rounds, TurnResult, Wins};
use crate::game::{Name, Pair, Seat};

sentences! {
    battles => "Code battles", "코드 배틀";
    battles_about => "Zone and number baseball, for bots and people.", "봇이나 사람이 겨루는 존 야구와 숫자 야구입니다.";
    battle_kind_label => "Game", "종목";
    player(number: u8) => "Player {number}", "선수 {number}";
    rounds => "Rounds", "라운드";
    rounds_about => "Every round is played. More round wins take the game.", "모든 라운드를 치르며, 더 많은 라운드를 이긴 쪽이 승리합니다.";
    key_begin => "start", "시작";
    key_script_file => "script file", "스크립트 파일";
    pick_script => "Choose a bot's script, or type or paste its path.", "봇 스크립트를 고르거나 경로를 입력하세요.";
    key_watch_record => "watch a record", "기록 보기";
    pick_record => "Choose a recorded game, or type or paste its path.", "기록 파일을 고르거나 경로를 입력하세요.";
    human_about => "You, at the keyboard. h gives a hint.", "키보드로 직접 합니다. h를 누르면 힌트가 나옵니다.";
    script_about => "A script. It is read afresh for each game.", "스크립트입니다. 경기마다 새로 읽습니다.";
    how_to_write(kind: &str) => "To write a bot: dugout bots new {kind} NAME", "봇 만들기: dugout bots new {kind} 이름";

    round_of(number: u32, rounds: Rounds) => ("Round {number}/{}", rounds.get()), ("{number}/{} 라운드", rounds.get());
    thinking => "waiting…", "기다리는 중…";
    key_one_turn => "turn", "한 턴";
    key_finish_round => "round", "라운드 끝";
    one_turn_about => "Play one turn", "한 턴 진행";
    finish_round_about => "Finish this round", "이 라운드를 끝까지 진행";
    reload_about => "Reload the scripts, with the same seed", "스크립트를 다시 읽고 같은 시드로";
    resign => "Leave the game? That forfeits it.", "경기에서 나갈까요? 몰수패로 처리됩니다.";
    key_reload => "reload", "다시 읽기";
    key_save_record => "keep record", "기록 저장";
    recorded(path: &str) => "Recorded in {path}", "기록을 저장했습니다: {path}";
    key_aim => "aim", "조준";
    key_pick_cell => "cell", "칸 선택";
    swing => "swing", "스윙";
    throw => "pitch", "투구";
    no_swing => "no swing", "지켜보기";
    deliberate_ball => "wide", "유인구";
    key_type_digits => "digits", "숫자";
    key_erase => "erase", "지우기";
    key_send => "send", "제출";
    key_hint => "hint", "힌트";
    coach_plays_on => "follow the hints to the end of the game", "경기 끝까지 힌트대로";
    coach_plays_half => "follow the hints to the end of the half or round", "이 공격이나 라운드의 끝까지 힌트대로";
    hint_is(choice: &str) => "Hint: {choice}", "힌트: {choice}";
    you_bat(name: &Name) => "{name} bats: swing at 1 to 9, or 0 to wait.", "{name} 공격: 스윙할 칸은 1~9, 지켜보려면 0.";
    you_pitch(name: &Name) => "{name} pitches: aim at 1 to 9, or 0 to throw wide.", "{name} 수비: 던질 칸은 1~9, 유인구는 0.";
    your_secret(name: &Name) => "{name}, choose a secret of three different digits.", "{name} 차례: 서로 다른 세 숫자로 비밀 숫자를 정하세요.";
    your_guess(name: &Name) => "{name}, guess three different digits.", "{name} 차례: 서로 다른 세 숫자로 맞혀 보세요.";
    cell_numbers => "Cells are numbered 1 2 3 / 4 5 6 / 7 8 9.", "칸 번호는 1 2 3 / 4 5 6 / 7 8 9입니다.";
    type_h_for_hint => "Type h for a hint. Ctrl-C leaves.", "힌트는 h를 입력하고, 나가려면 Ctrl-C를 누르세요.";
    input_ended => "The input ended before the game did.", "경기가 끝나기 전에 입력이 끝났습니다.";
    not_a_cell => "Type one digit from 0 to 9.", "0부터 9까지의 숫자 하나를 입력하세요.";
    pitches_heading => "pitches", "투구";
    swings_heading => "swings", "스윙";
    wide_share(percent: usize) => "wide {percent}%", "유인구 {percent}%";
    wait_share(percent: usize) => "none {percent}%", "참음 {percent}%";
    drifted => "drifted out", "빠진 공";
    secret => "Secret", "비밀 숫자";
    still_possible(numbers: usize) => "{numbers} possible", "후보 {numbers}개";
    log_waits => "The opponent's log is shown when the game is over.", "상대의 로그는 경기가 끝난 뒤에 보입니다.";
    log_cut => "[The log is cut here: a bot may print 20,000 lines a game.]", "[로그가 여기서 잘렸습니다. 한 경기에 20,000줄까지 출력할 수 있습니다.]";

    secrets_chosen(round: u32) => "Round {round}: both secrets are chosen.", "{round}라운드: 양쪽이 비밀 숫자를 정했습니다.";
    invalid_number => "An invalid number.", "규칙에 맞지 않는 숫자입니다.";
    round_won(round: u32, name: &Name, how: &str) => "Round {round}: {name} wins, {how}.", "{round}라운드: {name} 승리, {how}.";
    round_drawn(round: u32, how: &str) => "Round {round}: a draw, {how}.", "{round}라운드: 무승부, {how}.";
    runs_to(more: u32, fewer: u32) => "{more} to {fewer}", "{more} 대 {fewer}";
    found_first(turn: u8) => "first to three strikes, on turn {turn}", "{turn}턴에 먼저 맞힘";
    found_together(turn: u8, secrets: &str) => "both right on turn {turn}, {secrets}", "{turn}턴에 함께 맞힘, {secrets}";
    out_of_turns(secrets: &str) => "nobody right in 30 turns, {secrets}", "30턴 동안 아무도 못 맞힘, {secrets}";
    larger_secret(larger: Secret, smaller: Secret) => "and secret {larger} is larger than {smaller}", "비밀 숫자 {larger} > {smaller}";
    equal_secrets => "and the secrets are equal", "비밀 숫자가 같음";
    fouled(name: &Name, why: &str) => "because the number from {name} {why}", "{name}의 숫자 오류({why})";
    game_won(name: &Name, more: u64, fewer: u64) => ("{name} wins, {} to {fewer}.", count(more, "round")), "{name} 승리, 라운드 {more} 대 {fewer}.";
    game_drawn(each: u64) => ("A draw, {} each.", count(each, "round")), "무승부, 라운드 {each} 대 {each}.";
    won_by_forfeit(name: &Name) => "{name} wins by forfeit.", "{name} 몰수승.";
    both_forfeit => "Both forfeit: a draw.", "양쪽 모두 몰수되어 무승부.";
    unfinished_battle => "The game stopped before its end.", "경기가 끝나기 전에 멈췄습니다.";

    win_share => "Win share (95% interval)", "승률 (95% 구간)";
    games_heading => "Games", "경기";
    runs_heading => "Runs", "득점";
    forfeits_heading => "Forfeits", "몰수패";
    draws_heading => "Draws", "무승부";
    games_and_turns(games: u64, turns: u64) => ("{}, {}", count(games, "game"), count(turns, "turn")), "{games}경기, {turns}턴";
    times(number: usize) => "({number} times)", "({number}번)";

    fault_in(place: &str, hook: &str, what: &str) => "{place}in {hook}: {what}", "{place}{hook} 실행 중: {what}";
    fault_loading(place: &str, what: &str) => "{place}on load: {what}", "{place}불러오는 중(load): {what}";
    timed_out(seconds: &str) => "over the time limit of {seconds} s", "시간 한도인 {seconds}초를 넘었습니다";
    over_time => "over the time limit", "시간 한도를 넘었습니다";
    out_of_memory => "over the memory limit of 256 MiB", "메모리 한도인 256 MiB를 넘었습니다";
    crashed => "the script's process died", "스크립트의 프로세스가 죽었습니다";
    threw => "an uncaught exception", "처리되지 않은 예외가 발생했습니다";
    no_hooks => "there is no class and no hook such as onTurnStart", "클래스도, onTurnStart 같은 훅도 없습니다";
    returned_foul(value: &str, why: &str) => "it returned {value}, which {why}, and lost the round", "{value} 반환({why}), 이 라운드는 패배입니다";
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
    no_worker(why: &str) => "The process for scripts could not be started: {why}.", "스크립트를 실행할 프로세스를 시작하지 못했습니다. {why}.";

    bot_created(path: &str, kind: &str, name: &Name) =>
        "Wrote {path}\nEdit it, then try: dugout bots check {kind} \"{name}\"", "{path} 파일을 만들었습니다.\n고친 뒤 이렇게 확인하세요: dugout bots check {kind} \"{name}\"";
    built_in(names: &str) => "Built in: {names}", "기본 제공: {names}";
    check_passed(name: &Name, turns: u64) =>
        ("{name} is fine: {} against random, with no error and no doubtful value.", count(turns, "turn")),
        "{name}: random과 {turns}턴을 겨루는 동안 오류도, 의심스러운 값도 없었습니다.";
    check_doubts(name: &Name) => "{name} plays, but see the warnings above.", "{name}: 실행은 되지만 위의 경고를 확인하세요.";
    warning => "Warning", "경고";
    human_needs_one_game => "A human plays one game at a time, on the screen or with --plain.", "human은 화면이나 --plain에서 한 경기씩만 할 수 있습니다.";
    record_needs_one_game => "--record saves one game. Leave out --games.", "--record는 한 경기만 저장합니다. --games를 빼세요.";
}

impl Words {
    pub fn battle_kind(self, kind: BattleKind) -> &'static str {
        match kind {
            BattleKind::Zone => self.pick("Zone baseball", "존 야구"),
            BattleKind::Digits => self.pick("Number baseball", "숫자 야구"),
        }
    }

    pub fn battle_kind_about(self, kind: BattleKind) -> &'static str {
        match kind {
            BattleKind::Zone => self.pick(
                "Pitcher and batter each pick a cell of a 3x3 zone. The same cell is a home run, the same row a single.",
                "투수와 타자가 3x3 존에서 한 칸씩 고릅니다. 같은 칸이면 홈런, 같은 줄이면 안타입니다.",
            ),
            BattleKind::Digits => self.pick(
                "Find the other side's three digits first. A right digit is a strike in its place, and a ball elsewhere.",
                "상대의 세 숫자를 먼저 맞히세요. 숫자와 자리가 맞으면 스트라이크, 숫자만 맞으면 볼입니다.",
            ),
        }
    }

    pub fn player_about(self, asked: &str) -> &'static str {
        match PlayerSpec::reserved(asked) {
            Some(PlayerSpec::Builtin(Builtin::Random)) => self.pick(
                "Plays at random, like the original starter.",
                "원조 예제 봇처럼 아무렇게나 합니다.",
            ),
            Some(PlayerSpec::Builtin(Builtin::Level1)) => {
                self.pick("Knows the basics.", "기본은 압니다.")
            }
            Some(PlayerSpec::Builtin(Builtin::Level2)) => self.pick(
                "Keeps track of what it has seen.",
                "본 것을 기억하고 활용합니다.",
            ),
            Some(PlayerSpec::Builtin(Builtin::Level3)) => self.pick(
                "Learns your habits, and punishes them.",
                "상대의 버릇을 배워서 파고듭니다.",
            ),
            Some(PlayerSpec::Builtin(Builtin::Solved)) => self.pick(
                "The yardstick: it plays the mathematical solution.",
                "수학적 해법대로 하는 기준 상대입니다.",
            ),
            Some(_) => self.human_about(),
            None => self.script_about(),
        }
    }

    pub fn secret_error(self, foul: SecretError) -> &'static str {
        match foul {
            SecretError::NotThreeDigits => self.pick("is not three digits", "세 자리 숫자가 아님"),
            SecretError::RepeatedDigit => self.pick("repeats a digit", "같은 숫자가 겹침"),
        }
    }

    pub fn bad_number(self, foul: SecretError) -> &'static str {
        match foul {
            SecretError::NotThreeDigits => {
                self.pick("It takes three digits.", "숫자 세 개를 입력하세요.")
            }
            SecretError::RepeatedDigit => self.pick(
                "The three digits must differ.",
                "세 숫자는 서로 달라야 합니다.",
            ),
        }
    }

    /// By the number that a person would press for it.
    pub fn choice(self, choice: Choice, batting: bool) -> String {
        let neither = if batting {
            self.no_swing()
        } else {
            self.deliberate_ball()
        };
        choice.map_or(format!("0 ({neither})"), |spot| spot.number().to_string())
    }

    pub fn question(self, round: Round, seat: Seat, name: &Name) -> String {
        match round {
            Round::Zone(round) if round.batter() == seat => self.you_bat(name),
            Round::Zone(_) => self.you_pitch(name),
            Round::Digits(round) if round.has_begun => self.your_guess(name),
            Round::Digits(_) => self.your_secret(name),
        }
    }

    pub fn hint_in_words(self, hint: Answer, round: Round, seat: Seat) -> String {
        self.hint_is(&match round {
            Round::Zone(round) => self.choice(hint.choice(), round.batter() == seat),
            Round::Digits(_) => hint.number().map(String::from).unwrap_or_default(),
        })
    }

    fn zone_play(self, play: ZonePlay) -> String {
        let [pitch, swing] = [false, true].map(|batting| {
            self.choice(
                play.choices[if batting { play.batter } else { !play.batter }],
                batting,
            )
        });
        let drift = if play.drifted {
            format!(" ({})", self.drifted())
        } else {
            String::new()
        };
        format!(
            "{} {pitch}{drift}, {} {swing}: {}",
            self.throw(),
            self.swing(),
            self.umpire_call(play.fact.outcome)
        )
    }

    /// What both players did.
    pub fn battle_turn(self, step: &TurnResult, names: &Pair<Name>) -> String {
        let clue = |seat: Seat, Clue { guess, marks }| {
            format!(
                "{} {guess}: {}S {}B",
                names[seat], marks.strikes, marks.balls
            )
        };
        match (step.play(), step.clues()) {
            (Some(play), _) => self.zone_play(play),
            (_, Some(clues)) => Seat::BOTH.map(|seat| clue(seat, clues[seat])).join(" · "),
            _ if step.end().is_some() => self.invalid_number().into(),
            _ => self.secrets_chosen(step.round_number()),
        }
    }

    /// Who won the round and why, if this step ended one.
    pub fn round_result(self, step: &TurnResult, names: &Pair<Name>) -> Option<String> {
        let end = step.end()?;
        let ahead = end.winner.unwrap_or(Seat::First);
        let how = match step.round() {
            Round::Zone(round) => self.runs_to(round.runs[ahead], round.runs[!ahead]),
            Round::Digits(round) => {
                let secrets = round.secrets[ahead]
                    .zip(round.secrets[!ahead])
                    .filter(|_| end.winner.is_some());
                let secrets = secrets.map_or(self.equal_secrets().into(), |(larger, smaller)| {
                    self.larger_secret(larger, smaller)
                });
                match end.finish? {
                    DigitsEnding::FoundFirst => self.found_first(round.turns),
                    DigitsEnding::FoundTogether => self.found_together(round.turns, &secrets),
                    DigitsEnding::OutOfTurns => self.out_of_turns(&secrets),
                    DigitsEnding::Invalid(fouls) => {
                        let fouled = Seat::BOTH.into_iter().filter_map(|seat| {
                            Some(self.fouled(&names[seat], self.secret_error(fouls[seat]?)))
                        });
                        fouled.collect::<Vec<_>>().join("; ")
                    }
                }
            }
        };
        Some(match end.winner {
            Some(seat) => self.round_won(step.round_number(), &names[seat], &how),
            None => self.round_drawn(step.round_number(), &how),
        })
    }

    pub fn battle_result(self, transcript: &crate::battle::Transcript) -> String {
        let (score, Wins { wins, .. }) = (&transcript.score, transcript.score.rounds);
        match (score.winner(), !score.has_forfeit()) {
            (Some(seat), false) => self.won_by_forfeit(&transcript.names[seat]),
            (None, false) => self.both_forfeit().into(),
            _ if !transcript.state.is_over() => self.unfinished_battle().into(),
            (Some(seat), true) => self.game_won(&transcript.names[seat], wins[seat], wins[!seat]),
            (None, true) => self.game_drawn(wins[Seat::First]),
        }
    }

    pub fn share(self, Share { share, low, high }: Share, decimals: usize) -> String {
        format!(
            "{:.decimals$}% ({:.decimals$}–{:.decimals$}%)",
            100.0 * share,
            100.0 * low,
            100.0 * high
        )
    }

    /// What happened, without where.
    pub fn fault_cause(self, fault: &PlayerFault) -> String {
        match (fault.kind, fault.detail.as_str()) {
            (FaultKind::Exception, "") => self.threw().into(),
            (FaultKind::Exception, message) => message.into(),
            (FaultKind::Timeout, "") => self.over_time().into(),
            (FaultKind::Timeout, seconds) => self.timed_out(seconds),
            (FaultKind::Memory, _) => self.out_of_memory().into(),
            (FaultKind::Crash, _) => self.crashed().into(),
            (FaultKind::Disconnected, _) => self.disconnected().into(),
            (FaultKind::Stalled, _) => self.has_stalled(),
            (FaultKind::Protocol, _) => self.broke_protocol().into(),
            (FaultKind::NoHooks, _) => self.no_hooks().into(),
            (FaultKind::Invalid, value) => self.returned_foul(
                value,
                self.secret_error(fault.foul.unwrap_or(SecretError::NotThreeDigits)),
            ),
        }
    }

    /// `file:line: in hook: what`, and the source line beneath.
    pub fn fault(self, fault: &PlayerFault) -> String {
        let line = fault.line.map_or(String::new(), |line| format!(":{line}"));
        let place = fault
            .file
            .as_ref()
            .map_or(String::new(), |file| format!("{file}{line}: "));
        let what = self.fault_cause(fault);
        let first = match fault.hook {
            Some(Hook::Load) => self.fault_loading(&place, &what),
            Some(hook) => self.fault_in(&place, hook.name(), &what),
            None => place + &what,
        };
        let source = fault
            .line
            .zip(fault.source.as_ref())
            .map(|(line, source)| format!("\n  {line} | {source}"));
        first + &source.unwrap_or_default()
    }

    pub fn fault_of(self, name: &str, fault: &PlayerFault) -> String {
        format!("{name}: {}", self.fault(fault))
    }

    pub fn log_line(self, entry: &LogEntry) -> &str {
        entry.text.as_deref().unwrap_or(self.log_cut())
    }

    pub fn script_warning(self, hook: Hook, doubt: &ScriptWarning) -> String {
        match doubt {
            ScriptWarning::NotACell(value) => self.not_a_choice(value),
            ScriptWarning::Async => self.hook_is_async(hook.name()),
            ScriptWarning::Missing(None) => self.hook_missing(hook.name()),
            ScriptWarning::Missing(Some(found)) => self.hook_misspelt(hook.name(), found),
        }
    }

    pub fn battle_error(self, error: &BattleError) -> String {
        match error {
            BattleError::Unknown { asked, saved } => {
                let known: Vec<&str> = PlayerSpec::reserved_names()
                    .chain(saved.iter().map(String::as_str))
                    .collect();
                self.unknown_player(&text::cut(asked, 200), &self.some_of(&known))
            }
            BattleError::OtherGame(asked, kind) => self.other_game(asked, kind.id()),
            BattleError::Unreadable(error) => self.store_error(error),
            BattleError::DoesNotLoad(fault) => self.fault(fault),
            BattleError::Online(trouble) => self.connect_error(trouble),
            BattleError::NoWorker(error) => self.no_worker(&self.io_error(error)),
        }
    }
}
