//! The choice of rules, and what the commands say of it.

use crate::game::real::Extras;
use crate::game::{Fixture, Rules};
use crate::words::{Words, count, text};

sentences! {
    classic_rules => "Classic rules", "클래식 규칙";
    real_rules => "Real rules", "실제 규칙";
    plain_extras => "extra innings until someone wins", "끝장 승부";
    runner_extras => "extra innings with a runner on second", "연장 승부치기";
    no_extras => "no extra innings", "연장 없음";
    limited_extras(innings: u8) => ("at most {}", count(innings, "extra inning")), "연장 최대 {innings}이닝";
    extras_need_real_rules => "The classic rules have no extra innings. Add --rules real, or leave out --extras.",
        "클래식 규칙에는 연장전이 없습니다. --rules real을 덧붙이거나 --extras를 빼세요.";
    as_played => "Runs are for the game as it is played, with walk-offs and extra innings.",
        "득점은 끝내기와 연장전까지 반영한 값입니다.";
    against_an_average_pitcher => "Runs are against an average pitcher of the team's league, with these nine batting and no pitcher.",
        "득점은 투수 타석 없이 이 아홉 타자가 소속 리그의 평균 투수를 상대할 때의 값입니다.";
    my_team(team: &str) => "My {team}", "나의 {team}";
    apply_needs_a_copy => "A built-in team cannot be changed. Make it your own first with \"dugout teams copy\".",
        "내장된 팀은 바꿀 수 없습니다. 먼저 \"dugout teams copy\"로 내 팀에 복사하세요.";
    how_to_copy_and_apply => "To keep the best order, copy the team with \"dugout teams copy\", and add --rules real --apply.",
        "최적 타순을 저장하려면 \"dugout teams copy\"로 팀을 복사한 뒤 --rules real --apply를 덧붙이세요.";
}

impl Words {
    pub fn rules(self, rules: Rules) -> &'static str {
        match rules {
            Rules::Classic => self.classic_rules(),
            Rules::Real => self.real_rules(),
        }
    }

    pub fn extras(self, extras: Extras) -> String {
        match extras {
            Extras::Plain => self.plain_extras().to_owned(),
            Extras::Runner => self.runner_extras().to_owned(),
            Extras::AtMost(0) => self.no_extras().to_owned(),
            Extras::AtMost(innings) => self.limited_extras(innings),
        }
    }

    /// Returns the same in few enough words for an option of a form.
    pub fn extras_in_brief(self, extras: Extras) -> String {
        match extras {
            Extras::Plain => self.extra_innings().to_owned(),
            Extras::Runner => self.runner_on_second().to_owned(),
            Extras::AtMost(_) => text::capitalised(&self.extras(extras)),
        }
    }

    /// Returns the terms of a game, such as `Real rules · 9 innings · no extra innings`. The classic
    /// rules are the usual ones, so they go unsaid.
    pub fn terms(self, fixture: &Fixture) -> String {
        match fixture {
            Fixture::Classic(_, innings) => self.innings(*innings),
            Fixture::Real(_, format) => {
                let innings = self.innings(format.innings);
                let extras = self.extras(format.extras);
                format!("{} · {innings} · {extras}", self.real_rules())
            }
        }
    }
}
