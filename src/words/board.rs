//! The scoreboard, its log, and batting practice.

use super::{Words, count};
use crate::game::{Half, Innings, Name, Outcome, Seed, Side};

sentences! {
    top_half(inning: u8) => "Top {inning}", "{inning}회초";
    bottom_half(inning: u8) => "Bottom {inning}", "{inning}회말";
    final_heading => "Final", "경기 종료";
    seed(seed: Seed) => "seed {seed}", "시드 {seed}";
    replay => "Replay", "다시 보기";
    away_side => "Away", "원정";
    home_side => "Home", "홈";
    play_ball_call => "Play ball!", "플레이 볼!";
    sides_change => "Changing sides", "공수 교대";
    pitches_thrown => "Pitches thrown", "던진 공";
    struck_out => "Struck out", "당한 삼진";
    hits => "Hits", "안타";
    runners(runners: usize) => "Runners {runners}", "주자 {runners}명";
    batter => "Batter", "타자";
    pitcher => "Pitcher", "투수";
    average_heading => "AVG", "타율";
    pitching(pitches: u32, hits: u32, runs: u32, strikeouts: u32) =>
        "{pitches} P, {hits} H, {runs} R, {strikeouts} K", "{pitches}구 {hits}피안타 {runs}실점 {strikeouts}K";

    now_batting(half: &str, team: &str) => "{half}: {team} at bat.", "{half}: {team} 공격.";
    next_up(number: u8, name: &Name, average: &str) =>
        "Next up: {number} {name} ({average})", "다음 타자: {number}번 {name} ({average})";
    at_bat(number: u8, name: &Name, pitches: &str) => "{number} {name}: {pitches}.", "{number}번 {name}: {pitches}.";
    runs_score(runs: u32) =>
        ("{} {}.", count(runs, "run"), if runs == 1 { "scores" } else { "score" }), "{runs}점 득점.";
    three_outs => "Three outs.", "스리 아웃.";
    half_summary(label: &str, runs: u32, hits: u32, strikeouts: u32) =>
        ("{label}: {}, {}, {}.", count(runs, "run"), count(hits, "hit"), count(strikeouts, "strikeout")),
        "{label}: {runs}득점, {hits}안타, {strikeouts}삼진.";
    skipped(pitches: usize, away: &Name, away_runs: u32, home: &Name, home_runs: u32) =>
        ("Skipped {}: {away} +{away_runs}, {home} +{home_runs}.", count(pitches, "pitch")),
        "{pitches}구 건너뜀: {away} +{away_runs}점, {home} +{home_runs}점.";
    team_wins(team: &str, more: u32, fewer: u32) => "{team} win, {more} to {fewer}.", "{team} 승리, {more} 대 {fewer}.";
    teams_tie(runs: u32) => "A tie, {runs} to {runs}.", "{runs} 대 {runs} 무승부.";
    inning_is_over(inning: u8) => "Inning {inning} is already over.", "{inning}회는 이미 끝났습니다.";
    no_such_inning(innings: Innings) =>
        ("This game has {}.", count(innings, "inning")), "이 경기는 {innings}회까지입니다.";
    place_not_kept(reason: &str) =>
        "The game goes on, and saving it will be tried again. {reason}", "경기는 계속되며, 저장은 다시 시도합니다. {reason}";

    key_one_pitch => "pitch", "투구";
    key_skip_to_bottom => "to bottom", "회말로";
    key_finish_batter => "batter", "타석 끝";
    key_finish_half => "half inning", "공격 끝";
    key_finish_game => "to the end", "끝까지";
    one_pitch_about => "Throw one pitch", "공 하나 던지기";
    skip_to_bottom_about => "Skip to the bottom of that inning", "그 회의 말 공격으로 건너뛰기";
    finish_batter_about => "Finish this batter", "이 타석을 끝까지 진행";
    finish_half_about => "Finish this half inning", "이 공격을 끝까지 진행";
    finish_game_about => "Finish the game", "경기를 끝까지 진행";
    step_back_about => "Go one step back", "한 번 되돌리기";
    autoplay_about => "Start or pause autoplay", "자동 진행 시작과 멈춤";
    speed_about => "Autoplay faster or slower", "자동 진행을 빠르게, 느리게";
    key_step_back => "rewind", "되감기";
    key_to_the_start => "to the start", "처음으로";
    key_autoplay => "auto", "자동";
    key_pause => "pause", "멈춤";
    key_speed => "faster, slower", "빠르게, 느리게";
    autoplay_at(speed: usize, fastest: usize) => "auto {speed}/{fastest}", "자동 {speed}/{fastest}";
    key_to_box_score => "box score", "기록표";
    key_to_board => "board", "전광판";
    key_rematch => "rematch", "재대결";
    key_scroll_log => "scroll the log", "중계 기록 넘기기";
    key_scroll_innings => "other innings", "다른 회 보기";
    key_again => "again", "한 번 더";

    practice => "Batting practice", "타격 연습";
    practice_begins => "The first batter steps up.", "1번 타자가 타석에 입장했습니다.";
    practice_next(number: usize) => "Batter {number} steps up.", "{number}번 타자가 타석에 입장했습니다.";
    practice_total(hits: usize) => "Total hits: {hits}", "최종 안타 수: {hits}";
    game_over => "GAME OVER", "GAME OVER";

    pitch_prompt =>
        "Enter for the next pitch, or a number and Enter to play through that inning: ",
        "다음 투구는 Enter, 건너뛰려면 몇 회말까지인지 숫자와 Enter: ";
    practice_prompt => "Enter for the next pitch: ", "다음 투구는 Enter: ";
    not_a_pitch_answer(innings: Innings) =>
        "Press Enter alone, or type an inning from 1 to {innings}. Ctrl-C leaves.",
        "Enter만 누르거나 1부터 {innings}까지의 숫자를 입력하세요. 나가려면 Ctrl-C를 누르세요.";
    not_a_practice_answer => "Press Enter alone. Ctrl-C leaves.", "Enter만 누르세요. 나가려면 Ctrl-C를 누르세요.";
}

impl Words {
    /// Returns the name of a half inning, such as `Top 3`.
    pub fn half(self, half: Half) -> String {
        match half.batting {
            Side::Away => self.top_half(half.inning),
            Side::Home => self.bottom_half(half.inning),
        }
    }

    pub fn side(self, side: Side) -> &'static str {
        match side {
            Side::Away => self.away_side(),
            Side::Home => self.home_side(),
        }
    }

    /// Returns the name of an outcome in lower case, for the middle of a sentence.
    pub fn outcome(self, outcome: Outcome) -> &'static str {
        match outcome {
            Outcome::Strike => self.pick("strike", "스트라이크"),
            Outcome::Ball => self.pick("ball", "볼"),
            Outcome::Hit => self.pick("hit", "안타"),
            Outcome::Walk => self.pick("walk", "볼넷"),
            Outcome::HomeRun => self.pick("home run", "홈런"),
            Outcome::Out => self.pick("out", "아웃"),
            Outcome::Strikeout => self.pick("strikeout", "삼진"),
        }
    }

    /// Returns what the umpire calls, which also says what a strikeout or a walk came from.
    pub fn umpire_call(self, outcome: Outcome) -> &'static str {
        match outcome {
            Outcome::Strike => self.pick("Strike", "스트라이크"),
            Outcome::Ball => self.pick("Ball", "볼"),
            Outcome::Hit => self.pick("Hit!", "안타!"),
            Outcome::Walk => self.pick("Ball four, a walk", "볼넷으로 출루"),
            Outcome::HomeRun => self.pick("Home run!", "홈런!"),
            Outcome::Out => self.pick("Out", "아웃"),
            Outcome::Strikeout => self.pick("Strike three", "삼진 아웃"),
        }
    }

    /// Returns the headings over a batter's plate appearances, hits, runs batted in and strikeouts.
    pub fn batting_headings(self) -> [&'static str; 4] {
        self.pick(["PA", "H", "RBI", "K"], ["타석", "안타", "타점", "삼진"])
    }
}
