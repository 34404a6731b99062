//! A battle in progress: its keys, its board, and the questions that a person is asked.

use crate::battle::{PlayerSpec, seat_name};
use crate::game::battle::digits::SecretError;
use crate::game::battle::zone::Choice;
use crate::game::battle::{Answer, Round, Rounds};
use crate::game::{Name, Pair, Seat};
use crate::words::Words;

sentences! {
    round_of(number: u32, rounds: Rounds) => ("Round {number}/{}", rounds.get()), ("{number}/{} 라운드", rounds.get());
    a_person => "human", "사람";
    player_in_seat(number: u8) => "Player{number}", "선수 {number}";
    thinking => "waiting…", "기다리는 중…";
    key_one_turn => "play a turn", "한 턴 진행";
    key_finish_round => "skip round", "라운드 넘기기";
    one_turn_about => "Play one turn", "한 턴 진행";
    finish_round_about => "Finish this round", "이 라운드를 끝까지 진행";
    reload_about => "Reload the scripts, at the same seed and place", "스크립트를 다시 읽고 같은 시드, 같은 위치로";
    resign => "Leave the game? That forfeits it.", "경기에서 나갈까요? 몰수패로 처리됩니다.";
    leave_battle => "Leave the game? It cannot be continued later.", "경기에서 나갈까요? 나중에 이어서 할 수 없습니다.";
    key_reload => "reload", "다시 읽기";
    key_save_record => "keep record", "기록 저장";
    recorded(path: &str) => "Recorded in {path}", "기록을 저장했습니다: {path}";
    key_aim => "aim", "조준";
    key_pick_cell => "pick cell", "칸 선택";
    swing => "swing", "스윙";
    throw => "pitch", "투구";
    no_swing => "no swing", "노 스윙";
    deliberate_ball => "wide", "유인구";
    key_type_digits => "digits", "숫자";
    key_erase => "erase", "지우기";
    key_send => "send", "제출";
    key_hint => "hint", "힌트";
    follow_hints_to_the_end => "follow the hints to the end of the game", "경기 끝까지 힌트대로";
    follow_hints_for_a_half => "follow the hints to the end of the half or round", "이 공격이나 라운드의 끝까지 힌트대로";
    hint_is(choice: &str) => "Hint: {choice}", "힌트: {choice}";
    you_bat(name: &Name) => "{name} bats: swing at 1 to 9, or 0 to wait.", "{name} 공격: 스윙할 칸은 1~9, 노 스윙은 0.";
    you_pitch(name: &Name) => "{name} pitches: aim at 1 to 9, or 0 to throw wide.", "{name} 수비: 던질 칸은 1~9, 유인구는 0.";
    your_secret(name: &Name) => "{name}, choose a secret of three different digits.", "{name} 차례: 서로 다른 숫자 세 개로 비밀 숫자를 정하세요.";
    your_guess(name: &Name) => "{name}, guess three different digits.", "{name} 차례: 서로 다른 숫자 세 개로 맞혀 보세요.";
    choice_is_hidden => "It is not shown.", "입력은 보이지 않습니다.";
    cell_numbers => "Cells are numbered 1 2 3 / 4 5 6 / 7 8 9.", "칸 번호는 1 2 3 / 4 5 6 / 7 8 9입니다.";
    type_h_for_hint => "Type h for a hint. Ctrl-C leaves.", "힌트는 h를 입력하고, 나가려면 Ctrl-C를 누르세요.";
    input_ended => "The input ended before the game did.", "경기가 끝나기 전에 입력이 끝났습니다.";
    not_a_cell => "Type one digit from 0 to 9.", "0부터 9까지의 숫자 하나를 입력하세요.";
    pitches_heading => "pitches", "투구";
    swings_heading => "swings", "스윙";
    wide_share(percent: usize) => "wide {percent}%", "유인구 {percent}%";
    wait_share(percent: usize) => "none {percent}%", "노 스윙 {percent}%";
    secret => "Secret", "비밀 숫자";
    still_possible(numbers: usize) => "{numbers} possible", "후보 {numbers}개";
    log_waits => "The opponent's log is shown when the game is over.", "상대의 로그는 경기가 끝난 뒤에 보입니다.";
    log_cut => "[The log is cut here: a bot may print 20,000 lines a game.]", "[로그가 여기서 잘렸습니다. 한 경기에 20,000줄까지 출력할 수 있습니다.]";
    needs_three_digits => "It takes three digits.", "숫자 세 개를 입력하세요.";
    digits_must_differ => "The three digits must differ.", "세 자리의 숫자는 모두 달라야 합니다.";
    record_is_full(turns: usize) =>
        "The game was stopped after {turns} turns, which is all that a record can hold. Play fewer rounds.",
        "기록에 담을 수 있는 한도인 {turns}턴에 이르러 경기를 멈췄습니다. 라운드 수를 줄이세요.";
}

impl Words {
    /// Returns why the number that a person typed is refused.
    pub fn bad_number(self, error: SecretError) -> &'static str {
        match error {
            SecretError::NotThreeDigits => self.needs_three_digits(),
            SecretError::RepeatedDigit => self.digits_must_differ(),
        }
    }

    /// Returns what the person in `seat` is asked for the next turn of `round`.
    pub fn question(self, round: Round, seat: Seat, name: &Name) -> String {
        match round {
            Round::Zone(round) if round.batter() == seat => self.you_bat(name),
            Round::Zone(_) => self.you_pitch(name),
            Round::Digits(round) if round.has_begun => self.your_guess(name),
            Round::Digits(_) => self.your_secret(name),
        }
    }

    /// Returns the sentence that gives `hint` to the person in `seat`.
    pub fn hint_in_words(self, hint: Answer, round: Round, seat: Seat) -> String {
        let answer = match round {
            Round::Zone(round) if round.batter() == seat => self.batters_choice(hint.choice()),
            Round::Zone(_) => self.pitchers_choice(hint.choice()),
            Round::Digits(_) => hint.number().map(String::from).unwrap_or_default(),
        };
        self.hint_is(&answer)
    }

    /// Returns where a batter swings, as the key that a person would press.
    fn batters_choice(self, choice: Choice) -> String {
        key_for(choice, self.no_swing())
    }

    /// Returns where a pitcher aims, as the key that a person would press.
    fn pitchers_choice(self, choice: Choice) -> String {
        key_for(choice, self.deliberate_ball())
    }
}

/// Returns the number of a cell, or else 0 and what it means to choose no cell.
fn key_for(choice: Choice, meaning_of_no_cell: &str) -> String {
    match choice {
        Some(cell) => cell.number().to_string(),
        None => format!("0 ({meaning_of_no_cell})"),
    }
}

impl Words {
    /// Returns what a player is called on the screen. Only the names that we give are translated.
    pub fn player_name(self, name: &str) -> String {
        if name == PlayerSpec::HUMAN {
            return self.a_person().to_owned();
        }
        match Seat::BOTH
            .into_iter()
            .find(|&seat| seat_name(seat).as_str() == name)
        {
            Some(seat) => self.player_in_seat(seat as u8 + 1),
            None => name.to_owned(),
        }
    }

    pub fn player_names(self, names: &Pair<Name>) -> Pair<Name> {
        names
            .each_ref()
            .map(|name| Name::salvaged(&self.player_name(name.as_str())))
    }
}
