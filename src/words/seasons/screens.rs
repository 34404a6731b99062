//! The screens of series and seasons.

use crate::game::Name;
use crate::words::count;

sentences! {
    seasons => "Seasons and series", "시즌과 시리즈";
    seasons_about => "Play any year since 1901, or a league of your own.", "1901년 이후의 어느 해든, 직접 꾸린 리그든 치러 봅니다.";
    seasons_intro => "Replay a year of the major leagues, or mix eras and your own teams. To start a series, press b on a match-up.",
        "메이저리그의 한 해를 다시 치르거나, 여러 시대의 팀과 내 팀을 섞어 보세요. 시리즈는 대진 화면에서 b로 시작합니다.";
    new_season => "New season", "새 시즌";
    key_new_season => "new season", "새 시즌";
    season_is_unreadable => "cannot be read", "읽을 수 없음";
    delete_season(name: &Name) => "Delete {name}, with all its games? This cannot be undone.", "{name}의 모든 경기를 함께 삭제할까요? 되돌릴 수 없습니다.";

    season_teams => "Teams", "참가 팀";
    a_whole_year => "A year of the almanac", "메이저리그 한 시즌";
    teams_of_my_choice => "My own choice", "직접 고르기";
    season_teams_about => "A year has its own leagues, divisions and playoffs. Or choose 2 to 32 teams, of any era or your own.",
        "연도를 고르면 그해의 리그와 지구, 포스트시즌을 따릅니다. 시대를 가리지 않고, 내 팀까지 2~32개 팀을 고를 수도 있습니다.";
    season_year => "Year", "연도";
    season_year_about => "Any year of the almanac, from 1901 on.", "1901년 이후, 연감에 있는 어느 해든 됩니다.";
    season_games => "Games", "경기 수";
    season_games_about => "For each team. Left empty, a year has as many as it really had, and your own choice about 60.",
        "팀당 경기 수입니다. 비워 두면 그해에 실제로 치른 만큼, 팀을 직접 골랐다면 60경기쯤 치릅니다.";
    wrong_season_length(most: u32) => "The games are a number from 1 to {most}.", "경기 수는 1부터 {most}까지의 숫자로 입력하세요.";
    season_extras_about => "For the regular season. A playoff game goes on until someone wins.", "정규 시즌에 적용됩니다. 포스트시즌은 승부가 날 때까지 합니다.";
    season_name => "Name", "이름";
    season_name_about => "Left empty, the season is given a name.", "비워 두면 이름을 알아서 붙입니다.";
    wrong_season_name(why: &str) => "The name cannot be used ({why}).", "쓸 수 없는 이름입니다({why}).";
    season_of_year(year: u16) => "{year} season", "{year} 시즌";
    my_season => "My season", "나의 시즌";
    key_start_season => "start", "시작";
    key_choose_teams => "choose teams", "팀 고르기";
    key_in_or_out => "in or out", "넣기/빼기";
    choose_teams_about => "Space puts a team in or takes it out, and a adds any team of the almanac.", "Space로 팀을 넣거나 빼고, a로 연감의 팀을 더합니다.";
    teams_chosen(teams: usize) => ("{} chosen", count(teams, "team")), "{teams}개 팀 선택";

    schedule => "Schedule", "일정";
    batting_leaders => "Batting", "타격";
    pitching_leaders => "Pitching", "투수";
    team_page => "Team", "팀";
    playoffs => "Playoffs", "포스트시즌";
    all_leagues => "All teams", "전체";
    leaders_minimum => "a rate needs 3.1 turns or one inning a game", "비율 기록은 규정 타석·규정 이닝 기준";
    no_leaders_yet => "The leaders are listed once a game has been played.", "경기를 치르면 부문별 순위가 나옵니다.";
    playoffs_are_to_come(places: usize) => "The playoffs follow the regular season. {places} teams take part.", "정규 시즌이 끝나면 {places}개 팀이 포스트시즌을 치릅니다.";
    key_play_a_day => "day", "하루";
    key_play_a_day_about => "Play the day's games", "오늘 경기 치르기";
    key_play_a_week => "week", "일주일";
    key_play_a_week_about => "Play seven days", "7일 치르기";
    key_play_the_rest => "the rest", "끝까지";
    key_play_the_rest_about => "Play to the playoffs, or through them", "정규 시즌이나 포스트시즌 끝까지";
    play_the_rest_question => "Play the rest of the regular season? Space stops it on the way.", "정규 시즌을 끝까지 치를까요? 도중에 Space로 멈출 수 있습니다.";
    play_the_playoffs_question => "Play the rest of the playoffs? Space stops them on the way.", "포스트시즌을 끝까지 치를까요? 도중에 Space로 멈출 수 있습니다.";
    key_manage_in_season_about => "Manage this game, or this team's next", "이 경기나 이 팀의 다음 경기 감독";
    key_stop_playing => "stop", "멈추기";
    key_season_page => "page", "화면";
    key_season_page_about => "Turn to a page. Tab turns to the next", "화면 고르기 (Tab: 다음 화면)";
    key_other_day => "day", "날짜";
    key_other_league => "league", "리그";
    key_team_page => "team", "팀 보기";
    too_late_to_manage => "This game has been seen already, so it is too late to manage it.", "이미 본 경기라 감독을 맡을 수 없습니다.";
    cannot_replay_game => "This game cannot be shown, because the season's file has been changed since it was played.",
        "경기 뒤에 시즌 파일이 바뀌어 이 경기는 보여 줄 수 없습니다.";

    champions_call => "CHAMPIONS", "우승";
    series_title => "Series", "시리즈";
    key_series => "series", "시리즈";
    key_series_about => "Play a series between these teams, under the real rules", "실제 규칙으로 두 팀의 시리즈 치르기";
    key_skip_game => "result", "결과만";
    key_skip_game_about => "Skip to the result of the next game", "다음 경기의 결과만 보기";
    key_new_series => "new series", "새 시리즈";
    key_new_series_about => "Play another series between these teams", "같은 두 팀으로 새 시리즈 치르기";
}
