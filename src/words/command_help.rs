//! What `--help` says of each command.

use super::Words;

/// One command's sentence in both languages, and its examples.
struct CommandHelp {
    /// The words after `dugout` that name the command.
    path: &'static str,
    english: &'static str,
    korean: &'static str,
    examples: &'static [&'static str],
}

impl Words {
    /// Returns what the command at `path`, such as `teams import`, does.
    pub fn command_about(self, path: &str) -> Option<&'static str> {
        let help = help_of(path)?;
        Some(self.pick(help.english, help.korean))
    }

    /// Returns command lines that show the command at `path` in use.
    pub fn command_examples(self, path: &str) -> &'static [&'static str] {
        help_of(path).map_or(&[], |help| help.examples)
    }
}

fn help_of(path: &str) -> Option<&'static CommandHelp> {
    COMMANDS.iter().find(|help| help.path == path)
}

const COMMANDS: &[CommandHelp] = &[
    CommandHelp {
        path: "",
        english: "A baseball park in your terminal. With no command, it opens the home screen.",
        korean: "터미널 속 야구장. 명령 없이 실행하면 첫 화면이 열립니다.",
        examples: &[
            "dugout",
            "dugout play --seed 7",
            "dugout play \"1927 Yankees\" \"2001 Mariners\"",
            "dugout teams import roster.csv",
        ],
    },
    CommandHelp {
        path: "play",
        english: "Play a game on the scoreboard",
        korean: "전광판에서 경기를 합니다",
        examples: &[
            "dugout play",
            "dugout play \"Lantern Owls\" \"Copper Foxes\" --innings 9 --seed 7",
            "dugout play \"1927 Yankees\" \"2001 Mariners\"",
            "dugout play \"1986 Mets\" \"2004 Red Sox\" --manage home",
        ],
    },
    CommandHelp {
        path: "series",
        english: "Play a series between two teams, with its exact odds",
        korean: "두 팀의 시리즈를 정확한 승리 확률과 함께 치릅니다",
        examples: &["dugout series \"1975 Reds\" \"1998 Yankees\" --best-of 7"],
    },
    CommandHelp {
        path: "season",
        english: "Play, keep and forecast whole seasons",
        korean: "시즌을 치르고 저장하고, 여러 번 되풀이해 봅니다",
        examples: &[
            "dugout season new summer --year 1998",
            "dugout season show summer",
        ],
    },
    CommandHelp {
        path: "season new",
        english: "Make a season: a year of the almanac, or 2 to 32 teams of your choice",
        korean: "시즌을 만듭니다: 연감의 한 해, 또는 직접 고른 2~32개 팀",
        examples: &[
            "dugout season new summer --year 1998",
            "dugout season new greats \"1927 Yankees\" \"1975 Reds\" \"2001 Mariners\" --games 40",
        ],
    },
    CommandHelp {
        path: "season play",
        english: "Play some days of a season, or all that is left of it",
        korean: "시즌을 며칠, 또는 끝까지 진행합니다",
        examples: &[
            "dugout season play summer --days 7",
            "dugout season play summer",
        ],
    },
    CommandHelp {
        path: "season show",
        english: "Open a season: its standings, schedule, leaders and teams",
        korean: "시즌을 엽니다: 순위, 일정, 부문별 순위, 팀",
        examples: &[
            "dugout season show summer",
            "dugout season show summer --team Yankees",
        ],
    },
    CommandHelp {
        path: "season list",
        english: "List the saved seasons",
        korean: "저장된 시즌을 나열합니다",
        examples: &["dugout season list"],
    },
    CommandHelp {
        path: "season remove",
        english: "Delete a season",
        korean: "시즌을 삭제합니다",
        examples: &["dugout season remove summer"],
    },
    CommandHelp {
        path: "season forecast",
        english: "Replay a season many times, for each team's mean record and chance of the title",
        korean: "시즌을 여러 번 되풀이해 팀별 평균 성적과 우승 확률을 구합니다",
        examples: &["dugout season forecast --year 2024 --seasons 1000"],
    },
    CommandHelp {
        path: "practice",
        english: "Take batting practice: one half inning, no roster",
        korean: "명단 없이 스리 아웃까지 타격 연습을 합니다",
        examples: &["dugout practice --plain"],
    },
    CommandHelp {
        path: "score",
        english: "Keep score of a real game, pitch by pitch",
        korean: "실제 경기를 공 하나하나 기록합니다",
        examples: &[
            "dugout score",
            "dugout score Owls Foxes --innings 7 --batters 10 --run-limit 5",
        ],
    },
    CommandHelp {
        path: "replay",
        english: "Watch a record, or a real game from a Retrosheet event file",
        korean: "저장한 경기나 Retrosheet 이벤트 파일의 실제 경기를 봅니다",
        examples: &[
            "dugout replay",
            "dugout replay game.json",
            "dugout replay 1986NYN.EVN --game NYN198604140",
        ],
    },
    CommandHelp {
        path: "box",
        english: "Print a game's box score as text, Markdown, a web page or an event file",
        korean: "박스스코어를 텍스트, 마크다운, 웹 페이지, 이벤트 파일로 출력합니다",
        examples: &[
            "dugout box",
            "dugout box game.json --format html > game.html",
            "dugout box 1986NYN.EVN --json",
        ],
    },
    CommandHelp {
        path: "teams",
        english: "List, show, export, import, copy and remove teams",
        korean: "팀을 나열하고, 보고, 내보내고, 가져오고, 복사하고, 삭제합니다",
        examples: &["dugout teams list"],
    },
    CommandHelp {
        path: "teams list",
        english: "List the saved teams",
        korean: "저장된 팀을 나열합니다",
        examples: &["dugout teams list"],
    },
    CommandHelp {
        path: "teams show",
        english: "Show a team's lineup",
        korean: "팀의 타순을 보여 줍니다",
        examples: &["dugout teams show \"Lantern Owls\""],
    },
    CommandHelp {
        path: "teams export",
        english: "Write a whole team as JSON, or as CSV for a spreadsheet",
        korean: "팀 전체를 JSON이나 스프레드시트용 CSV로 내보냅니다",
        examples: &["dugout teams export \"Lantern Owls\" --output owls.csv"],
    },
    CommandHelp {
        path: "teams import",
        english: "Save a team from a spreadsheet, a stats export or a team file",
        korean: "스프레드시트나 기록 사이트의 표, 팀 파일에서 팀을 가져옵니다",
        examples: &[
            "dugout teams import roster.csv --name \"Night Herons\"",
            "dugout teams import batting.csv --pitching pitching.csv",
            "dugout teams import Batting.csv --people People.csv --team SEA --year 2001",
        ],
    },
    CommandHelp {
        path: "teams copy",
        english: "Save a copy of any team as your own, to edit",
        korean: "어느 팀이든 복사해 고칠 수 있는 내 팀으로 저장합니다",
        examples: &["dugout teams copy \"1927 Yankees\" --name \"My Yankees\""],
    },
    CommandHelp {
        path: "teams totals",
        english: "Add up a team's scored games, player by player",
        korean: "기록한 경기를 선수별로 합산합니다",
        examples: &[
            "dugout teams totals Owls",
            "dugout teams totals Owls --apply",
        ],
    },
    CommandHelp {
        path: "teams remove",
        english: "Delete a saved team",
        korean: "저장된 팀을 삭제합니다",
        examples: &["dugout teams remove \"Night Herons\""],
    },
    CommandHelp {
        path: "almanac",
        english: "Find built-in teams: every American and National League team since 1901",
        korean: "내장 팀을 찾습니다: 1901년 이후 아메리칸 리그와 내셔널 리그의 모든 팀",
        examples: &[
            "dugout almanac 1927",
            "dugout almanac yankees",
            "dugout almanac 2001 sea",
        ],
    },
    CommandHelp {
        path: "odds",
        english: "Show the exact chances and expected runs of a match-up",
        korean: "두 팀의 정확한 승리 확률과 기대 득점을 보여 줍니다",
        examples: &[
            "dugout odds \"Lantern Owls\" \"Copper Foxes\"",
            "dugout odds \"1975 Reds\" \"1998 Yankees\" --extras runner",
        ],
    },
    CommandHelp {
        path: "sim",
        english: "Play many games, and compare them with the exact odds",
        korean: "많은 경기를 치러 정확한 확률과 비교합니다",
        examples: &["dugout sim \"Lantern Owls\" \"Copper Foxes\" --games 1000000"],
    },
    CommandHelp {
        path: "lineup",
        english: "Find a team's best and worst batting orders",
        korean: "팀의 최적 타순과 최악의 타순을 찾습니다",
        examples: &[
            "dugout lineup \"Lantern Owls\" --apply",
            "dugout lineup \"1927 Yankees\"",
        ],
    },
    CommandHelp {
        path: "battle",
        english: "Play zone or number baseball between bots, people or built-in opponents",
        korean: "봇이나 사람, 기본 상대끼리 존 야구나 숫자 야구를 겨룹니다",
        examples: &[
            "dugout battle digits human level2",
            "dugout battle zone mybot.js level3 --games 200",
        ],
    },
    CommandHelp {
        path: "bots",
        english: "List, start and check bots",
        korean: "봇을 나열하고, 만들고, 점검합니다",
        examples: &["dugout bots new zone mybot"],
    },
    CommandHelp {
        path: "bots list",
        english: "List the saved bots and the built-in ones",
        korean: "저장된 봇과 기본 상대를 나열합니다",
        examples: &["dugout bots list"],
    },
    CommandHelp {
        path: "bots new",
        english: "Write a commented starter script",
        korean: "주석이 달린 시작용 스크립트를 만듭니다",
        examples: &["dugout bots new zone mybot"],
    },
    CommandHelp {
        path: "bots check",
        english: "Play two whole games, and report errors, doubtful values and each hook's time",
        korean: "두 경기를 끝까지 치러 오류와 의심스러운 값, 훅별 소요 시간을 알려 줍니다",
        examples: &["dugout bots check zone mybot"],
    },
    CommandHelp {
        path: "league",
        english: "Play a round robin of bots, and rate them",
        korean: "봇끼리 풀리그를 치르고 레이팅을 매깁니다",
        examples: &[
            "dugout league zone entries/ boss --games 100 --state cup.json --output cup.html",
            "dugout league zone late.js --state cup.json",
            "dugout league --state cup.json --format csv",
        ],
    },
    CommandHelp {
        path: "compare",
        english: "Test whether a new bot is stronger than an old one",
        korean: "새 봇이 예전 봇보다 강한지 확인합니다",
        examples: &["dugout compare digits new.js old.js"],
    },
    CommandHelp {
        path: "host",
        english: "Wait for a friend to join a battle online",
        korean: "온라인 배틀 방을 열고 상대를 기다립니다",
        examples: &[
            "dugout host digits human",
            "dugout host zone mybot --listen 0.0.0.0:7117",
        ],
    },
    CommandHelp {
        path: "join",
        english: "Join a friend's battle",
        korean: "친구가 연 배틀에 들어갑니다",
        examples: &["dugout join 127.0.0.1:7117 human --code k7m2xq9d"],
    },
    CommandHelp {
        path: "completions",
        english: "Print a shell's completion script",
        korean: "셸 자동 완성 스크립트를 출력합니다",
        examples: &["dugout completions bash > ~/.local/share/bash-completion/completions/dugout"],
    },
];
