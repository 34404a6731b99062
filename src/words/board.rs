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
    pitches_thrown => "Pitches thrown", "투구수";
    struck_out => "Struck out", "삼진";
    hits => "Hits", "안타";
    runners(runners: usize) => "Runners {runners}", "주자 {runners}명";
    batter => "Batter", "타자";
    pitcher => "Pitcher", "투수";
    average_heading => "AVG", "타율";
    pitching(pitches: u32, hits: u32, runs: u32, strikeouts: u32) =>
        "{pitches} P, {hits} H, {runs} R, {strikeouts} K", "{pitches}구 {hits}피안타 {runs}실점 {strikeouts}탈삼진";

    this_inning => "This inning", "이번 이닝";
    team_total => "Team", "합계";
    classic_batter_day(hits: u32, turns: u32, batted_in: u32) =>
        "{hits}-for-{turns}, {batted_in} RBI", "{turns}타석 {hits}안타 {batted_in}타점";
    runs_added(runs: u32) => ("+{}", count(runs, "run")), "+{runs}점";
    wins_letters(team: &str) => "{team} win", "{team} 승리";
    tie_letters => "A tie", "무승부";
    star_of_the_game => "Star of the game", "오늘의 선수";
    why_scores_are_high =>
        "Scores run high under the classic rules: an average is the chance of a hit on every pitch.",
        "클래식 규칙에서는 공마다 타율의 확률로 안타가 나와서 점수가 많이 납니다.";

    now_batting(half: &str, team: &str) => "{half}: {team} at bat.", "{half}: {team} 공격.";
    next_up(number: u8, name: &Name, average: &str) =>
        "Next up: {number} {name} ({average})", "다음 타자: {number}번 {name} ({average})";
    at_bat(number: u8, name: &Name, pitches: &str) => "{number} {name}: {pitches}.", "{number}번 {name}: {pitches}.";
    runs_score(runs: u32) =>
        ("{} {}.", count(runs, "run"), if runs == 1 { "scores" } else { "score" }), "{runs}득점.";
    three_outs => "Three outs.", "스리 아웃.";
    half_summary(label: &str, runs: u32, hits: u32, strikeouts: u32) =>
        ("{label}: {}, {}, {}.", count(runs, "run"), count(hits, "hit"), count(strikeouts, "strikeout")),
        ("{label}: {}, {hits}안타, {strikeouts}삼진.", if runs == 0 { "무득점".into() } else { format!("{runs}득점") });
    skipped(pitches: usize, away: &Name, away_runs: u32, home: &Name, home_runs: u32) =>
        ("Skipped {}: {away} +{away_runs}, {home} +{home_runs}.", count(pitches, "pitch")),
        "{pitches}구 건너뜀: {away} +{away_runs}점, {home} +{home_runs}점.";
    team_wins(team: &str, more: u32, fewer: u32) => "{team} win, {more} to {fewer}.", "{team} {more}:{fewer} 승리.";
    teams_tie(runs: u32) => "A tie, {runs} to {runs}.", "{runs}:{runs} 무승부.";
    inning_is_over(inning: u8) => "Inning {inning} is already over.", "{inning}회는 이미 끝났습니다.";
    no_such_inning(innings: Innings) =>
        ("This game has {}.", count(innings, "inning")), "이 경기는 {innings}회까지입니다.";
    place_not_kept(reason: &str) =>
        "The game goes on, and saving it will be tried again. {reason}", "경기는 계속되며, 저장은 다시 시도합니다. {reason}";

    key_one_pitch => "pitch", "투구";
    key_skip_to_bottom => "go to inning", "이닝 이동";
    key_finish_batter => "next batter", "타석 넘기기";
    key_finish_half => "skip half", "공격 넘기기";
    key_finish_game => "finish game", "끝까지 진행";
    one_pitch_about => "Throw one pitch", "공 하나 던지기";
    skip_to_bottom_about => "Go on, or back, to the bottom of that inning", "그 회 말 공격으로 건너뛰거나 되돌아가기";
    finish_batter_about => "Finish this batter", "이 타석을 끝까지 진행";
    finish_half_about => "Finish this half inning", "이 공격을 끝까지 진행";
    finish_game_about => "Finish the game", "경기를 끝까지 진행";
    step_back_about => "Go one step back", "한 번 되돌리기";
    autoplay_about => "Start or pause autoplay", "자동 진행 시작과 멈춤";
    speed_about => "Autoplay faster or slower", "자동 진행을 빠르게, 느리게";
    key_step_back => "rewind", "되감기";
    key_to_the_start => "restart", "처음으로";
    key_autoplay => "autoplay", "자동";
    key_pause => "pause", "멈춤";
    key_speed => "faster, slower", "빠르게, 느리게";
    autoplay_at(speed: usize, fastest: usize) => "auto {speed}/{fastest}", "자동 {speed}/{fastest}";
    key_box_score => "box score", "박스스코어";
    key_to_board => "board", "전광판";
    key_to_tv => "TV view", "TV 화면";
    tv_about => "Fill the window with the score, for a crowd", "멀리서도 보이도록 점수를 화면 가득 표시";
    key_to_last_play => "last play", "마지막 장면";
    key_to_result => "result", "경기 결과";
    key_rematch => "rematch", "재대결";
    key_scroll_log => "scroll the log", "중계 기록 넘기기";
    key_scroll_innings => "other innings", "다른 회 보기";
    key_again => "again", "한 번 더";

    practice => "Batting practice", "타격 연습";
    practice_begins => "The first batter steps up.", "첫 번째 타자가 타석에 입장했습니다.";
    practice_next => "The next batter steps up.", "다음 타자가 타석에 입장했습니다.";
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
            Outcome::Strikeout => self.pick("Strike three", "삼진"),
        }
    }

    /// Returns the sentence for the `runs` that scored on a pitch. Korean names the kind of play.
    pub fn runs_scored_on(self, outcome: Outcome, runs: u32) -> String {
        match outcome {
            Outcome::Hit if self.is_korean() => format!("{runs}타점 적시타."),
            Outcome::Walk if self.is_korean() => "밀어내기 볼넷.".to_owned(),
            _ => self.runs_score(runs),
        }
    }

    /// Returns the headings over a pitcher's pitches, hits, runs and strikeouts.
    pub fn pitching_headings(self) -> [&'static str; 4] {
        self.pick(["P", "H", "R", "K"], ["투구", "안타", "실점", "탈삼진"])
    }

    /// Returns the headings over a batter's plate appearances, hits, runs batted in and strikeouts.
    pub fn batting_headings(self) -> [&'static str; 4] {
        self.pick(["PA", "H", "RBI", "K"], ["타석", "안타", "타점", "삼진"])
    }
}
