//! The headings of a season's tables, and where a season or a series stands.

use crate::game::Name;
use crate::season::{BestOf, Category, Division, Streak};
use crate::words::Words;

sentences! {
    standings => "Standings", "순위";
    ties_heading => "T", "무";
    percentage_heading => "PCT", "승률";
    games_behind_heading => "GB", "승차";
    runs_scored_heading => "RS", "득점";
    runs_allowed_heading => "RA", "실점";
    run_difference_heading => "DIFF", "득실";
    streak_heading => "STK", "연속";
    real_heading => "Real", "실제";
    turns_heading => "PA", "타석";
    wins_and_losses_heading => "W-L", "승-패";
    short_saves_heading => "SV", "세";
    starters_heading => "Starters", "선발 투수";
    this_season => "This season", "이번 시즌";
    real_season => "Real", "실제 기록";
    really(record: &str) => "real record {record}", "실제 {record}";
    game_is_on => "playing", "진행 중";
    in_playoffs_heading => "Playoffs", "PS 진출";
    title_heading => "Title", "우승";

    day_of(day: u32, days: u32) => "Day {day} of {days}", "{day}일째 / {days}일";
    game_number(number: usize) => "Game {number}", "{number}차전";
    champions_are(team: &str) => "Champions: {team}", "우승: {team}";
    best_player_is(name: &Name, figures: &str) => "Best player: {name} · {figures}", "최우수 선수: {name} · {figures}";

    series_begins => "The series is about to begin.", "시리즈가 곧 시작됩니다.";
    series_is_level(wins: usize) => "The series is level at {wins}-{wins}.", "시리즈 전적 {wins}승 {wins}패 동률입니다.";
    leads_the_series(team: &str, wins: usize, losses: usize) => "{team} lead {wins}-{losses}.", "{team}, {wins}승 {losses}패로 앞서 있습니다.";
    wins_the_series(team: &str, wins: usize, losses: usize) => "{team} win the series {wins}-{losses}!", "{team}, {wins}승 {losses}패로 시리즈 승리!";
    if_needed => "if needed", "필요 시";
    series_chance_heading => "Series chance", "시리즈 확률";
}

impl Words {
    pub fn best_of(self, best_of: BestOf) -> &'static str {
        match best_of {
            BestOf::One => self.pick("One game", "단판 승부"),
            BestOf::Three => self.pick("Best of 3", "3전 2선승제"),
            BestOf::Five => self.pick("Best of 5", "5전 3선승제"),
            BestOf::Seven => self.pick("Best of 7", "7전 4선승제"),
            BestOf::Nine => self.pick("Best of 9", "9전 5선승제"),
        }
    }

    /// Returns the name of a round of the playoffs that has so many `later_rounds`.
    pub fn playoff_round(self, later_rounds: usize) -> &'static str {
        match later_rounds {
            0 => self.pick("Final", "결승"),
            1 => self.pick("Semifinals", "준결승"),
            _ => self.pick("First round", "1라운드"),
        }
    }

    /// Returns what the major leagues call that round.
    pub fn major_league_round(self, later_rounds: usize) -> &'static str {
        match later_rounds {
            0 => self.pick("World Series", "월드시리즈"),
            1 => self.pick("Championship series", "챔피언십시리즈"),
            2 => self.pick("Division series", "디비전시리즈"),
            _ => self.pick("Wild card", "와일드카드"),
        }
    }

    pub fn division_title(self, league: Option<&Name>, division: Option<Division>) -> String {
        let division = division.map(|division| match division {
            Division::East => self.pick("East", "동부"),
            Division::Central => self.pick("Central", "중부"),
            Division::West => self.pick("West", "서부"),
        });
        let parts: Vec<&str> = league
            .map(Name::as_str)
            .into_iter()
            .chain(division)
            .collect();
        if parts.is_empty() {
            return self.standings().to_owned();
        }
        parts.join(" ")
    }

    pub fn streak(self, streak: Streak) -> String {
        match (streak, self.is_korean()) {
            (Streak::Wins(games), false) => format!("W{games}"),
            (Streak::Losses(games), false) => format!("L{games}"),
            (Streak::Wins(1), true) => "1승".to_owned(),
            (Streak::Losses(1), true) => "1패".to_owned(),
            (Streak::Wins(games), true) => format!("{games}연승"),
            (Streak::Losses(games), true) => format!("{games}연패"),
        }
    }

    pub fn category(self, category: Category) -> &'static str {
        match category {
            Category::Average => self.pick("Batting average", "타율"),
            Category::HomeRuns => self.pick("Home runs", "홈런"),
            Category::RunsBattedIn => self.pick("Runs batted in", "타점"),
            Category::OnBasePlusSlugging => "OPS",
            Category::Hits => self.pick("Hits", "안타"),
            Category::Steals => self.pick("Stolen bases", "도루"),
            Category::Era => self.pick("ERA", "평균자책점"),
            Category::Wins => self.pick("Wins", "다승"),
            Category::Strikeouts => self.pick("Strikeouts", "탈삼진"),
            Category::Saves => self.pick("Saves", "세이브"),
            Category::Whip => "WHIP",
            Category::Innings => self.pick("Innings", "이닝"),
        }
    }
}
