//! What `--help` says of each argument.

use super::Words;

/// One argument's sentence in both languages.
struct ArgumentHelp {
    /// The name of the argument's field in `cli::args`. Fields of one name share a sentence.
    id: &'static str,
    english: &'static str,
    korean: &'static str,
}

impl Words {
    /// Returns what the argument `id` is for.
    pub fn argument_help(self, id: &str) -> Option<&'static str> {
        let help = ARGUMENTS.iter().find(|help| help.id == id)?;
        Some(self.pick(help.english, help.korean))
    }
}

const ARGUMENTS: &[ArgumentHelp] = &[
    ArgumentHelp {
        id: "help",
        english: "Print this help",
        korean: "이 도움말을 보여 줍니다",
    },
    ArgumentHelp {
        id: "version",
        english: "Print the version",
        korean: "버전을 보여 줍니다",
    },
    ArgumentHelp {
        id: "json",
        english: "Print one JSON document, and ask nothing",
        korean: "아무것도 묻지 않고 JSON 문서 하나를 출력합니다",
    },
    ArgumentHelp {
        id: "plain",
        english: "Print lines of text instead of using the full screen",
        korean: "전체 화면 대신 텍스트를 한 줄씩 출력합니다",
    },
    ArgumentHelp {
        id: "lang",
        english: "The language: en or ko (default: the saved choice, then the locale)",
        korean: "언어: en 또는 ko (기본: 저장된 설정, 없으면 시스템 언어)",
    },
    ArgumentHelp {
        id: "ascii",
        english: "Draw with ASCII only",
        korean: "ASCII 문자로만 그립니다",
    },
    ArgumentHelp {
        id: "config_dir",
        english: "Where teams, games and settings are kept (or DUGOUT_CONFIG_DIR)",
        korean: "팀과 경기, 설정을 저장할 곳 (또는 DUGOUT_CONFIG_DIR)",
    },
    ArgumentHelp {
        id: "seed",
        english: "A whole number. The same seed gives the same result",
        korean: "0 이상의 정수. 시드가 같으면 결과도 같습니다",
    },
    ArgumentHelp {
        id: "innings",
        english: "The length of the game, 1 to 99 (default: 6 under the classic rules, 9 under the real ones)",
        korean: "이닝 수, 1~99 (기본: classic 규칙은 6, real 규칙은 9)",
    },
    ArgumentHelp {
        id: "rules",
        english: "The rules: classic or real (default: classic, or real if a team is built in)",
        korean: "규칙: classic 또는 real (기본: classic, 내장 팀이 있으면 real)",
    },
    ArgumentHelp {
        id: "extras",
        english: "Extra innings under the real rules: plain, runner (one starts on second), or the most to play before a tie stands (default: plain)",
        korean: "실제 규칙의 연장전: plain(끝장 승부), runner(2루 주자 승부치기), 또는 무승부가 되기까지의 최대 연장 이닝 수 (기본: plain)",
    },
    ArgumentHelp {
        id: "record",
        english: "Save it to this file, for replay",
        korean: "replay로 다시 볼 수 있게 이 파일에 저장합니다",
    },
    ArgumentHelp {
        id: "record_file",
        english: "A record, a scoresheet or a Retrosheet event file (default: the built-in games for replay, the last finished game for box)",
        korean: "기록 파일, 기록지 또는 Retrosheet 이벤트 파일 (기본: replay는 내장 경기, box는 마지막으로 끝난 경기)",
    },
    ArgumentHelp {
        id: "game_id",
        english: "One game of an event file, by its number or its id, such as BOS198604290",
        korean: "이벤트 파일 안의 경기 하나: 번호나 ID (예: BOS198604290)",
    },
    ArgumentHelp {
        id: "format",
        english: "text, markdown, html or retrosheet (default: text)",
        korean: "text, markdown, html, retrosheet 중 하나 (기본: text)",
    },
    ArgumentHelp {
        id: "scored_away",
        english: "The team that bats first. Any name will do, and a saved team or a file brings its players",
        korean: "먼저 공격하는 팀. 아무 이름이나 쓸 수 있고, 저장된 팀이나 파일이면 선수 명단을 불러옵니다",
    },
    ArgumentHelp {
        id: "scored_home",
        english: "The team that bats last",
        korean: "나중에 공격하는 팀",
    },
    ArgumentHelp {
        id: "scored_innings",
        english: "The length of the game, 1 to 99 (default: 9)",
        korean: "이닝 수, 1~99 (기본: 9)",
    },
    ArgumentHelp {
        id: "batters",
        english: "The length of each batting order, 8 to 20 (default: 9)",
        korean: "타순의 인원, 8~20 (기본: 9)",
    },
    ArgumentHelp {
        id: "run_limit",
        english: "End a half inning when so many runs have scored",
        korean: "한 공격에서 이만큼 득점하면 공수를 교대합니다",
    },
    ArgumentHelp {
        id: "scored_team",
        english: "A team whose games have been scored",
        korean: "경기를 기록한 팀",
    },
    ArgumentHelp {
        id: "apply_totals",
        english: "Save the totals as the team's own stats",
        korean: "누적 기록을 팀의 기록으로 저장합니다",
    },
    ArgumentHelp {
        id: "away",
        english: "The team that bats first: a saved team's name, a file, or a built-in team such as \"1927 Yankees\"",
        korean: "먼저 공격하는 원정 팀: 저장된 팀 이름이나 파일, 또는 \"1927 Yankees\" 같은 내장 팀",
    },
    ArgumentHelp {
        id: "home",
        english: "The team that bats last",
        korean: "나중에 공격하는 홈 팀",
    },
    ArgumentHelp {
        id: "team",
        english: "A saved team's name, the path of a team file, or a built-in team such as \"1927 Yankees\"",
        korean: "저장된 팀 이름이나 팀 파일의 경로, 또는 \"1927 Yankees\" 같은 내장 팀",
    },
    ArgumentHelp {
        id: "search_words",
        english: "Any of a year, a city, a nickname and a code (default: every team)",
        korean: "연도, 연고지, 구단 이름, 코드 가운데 아는 것 (기본: 모든 팀)",
    },
    ArgumentHelp {
        id: "saved_team",
        english: "A saved team's name",
        korean: "저장된 팀 이름",
    },
    ArgumentHelp {
        id: "csv",
        english: "Write CSV instead of JSON",
        korean: "JSON 대신 CSV로 내보냅니다",
    },
    ArgumentHelp {
        id: "export_file",
        english: "Write to this file instead of printing. A name that ends in .csv gets CSV",
        korean: "출력하지 않고 이 파일에 씁니다. 이름이 .csv로 끝나면 CSV로 씁니다",
    },
    ArgumentHelp {
        id: "replace_file",
        english: "Write over the file if it exists",
        korean: "파일이 이미 있으면 덮어씁니다",
    },
    ArgumentHelp {
        id: "file",
        english: "The batters: CSV, text, an Excel workbook, HTML or Markdown. Or a team's JSON",
        korean: "타자 표: CSV, 텍스트, 엑셀, HTML, 마크다운. 또는 팀의 JSON 파일",
    },
    ArgumentHelp {
        id: "pitching",
        english: "The table of the same team's pitchers",
        korean: "같은 팀의 투수 표",
    },
    ArgumentHelp {
        id: "sheet",
        english: "The name or number of the batters' sheet, in a file of several tables",
        korean: "표가 여러 개인 파일에서 타자가 든 시트의 이름이나 번호",
    },
    ArgumentHelp {
        id: "pitching_sheet",
        english: "The name or number of the pitchers' sheet, in the --pitching file or else in FILE",
        korean: "투수가 든 시트의 이름이나 번호. --pitching 파일이 없으면 FILE에서 찾습니다",
    },
    ArgumentHelp {
        id: "encoding",
        english: "The text's encoding, such as utf-8, cp949, shift_jis, big5, gbk or windows-1252 (default: a guess)",
        korean: "글자 인코딩: utf-8, cp949, shift_jis, big5, gbk, windows-1252 등 (기본: 자동 판별)",
    },
    ArgumentHelp {
        id: "table_league",
        english: "The league to take the team from, if several have a team of that name",
        korean: "같은 이름의 팀이 여러 리그에 있을 때 가져올 리그",
    },
    ArgumentHelp {
        id: "name",
        english: "The team's name, up to 40 characters (default: the one in the file, then the file's)",
        korean: "팀 이름, 40자까지 (기본: 파일 속 이름, 없으면 파일 이름)",
    },
    ArgumentHelp {
        id: "copy_name",
        english: "The copy's name, up to 40 characters (default: the team's own, with My before a built-in one)",
        korean: "사본의 이름, 40자까지 (기본: 원래 이름. 내장된 팀은 앞에 '나의'가 붙습니다)",
    },
    ArgumentHelp {
        id: "table_team",
        english: "The team to take from a league-wide table",
        korean: "리그 전체 표에서 가져올 팀",
    },
    ArgumentHelp {
        id: "year",
        english: "The year to take from a table of several",
        korean: "여러 해가 든 표에서 가져올 연도",
    },
    ArgumentHelp {
        id: "pitcher",
        english: "The starting pitcher's name, up to 40 characters",
        korean: "선발 투수 이름, 40자까지",
    },
    ArgumentHelp {
        id: "people",
        english: "The Lahman People.csv, which turns ids into names",
        korean: "선수 ID를 이름으로 바꿔 줄 Lahman의 People.csv",
    },
    ArgumentHelp {
        id: "replace",
        english: "Replace a saved team of the same name",
        korean: "같은 이름의 팀이 있으면 바꿉니다",
    },
    ArgumentHelp {
        id: "apply",
        english: "Save the best order as the team's",
        korean: "최적 타순으로 바꿔 저장합니다",
    },
    ArgumentHelp {
        id: "kind",
        english: "The battle: zone (zone baseball) or digits (number baseball)",
        korean: "종목: zone(존 야구) 또는 digits(숫자 야구)",
    },
    ArgumentHelp {
        id: "a",
        english: "Player 1: a script, a saved bot, human, human:NAME, random, level1, level2, level3, solved or boss",
        korean: "선수 1: 스크립트, 저장된 봇, human, human:이름, random, level1, level2, level3, solved, boss",
    },
    ArgumentHelp {
        id: "b",
        english: "Player 2",
        korean: "선수 2",
    },
    ArgumentHelp {
        id: "games",
        english: "How many games to play, from 1",
        korean: "치를 경기 수, 1 이상",
    },
    ArgumentHelp {
        id: "rounds",
        english: "Rounds in a game, 1 to 10000 (default: zone 7, digits 31, with a person 1)",
        korean: "한 경기의 라운드 수, 1~10000 (기본: zone 7, digits 31, 사람이 할 때 1)",
    },
    ArgumentHelp {
        id: "threads",
        english: "Threads to use, 1 to 256 (default: all cores)",
        korean: "스레드 수, 1~256 (기본: 모든 코어)",
    },
    ArgumentHelp {
        id: "time_limit",
        english: "Processor seconds for each hook, 0.001 to 3600 (default: 5)",
        korean: "훅 하나에 주는 CPU 시간(초), 0.001~3600 (기본: 5)",
    },
    ArgumentHelp {
        id: "bot",
        english: "A script's path or a saved bot's name",
        korean: "스크립트의 경로나 저장된 봇의 이름",
    },
    ArgumentHelp {
        id: "bots",
        english: "2 to 64 bots: scripts, folders of scripts, saved bots or built-in opponents",
        korean: "봇 2~64개: 스크립트, 스크립트가 든 폴더, 저장된 봇, 기본 상대",
    },
    ArgumentHelp {
        id: "games_each",
        english: "Games for each pairing, half from each seat, 1 to 10000, rounded up to even (default: 20)",
        korean: "대진마다 치를 경기 수, 1~10000. 자리를 바꿔 절반씩 치르므로 짝수로 올립니다 (기본: 20)",
    },
    ArgumentHelp {
        id: "state",
        english: "Keep the league in this file. If it exists, go on from it, adding any new bots or games",
        korean: "리그를 이 파일에 저장합니다. 파일이 있으면 새 봇이나 경기를 더해 이어서 합니다",
    },
    ArgumentHelp {
        id: "records",
        english: "Save every game's record in this folder, for replay",
        korean: "모든 경기의 기록을 replay로 볼 수 있게 이 폴더에 저장합니다",
    },
    ArgumentHelp {
        id: "table_format",
        english: "text, csv, markdown or html (default: by the name of --output, or else text)",
        korean: "text, csv, markdown, html 중 하나 (기본: --output의 확장자, 없으면 text)",
    },
    ArgumentHelp {
        id: "table_file",
        english: "Write the table to this file too",
        korean: "순위표를 이 파일에도 씁니다",
    },
    ArgumentHelp {
        id: "new",
        english: "The bot that may be stronger",
        korean: "더 강한지 알아볼 봇",
    },
    ArgumentHelp {
        id: "old",
        english: "The bot to beat",
        korean: "비교 기준이 되는 봇",
    },
    ArgumentHelp {
        id: "most_games",
        english: "Stop undecided after this many games (default: 4000)",
        korean: "이 경기 수까지 결론이 나지 않으면 멈춥니다 (기본: 4000)",
    },
    ArgumentHelp {
        id: "player",
        english: "Who plays here: a script, a saved bot, human, human:NAME or a built-in opponent",
        korean: "이쪽 선수: 스크립트, 저장된 봇, human, human:이름 또는 기본 상대",
    },
    ArgumentHelp {
        id: "manage",
        english: "Manage a team under the real rules: away, home or both",
        korean: "실제 규칙으로 감독을 맡습니다: away, home, both 중 하나",
    },
    ArgumentHelp {
        id: "first_team",
        english: "The team that is away in the first game: a saved team, a file or a built-in team",
        korean: "1차전의 원정 팀: 저장된 팀, 파일 또는 내장된 팀",
    },
    ArgumentHelp {
        id: "second_team",
        english: "The team that has the home field in the first game and the last",
        korean: "1차전과 최종전의 홈 팀",
    },
    ArgumentHelp {
        id: "best_of",
        english: "The most games: 1, 3, 5, 7 or 9 (default: 7)",
        korean: "최대 경기 수: 1, 3, 5, 7, 9 중 하나 (기본: 7)",
    },
    ArgumentHelp {
        id: "season_name",
        english: "The season's name",
        korean: "시즌 이름",
    },
    ArgumentHelp {
        id: "season_year",
        english: "A year of the almanac, with its leagues and divisions",
        korean: "연감의 한 해 (그해의 리그와 지구를 따릅니다)",
    },
    ArgumentHelp {
        id: "season_teams",
        english: "2 to 32 teams: saved teams, files or built-in teams",
        korean: "2~32개 팀: 저장된 팀, 파일 또는 내장된 팀",
    },
    ArgumentHelp {
        id: "season_games",
        english: "Each team's games, 1 to 300 (default: the year's own, or about 60)",
        korean: "팀당 경기 수, 1~300 (기본: 그해의 경기 수, 또는 60경기쯤)",
    },
    ArgumentHelp {
        id: "days",
        english: "The days to play (default: all of them, through the playoffs)",
        korean: "진행할 날 수 (기본: 포스트시즌 끝까지)",
    },
    ArgumentHelp {
        id: "seasons",
        english: "How many times to play the season, 1 to 10,000,000",
        korean: "시즌을 되풀이할 횟수, 1~10,000,000",
    },
    ArgumentHelp {
        id: "season_team",
        english: "Print this team's players, each beside his real season",
        korean: "이 팀 선수들의 성적을 실제 기록과 나란히 출력합니다",
    },
    ArgumentHelp {
        id: "listen",
        english: "Where to listen (default: 127.0.0.1:7117, this computer only)",
        korean: "방을 열 주소 (기본: 127.0.0.1:7117, 이 컴퓨터 전용)",
    },
    ArgumentHelp {
        id: "code",
        english: "The join code, up to 40 characters (default: a random one)",
        korean: "참가 코드, 40자까지 (기본: 무작위)",
    },
    ArgumentHelp {
        id: "join_code",
        english: "The join code on the host's screen",
        korean: "호스트의 화면에 나온 참가 코드",
    },
    ArgumentHelp {
        id: "address",
        english: "The host's address and port",
        korean: "호스트의 주소와 포트",
    },
    ArgumentHelp {
        id: "shell",
        english: "bash, zsh, fish, elvish or powershell",
        korean: "bash, zsh, fish, elvish, powershell 중 하나",
    },
    ArgumentHelp {
        id: "bot_name",
        english: "The bot's name, which is also its file's",
        korean: "봇의 이름이자 파일 이름",
    },
];
