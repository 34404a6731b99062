//! The details of a player, a team and a league, as the form labels and explains them.

use crate::game::roster::{BattingCount, PitchingCount};
use crate::store::{Detail, NamedColour};
use crate::words::Words;

sentences! {
    new_player => "New player", "새 선수";
    colours_title => "Team colours", "팀 색상";
    league_title => "League totals", "리그 기록";
    on_base_heading => "OBP", "출루율";
    slugging_heading => "SLG", "장타율";

    number_hint => "The number on his shirt, of up to three digits.", "등번호는 세 자리까지 입력할 수 있습니다.";
    position_hint => "C, 1B, 2B, 3B, SS, LF, CF, RF, DH, IF, OF, UT or P. A scorer's number will do too.",
        "C, 1B, SS, LF, DH처럼 약자로 쓰거나, 유격수나 외야수처럼 한글로 입력합니다.";
    innings_hint => "Innings pitched: type 63.2 or 63 2/3.", "투구 이닝은 63.2나 63 2/3처럼 입력합니다.";
    era_hint => "An ERA such as 3.45. It is used only when his innings or his earned runs are not known.",
        "3.45처럼 입력합니다. 이닝이나 자책점을 모를 때만 이 값을 씁니다.";
    count_hint(count: &str) => "{count}. Leave it empty if it is not known, which is not the same as 0.",
        "{count} 칸입니다. 모르면 비워 두세요. 빈칸은 0과 다릅니다.";
    league_hint => "The real rules measure each player against his league. They need its at-bats and hits.",
        "실제 규칙은 선수를 소속 리그와 비교해 평가합니다. 리그의 타수와 안타가 필요합니다.";
    league_era_hint => "The ERA of the whole league, such as 4.20.", "리그 전체의 평균자책점을 4.20처럼 입력합니다.";
    ninth_batter_hint => "Who bats beside the eight fielders: DH, or P if the pitchers bat.",
        "지명타자 제도가 있으면 DH, 투수가 타석에 서면 P를 입력합니다.";
    colour_hint => "Type a colour's name, or a code such as #0c2340.", "색 이름이나 #0c2340 같은 색상 코드를 입력합니다.";
}

/// A heading of a few letters and a whole name, each in English and in Korean.
type Labels = [&'static str; 4];

impl Words {
    /// Returns the heading of a field, which for a count is at most six columns wide.
    pub fn detail_heading(self, detail: Detail) -> &'static str {
        let [english, korean, _, _] = labels(detail);
        self.pick(english, korean)
    }

    /// Returns the whole name of a field.
    pub fn detail_name(self, detail: Detail) -> &'static str {
        let [_, _, english, korean] = labels(detail);
        self.pick(english, korean)
    }

    pub fn colour_name(self, colour: &NamedColour) -> &'static str {
        self.pick(colour.english, colour.korean)
    }
}

fn labels(detail: Detail) -> Labels {
    match detail {
        Detail::Name => ["Name", "이름", "Name", "이름"],
        Detail::Average => ["AVG", "타율", "Average", "타율"],
        Detail::Number => ["No.", "등번호", "Number", "등번호"],
        Detail::Position => ["Pos.", "포지션", "Position", "포지션"],
        Detail::Batting(count) => batting_labels(count),
        Detail::Pitching(count) => pitching_labels(count),
        Detail::Era => ["ERA", "ERA", "ERA", "평균자책점"],
        Detail::Errors => ["E", "실책", "Errors", "실책"],
        Detail::NinthBatter => ["DH or P", "DH 또는 P", "DH or P", "지명타자 제도"],
        Detail::PrimaryColour => ["Main", "기본색", "Main colour", "기본색"],
        Detail::SecondaryColour => ["Second", "보조색", "Second colour", "보조색"],
    }
}

fn batting_labels(count: BattingCount) -> Labels {
    match count {
        BattingCount::Games => ["G", "경기", "Games", "경기 수"],
        BattingCount::PlateAppearances => ["PA", "타석", "Plate appearances", "타석"],
        BattingCount::AtBats => ["AB", "타수", "At-bats", "타수"],
        BattingCount::Runs => ["R", "득점", "Runs", "득점"],
        BattingCount::Hits => ["H", "안타", "Hits", "안타"],
        BattingCount::Doubles => ["2B", "2루타", "Doubles", "2루타"],
        BattingCount::Triples => ["3B", "3루타", "Triples", "3루타"],
        BattingCount::HomeRuns => ["HR", "홈런", "Home runs", "홈런"],
        BattingCount::RunsBattedIn => ["RBI", "타점", "Runs batted in", "타점"],
        BattingCount::Walks => ["BB", "볼넷", "Walks", "볼넷"],
        BattingCount::HitByPitch => ["HBP", "사구", "Times hit by a pitch", "몸에 맞는 공"],
        BattingCount::Strikeouts => ["SO", "삼진", "Strikeouts", "삼진"],
        BattingCount::Steals => ["SB", "도루", "Stolen bases", "도루"],
        BattingCount::CaughtStealing => ["CS", "도루자", "Times caught stealing", "도루 실패"],
        BattingCount::SacrificeFlies => ["SF", "희플", "Sacrifice flies", "희생플라이"],
        BattingCount::SacrificeBunts => ["SH", "희번", "Sacrifice bunts", "희생번트"],
    }
}

fn pitching_labels(count: PitchingCount) -> Labels {
    match count {
        PitchingCount::Games => ["G", "경기", "Games pitched", "등판 경기 수"],
        PitchingCount::Starts => ["GS", "선발", "Games started", "선발 등판"],
        PitchingCount::Wins => ["W", "승", "Wins", "승리"],
        PitchingCount::Losses => ["L", "패", "Losses", "패전"],
        PitchingCount::Saves => ["SV", "세이브", "Saves", "세이브"],
        PitchingCount::Outs => ["IP", "이닝", "Innings pitched", "투구 이닝"],
        PitchingCount::BattersFaced => ["BF", "타자", "Batters faced", "상대한 타자 수"],
        PitchingCount::Hits => ["H", "피안타", "Hits allowed", "피안타"],
        PitchingCount::EarnedRuns => ["ER", "자책", "Earned runs", "자책점"],
        PitchingCount::HomeRuns => ["HR", "피홈런", "Home runs allowed", "피홈런"],
        PitchingCount::Walks => ["BB", "볼넷", "Walks allowed", "내준 볼넷"],
        PitchingCount::HitByPitch => ["HBP", "사구", "Batters hit by a pitch", "몸에 맞는 공"],
        PitchingCount::Strikeouts => ["SO", "탈삼진", "Batters struck out", "탈삼진"],
    }
}
