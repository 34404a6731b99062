//! The scoreboard of a real game.

use crate::game::real::{BattingLine, Decision};
use crate::game::roster::Era;
use crate::words::{Words, count};

sentences! {
    season_home_runs(home_runs: u32) => "{home_runs} HR", "{home_runs}홈런";
    season_rbi(runs: u32) => "{runs} RBI", "{runs}타점";
    season_era(era: Era) => "{era} ERA", "ERA {era}";
    season_record(wins: u32, losses: u32) => "{wins}-{losses}", "{wins}승 {losses}패";
    season_saves(saves: u32) => "{saves} SV", "{saves}세이브";

    first_time_up => "First time up", "첫 타석";
    between_feats => ", ", " ";
    short_batter_day(hits: u32, at_bats: u32) => "{hits}-{at_bats}", "{hits}/{at_bats}";
    day_innings(innings: &str) => "{innings} IP", "{innings}이닝";
    day_pitches(pitches: u32) => ("{}", count(pitches, "pitch")), "{pitches}구";
    day_hits_allowed(hits: u32) => "{hits} H", "{hits}피안타";
    day_runs_allowed(runs: u32) => "{runs} R", "{runs}실점";
    day_walks(walks: u32) => "{walks} BB", "{walks}볼넷";
    day_strikeouts(strikeouts: u32) => "{strikeouts} K", "{strikeouts}탈삼진";

    on_deck(batter: &str) => "On deck: {batter}", "대기 타자: {batter}";
    order_column => "Batting", "타자";
    today_column => "Today", "오늘";
    staff_column => "Pitching", "투수";

    win_chance_without_tie => "win chance", "승리 확률";
    real_turning_point(team: &str, points: f64, half: &str, what: &str) =>
        "{team} +{points:.1}%: {half}, {what}", "{team} +{points:.1}%p: {half} {what}";
    extra_inning_not_begun(inning: u8) =>
        "Inning {inning} is an extra inning that has not begun.", "연장 {inning}회는 아직 시작하지 않았습니다.";
    key_scroll_page => "scroll", "넘기기";
    scroll_box_score_about => "Scroll the box score", "박스스코어 넘기기";
}

impl Words {
    /// Returns a batter's hits and at-bats in a game, such as `2-for-3`.
    pub fn batter_day(self, hits: u32, at_bats: u32) -> String {
        if !self.is_korean() {
            format!("{hits}-for-{at_bats}")
        } else if hits == 0 {
            format!("{at_bats}타수 무안타")
        } else {
            format!("{at_bats}타수 {hits}안타")
        }
    }

    /// Returns what else there is to say of a batter's game, the most notable first.
    pub fn batter_feats(self, day: BattingLine) -> Vec<String> {
        let feats = [
            (day.home_runs, "HR", "홈런"),
            (day.triples, "3B", "3루타"),
            (day.doubles, "2B", "2루타"),
            (day.runs_batted_in, "RBI", "타점"),
            (day.walks, "BB", "볼넷"),
            (day.hit_by_pitch, "HBP", "사구"),
            (day.steals, "SB", "도루"),
            (day.sacrifice_flies, "SF", "희생플라이"),
            (day.sacrifice_bunts, "SAC", "희생번트"),
            (day.runs, "R", "득점"),
            (day.strikeouts, "K", "삼진"),
        ];
        let mut done = Vec::new();
        for (times, english, korean) in feats {
            // A count cannot stand before a Korean word that begins with a figure itself.
            let begins_with_figure = korean.starts_with(|first: char| first.is_ascii_digit());
            done.push(match (self.is_korean(), times) {
                (_, 0) => continue,
                (false, 1) => english.to_owned(),
                (false, _) => format!("{times} {english}"),
                (true, _) if begins_with_figure => format!("{korean} {times}개"),
                (true, _) => format!("{times}{korean}"),
            });
        }
        done
    }

    /// Returns what stands before the name of a pitcher who has a decision, such as `W`.
    pub fn decision_mark(self, decision: Decision) -> &'static str {
        match decision {
            Decision::Win => self.pick("W", "승"),
            Decision::Loss => self.pick("L", "패"),
            Decision::Save => self.pick("S", "세"),
        }
    }

    /// Returns the headings over a pitcher's innings, hits, runs, walks, strikeouts and pitches.
    pub fn staff_columns(self) -> [&'static str; 6] {
        self.pick(
            ["IP", "H", "R", "BB", "K", "P"],
            ["이닝", "안타", "실점", "볼넷", "탈삼진", "투구수"],
        )
    }
}
