//! The almanac's screen, and the famous match-ups.

use super::{Words, count};
use crate::formats::almanac::{Honour, MajorLeague};

sentences! {
    almanac => "Almanac", "메이저리그 연감";
    almanac_menu_about => "Every major-league team since 1901, to play with or to copy.", "1901년 이후 모든 메이저리그 팀을 찾아 경기하거나 복사합니다.";
    almanac_for(side: &str) => "Almanac · {side}", "메이저리그 연감 · {side}";
    search_example => "Type a club and a year: yank 27", "구단과 연도 입력: 양키스 27";
    teams_found(teams: usize) => ("{}", count(teams, "team")), "{teams}팀";
    nothing_fits => "no team fits", "맞는 팀 없음";
    nothing_fits_but_nearest => "no team fits; these are the nearest", "맞는 팀이 없어 비슷한 팀을 표시합니다";
    how_to_search => "No team fits.\n\nTry a year, a place or a club, such as 1986, boston or cubs 16.",
        "맞는 팀이 없습니다.\n\n1986, 보스턴, 컵스 16처럼 연도나 연고지, 구단 이름을 입력해 보세요.";
    data_credit => "Data: Lahman, SABR · CC BY-SA 3.0", "자료: Lahman, SABR · CC BY-SA 3.0";

    key_almanac => "almanac", "연감";
    key_pick_from_almanac => "Pick a team for this side from the almanac", "이쪽 팀을 연감에서 고르기";
    key_copy_from_almanac => "Copy a team from the almanac", "연감에서 팀 복사하기";
    key_pick => "pick", "선택";
    key_to_match_up => "match-up", "대진으로";
    key_copy_and_edit => "copy and edit", "복사해 편집";

    famous_match_ups_about => "The 1927 Yankees at the 2001 Mariners, and more, under the real rules.",
        "1927 양키스 대 2001 매리너스 같은 대결을 실제 규칙으로 치릅니다.";
    away_at_home => "at", "대";
}

impl Words {
    pub fn major_league(self, league: MajorLeague) -> &'static str {
        match league {
            MajorLeague::American => self.pick("American League", "아메리칸 리그"),
            MajorLeague::National => self.pick("National League", "내셔널 리그"),
        }
    }

    pub fn honour(self, honour: Honour) -> &'static str {
        match honour {
            Honour::Pennant => self.pick("pennant", "리그 우승"),
            Honour::WorldSeries => self.pick("World Series title", "월드시리즈 우승"),
        }
    }
}
