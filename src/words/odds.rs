//! Chances, batting orders and simulated games.

use super::text::cut;
use super::{Words, count};
use crate::game::{Innings, Name, Rules, Seed};

/// The columns that a name may take in a turning point, so that what happened still shows.
const NAME_WIDTH: usize = 20;

sentences! {
    win_chance => "Win chance", "승리 확률";
    win_chance_about => "The exact odds, on the board and before the game.", "전광판과 대진 화면에 정확한 승리 확률을 보여 줍니다.";
    outlook => "Exact odds", "경기 전망";
    setting_on => "On", "켬";
    setting_off => "Off", "끔";
    key_to_chart => "win chart", "확률 그래프";
    tie => "Tie", "무승부";
    tie_chance(percent: &str) => "win chance · tie {percent}", "승리 확률 · 무승부 {percent}";
    tie_chance_in_brief(percent: &str) => "win · tie {percent}", "승률 · 무 {percent}";
    turning_points => "Turning points", "승부처";
    turning_point(half: &str, batter: &Name, what: &str, team: &Name, points: f64) =>
        ("{} +{points:.1}%: {half}, {}, {what}", cut(team.as_str(), NAME_WIDTH), cut(batter.as_str(), NAME_WIDTH)),
        ("{} +{points:.1}%p: {half} {} {what}", cut(team.as_str(), NAME_WIDTH), cut(batter.as_str(), NAME_WIDTH));
    key_to_turning_point => "turning point", "승부처로";

    expected_runs => "Expected runs", "기대 득점";
    expected_in(runs: f64, innings: Innings) => ("Expected runs: {runs:.3} in {}", count(innings, "inning")), "{innings}이닝 기대 득점: {runs:.3}";
    expected_under(runs: f64, innings: Innings, rules: &str) =>
        ("{runs:.3} runs in {} · {rules}", count(innings, "inning")), "{innings}이닝 기대 득점: {runs:.3} · {rules}";
    in_full => "Runs are for both sides batting in every inning.", "득점은 양 팀이 모든 이닝에 공격할 때의 값입니다.";

    key_best_order => "best order", "최적 타순";
    orders_title => "All 362,880 batting orders", "타순 362,880가지 비교";
    current_order => "Current", "현재";
    best_order => "Best", "최적";
    worst_order => "Worst", "최악";
    key_apply_order => "use the best", "최적 타순 적용";
    key_use_classic_rules => "classic rules", "클래식 규칙으로";
    key_use_real_rules => "real rules", "실제 규칙으로";
    against_an_average_pitcher_in_brief => "Against an average pitcher of the league, with all nine batting.",
        "아홉 타자가 모두 나와 리그 평균 투수를 상대할 때의 값입니다.";
    already_best => "This order is already the best.", "지금 타순이 이미 최적입니다.";
    order_applied => "The best order is in place. Ctrl-R undoes it.", "최적 타순으로 바꿨습니다. Ctrl-R로 되돌립니다.";
    order_saved => "The best order is saved.", "최적 타순으로 저장했습니다.";
    needs_averages => "The search needs all nine averages.", "타율 아홉 개를 모두 입력해야 찾을 수 있습니다.";
    how_to_apply => "Add --apply to save the best order.", "최적 타순으로 저장하려면 --apply를 덧붙이세요.";
    apply_needs_saved => "--apply changes a saved team, not a file. Import the file first with \"dugout teams import\".",
        "--apply는 파일이 아닌 저장된 팀만 바꿉니다. 먼저 \"dugout teams import\"로 가져오세요.";

    games_played(games: u64) => ("{}", count(games, "game")), "{games}경기";
    exact => "Exact", "정확한 값";
    share_heading => "Share (95% interval)", "비율 (95% 구간)";
    biggest_comeback(team: &Name, runs: u32, seed: Seed) =>
        ("Biggest comeback: {team}, from {} down (seed {seed})", count(runs, "run")), "최대 역전승: {team}, {runs}점 차 (시드 {seed})";
    highest_score(team: &Name, runs: u32, seed: Seed) =>
        ("Highest score: {team}, {} (seed {seed})", count(runs, "run")), "최다 득점: {team}, {runs}점 (시드 {seed})";
    watch_with(command: &str) => "Watch one: {command}", "다시 보기: {command}";
}

impl Words {
    /// Returns the label of the key that switches to `rules`.
    pub fn key_use_rules(self, rules: Rules) -> &'static str {
        match rules {
            Rules::Classic => self.key_use_classic_rules(),
            Rules::Real => self.key_use_real_rules(),
        }
    }

    /// Returns a chance as a whole percentage that never calls an open game decided.
    pub fn percent(self, chance: f64) -> String {
        let percent = (100.0 * chance).round() as u32;
        if percent == 0 && chance > 0.0 {
            return "<1%".to_owned();
        }
        if percent == 100 && chance != 1.0 {
            return ">99%".to_owned();
        }
        format!("{percent}%")
    }
}
