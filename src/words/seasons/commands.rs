//! What `series` and `season` say, and why a season cannot be made or found.

use crate::game::Name;
use crate::season::{Setup, SetupError};
use crate::words::{Words, count};

sentences! {
    no_such_season(asked: &str) => "There is no season called \"{asked}\".", "\"{asked}\": 그런 이름의 시즌이 없습니다.";
    saved_seasons_are(names: &str) => "Saved seasons: {names}.", "저장된 시즌: {names}.";
    season_name_taken(name: &Name) => "There is already a season called {name}. Choose another name, or remove that one.",
        "{name} 시즌이 이미 있습니다. 다른 이름을 쓰거나 그 시즌을 삭제하세요.";
    no_such_year(first: u16, last: u16) => "The almanac has the years {first} to {last}.", "연감에는 {first}년부터 {last}년까지 있습니다.";
    season_needs_teams => "Name the season's teams, or give a year such as --year 1998.", "시즌에 넣을 팀을 적거나, --year 1998처럼 연도를 지정하세요.";
    wrong_team_count(found: usize, least: usize, most: usize) =>
        "A season needs {least} to {most} teams, and this has {found}.", "시즌에는 {least}~{most}개 팀이 필요한데 {found}개입니다.";
    team_is_repeated(name: &Name) => "{name} is named twice. Each team can be in a season once.", "{name} 팀이 두 번 나옵니다. 한 팀은 시즌에 한 번만 넣을 수 있습니다.";
    not_in_this_season(asked: &str, names: &str) => "\"{asked}\" does not name one team of this season. Its teams: {names}.",
        "\"{asked}\"에 해당하는 팀을 이 시즌에서 하나로 정할 수 없습니다. 시즌의 팀: {names}.";
    series_needs_a_winner => "Each game of a series needs a winner, so --extras is plain or runner.",
        "시리즈의 경기는 승부를 가려야 하므로 --extras는 plain이나 runner만 됩니다.";
    season_size(teams: usize, games: u32) => ("{teams} teams, {} each", count(games, "game")), "{teams}개 팀, 팀당 {games}경기";
    season_is_made(name: &Name, size: &str) => "Made the season {name}: {size}.", "{name} 시즌을 만들었습니다: {size}.";
    how_to_go_on(name: &str) => "To open it:         dugout season show {name}\nTo play it through: dugout season play {name}",
        "열어 보기:   dugout season show {name}\n끝까지 진행: dugout season play {name}";
    season_is_removed(name: &Name) => "Removed the season {name}.", "{name} 시즌을 삭제했습니다.";
    no_seasons_yet => "No seasons yet. \"dugout season new NAME --year 1998\" makes one.",
        "아직 시즌이 없습니다. \"dugout season new 이름 --year 1998\" 명령으로 만드세요.";
    seasons_played(seasons: u64) => ("{}", count(seasons, "season")), "{seasons}시즌";
    forecast_about => "These are means over replays with each player's real figures. They are not predictions.",
        "선수들의 실제 기록으로 시즌을 되풀이한 평균이며, 예측이 아닙니다.";
    chances_of(what: &str, one: &str, first: f64, other: &str, second: f64) =>
        "{what}: {one} {first:.1}%, {other} {second:.1}%", "{what}: {one} {first:.1}%, {other} {second:.1}%";
    series_prompt => "Enter for the result, w to watch, or a, h or b to manage away, home or both: ",
        "결과만 보려면 Enter, 관전은 w, 감독은 a(원정), h(홈), b(양 팀): ";
}

impl Words {
    pub fn setup_error(self, error: &SetupError) -> String {
        match error {
            SetupError::TeamCount(found) => {
                self.wrong_team_count(*found, *Setup::TEAMS.start(), *Setup::TEAMS.end())
            }
            SetupError::Repeated(name) => self.team_is_repeated(name),
        }
    }
}
