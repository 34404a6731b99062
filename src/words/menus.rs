//! The home screen, the match-up, the history, the settings, and the keys that every screen has.

use super::{Words, count};
use crate::game::{Innings, Name};
use crate::store::Colours;

sentences! {
    group_play => "Play", "경기";
    group_bots => "For programmers", "프로그래머용";
    group_teams => "Teams", "팀";
    group_more => "More", "더 보기";
    latest_results => "Latest results", "최근 결과";
    no_results => "None yet", "아직 없습니다";
    play_ball_note => "the original", "클래식 전광판";
    big_league_game => "Big-league game", "메이저리그 경기";
    big_league_game_note => "historical teams", "역대 명문 팀";
    play_a_season => "Play a season", "시즌 진행";
    play_a_season_note => "since 1901", "1901년부터";
    keep_score_note => "of your own game", "우리 팀 경기";
    edit_teams => "Edit teams", "팀 편집";
    edit_teams_about => "Type, paste or import a roster.", "명단을 입력하거나 붙여 넣거나 가져옵니다.";
    view_teams => "View teams", "팀 보기";
    view_teams_about => "Look through the lineups.", "팀별 타순을 살펴봅니다.";
    play_ball => "Play ball", "경기 시작";
    play_ball_about => "Pick two teams and light up the board.", "두 팀을 골라 전광판을 켭니다.";
    quit => "Quit", "종료";
    quit_about => "Teams and games are saved as you go.", "팀과 경기는 그때그때 저장됩니다.";
    practice_about => "One half inning, no roster needed.", "명단 없이 스리 아웃까지 쳐 봅니다.";
    settings => "Settings", "설정";
    settings_about => "Language, colours, motion, the mouse and more.", "언어와 색, 움직임, 마우스 등을 바꿉니다.";
    history => "History", "지난 경기";
    history_about => "Past games, team records and replays.", "지난 경기와 팀 전적을 보고, 경기를 다시 봅니다.";
    continue_game => "Continue", "이어 하기";
    continue_about(half: &str, away: &Name, away_runs: u32, home: &Name, home_runs: u32) =>
        "{half}: {away} {away_runs}, {home} {home_runs}", "{half}: {away} {away_runs}, {home} {home_runs}";
    need_two_teams => "A game needs two teams. Enter one here first.", "경기에는 두 팀이 필요합니다. 먼저 팀을 입력하세요.";

    key_continue => "continue", "이어 하기";
    key_choose => "choose", "이동";
    key_jump => "jump", "여러 칸 이동";
    key_open => "open", "열기";
    key_other_column => "other column", "옆 칸으로";
    key_by_number => "open by number", "번호로 열기";
    key_help => "help", "도움말";
    key_back => "back", "뒤로";
    key_quit => "quit", "종료";
    help_title => "Keys", "단축키";
    key_do_it => "do it", "실행";
    yes => "yes", "예";
    no => "no", "아니요";
    paste_ignored => "Pasted text was ignored, because no field is open.", "입력 칸이 열려 있지 않아 붙여 넣은 내용을 무시했습니다.";
    working => "Working on it…", "처리하는 중…";

    match_up => "Match-up", "대진";
    key_play_ball => "play ball", "경기 시작";
    key_pick_team => "pick team", "팀 선택";
    key_other_side => "change side", "원정/홈";
    key_find_team => "search", "검색";
    key_find_team_about => "Find a team by typing its name or its year", "이름이나 연도를 입력해 팀 찾기";
    find_team_for(side: &str) => "{side}: type a name or a year", "{side}: 이름이나 연도를 입력하세요";
    key_other_teams => "pick other teams", "다른 팀 고르기";
    key_swap => "swap", "맞바꾸기";
    key_rules => "rules", "규칙";
    key_rules_about => "Switch between the classic rules and the real ones", "클래식 규칙과 실제 규칙 전환";
    key_extras => "extras", "연장";
    key_extras_about => "Change the kind of extra innings", "연장전 방식 바꾸기";
    classic_rules_about => "A batter's average applies to every pitch: scores run high", "공마다 타율의 확률로 안타가 나와 점수가 많이 납니다";
    real_rules_about => "Teams play like themselves: pitchers, home runs and steals", "투수, 홈런, 도루까지 실제 기록대로 경기합니다";
    key_change_innings => "innings", "이닝 수";
    innings(innings: Innings) => ("{}", count(innings, "inning")), "{innings}이닝";

    records => "Records", "전적";
    record_heading => "W-T-L", "승-무-패";
    no_games => "No games yet. Those that you play will be listed here.", "아직 경기가 없습니다. 경기를 하면 여기에 기록됩니다.";
    unfinished => "unfinished", "진행 중";
    key_watch => "watch", "보기";
    key_other_pane => "other pane", "다른 칸";
    delete_game(game: &str) => "Delete this game? This cannot be undone.\n{game}", "이 경기를 삭제할까요? 되돌릴 수 없습니다.\n{game}";

    language => "Language", "언어";
    this_language => "English", "한국어";
    colours => "Colours", "색";
    symbols => "Symbols", "기호";
    unicode => "Unicode", "유니코드";
    key_change => "change", "바꾸기";
    language_about => "--lang overrides this for one run.", "--lang 옵션으로 한 번만 다르게 실행할 수도 있습니다.";
    colours_about => "Until you choose here, NO_COLOR in the environment turns colours off.", "여기서 고르기 전에는 환경 변수 NO_COLOR가 있으면 색을 쓰지 않습니다.";
    symbols_about => "Choose ASCII if the lines or lamps look crooked.", "선이나 램프가 어긋나 보이면 ASCII를 고르세요.";
    motion => "Motion", "움직임";
    motion_about => "The ball flies and the runners run. Any key skips it.", "공이 날아가고 주자가 달립니다. 아무 키나 누르면 건너뜁니다.";
    mouse => "Mouse", "마우스";
    mouse_about => "While it is on, most terminals select text with Shift held.", "켜져 있을 때는 대개 Shift를 누른 채로 끌어야 글자를 선택할 수 있습니다.";
    saved_in(folder: &str) => "Teams and games are kept in {folder}", "팀과 경기가 저장되는 곳: {folder}";
    settings_ignored(reason: &str) =>
        "{reason} The default settings are in use, and the file is left as it is.",
        "{reason} 기본 설정을 사용하며, 파일은 그대로 둡니다.";
}

impl Words {
    pub fn colour_scheme(self, colours: Colours) -> &'static str {
        match colours {
            Colours::Night => self.pick("Night game", "야간 경기"),
            Colours::Day => self.pick("Day game", "낮 경기"),
            Colours::None => self.pick("None", "없음"),
        }
    }
}
