//! The command line: its help, its examples, and what it says of a wrong call.

use super::Words;

/// Path, English, Korean, examples.
#[rustfmt::skip]
const COMMANDS: &[[&str; 4]] = &[
    ["", "A baseball park in your terminal. With no command, it opens the home screen.",
        "터미널 속 야구장. 명령 없이 실행하면 첫 화면이 열립니다.",
        "dugout\ndugout play --seed 7\ndugout teams import roster.csv"],
    ["play", "Play a game on the scoreboard", "전광판에서 경기를 합니다",
        "dugout play\ndugout play \"Lantern Owls\" \"Copper Foxes\" --innings 9 --seed 7"],
    ["practice", "Take batting practice: one half inning, no roster", "명단 없이 스리 아웃까지 타격 연습을 합니다",
        "dugout practice --plain"],
    ["replay", "Watch a game that was saved with --record", "--record로 저장한 경기를 다시 봅니다",
        "dugout play --record game.json\ndugout replay game.json"],
    ["teams", "List, show, export, import and remove teams", "팀을 나열하고, 보고, 내보내고, 가져오고, 삭제합니다",
        "dugout teams list"],
    ["teams list", "List the saved teams", "저장된 팀을 나열합니다", "dugout teams list"],
    ["teams show", "Show a team's lineup", "팀의 타순을 보여 줍니다", "dugout teams show \"Lantern Owls\""],
    ["teams export", "Print a team as JSON, or as CSV for a spreadsheet", "팀을 JSON이나 스프레드시트용 CSV로 출력합니다",
        "dugout teams export \"Lantern Owls\" --csv > owls.csv"],
    ["teams import", "Save a team from a spreadsheet, a stats export or a team file",
        "스프레드시트나 기록 사이트의 표, 팀 파일에서 팀을 가져옵니다",
        "dugout teams import roster.csv --name \"Night Herons\"\n\
         dugout teams import Batting.csv --people People.csv --team SEA --year 2001"],
    ["teams remove", "Delete a saved team", "저장된 팀을 삭제합니다", "dugout teams remove \"Night Herons\""],
    ["odds", "Show the exact chances and expected runs of a match-up", "두 팀의 정확한 승리 확률과 기대 득점을 보여 줍니다",
        "dugout odds \"Lantern Owls\" \"Copper Foxes\""],
    ["sim", "Play many games, and compare them with the exact odds", "많은 경기를 치러 정확한 확률과 견줍니다",
        "dugout sim \"Lantern Owls\" \"Copper Foxes\" --games 1000000"],
    ["lineup", "Find a team's best and worst batting orders", "팀의 최선과 최악의 타순을 찾습니다", "dugout lineup \"Lantern Owls\" --apply"],
    ["battle", "Play zone or number baseball between bots, people or built-in opponents", "봇이나 사람, 기본 상대끼리 존 야구나 숫자 야구를 겨룹니다",
        "dugout battle digits human level2\ndugout battle zone mybot.js level3 --games 200"],
    ["bots", "List, start and check bots", "봇을 나열하고, 만들고, 점검합니다", "dugout bots new zone mybot"],
    ["bots list", "List the saved bots and the built-in ones", "저장된 봇과 기본 상대를 나열합니다", "dugout bots list"],
    ["bots new", "Write a commented starter script", "주석이 달린 시작용 스크립트를 만듭니다", "dugout bots new zone mybot"],
    ["bots check", "Play a short game, and report errors and doubtful values", "짧은 경기를 치러 오류와 의심스러운 값을 알려 줍니다",
        "dugout bots check zone mybot"],
    ["league", "Play a round robin of bots, and rate them", "봇끼리 풀리그를 치르고 레이팅을 매깁니다",
        "dugout league zone mybot level1 level2 level3 --games 100 --state cup.json"],
    ["compare", "Test whether a new bot is stronger than an old one", "새 봇이 예전 봇보다 강한지 검정합니다",
        "dugout compare digits new.js old.js"],
    ["host", "Wait for a friend to join a battle online", "온라인 배틀 방을 열고 상대를 기다립니다",
        "dugout host digits human\ndugout host zone mybot --listen 0.0.0.0:7117"],
    ["join", "Join a friend's battle", "친구가 연 배틀에 들어갑니다", "dugout join 127.0.0.1:7117 human --code k7m2xq9d"],
    ["completions", "Print a shell's completion script", "셸 자동 완성 스크립트를 출력합니다",
        "dugout completions bash > ~/.local/share/bash-completion/completions/dugout"],
];

/// The argument's id, English, Korean.
#[rustfmt::skip]
const ARGUMENTS: &[[&str; 3]] = &[
    ["help", "Print this help", "이 도움말을 보여 줍니다"],
    ["version", "Print the version", "버전을 보여 줍니다"],
    ["json", "Print one JSON document, and ask nothing", "아무것도 묻지 않고 JSON 문서 하나를 출력합니다"],
    ["plain", "Print lines of text instead of using the full screen", "전체 화면 대신 텍스트를 한 줄씩 출력합니다"],
    ["lang", "The language: en or ko (default: the saved choice, then the locale)", "언어: en 또는 ko (기본: 저장된 설정, 없으면 로캘)"],
    ["ascii", "Draw with ASCII only", "ASCII 문자로만 그립니다"],
    ["config_dir", "Where teams, games and settings are kept (or DUGOUT_CONFIG_DIR)", "팀과 경기, 설정을 저장할 곳 (또는 DUGOUT_CONFIG_DIR)"],
    ["seed", "A whole number. The same seed gives the same result", "0 이상의 정수. 시드가 같으면 결과도 같습니다"],
    ["innings", "The length of the game, 1 to 99 (default: 6)", "이닝 수, 1~99 (기본: 6)"],
    ["record", "Save it to this file, for replay", "replay로 다시 볼 수 있게 이 파일에 저장합니다"],
    ["record_file", "A file made with --record", "--record로 만든 파일"],
    ["away", "The team that bats first: a saved team's name, or a file", "먼저 공격하는 원정 팀: 저장된 팀 이름이나 파일"],
    ["home", "The team that bats last", "나중에 공격하는 홈 팀"],
    ["team", "A saved team's name, or the path of a team file", "저장된 팀 이름이나 팀 파일의 경로"],
    ["saved_team", "A saved team's name", "저장된 팀 이름"],
    ["csv", "Print CSV instead of JSON", "JSON 대신 CSV로 출력합니다"],
    ["file", "A CSV, TSV, text or JSON file", "CSV, TSV, 텍스트 또는 JSON 파일"],
    ["name", "The team's name, up to 40 characters (default: the one in the file, then the file's)",
        "팀 이름, 40자까지 (기본: 파일 속 이름, 없으면 파일 이름)"],
    ["table_team", "The team to take from a league-wide table", "리그 전체 표에서 가져올 팀"],
    ["year", "The year to take from a table of several", "여러 해가 든 표에서 가져올 연도"],
    ["pitcher", "The pitcher's name, up to 40 characters", "투수 이름, 40자까지"],
    ["people", "The Lahman People.csv, which turns ids into names", "선수 ID를 이름으로 바꿔 줄 Lahman의 People.csv"],
    ["replace", "Replace a saved team of the same name", "같은 이름의 팀이 있으면 바꿉니다"],
    ["apply", "Save the best order as the team's", "최적 타순으로 바꿔 저장합니다"],
    ["kind", "The battle: zone (zone baseball) or digits (number baseball)", "종목: zone(존 야구) 또는 digits(숫자 야구)"],
    ["a", "Player 1: a script, a saved bot, human, random, level1, level2, level3 or solved",
        "선수 1: 스크립트, 저장된 봇, human, random, level1, level2, level3, solved"],
    ["b", "Player 2", "선수 2"],
    ["games", "How many games to play, from 1", "치를 경기 수, 1 이상"],
    ["rounds", "Rounds in a game, 1 to 10000 (default: zone 7, digits 31, with a person 1)",
        "한 경기의 라운드 수, 1~10000 (기본: zone 7, digits 31, 사람이 할 때 1)"],
    ["threads", "Threads to use, 1 to 256 (default: all cores)", "스레드 수, 1~256 (기본: 모든 코어)"],
    ["time_limit", "Processor seconds for each hook, 0.001 to 3600 (default: 5)", "훅 하나에 주는 CPU 시간(초), 0.001~3600 (기본: 5)"],
    ["bot", "A script's path or a saved bot's name", "스크립트의 경로나 저장된 봇의 이름"],
    ["bots", "2 to 64 scripts, saved bots or built-in opponents", "스크립트나 저장된 봇, 기본 상대 2~64개"],
    ["games_each", "Games for each pairing, half from each seat, 1 to 10000, rounded up to even (default: 20)",
        "대진마다 치를 경기 수, 1~10000. 자리를 바꿔 절반씩 치르므로 짝수로 올립니다 (기본: 20)"],
    ["state", "Keep the results in this file, and go on from it if it exists", "결과를 이 파일에 저장하고, 파일이 있으면 이어서 합니다"],
    ["new", "The bot that may be stronger", "더 강한지 알아볼 봇"],
    ["old", "The bot to beat", "비교 기준이 되는 봇"],
    ["most_games", "Stop undecided after this many games (default: 4000)", "이 경기 수까지 결론이 나지 않으면 멈춥니다 (기본: 4000)"],
    ["player", "Who plays here: a script, a saved bot, human or a built-in opponent", "이쪽 선수: 스크립트, 저장된 봇, human 또는 기본 상대"],
    ["listen", "Where to listen (default: 127.0.0.1:7117, this computer only)", "방을 열 주소 (기본: 127.0.0.1:7117, 이 컴퓨터 전용)"],
    ["code", "The join code, up to 40 characters (default: a random one)", "참가 코드, 40자까지 (기본: 무작위)"],
    ["join_code", "The join code on the host's screen", "호스트의 화면에 나온 참가 코드"],
    ["address", "The host's address and port", "호스트의 주소와 포트"],
    ["shell", "bash, zsh, fish, elvish or powershell", "bash, zsh, fish, elvish, powershell 중 하나"],
    ["bot_name", "The bot's name, which is also its file's", "봇의 이름이자 파일 이름"],
];

sentences! {
    needs_terminal => "The home screen needs a terminal; try \"dugout play --plain\" or \"dugout --help\".",
        "첫 화면에는 터미널이 필요하니 \"dugout play --plain\"이나 \"dugout --help\"를 써 보세요.";
    need_two_teams_here => "A game needs two teams. Run dugout to enter one, or use \"dugout teams import\".",
        "경기에는 두 팀이 필요합니다. dugout을 실행해 입력하거나 \"dugout teams import\"로 가져오세요.";
    how_to_replace => "Add --replace to replace it, or --name to keep both.", "바꾸려면 --replace를, 둘 다 두려면 --name을 덧붙이세요.";
    terminal_failed(why: &str) => "Input or output failed: {why}.", "입출력에 실패했습니다. {why}.";
    line_too_long => "A line of input is over the limit of 4 MiB.", "입력 한 줄이 한도인 4 MiB를 넘습니다.";

    unknown_command(name: &str) => "error: there is no command '{name}'", "오류: 그런 명령이 없습니다: {name}";
    unknown_argument(name: &str) => "error: unexpected argument '{name}'", "오류: 알 수 없는 인수입니다: {name}";
    missing_argument(name: &str) => "error: {name} is required", "오류: 빠진 값이 있습니다: {name}";
    misused_argument(name: &str) => "error: {name} cannot be used like this", "오류: 이렇게 쓸 수 없는 인수입니다: {name}";
    invalid_value(value: &str, name: &str, about: &str) =>
        "error: invalid value '{value}' for {name}\n{about}", "오류: {name}에 쓸 수 없는 값입니다: {value}\n{about}";
    did_you_mean(name: &str) => "Did you mean {name}?", "비슷한 것: {name}";
    see_help => "For more information, try '--help'.", "자세한 사용법은 --help로 볼 수 있습니다.";
}

impl Words {
    pub fn help_headings(self) -> [&'static str; 5] {
        self.pick(
            ["Usage", "Commands", "Arguments", "Options", "Examples"],
            ["사용법", "명령", "인수", "옵션", "예시"],
        )
    }

    /// What the command at `path` does, and examples of it.
    pub fn command_help(self, path: &str) -> Option<(&'static str, &'static str)> {
        let [_, english, korean, examples] = COMMANDS.iter().find(|row| row[0] == path)?;
        Some((self.pick(english, korean), examples))
    }

    pub fn argument_help(self, id: &str) -> Option<&'static str> {
        ARGUMENTS
            .iter()
            .find(|row| row[0] == id)
            .map(|[_, english, korean]| self.pick(*english, *korean))
    }
}
